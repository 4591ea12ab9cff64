import { Vec3 } from "./maths.js";

/** @typedef {import("./maths.js").Vector} Vector */
/** @typedef {{begins: number, from: number, by: number}} Turn In radians. */

export const instant = 1e-9;
const axes = /** @type {const} */ (["x", "y", "z"]);

/** @param {(axis: "x" | "y" | "z") => number} valueOn */
export function byAxis(valueOn) {
  const vector = new Vec3();
  for (const axis of axes) vector[axis] = valueOn(axis);
  return vector;
}

/**
 * @param {Vector} from
 * @param {Vector} to
 * @param {number} seconds
 */
export const slopeOf = (from, to, seconds) => byAxis((axis) => (to[axis] - from[axis]) / Math.max(seconds, instant));

/**
 * A cubic cannot overshoot while its end velocities are from 0 to 3 times its slope (Fritsch and Carlson).
 * @param {Vector} velocity
 * @param {Vector} slope
 */
export const tamed = (velocity, slope) =>
  byAxis((axis) => Math.min(Math.max(velocity[axis], Math.min(3 * slope[axis], 0)), Math.max(3 * slope[axis], 0)));

/** A cubic Hermite piece of a feed's movement, which holds until the next begins. Past its end the object rests. */
export class Leg {
  /**
   * It is straight and steady until its velocities are changed.
   * @param {number} begins
   * @param {number} ends
   * @param {Vector} from
   * @param {Vector} to
   * @param {Turn} turn
   */
  constructor(begins, ends, from, to, turn) {
    this.begins = begins;
    this.ends = ends;
    this.from = from;
    this.to = to;
    this.turn = turn;
    this.slope = slopeOf(from, to, ends - begins);
    this.startVelocity = this.slope;
    this.endVelocity = this.slope;
    this.predicted = false;
  }

  /**
   * @param {number} time
   * @param {Vector} position
   * @param {Vector} velocity
   */
  read(time, position, velocity) {
    const moving = time >= this.begins && time < this.ends;
    const seconds = this.ends - this.begins;
    const s = moving ? (time - this.begins) / seconds : time < this.begins ? 0 : 1;
    for (const axis of axes) {
      // The straight line, and what the end velocities add to it.
      const early = this.startVelocity[axis] - this.slope[axis];
      const late = this.endVelocity[axis] - this.slope[axis];
      const bend = (early * (1 - s) - late * s) * s * (1 - s) * seconds;
      position[axis] = s === 1 ? this.to[axis] : this.from[axis] + (this.to[axis] - this.from[axis]) * s + bend;
      velocity[axis] = moving ? this.slope[axis] + early * (1 - s) * (1 - 3 * s) + late * s * (3 * s - 2) : 0;
    }
  }
}
