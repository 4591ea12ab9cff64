import assert from "node:assert/strict";
import { test } from "node:test";
import { ClipError, Gun, parseClip } from "../../../src/ports/js/src/index.js";
import { assertNear, casesFile, listOf, readJson } from "../support.js";

const { random, inputs } = readJson(casesFile);
const crowds = random.flatMap((/** @type {{clip: string, tracks: {name: string, crowd: object}[]}} */ scene) => {
  const clip = parseClip(scene.clip);
  return scene.tracks.map(({ name, crowd }) => ({ ...crowd, track: clip.track(name) }));
});

/**
 * @param {Float32Array} floats
 * @param {number} count
 * @param {number[]} want
 * @param {string} what
 */
function checkPlaces(floats, count, want, what) {
  assert.equal(3 * count, want.length, what);
  for (let i = 0; i < want.length; i += 3) assertNear([...floats.slice(i, i + 3)], want.slice(i, i + 3), 0.001, what);
}

test("all copies at once are where the editor has them", () => {
  for (const { track, all } of crowds) {
    for (const { time, positions } of all) {
      const floats = new Float32Array(positions.length);
      checkPlaces(floats, track.positions(time, floats), positions, `${track.name} at ${time}`);
    }
  }
});

test("a gun fires the previewed shots, and from a game's places those of the editor's gun", () => {
  let shots = 0;
  for (const { track, guns } of crowds) {
    for (const steps of guns) {
      const gun = new Gun(track);
      const floats = new Float32Array(3 * gun.capacity);
      for (const { seconds, from, aim, facing, remove, copies, positions } of steps) {
        gun.advance(seconds, { from, aim, facing });
        if (remove) gun.remove(remove);
        checkPlaces(floats, gun.positions(floats), positions, `${track.name} after ${gun.time}`);
        for (let index = 0; index < copies.length; index++, shots++) {
          assert.equal(gun.copy(index), copies[index]);
          assertNear(listOf(gun.pose(index).position), positions.slice(3 * index, 3 * index + 3), 0.001, track.name);
        }
      }
    }
  }
  assert.ok(shots > 300, `${shots} shots`);
});

test("a hail of scattered speeds is placed where its poses are, at corners and after removals too", () => {
  const track = parseClip(inputs.hailClip).track("hail");
  const gun = new Gun(track);
  const floats = new Float32Array(3 * gun.capacity);
  const at = (/** @type {number} */ index) => [...floats.subarray(3 * index, 3 * index + 3)];
  for (let step = 0; step < 8; step++) {
    gun.advance(0.27);
    for (let index = 0; index < gun.count; index += 97) gun.remove(index);
    const count = gun.positions(floats);
    assert.ok(count > 100);
    for (let index = 0; index < count; index++) assertNear(at(index), listOf(gun.pose(index).position), 2e-4, `shot ${index}`);
    track.positions(gun.time, floats);
    for (let copy = 0; copy < gun.capacity; copy++)
      assertNear(at(copy), listOf(track.pose(gun.time, undefined, copy).position), 2e-4, `copy ${copy}`);
  }
});

test("a gun reads a shot's channels, ceases fire, and refuses a track that is no emitter", () => {
  const clip = parseClip(inputs.bossClip);
  const gun = new Gun(clip.track("spiral"));
  gun.advance(0.3, { from: { x: 1, y: 2 } });
  assertNear(gun.read("opacity", 0, []), [0.75], 0.001, "opacity");
  gun.ceaseFire();
  gun.advance(2);
  assert.ok(gun.finished);
  assert.throws(() => new Gun(clip.track("boss")), ClipError);
});
