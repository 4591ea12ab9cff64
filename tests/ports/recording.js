import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { arcline, assertNear, readJson, temporaryFolder } from "./support.js";

/**
 * What a recorder wrote of an object that was at (2t, t², 0) for two seconds must import as a feed of those places.
 * @param {string} csv
 */
export function checkRecording(csv) {
  const folder = temporaryFolder();
  writeFileSync(join(folder, "hero.csv"), csv);
  arcline("import", join(folder, "hero.csv"), "-o", join(folder, "hero.json"));
  const [{ type, fixes }] = readJson(join(folder, "hero.json")).tracks;
  assert.equal(type, "feed");
  assertNear([fixes[0][0], fixes.at(-1)[0]], [0, 2], 1e-4, "its first and last times");
  for (const [time, ...position] of fixes) assertNear(position, [2 * time, time * time, 0], 1e-3, `at ${time} s`);
}
