/**
 * @typedef {object} Problem
 * @property {(time: number) => number} miss How far a flight of this time is from the given figure.
 * @property {(time: number) => boolean} accepts
 */

const golden = 0.6180339887498949;

/**
 * Finds the shortest flight times at which a miss is zero. Steps from 0.1 ms to 10,000 s by 2%, bisects each change
 * of sign, and looks into each dip for a pair of roots or a touch.
 */
export class FlightTimeSearch {
  /** @param {Problem} problem */
  constructor(problem) {
    this.problem = problem;
    this.count = this.wanted = 0;
    /** The last root found. */
    this.root = 0;
    /** The acceptable time with the smallest miss; 0 if there was none. */
    this.nearest = 0;
    this.smallest = this.scale = 0;
  }

  /**
   * @param {number} wanted How many roots to stop at.
   * @param {number} scale A usual size of a miss.
   */
  run(wanted, scale) {
    this.wanted = wanted;
    this.scale = scale;
    this.count = this.nearest = 0;
    this.smallest = Infinity;
    let old = 1e-4;
    let older = old;
    let atOld = this.problem.miss(old);
    let atOlder = atOld;
    while (this.count < wanted && old < 1e4) {
      const now = old + Math.max(0.02 * old, Math.min(old, 0.01));
      const atNow = this.problem.miss(now);
      const size = Math.abs(atOld);
      if (atOld < 0 !== atNow < 0) {
        this.bisect(old, now);
      } else if (atOlder < 0 === atOld < 0 && size < Math.abs(atOlder) && size <= Math.abs(atNow)) {
        const couldReachZero = size < 2 * (Math.abs(atOlder) + Math.abs(atNow) - 2 * size);
        if (couldReachZero || (this.count === 0 && size <= this.smallest))
          this.lookIntoDip(older, now, atOld < 0 ? -1 : 1);
      }
      this.note(now, atNow);
      older = old;
      atOlder = atOld;
      old = now;
      atOld = atNow;
    }
  }

  /**
   * @private
   * @param {number} time
   * @param {number} miss
   */
  note(time, miss) {
    if (this.count > 0 || Math.abs(miss) >= this.smallest || !this.problem.accepts(time)) return;
    this.smallest = Math.abs(miss);
    this.nearest = time;
  }

  /**
   * @private
   * @param {number} time
   */
  keep(time) {
    const isRoot = Math.abs(this.problem.miss(time)) <= 1e-6 * this.scale;
    if (this.count >= this.wanted || !isRoot || !this.problem.accepts(time)) return;
    this.root = time;
    this.count++;
  }

  /**
   * @private
   * @param {number} early
   * @param {number} late
   */
  bisect(early, late) {
    const endsBelow = this.problem.miss(late) < 0;
    for (let step = 0; step < 44; step++) {
      const middle = (early + late) / 2;
      if (this.problem.miss(middle) < 0 === endsBelow) late = middle;
      else early = middle;
    }
    this.keep(late);
  }

  /**
   * @private
   * @param {number} early
   * @param {number} late
   * @param {number} sign
   */
  lookIntoDip(early, late, sign) {
    let low = early;
    let high = late;
    for (let step = 0; step < 48; step++) {
      const left = high - golden * (high - low);
      const right = low + golden * (high - low);
      if (sign * this.problem.miss(left) < sign * this.problem.miss(right)) high = right;
      else low = left;
    }
    const lowest = (low + high) / 2;
    const miss = this.problem.miss(lowest);
    this.note(lowest, miss);
    if (Math.abs(miss) <= 1e-11 * this.scale) {
      this.keep(lowest);
    } else if (sign * miss < 0) {
      this.bisect(early, lowest);
      this.bisect(lowest, late);
    }
  }
}
