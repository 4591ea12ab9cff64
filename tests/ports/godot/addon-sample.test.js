// The sample game, and the code that the editor copies.
import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { parseClip } from "../../../src/ports/js/src/index.js";
import { checkRecording } from "../recording.js";
import { arcline, assertNear, casesFile, listOf, readJson, root, sceneFile } from "../support.js";
import { AddonProject, source } from "./project.js";

const godot = new AddonProject();
cpSync(join(source, "sample"), join(godot.folder, "sample"), { recursive: true });

test("the sample game can be won", godot.needed, (context) => {
  const scene = readFileSync(join(source, "project.godot"), "utf8").match(/main_scene="(.*)"/)?.[1];
  return godot.check(context, "sample.gd", { scene });
});

test("its clip plays its document", () => {
  const kept = parseClip(readFileSync(join(source, "sample/level.clip.json")));
  arcline("export", join(godot.folder, "sample/level.json"));
  const fresh = parseClip(readFileSync(join(godot.folder, "sample/level.clip.json")));
  for (const track of fresh.tracks) {
    for (const time of [2, 5.5, 9])
      assertNear(listOf(kept.track(track.name).pose(time).position), listOf(track.pose(time).position), 0.1, track.name);
  }
});

test("what Copy code gives plays a track, whatever its name", godot.needed, () => {
  arcline("export", sceneFile, "--to", "clip", "--axes", "godot", "-o", join(godot.folder, "軌道.clip.json"));
  godot.write("snippet.gd", readJson(casesFile).inputs.godotAddon);
  assert.match(godot.run("host.gd"), /Größe "\\\n/);
});

test("the add-on has the product's version", () => {
  const version = readFileSync(join(root, "CMakeLists.txt"), "utf8").match(/project\(arcline VERSION ([\d.]+)/)?.[1];
  assert.ok(readFileSync(join(source, "addons/arcline/plugin.cfg"), "utf8").includes(`version="${version}"`));
});

test("what its recorder writes imports as a feed, in 2D and in 3D", godot.needed, () => {
  godot.write("recording.gd", readFileSync(join(root, "tests/ports/godot/recording.gd"), "utf8"));
  const [flat, deep] = godot.probe("recording.gd", {});
  checkRecording(flat);
  checkRecording(deep);
});
