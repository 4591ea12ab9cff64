import assert from "node:assert/strict";
import { test } from "node:test";
import { Vector3 } from "three";
import { ClipError, Missile, parseClip } from "../../../src/ports/js/src/index.js";
import { assertNear, casesFile, listOf, readJson } from "../support.js";

const { missiles, missileClips } = readJson(casesFile);

test("a missile chases as the editor's does", () => {
  assert.ok(missiles.length > 0);
  const reused = new Vector3();
  for (const { document, from, target, steps } of missiles) {
    const missile = new Missile(JSON.parse(document).tracks[0]);
    missile.advance(1, reused);
    missile.fire(new Vector3().fromArray(from), reused.fromArray(target));
    for (const step of steps) {
      assert.equal(missile.advance(step.seconds, reused.fromArray(step.target)), step.state, document);
      const actual = [...listOf(missile.position), ...listOf(missile.direction), missile.time];
      assertNear(actual, [...step.position, ...step.direction, step.time], 1e-6, document);
    }
  }
});

test("a clip's missile flies its own keys at the clip's target, in any engine's axes", () => {
  assert.ok(missileClips.length > 0);
  for (const text of missileClips) {
    const clip = parseClip(text);
    const track = clip.track("missile");
    const missile = new Missile(track);
    while (missile.advance(0.07, clip.track("prey")) === "flying") {
      const keyed = track.position(track.copy().start + missile.time, new Vector3());
      assertNear(listOf(missile.position), listOf(keyed), 0.002, clip.axes);
    }
    assertNear([missile.time], [track.copy().duration], 1e-4, clip.axes);
    assert.throws(() => new Missile(clip.track("prey")), ClipError);
  }
});
