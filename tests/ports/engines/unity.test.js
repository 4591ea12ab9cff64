import assert from "node:assert/strict";
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { checkRecording } from "../recording.js";
import { arcline, assertNear, blocksOf, casesFile, readJson, root, temporaryFolder } from "../support.js";
import { buildForUnity } from "../unity/dotnet.js";

const unityPackage = join(root, "src/ports/unity");

/**
 * What the menu items wrote in LevelExport.cs must be, in Arcline, where it was in Unity.
 * @param {string} folder
 */
function checkExportedLevel(folder) {
  const file = join(folder, "level.json");
  arcline("import", join(folder, "route.json"), "-o", file);
  const document = readJson(file);
  assert.equal(document.tracks[0].name, '巡逻 "A"');
  assert.deepEqual(document.tracks[0].points.flat(), [1.5, 1, -1.5, 2.5, 1, -2.5, 4, 1, -4]);
  assert.match(readFileSync(join(folder, "level.mtl"), "utf8"), /^Kd 0.25 0.5 1$/m);

  const shot = { type: "launch", gravity: 0, duration: 1, stopAt: "obstacles" };
  document.scenery = [{ file: "level.obj" }];
  document.tracks.push(
    { ...shot, name: "at the wall", from: [0, 5, 2], to: [20, 5, 2] },
    { ...shot, name: "at the ramp", from: [0, 1, -2], to: [20, 1, -2] },
    // Only a face that looks up is ground, which a walker may sink into a little.
    { name: "walker", type: "path", curve: "linear", points: [[1, 0.15, -4], [19, 1.85, -4]] },
  );
  writeFileSync(file, JSON.stringify(document));
  arcline("format", file);
  const hits = readJson(file).scenery[0].launchHits;
  assertNear(hits[0].position, [12.5, 5, 2], 1e-6, "the wall");
  assertNear(hits[1].position, [10, 1, -2], 1e-6, "the ramp");
  assert.doesNotMatch(arcline("check", file), /"walker"/);
}

test("every file and folder of the package has a .meta with a guid of its own", () => {
  // Unity ignores a file without one in a package that it may not write to.
  const entries = readdirSync(unityPackage, { recursive: true, encoding: "utf8" })
    .filter((entry) => !entry.startsWith("Samples~"))
    .map((entry) => join(unityPackage, entry));
  const assets = entries.filter((entry) => !entry.endsWith(".meta"));
  const guids = assets.map((asset) => readFileSync(`${asset}.meta`, "utf8").match(/^guid: ([0-9a-f]{32})$/m)?.[1]);
  assert.equal(new Set(guids.filter(Boolean)).size, assets.length);
  assert.equal(entries.length, 2 * assets.length);
  assert.deepEqual(readJson(join(unityPackage, "Editor/Arcline.Editor.asmdef")).references, [
    readJson(join(unityPackage, "Runtime/Arcline.asmdef")).name,
  ]);
});

test("the packages have the project's version", () => {
  const version = readFileSync(join(root, "CMakeLists.txt"), "utf8").match(/project\(arcline VERSION (\S+)/)?.[1];
  for (const port of ["unity", "js"])
    assert.equal(readJson(join(root, "src/ports", port, "package.json")).version, version);
});

test("the C# player passes the conformance cases, and the component, the snippets and the sample game run", () => {
  const folder = temporaryFolder();
  const snippets = join(folder, "snippets");
  mkdirSync(snippets);
  const awkward = readJson(casesFile).inputs.unity.replace("class PlayTrack", "class PlayAwkwardTrack");
  [...blocksOf("unity.md", "csharp"), awkward].forEach((code, i) =>
    writeFileSync(join(snippets, `Snippet${i}.cs`), code),
  );
  const runner = buildForUnity("Runner", folder, { Snippets: snippets });
  assert.ok(existsSync(join(folder, "bin/Core/release/Core.dll")));
  const frozen = join(root, "tests/fixtures/v1");
  assert.match(runner(casesFile, folder, frozen), /^\d{4,} checks passed/);
  checkExportedLevel(folder);
  // As in Unity's Mono, where shots are placed without vector instructions.
  process.env.DOTNET_EnableHWIntrinsic = "0";
  assert.match(runner(casesFile, temporaryFolder(), frozen), /^\d{4,} checks passed/);
  delete process.env.DOTNET_EnableHWIntrinsic;

  const recording = buildForUnity("Game", folder, { Snippets: snippets })(unityPackage, folder).trim();
  checkRecording(readFileSync(recording, "utf8"));
});
