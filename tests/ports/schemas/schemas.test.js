import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Ajv } from "ajv";
import { arcline, build, readJson, root, temporaryFolder } from "../support.js";

const ajv = new Ajv({ keywords: ["enumDescriptions"], strictTypes: false, allErrors: true });
const schemas = {
  document: readJson(join(root, "assets/schemas/document.schema.json")),
  clip: readJson(join(root, "assets/schemas/clip.schema.json")),
};
const [isDocument, isClip] = [ajv.compile(schemas.document), ajv.compile(schemas.clip)];
const scratch = join(temporaryFolder(), "scratch.json");

/**
 * @param {string} folder
 * @param {RegExp} pattern
 */
const filesIn = (folder, pattern) =>
  readdirSync(join(root, folder), { recursive: true, encoding: "utf8" })
    .filter((file) => pattern.test(file))
    .map((file) => join(root, folder, file));

/**
 * @param {import("ajv").ValidateFunction} validate
 * @param {string} file
 * @param {string} what
 */
const assertValid = (validate, file, what = file) =>
  assert.ok(validate(readJson(file)), `${what}: ${ajv.errorsText(validate.errors)}`);

/**
 * Whether the program opens it.
 * @param {object} document
 */
function opens(document) {
  writeFileSync(scratch, JSON.stringify(document));
  return spawnSync(join(build, "bin/arcline"), ["format", scratch]).status === 0;
}

test("every example and frozen document is valid, as it is, once saved, and as a clip", () => {
  const files = ["assets/examples", "tests/fixtures/v1"].flatMap((folder) => filesIn(folder, /^[^.]*\.json$/));
  assert.ok(files.length >= 17);
  for (const file of files) {
    assertValid(isDocument, file);
    // Its launches meet a mesh that is not frozen with it, and no command saves or exports them without that.
    if (file.endsWith("rebounds.json")) continue;
    arcline("format", file, "--force", "-o", scratch);
    assertValid(isDocument, scratch, `${file}, saved`);
    arcline("export", file, "--to", "clip", "--tolerance", "0.05", "--force", "-o", scratch);
    assertValid(isClip, scratch, `${file}, as a clip`);
  }
  for (const file of filesIn("tests/fixtures/v1", /\.clip\.json$/)) assertValid(isClip, file);
});

const path = { name: "a", type: "path", points: [[0, 0]] };
const launch = { name: "a", type: "launch", from: [0, 0], to: [9, 0], gravity: 9, apex: 1 };
/** @param {object[]} tracks */
const documentOf = (...tracks) => ({ format: "arcline", version: 1, tracks });

test("the schema and the program refuse the same bad documents", () => {
  for (const good of [documentOf(), documentOf(path), documentOf({ ...launch, unknown: 1 })])
    assert.ok(isDocument(good) && opens(good));
  const badTracks = [
    { ...path, name: "" },
    { ...path, type: "curve" },
    { ...path, points: [] },
    { ...path, points: [[0]] },
    { ...path, points: [[0, 1e10]] },
    { ...path, points: [{ wait: 1 }] },
    { ...path, points: [{ x: 0, y: 0, wait: -1 }] },
    { ...path, speed: "4" },
    { ...path, speed: 0 },
    { ...path, speed: 1, duration: 1 },
    { ...path, start: 1, end: 9 },
    { ...path, start: { marker: "end" } },
    { ...path, loop: "forever" },
    { ...path, ease: [2, 0, 1, 1] },
    { ...path, color: "red" },
    { ...path, bank: 2 },
    { ...path, copies: { count: 100_001 } },
    { ...path, copies: { count: 1.5 } },
    { ...path, markers: [{ name: "m" }] },
    { ...path, markers: [{ name: "m", time: 0, point: 0 }] },
    { ...launch, apex: undefined },
    { ...launch, speed: 20 },
    { ...launch, from: undefined },
    { name: "a", type: "instance" },
    { name: "a", type: "camera", targets: [] },
    { name: "a", type: "agent", behaviours: [{ type: "dance" }] },
    { name: "a", type: "feed" },
    { name: "a", type: "feed", fixes: [[0, 0, 0]] },
  ];
  for (const bad of [
    ...badTracks.map((track) => documentOf(track)),
    { ...documentOf(), version: 2 },
    { ...documentOf(), format: "arcline-clip" },
    { ...documentOf(), tracks: undefined },
    { ...documentOf(), requires: ["magic"] },
    { ...documentOf(), obstacles: [{ name: "o", shape: "cone" }] },
  ]) {
    assert.ok(!isDocument(JSON.parse(JSON.stringify(bad))), `the schema takes ${JSON.stringify(bad)}`);
    assert.ok(!opens(bad), `the program takes ${JSON.stringify(bad)}`);
  }
});

test("the clip's schema refuses a damaged clip", () => {
  const good = readJson(join(root, "tests/fixtures/v1/side-on.clip.json"));
  const [track] = good.tracks;
  for (const change of [
    { position: undefined },
    { duration: -1 },
    { loop: "twice" },
    { data: {} },
    { position: { ...track.position, times: [] } },
    { position: { ...track.position, values: [[0, 0, 0]] } },
    { markers: [{ name: "m" }] },
  ])
    assert.ok(!isClip({ ...good, tracks: [{ ...track, ...change }] }), JSON.stringify(change));
  assert.ok(!isClip(documentOf()));
});

test("every key has a description, and its default is a value that it may have", () => {
  let defaults = 0;
  for (const { definitions, properties } of Object.values(schemas)) {
    for (const owner of [...Object.values(definitions), { properties }]) {
      for (const [key, property] of Object.entries(owner.properties ?? {})) {
        assert.ok(property.description, key);
        if (!("default" in property)) continue;
        assert.ok(ajv.validate({ ...property, definitions }, property.default), key);
        defaults++;
      }
    }
  }
  assert.ok(defaults > 40);
});
