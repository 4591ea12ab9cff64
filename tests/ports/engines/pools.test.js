// An emitter's pool of nodes, in real engines, shows just the shots that the clip has in flight.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { validateBytes } from "gltf-validator";
import { AnimationMixer } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { parseClip } from "../../../src/ports/js/src/index.js";
import { arcline, assertNear, bossFile, listOf, temporaryFolder } from "../support.js";
import { GodotProject } from "./godots.js";

const options = ["--track", "spiral", "--track", "aimed-fan", "--range", "9"];
const clip = parseClip(arcline("export", bossFile, "--to", "clip", "--axes", "three", "--tolerance", "0.00001", "-o", "-"));
const copies = ["spiral", "aimed-fan"].flatMap((name) => clip.track(name).copies.map((_, copy) => ({ track: clip.track(name), copy })));
const times = Array.from({ length: 30 }, (_, i) => (5 + 18 * i) / 64);

/**
 * @param {number[][]} shown
 * @param {number} time
 */
function checkShown(shown, time) {
  const poses = copies.map(({ track, copy }) => track.pose(time, undefined, copy)).filter((pose) => pose.visible);
  assert.equal(shown.length, poses.length, `at ${time}`);
  for (const want of poses.map((pose) => listOf(pose.position))) {
    const distance = (/** @type {number[]} */ place) => Math.hypot(...place.map((number, i) => number - want[i]));
    assertNear(shown.reduce((a, b) => (distance(a) < distance(b) ? a : b)), want, 0.001, `at ${time}`);
  }
}

test("three.js plays a glTF pool, with either kind of keys", async () => {
  for (const keys of ["linear", "cubic"]) {
    const file = join(temporaryFolder(), "pool.glb");
    arcline("export", bossFile, "--to", "gltf", "--keys", keys, ...options, "-o", file);
    const bytes = new Uint8Array(readFileSync(file));
    assert.deepEqual((await validateBytes(bytes)).issues.messages.filter(({ severity }) => severity <= 1), []);
    const { scene, animations } = await new GLTFLoader().parseAsync(bytes.buffer, "");
    assert.ok(scene.children.length < 50, `${scene.children.length} nodes for 110 shots`);
    const mixer = new AnimationMixer(scene);
    mixer.clipAction(animations[0]).play();
    for (const time of times) {
      mixer.setTime(time);
      checkShown(scene.children.filter((node) => node.scale.x > 0).map((node) => node.position.toArray()), time);
    }
  }
});

for (const godot of [new GodotProject(3), new GodotProject(4)]) {
  test(`Godot ${godot.version} plays a pool, and tells each shot's markers`, godot.needed, () => {
    godot.exportScene(bossFile, ...options);
    /** @type {{objects: {poses: {visible: boolean, position: number[]}[]}[], events: [string, string, string, number][]}} */
    const { objects, events } = godot.probe("play.gd", { times });
    times.forEach((time, i) =>
      checkShown(objects.filter(({ poses }) => poses[i].visible).map(({ poses }) => poses[i].position), time),
    );
    assert.equal(new Set(events.filter((event) => event[1] === "pop").map((event) => event[3])).size, 60);
  });
}
