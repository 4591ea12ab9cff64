import { coasted, kept, pushed } from "./decay.js";
import { Vec3, copyVector } from "./maths.js";
import { Vertical } from "./vertical.js";

/** @typedef {import("./maths.js").Vector} Vector */
/** @typedef {"gravity" | "duration" | "upwardVelocity" | "apex" | "angle" | "speed" | "groundSpeed"} Figure */

const top = new Vec3();
const vertical = new Vertical();

/** What `solve` found. Times are seconds after firing. The arc is usable only while `miss` is null. */
export class Flight {
  constructor() {
    /**
     * Why the shot has no solution.
     * @type {"badShot" | "outOfReach" | "noGroundDistance" | "noGravity" | null}
     */
    this.miss = null;
    /**
     * For a miss: the figure that gives a solution when it is changed to `nearestValue`, if any does.
     * @type {Figure | null}
     */
    this.nearestFigure = null;
    this.nearestValue = 0;
    this.from = new Vec3();
    /** The point of impact. */
    this.to = new Vec3();
    /** For a physics body, `forPhysics` corrects it. */
    this.launchVelocity = new Vec3();
    this.wind = new Vec3();
    this.duration = 0;
    this.gravity = 0;
    /** The factor on gravity after the top. */
    this.fall = 1;
    this.drag = 0;
  }

  get upward() {
    return this.launchVelocity.y;
  }

  /** When it is highest: at an end if the flight has no top. */
  get apexTime() {
    if (this.gravity > 0) return Math.min(vertical.take(this).topTime(), this.duration);
    return this.to.y > this.from.y ? this.duration : 0;
  }

  /**
   * Exactly `from` up to time 0, and exactly `to` from `duration` on.
   * @template {Vector} T
   * @param {number} time
   * @param {T} out
   */
  position(time, out) {
    copyVector(time >= this.duration ? this.to : this.from, out);
    if (!(time > 0) || time >= this.duration) return out;
    const byVelocity = coasted(time, this.drag);
    const byWind = pushed(time, this.drag);
    out.x += this.launchVelocity.x * byVelocity + this.wind.x * byWind;
    out.y += vertical.take(this).height(time);
    out.z += this.launchVelocity.z * byVelocity + this.wind.z * byWind;
    return out;
  }

  /**
   * Zero before time 0 and after `duration`.
   * @template {Vector} T
   * @param {number} time
   * @param {T} out
   */
  velocity(time, out) {
    const flying = time >= 0 && time <= this.duration;
    const left = kept(time, this.drag);
    const byWind = coasted(time, this.drag);
    out.x = flying ? this.launchVelocity.x * left + this.wind.x * byWind : 0;
    out.y = flying ? vertical.take(this).climb(time) : 0;
    out.z = flying ? this.launchVelocity.z * left + this.wind.z * byWind : 0;
    return out;
  }

  /**
   * Any of the figures, whether it was given or derived.
   * @param {Figure} figure
   */
  measure(figure) {
    const { x, y, z } = this.launchVelocity;
    switch (figure) {
      case "gravity":
        return this.gravity;
      case "duration":
        return this.duration;
      case "upwardVelocity":
        return y;
      case "apex":
        return Math.max(this.position(this.apexTime, top).y - Math.max(this.from.y, this.to.y), 0);
      case "angle":
        return (Math.atan2(y, Math.sqrt(x * x + z * z)) * 180) / Math.PI;
      case "speed":
        return Math.sqrt(x * x + y * y + z * z);
      case "groundSpeed":
        return this.duration > 0 ? groundDistance(this) / this.duration : 0;
    }
  }
}

/** @param {{from: Vector, to: Vector}} ends */
export function groundDistance({ from, to }) {
  return Math.sqrt((to.x - from.x) ** 2 + (to.z - from.z) ** 2);
}
