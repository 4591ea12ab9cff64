import assert from "node:assert/strict";
import { test } from "node:test";
import { Vector3 } from "three";
import { CameraRig, FeedPose, FeedSmoother } from "../../../src/ports/js/src/index.js";
import { assertNear, casesFile, listOf, readJson } from "../support.js";

const { cameras, feeds } = readJson(casesFile);

/** @param {number[]} list */
const vector = (list) => new Vector3().fromArray(list);
/** @param {string} document */
const settingsIn = (document) => JSON.parse(document).tracks.at(-1);

test("a camera rig frames as the editor's does", () => {
  assert.ok(cameras.length > 0);
  for (const { document, rotation, steps } of cameras) {
    const rig = new CameraRig(settingsIn(document));
    assertNear([...listOf(rig.rotation), rig.rotation.w], rotation, 1e-6, document);
    for (const step of steps) {
      const targets = [...step.targets, [0, NaN, 0]].map(vector);
      if (step.cut) rig.reset(targets);
      else rig.step(targets, step.seconds);
      const actual = [...listOf(rig.position), ...listOf(rig.centre), rig.size];
      assertNear(actual, [...step.position, ...step.centre, step.size], 1e-6, document);
    }
  }
});

test("a feed smoother moves as the editor's does", () => {
  assert.ok(feeds.length > 0);
  const pose = new FeedPose();
  const reused = new Vector3();
  for (const { document, aboutZ, steps } of feeds) {
    const smoother = new FeedSmoother(settingsIn(document), aboutZ ? "z" : "y");
    for (const step of steps) {
      const what = `${document} at ${step.now}`;
      assert.ok(!smoother.add(NaN, reused, step.now) && !smoother.add(step.now, vector([NaN, 0, 0]), step.now));
      if (step.fix) assert.equal(smoother.add(step.sent, reused.fromArray(step.fix), step.now), step.taken, what);
      const { position, velocity, rotation, gait, visible, predicted } = smoother.pose(step.now, pose);
      const actual = [...listOf(position), ...listOf(velocity), ...listOf(rotation), rotation.w];
      assertNear(actual, [...step.position, ...step.velocity, ...step.rotation], 1e-6, what);
      assert.deepEqual([gait, visible, predicted], [step.gait, step.visible, step.predicted], what);
    }
  }
});
