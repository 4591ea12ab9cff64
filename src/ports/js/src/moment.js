import { unset } from "./maths.js";

/** @typedef {"once" | "repeat" | "pingpong"} Loop */

/**
 * @typedef {object} Clock
 * @property {number} start The scene time at which the first pass begins.
 * @property {number} duration
 * @property {Loop} loop
 * @property {number} loopFrom Later passes begin this many seconds in, after an entrance.
 * @property {number} period A single pass is fired again this often, and rests between; 0 if never.
 * @property {number} speed It plays its keys this many times as fast.
 */

/** A scene time as one copy of a track sees it. */
export class Moment {
  constructor() {
    this.scene = unset;
    /** Into the keys, from 0 to their duration. */
    this.time = unset;
    /** Seconds of motion so far, over all passes. */
    this.elapsed = unset;
    /** Rates are read just before `time`. */
    this.before = false;
    this.backward = false;
    this.resting = false;
    this.lapped = false;
    /** How often this copy was fired before. */
    this.round = unset;
    /** @type {import("./pattern.js").Leaving | null} For a shot that a game has fired from its own places. */
    this.leaving = null;
  }

  /**
   * Works out the rest from `scene`. At the instant a pass ends, that is the pass's last moment.
   * @param {Clock} clock
   */
  read(clock) {
    const { duration, loopFrom, period } = clock;
    this.round = 0;
    if (period > 0) {
      // A flight that fills its period has the instant at which the next begins.
      const slack = 1e-14 * (Math.abs(this.scene) + Math.abs(clock.start));
      const rounds = (this.scene - clock.start + (duration < period - slack ? slack : -slack)) / period;
      if (rounds > 0 && rounds < Infinity) this.round = Math.floor(rounds);
    }
    const start = clock.start + this.round * period;
    const lap = duration - loopFrom;
    // Times that mean the end of a pass, such as start + 3 * duration, land this near it.
    const near = Math.min(1e-14 * (Math.abs(this.scene) + Math.abs(start)), 1e-3 * lap);
    const local = this.scene - start;
    this.before = this.backward = this.resting = this.lapped = false;
    this.time = local > 0 ? local : 0;
    this.elapsed = Math.min(this.time, 1e100);
    if (!(local > 0)) {
      this.resting = !(local >= -near) || duration === 0;
      return;
    }
    if (local > duration + near) {
      this.resting = clock.loop === "once" || period > 0 || !(local / lap < Infinity);
      if (this.resting) {
        this.elapsed = duration;
      } else {
        const passes = Math.ceil((local - loopFrom - near) / lap) - 1;
        this.time = Math.max(local - passes * lap, loopFrom);
        this.lapped = passes > 0;
        this.backward = clock.loop === "pingpong" && passes % 2 === 1;
      }
    }
    const atEnd = this.time >= duration - near;
    if (atEnd) this.time = duration;
    if (this.backward) this.time = loopFrom + (duration - this.time);
    this.before = atEnd !== this.backward;
    this.time *= clock.speed;
  }
}
