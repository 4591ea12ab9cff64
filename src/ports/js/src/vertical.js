// Height under a gravity that is multiplied by `fall` after the top.

/**
 * @typedef {object} Vertical
 * @property {number} upward The velocity at time 0.
 * @property {number} gravity
 * @property {number} fall
 */

/**
 * 0 if it falls from the start, and endless if it never turns down.
 * @param {Vertical} v
 */
export function topTime(v) {
  return v.gravity > 0 ? Math.max(v.upward / v.gravity, 0) : Infinity;
}

/**
 * @param {Vertical} v
 * @param {number} time
 */
export function heightAt(v, time) {
  const falling = Math.max(time - topTime(v), 0);
  return time * (v.upward - (v.gravity * time) / 2) - ((v.fall - 1) * v.gravity * falling * falling) / 2;
}

/**
 * @param {Vertical} v
 * @param {number} time
 */
export function climbAt(v, time) {
  return v.upward - v.gravity * time - (v.fall - 1) * v.gravity * Math.max(time - topTime(v), 0);
}

/**
 * When it is at a height on its way down; 0 if it never is.
 * @param {Vertical} v
 * @param {number} rise
 */
export function timeDownTo(v, rise) {
  const top = topTime(v);
  const drop = heightAt(v, top) - rise;
  if (drop < -1e-12 * Math.abs(rise)) return 0;
  const sinking = Math.max(-v.upward, 0);
  const landing = Math.sqrt(sinking * sinking + 2 * v.fall * v.gravity * Math.max(drop, 0));
  return top + (drop > 0 ? (2 * drop) / (sinking + landing) : 0);
}

/**
 * How long the flight rises: the root of a·r² + b·r + c that lies within it.
 * @param {number} a
 * @param {number} b
 * @param {number} c
 * @param {number} duration
 */
function risingTime(a, b, c, duration) {
  const discriminant = b * b - 4 * a * c;
  if (discriminant < 0) return duration;
  const q = -0.5 * (b + (b < 0 ? -1 : 1) * Math.sqrt(discriminant));
  const first = c / q;
  const second = q / a;
  const root = Math.abs(first - duration / 2) <= Math.abs(second - duration / 2) ? first : second;
  return Math.min(Math.max(root, 0), duration);
}

/**
 * The upward velocity with which it has risen by `rise` after `duration`.
 * @param {Vertical} v
 * @param {number} rise
 * @param {number} duration
 */
export function upwardFor(v, rise, duration) {
  const { gravity, fall } = v;
  const plain = rise / duration + (gravity * duration) / 2;
  if (fall === 1 || gravity <= 0 || plain >= gravity * duration) return plain;
  const allFalling = rise / duration + (fall * gravity * duration) / 2;
  if (allFalling <= 0) return allFalling;
  return gravity * risingTime(1 - fall, 2 * fall * duration, -fall * duration ** 2 - (2 * rise) / gravity, duration);
}

/**
 * The gravity with which it does so.
 * @param {Vertical} v
 * @param {number} rise
 * @param {number} duration
 */
export function gravityFor(v, rise, duration) {
  const { upward, fall } = v;
  const plain = (2 * (upward * duration - rise)) / duration ** 2;
  if (fall === 1 || plain <= 0 || upward >= plain * duration) return plain;
  if (upward <= 0) return plain / fall;
  return upward / risingTime(1 - fall, 2 * fall * duration - (2 * rise) / upward, -fall * duration ** 2, duration);
}

/**
 * The flight time under a gravity of 1, with a top that is `apex` above the higher end.
 * @param {number} apex
 * @param {number} fall
 * @param {number} rise
 */
export function unitApexTime(apex, fall, rise) {
  const top = Math.max(rise, 0) + apex;
  return Math.sqrt(2 * top) + Math.sqrt((2 * (top - rise)) / fall);
}
