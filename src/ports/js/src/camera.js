import { Quat, Vec3, addScaled, copyVector, dot, farthest, isUsable } from "./maths.js";

/** @typedef {import("./maths.js").Vector} Vector */

/**
 * @typedef {object} CameraSettings A document's camera track has these keys, so it can be given as it is.
 * @property {number[] | {x: number, y: number, z?: number}} [rotation] Euler degrees.
 * @property {number} [distance] Back from the centre.
 * @property {number | "follow"} [height] Of the centre; "follow" is the targets' mean.
 * @property {number} [dampTime] Roughly the seconds that it takes to catch up.
 * @property {number} [edgeBuffer] Room left around the targets.
 * @property {number} [minSize] Sizes are half the view's height.
 * @property {number} [maxSize]
 * @property {number} [aspect]
 * @property {number} [fov] Vertical degrees. With it the camera moves back instead of growing.
 */

const offset = new Vec3();
const push = new Vec3();

/** A critically damped spring, with Unity's polynomial for the exponential so that the two agree. */
class Spring {
  constructor() {
    this.value = new Vec3();
    this.rate = new Vec3();
    this.goal = new Vec3();
  }

  settle() {
    copyVector(this.goal, this.value);
    this.rate.x = this.rate.y = this.rate.z = 0;
  }

  /**
   * @param {number} dampTime
   * @param {number} seconds
   */
  step(dampTime, seconds) {
    if (!(dampTime > 1e-9)) return this.settle();
    const { value, rate, goal } = this;
    const omega = 2 / dampTime;
    const x = omega * seconds;
    const decay = 1 / (1 + x + 0.48 * x * x + 0.235 * x * x * x);
    copyVector(value, offset);
    addScaled(offset, goal, -1);
    copyVector(rate, push);
    addScaled(push, offset, omega);
    if (dot(offset, offset) + dot(offset, push) * seconds < 0) return this.settle();
    addScaled(rate, rate, decay - 1);
    addScaled(rate, push, -x * decay);
    addScaled(offset, push, seconds);
    copyVector(goal, value);
    addScaled(value, offset, decay);
  }
}

/** Keeps targets in view, as a camera track does in the editor. */
export class CameraRig {
  /** @param {CameraSettings} [settings] */
  constructor(settings = {}) {
    const { rotation = [40, 60, 0], distance = 65, height = 0, dampTime = 0.2, edgeBuffer = 4 } = settings;
    const { minSize = 6.5, maxSize = Infinity, aspect = 16 / 9, fov = 0 } = settings;
    /** @private */
    this.settings = { distance, height, dampTime, edgeBuffer, minSize, maxSize, aspect, fov };
    /** @private */
    this.pan = new Spring();
    /** @private */
    this.zoom = new Spring();
    /** @private */
    this.placed = false;
    /** @readonly */
    this.position = new Vec3();
    /**
     * The point that it looks at.
     * @readonly
     */
    this.centre = this.pan.value;

    const degrees = Array.isArray(rotation) ? rotation : [rotation.x, rotation.y, rotation.z];
    const halves = [0, 1, 2].map((axis) => ((degrees[axis] ?? 0) * Math.PI) / 360);
    const [[sx, sy, sz], [cx, cy, cz]] = [halves.map(Math.sin), halves.map(Math.cos)];
    const [x, y] = [cy * sx * cz + sy * cx * sz, sy * cx * cz - cy * sx * sz];
    const [z, w] = [cy * cx * sz - sy * sx * cz, cy * cx * cz + sy * sx * sz];
    /**
     * Turns +Z to the way it looks, and +Y to the top of the picture.
     * @readonly
     * @type {Quat}
     */
    this.rotation = Object.assign(new Quat(), { x, y, z, w });
    /** @private */
    this.axes = {
      right: { x: 1 - 2 * (y * y + z * z), y: 2 * (x * y + z * w), z: 2 * (x * z - y * w) },
      up: { x: 2 * (x * y - z * w), y: 1 - 2 * (x * x + z * z), z: 2 * (y * z + x * w) },
      forward: { x: 2 * (x * z + y * w), y: 2 * (y * z - x * w), z: 1 - 2 * (x * x + y * y) },
    };
    this.zoom.goal.x = minSize;
    this.reset([]);
  }

  /** Half the height of the view at the centre. */
  get size() {
    return this.zoom.value.x;
  }

  /**
   * Cuts to the targets, at rest.
   * @param {readonly Vector[]} targets
   */
  reset(targets) {
    this.placed = this.aim(targets);
    this.pan.settle();
    this.zoom.settle();
    this.standBack();
  }

  /**
   * Takes one damping step towards the targets; the first is a cut. A target that is not finite is left out, and
   * with none the goals stay as they were.
   * @param {readonly Vector[]} targets
   * @param {number} seconds
   */
  step(targets, seconds) {
    if (!this.placed) return this.reset(targets);
    this.aim(targets);
    if (!(seconds > 0)) return;
    this.pan.step(this.settings.dampTime, Math.min(seconds, farthest));
    this.zoom.step(this.settings.dampTime, Math.min(seconds, farthest));
    this.standBack();
  }

  /**
   * @private
   * @param {readonly Vector[]} targets
   */
  aim(targets) {
    let count = 0;
    for (const target of targets) if (isUsable(target)) count++;
    if (count === 0) return false;
    const { height, aspect, edgeBuffer, minSize, maxSize } = this.settings;
    const goal = this.pan.goal;
    goal.x = goal.y = goal.z = 0;
    for (const target of targets) if (isUsable(target)) addScaled(goal, target, 1 / count);
    if (height !== "follow") goal.y = height;
    let reach = 0;
    for (const target of targets) {
      if (!isUsable(target)) continue;
      copyVector(target, offset);
      addScaled(offset, goal, -1);
      const across = Math.abs(dot(offset, this.axes.right)) / Math.max(aspect, 1e-9);
      reach = Math.max(reach, across, Math.abs(dot(offset, this.axes.up)));
    }
    this.zoom.goal.x = Math.min(Math.max(reach + edgeBuffer, minSize), maxSize);
    return true;
  }

  /** @private */
  standBack() {
    const { fov, distance } = this.settings;
    copyVector(this.centre, this.position);
    addScaled(this.position, this.axes.forward, fov > 0 ? -this.size / Math.tan((fov * Math.PI) / 360) : -distance);
  }
}
