import assert from "node:assert/strict";
import { test } from "node:test";
import { Vector3 } from "three";
import { Route, parseClip } from "../../../src/ports/js/src/index.js";
import { assertNear, casesFile, listOf, readJson } from "../support.js";

const { routes } = readJson(casesFile);

test("a clip's route is its document's, to a thousandth of its length", () => {
  assert.ok(routes.tracks.length > 0);
  const clip = parseClip(routes.clip);
  for (const { track, length, rows } of routes.tracks) {
    const route = new Route(clip.track(track));
    const tolerance = length / 1000;
    assertNear([route.length], [length], tolerance, track);
    for (const row of rows) {
      assertNear(listOf(route.position(row.distance, new Vector3())), row.position, tolerance, track);
      const found = route.nearest(new Vector3().fromArray(row.point));
      assertNear([found.distance, ...listOf(found.position)], [row.along, ...row.nearest], tolerance, track);
    }
  }
});
