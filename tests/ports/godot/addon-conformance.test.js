import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { casesFile, readJson, root } from "../support.js";
import { AddonProject, source } from "./project.js";

const godot = new AddonProject();

test("the add-on gives the editor's answers in the real engine", godot.needed, (context) =>
  godot.check(context, "conformance.gd", readJson(casesFile)),
);

// A player ignores a key that it does not know, so one that is new to the format would be played wrongly in silence.
test("the add-on reads every key that a clip can have", () => {
  const code = readdirSync(join(source, "addons"), { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".gd"))
    .map((file) => readFileSync(join(source, "addons", file), "utf8"))
    .join("\n");
  const keys = new Set();
  JSON.stringify(readJson(join(root, "assets/schemas/clip.schema.json")), (name, value) => {
    if (name === "properties") for (const key of Object.keys(value)) keys.add(key);
    return value;
  });
  assert.ok(keys.has("turnAxis"));
  const noMotion = ["$schema", "handedness", "origin"];
  assert.deepEqual(
    [...keys].filter((key) => !code.includes(`"${key}"`) && !noMotion.includes(key)),
    [],
  );
});

test("its routes are the document's", godot.needed, (context) => {
  const { routes, clip, random } = readJson(casesFile);
  const clips = [clip, ...random.slice(0, 8).map((/** @type {{clip: string}} */ scene) => scene.clip)];
  return godot.check(context, "routes.gd", { routes, clips });
});
