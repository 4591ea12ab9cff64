import assert from "node:assert/strict";
import { test } from "node:test";
import { OrthographicCamera, PerspectiveCamera, Quaternion, Vector3 } from "three";
import { ClipError, Flight, Player, Pose, forPhysics, parseClip, solve } from "../../../src/ports/js/src/index.js";
import { assertNear, casesFile, listOf, readJson } from "../support.js";

const cases = readJson(casesFile);
const clip = parseClip(cases.clip);
const tracks = [cases, ...cases.random].flatMap((scene) => {
  const played = parseClip(scene.clip);
  assert.equal(played.tracks.length, scene.tracks.length);
  return scene.tracks.map((/** @type {{name: string}} */ want) => ({ ...want, track: played.track(want.name) }));
});

/** @param {number[]} list */
const vector = (list) => new Vector3().fromArray(list);

/**
 * @param {Pose} pose
 * @param {{position: number[], velocity: number[], rotation: number[], scale: number[], size: number, fov: number, aspect: number, gait: string, visible: boolean}} want
 * @param {string} what
 */
function checkPose(pose, want, what) {
  assertNear(listOf(pose.position), want.position, 0.001, what);
  assertNear(listOf(pose.velocity), want.velocity, 0.05 + 0.02 * Math.hypot(...want.velocity), `${what}, velocity`);
  assertNear([...listOf(pose.scale), pose.size, pose.fov], [...want.scale, want.size, want.fov], 0.001, `${what}, lens`);
  assertNear([pose.aspect], [want.aspect], 0.001, `${what}, aspect`);
  assert.deepEqual([pose.visible, pose.gait], [want.visible, want.gait], what);
  const radians = new Quaternion().fromArray(want.rotation).angleTo(new Quaternion().copy(pose.rotation));
  assertNear([(radians * 180) / Math.PI], [0], 0.5, `${what}, degrees`);
}

test("poses are the editor's", () => {
  const reused = new Pose();
  for (const { name, track, data, copies, poses } of tracks) {
    assert.deepEqual([track.data, track.copies.length], [data, copies]);
    for (const want of poses) {
      checkPose(track.pose(want.time, reused, want.copy), want, `${name} at ${want.time}`);
      assertNear(track.position(want.time, new Vector3(), want.copy).toArray(), want.position, 0.001, name);
      assert.equal(track.channels.length, want.channels.length);
      for (const channel of want.channels)
        assertNear(track.channel(channel.name).read(want.time, [], want.copy), channel.value, 0.001, channel.name);
    }
  }
});

test("playbacks give the same events in the same order", () => {
  for (const { name, track, playback } of tracks) {
    const player = new Player(track);
    for (const step of playback) {
      const what = `${name}: ${step.do} to ${step.time}`;
      const due = [...step.events];
      player.onMarker = (marker, copy, time) => {
        const want = due.shift();
        assert.deepEqual([marker.name, marker.data, copy], [want?.name, want?.data, want?.copy], what);
        assertNear([time], [want.time], 1e-9, what);
      };
      if (step.do === "retarget") player.retarget(vector(step.from), vector(step.to));
      else if (step.do === "moveAnchor") assert.equal(player.moveAnchor(step.name, vector(step.to)), step.tied, what);
      else if (step.do === "speed") player.speed = step.value;
      else player[/** @type {"advance" | "seek" | "play" | "pause"} */ (step.do)](step.value);
      assert.deepEqual(due, [], what);
      assertNear([player.time], [step.time], 1e-9, what);
      assert.equal(player.finished, step.finished, what);
      checkPose(player.pose(undefined, step.pose.copy), step.pose, what);
    }
  }
});

test("shots are solved as the editor solves them", () => {
  const reused = new Flight();
  for (const want of cases.shots) {
    const what = JSON.stringify(want.shot);
    const members = Object.entries(want.shot).map(([key, value]) => [
      key,
      Array.isArray(value) ? vector(value) : value,
    ]);
    const flight = solve(Object.fromEntries(members), reused);
    assert.deepEqual([flight.miss ?? "none", flight.nearestFigure], [want.miss, want.nearestFigure ?? null], what);
    if (flight.nearestFigure) assertNear([flight.nearestValue], [want.nearestValue], 1e-4, what);
    if (flight.miss) continue;
    for (const [figure, value] of Object.entries(want.measures))
      assertNear([flight.measure(/** @type {"speed"} */ (figure))], [value], 1e-6 * (1 + Math.abs(value)), what);
    assertNear(flight.position(want.time, new Vector3()).toArray(), want.position, 0.001, what);
    assertNear(flight.velocity(want.time, new Vector3()).toArray(), want.velocity, 0.001, what);
    for (const stepped of want.stepped) {
      const body = forPhysics(flight, stepped);
      const where = `${what} in ${stepped.engine}`;
      assert.equal(body === null, !stepped.velocity, where);
      if (!body) continue;
      assertNear([body.damping], [stepped.chosenDamping], 1e-9, where);
      assertNear(listOf(body.velocity), stepped.velocity, 1e-5 * (1 + Math.hypot(...stepped.velocity)), where);
      assertNear(listOf(body.position(want.time, new Vector3())), stepped.position, 0.001, where);
    }
  }
  assert.throws(() => forPhysics(reused, { engine: /** @type {"none"} */ ("havok") }), /no physics engine "havok"/);
});

test("a damaged clip and a missing track are clear errors", () => {
  for (const { text, says } of cases.damaged)
    assert.throws(
      () => parseClip(text),
      (error) => error instanceof ClipError && error.message.includes(says),
      says,
    );
  assert.throws(() => clip.track("petrol"), /no track named "petrol".*"patrol"/);
  assert.equal(parseClip(`\uFEFF${cases.clip}`).tracks.length, clip.tracks.length);
  assert.equal(parseClip(JSON.parse(cases.clip)).tracks.length, clip.tracks.length);
});

test("a player reads its track's channels by name", () => {
  const player = new Player(parseClip(cases.inputs.channelsClip).track("coin"));
  player.advance(9);
  assert.deepEqual([player.value("opacity"), player.track.channel("opacity").value(0)], [0.25, 0]);
  assert.deepEqual(player.read("color", []), [0, 0.5, 1]);
  assert.throws(() => player.value("colour"), /no channel named "colour".*"color"/);
});

test("a three.js camera gets its track's zoom", () => {
  const zooms = parseClip(cases.inputs.channelsClip);
  const [perspective, flat] = [new PerspectiveCamera(), new OrthographicCamera(-8, 8, 4, -4)];
  const [rail, map] = ["rail", "map"].map((name) => new Player(zooms.track(name)));
  rail.advance(1.75);
  rail.apply(perspective);
  map.advance(2);
  map.apply(flat);
  const halfHeights = [perspective, flat].map((camera) => 1 / camera.projectionMatrix.elements[5]);
  assertNear(halfHeights, [Math.tan((47.5 * Math.PI) / 360), 7], 0.001, "half the picture's height");
});

test("a seek from a marker's handler drops the events that are left", () => {
  const player = new Player(clip.track("patrol"));
  let calls = 0;
  player.onMarker = () => {
    calls++;
    player.seek(1);
  };
  player.advance(100);
  assert.deepEqual([calls, player.time], [1, 1]);
});
