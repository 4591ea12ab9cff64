import { unset } from "./maths.js";

/** @typedef {"once" | "repeat" | "pingpong"} Loop */

/**
 * @typedef {object} Clock
 * @property {number} start The scene time at which the first pass begins.
 * @property {number} duration
 * @property {Loop} loop
 * @property {number} loopFrom Later passes begin this many seconds in, after an entrance.
 */

/** A scene time as one copy of a track sees it. */
export class Moment {
  constructor() {
    this.scene = unset;
    /** Into the pass, from 0 to its duration. */
    this.time = unset;
    /** Seconds of motion so far, over all passes. */
    this.elapsed = unset;
    /** Rates are read just before `time`. */
    this.before = false;
    this.backward = false;
    this.resting = false;
    this.lapped = false;
  }

  /**
   * Works out the rest from `scene`. At the instant a pass ends, that is the pass's last moment.
   * @param {Clock} clock
   */
  read(clock) {
    const { start, duration, loopFrom } = clock;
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
      this.resting = clock.loop === "once" || !(local / lap < Infinity);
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
  }
}
