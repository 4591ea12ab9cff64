import assert from "node:assert/strict";
import { test } from "node:test";
import { Quaternion, Vector3 } from "three";
import { assertNear, blocksOf, casesFile, channelsFile, readJson, sceneFile, sequenceFile } from "../support.js";
import { assertShows, halfDegree, sampleAll, timesUpTo } from "./editor.js";
import { GodotProject } from "./godots.js";

const { inputs } = readJson(casesFile);

/**
 * A test in each version of Godot.
 * @param {string} name
 * @param {(godot: GodotProject) => void} body
 */
function check(name, body) {
  for (const godot of [new GodotProject(3), new GodotProject(4)])
    test(`Godot ${godot.version}: ${name}`, godot.needed, () => body(godot));
}

/**
 * @param {GodotProject} godot
 * @param {object[]} tracks
 * @param {object} [keys]
 */
const documentOf = (godot, tracks, keys) =>
  godot.write("document.json", JSON.stringify({ format: "arcline", version: 1, tracks, ...keys }));

/**
 * A straight path.
 * @param {string} name
 * @param {number[]} from
 * @param {number[]} to
 */
const line = (name, from, to) => ({ name, type: "path", curve: "linear", duration: 4, points: [from, to] });

/** @param {number} until */
const exactTimes = (until) => timesUpTo(until).map((time) => Math.round(time * 64) / 64);

/**
 * @param {GodotProject} godot
 * @param {string} document
 * @param {number} until
 */
function checkPlays(godot, document, until) {
  const times = exactTimes(until);
  godot.exportScene(document, "--range", `${until}`);
  const seen = godot.probe("play.gd", { times });
  const objects = sampleAll(document, times);
  assert.equal(seen.objects.length, objects.length);
  objects.forEach(({ track, copy, samples }, index) => {
    samples.forEach((sample, i) =>
      assertShows(seen.objects[index].poses[i], sample, new Vector3(-1, 1, 1), `${track}#${copy}`),
    );
  });
  return { times, seen };
}

check("a sequence plays as in the editor, with its entrance once", (godot) => {
  const { seen } = checkPlays(godot, sequenceFile, 7);
  const heard = seen.events.map((/** @type {string[]} */ event) => event[1]);
  assert.equal(heard.join(" "), "enter glare hop apex hop apex leave glare hop apex hop apex leave");
});

check("the scene plays as in the editor", (godot) => {
  const { times, seen } = checkPlays(godot, sceneFile, 12);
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

check("a Path is the path's own curve, and a single loop loops", (godot) => {
  const points = [
    [0, 0, 0],
    [10, 1, 4],
    [4, 3, 12],
  ];
  const ring = { name: "ring", type: "path", closed: true, pace: "segment", duration: 3, loop: "repeat", points };
  const document = documentOf(godot, [{ ...ring, markers: [{ name: "lap", time: 0 }] }]);
  godot.exportScene(document);
  const times = exactTimes(8);
  const seen = godot.probe("play.gd", { times });
  const [{ samples: halves }] = sampleAll(document, [0, 0.5, 1, 1.5, 2, 2.5, 3]);
  assert.equal(seen.paths.ring_path.halves.length, 7);
  halves.forEach(({ position: [x, y, z] }, i) => assertNear(seen.paths.ring_path.halves[i], [-x, y, z], 1e-4, "the curve"));
  sampleAll(document, times)[0].samples.forEach((sample, i) =>
    assertShows(seen.objects[0].poses[i], sample, new Vector3(-1, 1, 1), "ring"),
  );
  assert.deepEqual([seen.loops, seen.events.length], [true, 3]);
});

check("a document in the xy plane gives 2D nodes", (godot) => {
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
  const document = documentOf(godot, [bee], { plane: "xy" });
  godot.exportScene(document);
  const times = exactTimes(3);
  const seen = godot.probe("play.gd", { times });
  assertNear(seen.paths.bee_path.halves[2], [90, -20, 0], 1e-4, "the second point");
  sampleAll(document, times)[0].samples.forEach((sample, i) =>
    assertShows(seen.objects[0].poses[i], sample, new Vector3(1, -1, 1), "bee", new Vector3(1, 0, 0)),
  );
});

check("a Path's tilts turn a follower as the rolls turn the object", (godot) => {
  const points = [
    { position: [0, 0, 0], roll: 20 },
    { position: [6, 0, 8], roll: -70 },
  ];
  const shares = [0.25, 0.5, 0.75];
  for (const handedness of ["left", "right"]) {
    const document = documentOf(godot, [{ name: "rail", type: "path", curve: "linear", duration: 1, points }], { handedness });
    godot.exportScene(document);
    const { ups } = godot.probe("play.gd", { times: [], shares }).paths.rail_path;
    sampleAll(document, shares)[0].samples.forEach(({ rotation }, i) => {
      const { x, y, z } = new Vector3(0, 1, 0).applyQuaternion(new Quaternion().fromArray(rotation));
      assertNear(ups[i], [handedness === "left" ? -x : x, y, z], halfDegree, `up, ${handedness}-handed`);
    });
  }
});

check("a seek fires no marker that it skips, and the default range reaches them all", (godot) => {
  const markers = Object.entries({ early: -1, one: 1, two: 2, late: 5 }).map(([name, time]) => ({ name, time }));
  godot.exportScene(documentOf(godot, [{ ...line("a", [0, 0, 0], [4, 0, 0]), visible: "during", markers }]));
  // The animation's time is a second more than the scene's.
  const steps = /** @type {const} */ ([
    ["seek", [2.5, true], [], true],
    ["advance", [0.25], [], true],
    ["seek", [5.5, true], [], false],
    ["seek", [3.5, true], [], true],
    ["seek", [2.25, false], [], true],
    ["advance", [0.25], [], true],
    ["advance", [1], ["two"], true],
    ["seek", [0, true], [], false],
    ["advance", [0.25], ["early"], false],
    ["advance", [9], ["one", "two", "late"], false],
  ]);
  const seen = godot.probe("seek.gd", { steps }).steps;
  steps.forEach(([method, parameters, fired, visible], i) => {
    const names = seen[i].events.map((/** @type {string[]} */ event) => event[1]);
    assert.deepEqual([names, seen[i].visible], [fired, visible], `${method} ${parameters}`);
  });
});

for (const flat of [false, true]) {
  check(`a ${flat ? 2 : 3}D body below a node moves with it and carries a rider`, (godot) => {
    const unit = flat ? 50 : 1;
    const kinds = godot.version === 4 ? ["Animatable", "Static", "Character"] : ["Kinematic", "Static"];
    const classes = kinds.map((kind) => `${kind}Body${flat ? "2D" : godot.version === 4 ? "3D" : ""}`);
    const lifts = kinds.map((kind, i) => line(kind, [0, 9 * i * unit, 0], [12 * unit, 9 * i * unit, 0]));
    godot.exportScene(documentOf(godot, lifts, { handedness: "right", plane: flat ? "xy" : undefined }));
    for (const late of [false, true]) {
      const { rides } = godot.probe("ride.gd", { flat, late, classes, ticks: 90 });
      classes.forEach((name, i) => {
        const { mover, collider, rider } = rides[i];
        const step = (3 / 60) * unit;
        assertNear([mover[0]], [90 * step], 1.5 * step, `the node above the ${name}`);
        assertNear(collider, mover, 1.5 * step, `the ${name}`);
        // The rider stands for a few steps before it has landed and learnt the platform's velocity.
        assertNear(rider, [mover[0], mover[1] + (flat ? -unit : unit), 0], 5 * step, `the rider on the ${name}`);
      });
    }
  });
}

check("channels are a node's metadata, and a lens is a camera that zooms", (godot) => {
  const times = exactTimes(4);
  godot.exportScene(channelsFile);
  const { frames } = godot.probe("channels.gd", { times });
  const { objects } = godot.probe("play.gd", { times });
  const all = sampleAll(channelsFile, times);
  const [coin, rail, map] = all.map(({ samples }) => samples);
  times.forEach((time, i) => {
    all.forEach(({ track, samples }, k) => assertShows(objects[k].poses[i], samples[i], new Vector3(-1, 1, 1), track));
    assertNear(objects[0].poses[i].scale, coin[i].scale, 0.001, "scale");
    const names = { opacity: "opacity", color: "color", data: "data2", "2nd: 推力/x": "channel_2nd_________x" };
    for (const [name, spelt] of Object.entries(names))
      assertNear(frames[i].coin[spelt], [coin[i].channels[name]].flat(), 0.001, `${name} at ${time}`);
    assert.deepEqual(frames[i].coin.data, ["7"]);
    assertNear(frames[i].rail.lens, [0, Number(rail[i].fov)], 0.01, "the zoom");
    const [projection, , size] = frames[i].map.lens;
    assertNear([projection, size], [1, 2 * Number(map[i].size)], 0.002, "the size");
  });
});

check("color and opacity tint a 2D node", (godot) => {
  const document = documentOf(godot, readJson(channelsFile).tracks.slice(0, 1), { plane: "xy" });
  const times = exactTimes(4);
  godot.exportScene(document);
  const { frames } = godot.probe("channels.gd", { times });
  sampleAll(document, times)[0].samples.forEach(({ channels }, i) =>
    assertNear(frames[i].coin.tint, [channels.color, channels.opacity].flat(), 0.001, "the tint"),
  );
});

test("Godot 3: a track with a size is a Camera", () => {
  const godot = new GodotProject(3);
  godot.write("level.tscn", inputs.cameraGodot);
  const [pose] = godot.probe("play.gd", { times: [2] }).objects[0].poses;
  assertNear([...pose.position, pose.size], [-4, 10, -5, 18], 0.002, "place and size");
  assertNear(pose.front, [-0.6634, -0.6428, 0.383], 0.001, "view");
});

check("the snippets find their node and hear their markers", (godot) => {
  godot.exportScene(sceneFile);
  const origin = "\\(0(.0)?, 0(.0)?, 0(.0)?\\)\n";
  godot.write("snippet.gd", blocksOf("godot.md", "gdscript")[4 - godot.version]);
  assert.match(godot.run("host.gd"), new RegExp(`${origin}lap\n`));
  if (godot.version === 4) return;
  godot.write("snippet.gd", inputs.godot);
  assert.match(godot.run("host.gd"), new RegExp(`${origin}Größe "\\\\\n`));
});
