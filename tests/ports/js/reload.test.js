import assert from "node:assert/strict";
import { test } from "node:test";
import { Player, parseClip } from "../../../src/ports/js/src/index.js";
import { assertNear, casesFile, listOf, readJson } from "../support.js";

const [older, newer] = readJson(casesFile).reloads.map(parseClip);

test("a replaced track goes on from the same time, and the swap tells no marker", () => {
  const player = new Player(older.track("lap"));
  /** @type {number[]} */
  const times = [];
  player.onMarker = (_marker, _copy, time) => times.push(time);
  player.speed = 2;
  player.advance(4.5);
  player.replace(newer.track("lap"));
  assertNear(listOf(player.pose().position), [0, 0, 8], 1e-3, "at once");
  player.advance(1);
  assertNear(times, [1, 5, 9, 11], 1e-9, "markers");
});

test("a replaced track stays retargeted, by its ends or by an anchor", () => {
  const [byEnds, byAnchor] = [new Player(older.track("shot")), new Player(older.track("shot"))];
  byEnds.retarget({ x: 1, y: 2, z: 3 }, { x: 7, y: 7, z: 7 });
  byAnchor.moveAnchor("hud", { x: 7, y: 7, z: 7 });
  for (const player of [byEnds, byAnchor]) {
    player.replace(newer.track("shot"));
    assertNear(listOf(player.poseAt(0).position), player === byEnds ? [1, 2, 3] : [5, 0, 0], 1e-3, "start");
    assertNear(listOf(player.poseAt(2).position), [7, 7, 7], 1e-3, "end");
  }
  assert.equal(byEnds.track, newer.track("shot"));
});
