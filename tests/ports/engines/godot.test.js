import assert from "node:assert/strict";
import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Vector3 } from "three";
import {
  arcline,
  assertNear,
  blocksOf,
  casesFile,
  readJson,
  root,
  run,
  sceneFile,
  temporaryFolder,
} from "../support.js";
import { assertShows, sampleAll, timesUpTo } from "./editor.js";

const project = temporaryFolder();
const { inputs } = readJson(casesFile);
writeFileSync(join(project, "project.godot"), "config_version=4\n");
copyFileSync(join(root, "tests/ports/engines/play.gd"), join(project, "play.gd"));

/** @param {string} script */
function godot(script) {
  const env = { LC_ALL: "en", LANG: "en", XDG_DATA_HOME: project, XDG_CONFIG_HOME: project, XDG_CACHE_HOME: project };
  const { stdout, stderr } = run("timeout", ["120", "godot3-server", "--path", project, "-s", script], {
    cwd: project,
    env,
  });
  assert.doesNotMatch(stdout + stderr, /ERROR/);
  return stdout;
}

/**
 * @param {string} document
 * @param {string[]} options
 */
function exportScene(document, ...options) {
  arcline("export", document, "--to", "godot3", ...options, "-o", join(project, "level.tscn"));
}

/** @param {number[]} times */
function play(times) {
  writeFileSync(join(project, "times.json"), JSON.stringify(times));
  godot("play.gd");
  return readJson(join(project, "seen.json"));
}

/** @param {number} until */
const exactTimes = (until) => timesUpTo(until).map((time) => Math.round(time * 64) / 64);

test("the scene plays in Godot 3 as in the editor", () => {
  const times = exactTimes(12);
  exportScene(sceneFile, "--range", "12");
  const seen = play(times);
  const objects = sampleAll(sceneFile, times);
  assert.equal(seen.objects.length, objects.length);
  objects.forEach(({ track, copy, samples }, index) => {
    samples.forEach((sample, i) =>
      assertShows(seen.objects[index].poses[i], sample, new Vector3(-1, 1, 1), `${track}#${copy}`),
    );
  });
  assert.deepEqual([seen.loops, seen.objects[0].name, seen.objects[0].data], [false, "patrol", '{"team": "red"}']);
  assertNear(seen.objects[1].poses[times.indexOf(2.5)].scale, [1, 2, 3], 0.001, "the lift's scale");
  assert.deepEqual(
    [1.75, 2.25, 3.75, 4.25].map((time) => seen.objects[4].poses[times.indexOf(time)].visible),
    [false, true, true, false],
  );

  const namesOf = (/** @type {string} */ track) =>
    seen.events
      .filter((/** @type {string[]} */ event) => event[0] === track)
      .map((/** @type {string[]} */ event) => event.slice(1).join());
  assert.deepEqual(namesOf("patrol"), ["lap,,0", 'gate,{"door": 7},0', "lap,,0", 'gate,{"door": 7},0']);
  assert.deepEqual(namesOf("lift").slice(0, 8), [
    "low,,0",
    "corner,,0",
    "bend,,0",
    "high,,0",
    "also high,,0",
    "bend,,0",
    "corner,,0",
    "low,,0",
  ]);
  assert.deepEqual(namesOf("volley").sort(), ["apex,,0", "apex,,1", "apex,,2"]);
  assert.deepEqual(namesOf(inputs.awkwardName), ['Größe "\\\n\t\u0001😀,"a \\"b\\"",0']);
});

test("a Path is the path's own curve, and a single loop loops", () => {
  const document = join(project, "ring.json");
  const points = [
    [0, 0, 0],
    [10, 1, 4],
    [4, 3, 12],
  ];
  const ring = { name: "ring", type: "path", closed: true, pace: "segment", duration: 3, loop: "repeat", points };
  writeFileSync(
    document,
    JSON.stringify({ format: "arcline", version: 1, tracks: [{ ...ring, markers: [{ name: "lap", time: 0 }] }] }),
  );
  exportScene(document);
  const times = exactTimes(8);
  const seen = play(times);
  const [{ samples: halves }] = sampleAll(document, [0, 0.5, 1, 1.5, 2, 2.5, 3]);
  assert.equal(seen.paths.ring_path.length, 7);
  halves.forEach(({ position: [x, y, z] }, i) => assertNear(seen.paths.ring_path[i], [-x, y, z], 1e-4, "the curve"));
  sampleAll(document, times)[0].samples.forEach((sample, i) =>
    assertShows(seen.objects[0].poses[i], sample, new Vector3(-1, 1, 1), "ring"),
  );
  assert.deepEqual([seen.loops, seen.events.length], [true, 3]);
});

test("a document in the xy plane gives 2D nodes", () => {
  const document = join(project, "flat.json");
  const bee = {
    name: "bee",
    type: "path",
    closed: true,
    duration: 3,
    points: [
      [0, 0],
      [90, 20],
      [40, 70],
    ],
  };
  writeFileSync(document, JSON.stringify({ format: "arcline", version: 1, plane: "xy", tracks: [bee] }));
  exportScene(document);
  const times = exactTimes(3);
  const seen = play(times);
  assertNear(seen.paths.bee_path[2], [90, -20, 0], 1e-4, "the second point");
  sampleAll(document, times)[0].samples.forEach((sample, i) =>
    assertShows(seen.objects[0].poses[i], sample, new Vector3(1, -1, 1), "bee", new Vector3(1, 0, 0)),
  );
});

test("a track with a size is a Camera", () => {
  writeFileSync(join(project, "level.tscn"), inputs.cameraGodot);
  const [pose] = play([2]).objects[0].poses;
  assertNear([...pose.position, pose.size], [-4, 10, -5, 18], 0.002, "place and size");
  assertNear(pose.front, [-0.6634, -0.6428, 0.383], 0.001, "view");
});

test("the snippets find their node and hear their markers", () => {
  exportScene(sceneFile);
  writeFileSync(
    join(project, "host.gd"),
    'extends SceneTree\nfunc _init():\n\troot.add_child(load("res://snippet.gd").new())\n\tyield(create_timer(0.3), "timeout")\n\tquit()\n',
  );
  for (const [code, says] of [
    [blocksOf("godot.md", "gdscript")[1], /\(0, 0, 0\)\nlap\n/],
    [inputs.godot, /\(0, 0, 0\)\nGröße "\\\n/],
  ]) {
    writeFileSync(join(project, "snippet.gd"), code);
    assert.match(godot("host.gd"), says);
  }
});
