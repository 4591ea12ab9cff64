// A level that is unlike along every axis, and shots that Arcline stops on top of its blocks. Wherever an
// engine puts the level, each shot must end on its block.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { BoxGeometry } from "three";
import { arcline, assertNear } from "../support.js";
import { sampleAll } from "./editor.js";

/** The middle of each block's top, in the level's file. */
const blocks = { tower: [7, 4, 2], crate: [-3, 1, 9], step: [1, 2, -5] };
export const tracks = [...Object.keys(blocks).map((name) => `on_${name}`), "walker", "lens"];
/** Godot's importers sample an animation again, 15 or 30 times a second. These times are among theirs. */
export const times = [0, 0.2, 0.6, 1, 1.4, 2, 2.6, 3];

function levelFile() {
  const corners = new BoxGeometry(2, 1, 2).translate(0, -0.5, 0).toNonIndexed().attributes.position;
  const bytes = Buffer.from(corners.array.buffer);
  const bounds = { min: [-1, -1, -1], max: [1, 0, 1] };
  const nodes = Object.entries(blocks).map(([name, translation]) => ({ name, translation, mesh: 0 }));
  return JSON.stringify({
    asset: { version: "2.0" },
    scene: 0,
    scenes: [{ nodes: [...nodes.keys()] }],
    nodes,
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0, componentType: 5126, count: corners.count, type: "VEC3", ...bounds }],
    bufferViews: [{ buffer: 0, byteLength: bytes.length }],
    buffers: [{ byteLength: bytes.length, uri: `data:application/octet-stream;base64,${bytes.toString("base64")}` }],
  });
}

export class Level {
  /**
   * Writes level.gltf and the document.
   * @param {string} folder
   * @param {"left" | "right"} handedness
   */
  constructor(folder, handedness) {
    this.folder = folder;
    this.document = join(folder, "document.json");
    const side = handedness === "left" ? -1 : 1;
    const shots = Object.entries(blocks).map(([name, [x, , z]]) => ({
      name: `on_${name}`,
      type: "launch",
      from: [side * x, 9, z],
      velocity: [0, 3, 0],
      gravity: 10,
      stopAt: "obstacles",
    }));
    const points = Object.values(blocks).map(([x, y, z]) => [side * x, y + 1, z]);
    const walker = { name: "walker", type: "path", duration: 3, spin: [0, 100, 0], points };
    const lens = { name: "lens", type: "camera", targets: ["walker", "on_tower"], duration: 3 };
    const scenery = [{ file: "level.gltf" }];
    writeFileSync(join(folder, "level.gltf"), levelFile());
    writeFileSync(
      this.document,
      JSON.stringify({ format: "arcline", version: 1, handedness, scenery, tracks: [...shots, walker, lens] }),
    );
    this.side = side;
    this.sampled = sampleAll(this.document, times);
  }

  /**
   * @param {string} name
   * @param {string[]} options
   */
  export(name, ...options) {
    arcline("export", this.document, ...options, "-o", join(this.folder, name));
    return join(this.folder, name);
  }

  /**
   * Both are in an engine that is right-handed with Y up.
   * @param {Record<string, number[]>} tops Of the blocks, as the engine has them.
   * @param {Record<string, number[][]>} places Of each track at each of `times`.
   * @param {string} what
   */
  assertAgrees(tops, places, what) {
    assert.deepEqual(Object.keys(tops).sort(), Object.keys(blocks).sort());
    for (const [name, top] of Object.entries(tops))
      assertNear(places[`on_${name}`][times.length - 1], top, 0.001, `${what}: the shot on the ${name}`);
    for (const { track, samples } of this.sampled) {
      samples.forEach(({ time, position: [x, y, z] }, i) =>
        assertNear(places[track][i], [this.side * x, y, z], 0.001, `${what}: ${track} at ${time}`),
      );
    }
  }

  /**
   * @param {number[]} sizes Half the height of the camera's view at each of `times`.
   * @param {string} what
   */
  assertZooms(sizes, what) {
    const { samples } = this.sampled[tracks.indexOf("lens")];
    assert.ok(new Set(samples.map(({ size }) => size)).size > 1);
    samples.forEach(({ time, size = 0 }, i) => assertNear([sizes[i]], [size], 0.001, `${what}: the size at ${time}`));
  }
}
