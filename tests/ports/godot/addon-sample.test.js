// The code that the editor copies.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { arcline, casesFile, readJson, root, sceneFile } from "../support.js";
import { AddonProject, source } from "./project.js";

const godot = new AddonProject();

test("what Copy code gives plays a track, whatever its name", godot.needed, () => {
  arcline("export", sceneFile, "--to", "clip", "--axes", "godot", "-o", join(godot.folder, "軌道.clip.json"));
  godot.write("snippet.gd", readJson(casesFile).inputs.godotAddon);
  assert.match(godot.run("host.gd"), /Größe "\\\n/);
});

test("the add-on has the product's version", () => {
  const version = readFileSync(join(root, "CMakeLists.txt"), "utf8").match(/project\(arcline VERSION ([\d.]+)/)?.[1];
  assert.ok(readFileSync(join(source, "addons/arcline/plugin.cfg"), "utf8").includes(`version="${version}"`));
});
