// Run by scripts/release/blender, since Blender is too large to install for every test run.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Quaternion, Vector3 } from "three";
import { assertNear, root, run, temporaryFolder } from "../support.js";
import { halfDegree } from "./editor.js";
import { Level, times, tracks } from "./level.js";

for (const handedness of /** @type {const} */ (["left", "right"])) {
  test(`Blender plays a ${handedness}-handed document on its level`, () => {
    const level = new Level(temporaryFolder(), handedness);
    level.export("motion.glb", "--to", "gltf");
    writeFileSync(join(level.folder, "job.json"), JSON.stringify({ tracks, times }));
    const script = join(root, "tests/ports/engines/blender.py");
    const options = ["--background", "--factory-startup", "--python-exit-code", "1", "--python", script];
    const seen = run("blender", [...options, "--", level.folder]).stdout.match(/^seen (.*)$/m);
    assert.ok(seen);
    const { tops, places, fronts } = JSON.parse(seen[1]);
    level.assertAgrees(tops, places, "glTF");
    level.sampled[tracks.indexOf("walker")].samples.forEach(({ time, rotation }, i) => {
      const { x, y, z } = new Vector3(0, 0, 1).applyQuaternion(new Quaternion().fromArray(rotation));
      assertNear(fronts[i], [level.side * x, y, z], halfDegree, `the walker's front at ${time}`);
    });
  });
}
