/** @typedef {{x: number, y: number, z: number}} Vector Anything with x, y and z, such as an engine's own vector. */

// A fraction as a first value makes JavaScript engines store the field as a double, and update it in place.
export const unset = 0.5;

export class Vec3 {
  constructor() {
    this.x = this.y = this.z = unset;
    this.x = this.y = this.z = 0;
  }
}

export class Quat {
  constructor() {
    this.x = this.y = this.z = this.w = unset;
    this.x = this.y = this.z = 0;
    this.w = 1;
  }
}

/**
 * @param {Vector} from
 * @param {Vector} out
 */
export function copyVector(from, out) {
  out.x = from.x;
  out.y = from.y;
  out.z = from.z;
}

/**
 * @param {Vector} a
 * @param {Vector} b
 */
export function dot(a, b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

/**
 * @param {Vector} a
 * @param {Vector} b
 * @param {Vector} out
 */
export function cross(a, b, out) {
  out.x = a.y * b.z - a.z * b.y;
  out.y = a.z * b.x - a.x * b.z;
  out.z = a.x * b.y - a.y * b.x;
}

/**
 * Adds `factor` times `v` to `out`.
 * @param {Vector} out
 * @param {Vector} v
 * @param {number} factor
 */
export function addScaled(out, v, factor) {
  out.x += v.x * factor;
  out.y += v.y * factor;
  out.z += v.z * factor;
}

/** Beyond this, in units or seconds, a number is as good as infinite: sums and squares of it might be. */
export const farthest = 1e15;

/** @param {Vector} v */
export function isUsable(v) {
  return Math.abs(v.x) <= farthest && Math.abs(v.y) <= farthest && Math.abs(v.z) <= farthest;
}

const [facing, levelFrom, levelTo, side] = [new Vec3(), new Vec3(), new Vec3(), new Vec3()];

/**
 * @param {Quat} q
 * @param {Vector} v
 * @param {Vector} out Not `v`.
 */
export function rotate(q, v, out) {
  cross(q, v, side);
  cross(q, side, out);
  out.x = v.x + 2 * (out.x + side.x * q.w);
  out.y = v.y + 2 * (out.y + side.y * q.w);
  out.z = v.z + 2 * (out.z + side.z * q.w);
}

/**
 * @param {Quat} a
 * @param {Quat} b Acts first.
 * @param {Quat} out May be either.
 */
export function multiply(a, b, out) {
  const x = a.w * b.x + a.x * b.w + a.y * b.z - a.z * b.y;
  const y = a.w * b.y + a.y * b.w + a.z * b.x - a.x * b.z;
  const z = a.w * b.z + a.z * b.w + a.x * b.y - a.y * b.x;
  out.w = a.w * b.w - a.x * b.x - a.y * b.y - a.z * b.z;
  out.x = x;
  out.y = y;
  out.z = z;
}

const turn = new Quat();

/**
 * Follows a rotation by a turn about an axis of any length.
 * @param {Quat} q
 * @param {Vector} axis
 * @param {number} radians
 */
function turnAbout(q, axis, radians) {
  const sine = Math.sin(radians / 2) / Math.sqrt(dot(axis, axis));
  turn.x = axis.x * sine;
  turn.y = axis.y * sine;
  turn.z = axis.z * sine;
  turn.w = Math.cos(radians / 2);
  multiply(turn, q, q);
}

/**
 * Changes a rotation so that `front` points along `travel`: a tilt towards `axis`, then a turn about it.
 * @param {Quat} rotation
 * @param {Vector} front
 * @param {Vector} travel
 * @param {Vector} axis
 */
export function steer(rotation, front, travel, axis) {
  rotate(rotation, front, facing);
  copyVector(facing, levelFrom);
  addScaled(levelFrom, axis, -dot(facing, axis));
  copyVector(travel, levelTo);
  addScaled(levelTo, axis, -dot(travel, axis));
  const reach = Math.sqrt(dot(levelFrom, levelFrom));
  const tilt = Math.atan2(dot(travel, axis), Math.sqrt(dot(levelTo, levelTo))) - Math.atan2(dot(facing, axis), reach);
  const heading = reach < 1e-4 ? levelTo : levelFrom;
  if (dot(heading, heading) <= 1e-60) return;
  cross(heading, axis, side);
  turnAbout(rotation, side, tilt);
  cross(heading, levelTo, side);
  turnAbout(rotation, axis, Math.atan2(dot(side, axis), dot(heading, levelTo)));
}
