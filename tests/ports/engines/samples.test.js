// The sample games in C++ and JavaScript, and those players' recorders. Unity's and Godot's are with their players.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Recorder, parseClip } from "../../../src/ports/js/src/index.js";
import { playInCpp, playInJavaScript } from "../mortar.js";
import { checkRecording } from "../recording.js";
import { arcline, assertNear, build, listOf, readJson, root } from "../support.js";

const ports = join(root, "src/ports");

test("the C++ game is won by timing", () => playInCpp(join(build, "bin/mortar"), join(ports, "cpp/sample")));

test("the web game is won by timing", () => playInJavaScript(join(ports, "js")));

test("each game's clip plays its document", () => {
  for (const folder of ["cpp/sample", "js/sample", "unity/Samples~/Mortar"]) {
    const document = join(ports, folder, "mortar.json");
    const kept = parseClip(readFileSync(join(ports, folder, readJson(document).exports[0].file)));
    for (const track of ["road", "shell"]) {
      const { samples } = JSON.parse(arcline("sample", document, "--track", track, "--times", "1,9"));
      for (const { time, position } of samples)
        assertNear(listOf(kept.track(track).pose(time).position), position, 0.001, `${folder}: ${track}`);
    }
  }
});

test("what the JavaScript recorder writes imports as a feed, from a world or a screen", () => {
  const [world, screen] = [new Recorder(), new Recorder({ width: 800, height: 600 })];
  for (const time of [0, 0.5, 0.5, 0.25, NaN, 1.25, 2]) {
    world.add(time, { x: 2 * time, y: time * time, z: 0 });
    screen.add(time, { x: 400 + 2 * time, y: 300 - time * time });
  }
  assert.equal(world.csv().trim().split("\n").length, 5);
  checkRecording(world.csv());
  checkRecording(screen.csv());
});
