// What some time under linear drag makes of a velocity and of an acceleration.

/**
 * The distance for each unit of acceleration: t²/2 without drag.
 * @param {number} time
 * @param {number} drag
 */
export function pushed(time, drag) {
  const x = drag * time;
  if (Math.abs(x) > 0.05) return (time - coasted(time, drag)) / drag;
  // The difference above would cancel, so this is its series.
  let series = 1;
  for (let term = 9; term > 2 && x !== 0; term--) series = 1 - series * (x / term);
  return (series * time * time) / 2;
}

/**
 * The distance for each unit of velocity: t without drag.
 * @param {number} time
 * @param {number} drag
 */
export function coasted(time, drag) {
  return Math.abs(drag * time) > 1e-16 ? -Math.expm1(-drag * time) / drag : time;
}

/**
 * The share of the velocity that is left.
 * @param {number} time
 * @param {number} drag
 */
export function kept(time, drag) {
  return Math.exp(-drag * time);
}
