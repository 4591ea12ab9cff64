import assert from "node:assert/strict";
import { test } from "node:test";
import { SpritePose, parseClip } from "../../../src/ports/js/src/index.js";
import { assertNear, casesFile, readJson } from "../support.js";

const { sprites } = readJson(casesFile);

test("a sprite has the designer's angle and side, and does not flicker", () => {
  assert.equal(sprites.length, 24);
  for (const { plane, axes, tolerance, clip: text, moments } of sprites) {
    const clip = parseClip(text);
    const sprite = new SpritePose(plane, axes);
    for (const want of moments) {
      const what = `${plane} in ${axes} at ${want.time}`;
      const { x, y, angle, tilt, flipped } = sprite.follow(clip.track("walk").pose(want.time));
      assertNear([x, y], [want.x, want.y], tolerance, what);
      assertNear([angle, tilt], [want.angle, want.tilt], 0.5, what);
      assert.equal(flipped, want.flipped, what);
    }
    const flips = ["walk", "left", "hop"].map((name) => {
      let count = 0;
      for (let frame = 0; frame <= 40 * 64; frame++) {
        const before = sprite.flipped;
        if (sprite.follow(clip.track(name).pose(frame / 64)).flipped !== before) count++;
      }
      return count;
    });
    assert.deepEqual(flips, [2, 1, 0], `${plane} in ${axes}`);
    if (plane === "xz") assert.ok(Math.abs(sprite.angle) >= 179.5);
  }
});

test("a misspelt plane or conversion is refused", () => {
  // @ts-expect-error As plain JavaScript might call it.
  assert.throws(() => new SpritePose("XY"), /xy, xz, not XY/);
  // @ts-expect-error The same.
  assert.throws(() => new SpritePose("xy", "pixi"), /screen, not pixi/);
});
