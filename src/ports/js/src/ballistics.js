// The editor's launch solver, for targets that are only known while the game runs. Y is up.
import { coasted, pushed } from "./decay.js";
import { Flight, groundDistance } from "./flight.js";
import { Vec3, addScaled, copyVector, dot } from "./maths.js";
import { FlightTimeSearch } from "./search.js";
import { Vertical } from "./vertical.js";

export { Flight };

/** @typedef {import("./maths.js").Vector} Vector */
/** @typedef {import("./flight.js").Figure} Figure */

/**
 * @typedef {object} Shot Give `gravity` with one other figure, or `duration` with `upwardVelocity` or `apex`.
 * @property {Vector} from
 * @property {Vector} to Where the target is at the moment of firing.
 * @property {Vector} [targetVelocity] The shot leads a target that keeps this velocity.
 * @property {number} [gravity] Downwards, in units a second squared.
 * @property {number} [duration]
 * @property {number} [upwardVelocity]
 * @property {number} [apex] The top's height above the higher end.
 * @property {number} [angle] Degrees above the horizontal.
 * @property {number} [speed]
 * @property {number} [groundSpeed]
 * @property {"low" | "high"} [arc] Of two flights that fit, the shorter (default) or the longer.
 * @property {Vector} [wind] A constant acceleration; its y is ignored.
 * @property {number} [fallGravity] A factor on gravity after the top.
 * @property {number} [drag] Linear, as in game engines: the acceleration is less by this times the velocity.
 */

/** @type {readonly Figure[]} */
const figures = ["gravity", "duration", "upwardVelocity", "apex", "angle", "speed", "groundSpeed"];
const largest = 1e15;
const zero = new Vec3();

/** @param {Vector} [v] */
function lengthOf(v = zero) {
  return Math.sqrt(dot(v, v));
}

/** Holds one shot while it is solved, so that solving makes no objects. */
class Solver {
  constructor() {
    /** @type {Shot} */
    this.shot = { from: zero, to: zero };
    this.flight = new Flight();
    /** @type {Figure} The later of the given pair, in the order of `figures`. */
    this.figure = "duration";
    this.given = this.gravity = 0;
    this.vertical = new Vertical();
    this.search = new FlightTimeSearch(this);
  }

  /**
   * @param {Shot} shot
   * @param {Flight} flight
   * @returns {boolean} Whether the shot has a pair of figures that fixes an arc.
   */
  take(shot, flight) {
    this.shot = shot;
    this.flight = flight;
    let count = 0;
    for (let i = 0; i < figures.length; i++) {
      const value = shot[figures[i]];
      if (value === undefined) continue;
      if (!(Math.abs(value) < largest)) return false;
      count++;
      this.figure = figures[i];
      this.given = value;
    }
    this.gravity = shot.gravity ?? 0;
    flight.fall = shot.fallGravity ?? 1;
    flight.drag = shot.drag ?? 0;
    const timed = shot.duration !== undefined && (this.figure === "upwardVelocity" || this.figure === "apex");
    const extent = lengthOf(shot.from) + lengthOf(shot.to) + lengthOf(shot.targetVelocity) + lengthOf(shot.wind);
    const sound = extent < largest && flight.fall > 0 && flight.fall < largest && (shot.duration ?? 1) > 0;
    return count === 2 && (shot.gravity !== undefined || timed) && sound && flight.drag >= 0 && flight.drag < largest;
  }

  /**
   * Puts the flight's ends where they are for a flight time, and gives the rise.
   * @param {number} duration
   */
  place(duration) {
    const { shot, flight } = this;
    copyVector(shot.from, flight.from);
    copyVector(shot.to, flight.to);
    addScaled(flight.to, shot.targetVelocity ?? zero, duration);
    return flight.to.y - flight.from.y;
  }

  /** The vertical motion with the shot's gravity, and its figure as the upward velocity. */
  asGiven() {
    const vertical = this.vertical.take(this.flight);
    vertical.gravity = this.gravity;
    vertical.upward = this.given;
    return vertical;
  }

  /** @param {number} duration */
  fly(duration) {
    const { flight, figure } = this;
    const { from, to, wind, launchVelocity } = flight;
    const rise = this.place(duration);
    const vertical = this.asGiven();
    if (this.shot.gravity !== undefined) vertical.solveForUpward(rise, duration);
    else if (figure === "apex") vertical.solveForBoth(this.given, rise, duration);
    else vertical.solveForGravity(rise, duration);
    flight.duration = duration;
    flight.gravity = vertical.gravity;
    const byVelocity = coasted(duration, flight.drag);
    const byWind = pushed(duration, flight.drag);
    launchVelocity.x = (to.x - from.x - wind.x * byWind) / byVelocity;
    launchVelocity.y = vertical.upward;
    launchVelocity.z = (to.z - from.z - wind.z * byWind) / byVelocity;
    return flight;
  }

  /** @param {number} time */
  miss(time) {
    if (this.figure !== "apex") return this.fly(time).measure(this.figure) - this.given;
    return this.asGiven().timeOver(this.given, this.place(time)) - time;
  }

  /** @param {number} time */
  accepts(time) {
    return this.figure !== "upwardVelocity" || this.vertical.take(this.fly(time)).climb(time) <= 1e-9;
  }

  /**
   * @param {NonNullable<Flight["miss"]>} miss
   * @param {number} [nearest]
   */
  fail(miss, nearest) {
    this.flight.miss = miss;
    this.flight.nearestFigure = nearest === undefined ? null : miss === "noGravity" ? "gravity" : this.figure;
    this.flight.nearestValue = nearest ?? 0;
    return 0;
  }

  /** The flight time, or 0 once the miss is noted. */
  findTime() {
    const { shot, flight, figure, given, gravity } = this;
    if (shot.duration !== undefined) return shot.duration;
    if (figure === "speed" ? gravity < 0 : gravity <= 0 && figure !== "groundSpeed")
      return this.fail("noGravity", figure === "speed" ? 0 : 9.81);
    if (lengthOf(shot.targetVelocity) > 0) return this.searchTime();
    const rise = this.place(0);
    const ground = groundDistance(flight);
    const modest = Math.max(ground / 4, 1);
    if (ground === 0 && (figure === "angle" || figure === "groundSpeed")) return this.fail("noGroundDistance");
    if (figure === "groundSpeed") return ground / given;
    const vertical = this.asGiven();
    if (figure === "apex") return vertical.timeOver(given, rise) || this.fail("outOfReach", modest);
    if (figure === "upwardVelocity")
      return vertical.timeDownTo(rise) || this.fail("outOfReach", vertical.reach(rise > 0 ? rise : modest));
    if (lengthOf(flight.wind) > 0 || flight.fall !== 1 || flight.drag > 0) return this.searchTime();
    return figure === "angle" ? this.byAngle(rise, ground) : this.bySpeed(rise, ground);
  }

  /**
   * @param {number} rise
   * @param {number} ground
   */
  byAngle(rise, ground) {
    const { given, gravity } = this;
    const squared = (2 * (ground * Math.tan((given * Math.PI) / 180) - rise)) / gravity;
    if (Math.abs(given) < 90 && squared > (1e-14 * ground) / gravity) return Math.sqrt(squared);
    // The line of sight itself would take endless speed, so the remedy keeps clear of it.
    const sight = (Math.atan2(rise, ground) * 180) / Math.PI;
    const margin = Math.min(5, (90 - sight) / 2);
    return this.fail("outOfReach", given >= 90 ? 90 - margin : sight + margin);
  }

  /**
   * The square of the launch speed is a quadratic in the square of the flight time.
   * @param {number} rise
   * @param {number} ground
   */
  bySpeed(rise, ground) {
    const { gravity } = this;
    const squared = this.given ** 2;
    const distance = Math.sqrt(rise * rise + ground * ground);
    if (gravity === 0) return distance / this.given;
    const least = gravity * (rise + distance);
    if (squared < least * (1 - 1e-12)) return this.fail("outOfReach", Math.sqrt(least));
    const middle = squared - gravity * rise;
    const sum = middle + Math.sqrt(Math.max(squared - least, 0) * (middle + gravity * distance));
    return this.shot.arc === "high" || distance === 0 ? Math.sqrt(2 * sum) / gravity : distance * Math.sqrt(2 / sum);
  }

  searchTime() {
    const { search, figure, given } = this;
    search.run(this.shot.arc === "high" ? 2 : 1, 1 + Math.abs(given));
    if (search.count > 0) return search.root;
    if (search.nearest === 0) return this.fail("outOfReach");
    const value = this.fly(search.nearest).measure(figure);
    const away = value < given ? -1 : 1;
    return this.fail("outOfReach", figure === "angle" ? value + away * Math.min(5, (90 - away * value) / 2) : value);
  }

  attempt() {
    const { flight, figure, given } = this;
    flight.miss = flight.nearestFigure = null;
    const inRange =
      figure === "angle"
        ? Math.abs(given) <= 90
        : figure === "apex"
          ? given >= 0
          : figure === "upwardVelocity" || given > 0;
    const time = inRange ? this.findTime() : this.fail("badShot");
    if (flight.miss) return false;
    const usable =
      time > 0 && time < largest && Number.isFinite(lengthOf(this.fly(time).launchVelocity) * flight.gravity);
    if (!usable) this.fail("outOfReach");
    return usable;
  }

  /** A remedy is a number to show and to type, so it is rounded, and only offered once it has worked. */
  confirmRemedy() {
    const { miss, nearestFigure, nearestValue: exact } = this.flight;
    if (!miss || !nearestFigure) return;
    for (let i = 0; i < 4; i++) {
      const value = i === 3 ? exact : (Math.round(exact * 100) + (i === 2 ? -1 : i)) / 100;
      if (nearestFigure === "gravity") this.gravity = value;
      else this.given = value;
      if (!this.attempt()) continue;
      this.fail(miss, value);
      return;
    }
    this.fail(miss);
  }
}

const solver = new Solver();

/**
 * Never throws for numbers out of range: look at the result's `miss`.
 * @param {Shot} shot
 * @param {Flight} [out] Without it a new flight is made.
 */
export function solve(shot, out = new Flight()) {
  copyVector(shot.wind ?? zero, out.wind);
  out.wind.y = 0;
  if (!solver.take(shot, out)) solver.fail("badShot");
  else if (!solver.attempt()) solver.confirmRemedy();
  return out;
}
