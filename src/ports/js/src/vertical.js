import { coasted, kept, pushed } from "./decay.js";

/** Height under drag and a gravity that is multiplied by `fall` after the top. */
export class Vertical {
  constructor() {
    /** The velocity at time 0. */
    this.upward = 0;
    this.gravity = this.drag = 0;
    this.fall = 1;
  }

  /** @param {{launchVelocity: {y: number}, gravity: number, fall: number, drag: number}} flight */
  take(flight) {
    this.upward = flight.launchVelocity.y;
    this.gravity = flight.gravity;
    this.fall = flight.fall;
    this.drag = flight.drag;
    return this;
  }

  /** 0 if it falls from the start, and endless if it never turns down. */
  topTime() {
    if (!(this.gravity > 0)) return Infinity;
    const plain = Math.max(this.upward / this.gravity, 0);
    return this.drag * plain > 1e-16 ? Math.log1p(this.drag * plain) / this.drag : plain;
  }

  /** @param {number} time */
  height(time) {
    const { drag, fall } = this;
    const falling = fall === 1 ? 0 : pushed(Math.max(time - this.topTime(), 0), drag);
    return this.upward * coasted(time, drag) - this.gravity * (pushed(time, drag) + (fall - 1) * falling);
  }

  /** @param {number} time */
  climb(time) {
    const { drag, fall } = this;
    const falling = fall === 1 ? 0 : coasted(Math.max(time - this.topTime(), 0), drag);
    return this.upward * kept(time, drag) - this.gravity * (coasted(time, drag) + (fall - 1) * falling);
  }

  /**
   * When it is at a height on its way down; 0 if it never is.
   * @param {number} rise
   */
  timeDownTo(rise) {
    const top = this.topTime();
    const drop = this.height(top) - rise;
    return drop < -1e-12 * Math.abs(rise) ? 0 : top + this.timeToDrop(drop);
  }

  /**
   * Sets and gives the upward velocity whose top is at that height.
   * @param {number} top
   */
  reach(top) {
    this.upward = Math.sqrt(2 * this.gravity * top);
    for (let step = 0; step < 60 && this.drag > 0; step++) {
      const slope = this.upward / (this.gravity + this.drag * this.upward);
      if (this.settles((this.height(this.topTime()) - top) / slope)) break;
    }
    return this.upward;
  }

  /**
   * The flight time with a top that is `apex` above the higher end. Sets the upward velocity.
   * @param {number} apex
   * @param {number} rise
   */
  timeOver(apex, rise) {
    const top = Math.max(rise, 0) + apex;
    this.reach(top);
    return this.topTime() + this.timeToDrop(top - rise);
  }

  /**
   * Sets the upward velocity with which it has risen by `rise` after `duration`.
   * @param {number} rise
   * @param {number} duration
   */
  solveForUpward(rise, duration) {
    const { gravity, fall, drag } = this;
    const whole = coasted(duration, drag);
    const sag = gravity * pushed(duration, drag);
    this.upward = (rise + sag) / whole;
    if (fall === 1 || this.topTime() >= duration) return;
    const allFalling = (rise + fall * sag) / whole;
    this.upward = allFalling <= 0 ? allFalling : Math.max(this.upward, 0);
    for (let step = 0; step < 60 && allFalling > 0; step++) {
      const falling = coasted(Math.max(duration - this.topTime(), 0), drag);
      const slope = whole + ((fall - 1) * falling * gravity) / (gravity + drag * this.upward);
      if (this.settles((this.height(duration) - rise) / slope)) break;
    }
  }

  /**
   * Sets the gravity with which it does so.
   * @param {number} rise
   * @param {number} duration
   */
  solveForGravity(rise, duration) {
    const { fall, drag } = this;
    const plain = (this.gravity = (this.upward * coasted(duration, drag) - rise) / pushed(duration, drag));
    if (fall === 1 || this.topTime() >= duration) return;
    let power = 1;
    for (let half = 0.5; half > 1e-17 && this.upward > 0; half /= 2) {
      this.gravity = plain / fall ** (power - half);
      if (this.height(duration) > rise === fall > 1) power -= half;
    }
    this.gravity = plain / fall ** power;
  }

  /**
   * Sets both, so that it also has that apex.
   * @param {number} apex
   * @param {number} rise
   * @param {number} duration
   */
  solveForBoth(apex, rise, duration) {
    // Without drag the flight time goes as one over the root of gravity.
    const top = Math.max(rise, 0) + apex;
    const plain = ((Math.sqrt(2 * top) + Math.sqrt((2 * (top - rise)) / this.fall)) / duration) ** 2;
    let power = this.drag > 0 && plain > 0 ? 100 : 0;
    for (let half = power; half > 1e-17; half /= 2) {
      this.gravity = plain * Math.exp(power - half);
      if (this.timeOver(apex, rise) <= duration) power -= half;
    }
    this.gravity = plain * Math.exp(power);
    this.solveForUpward(rise, duration);
  }

  /**
   * One step of Newton's method on the upward velocity. True when no more are needed.
   * @private
   * @param {number} change
   */
  settles(change) {
    if (!Number.isFinite(change)) return true;
    this.upward -= change;
    return Math.abs(change) <= 1e-13 * Math.abs(this.upward);
  }

  /**
   * From the top, or from the start if it is sinking by then.
   * @private
   * @param {number} drop
   */
  timeToDrop(drop) {
    if (!(drop > 0)) return 0;
    const { drag } = this;
    const sinking = Math.max(-this.upward, 0);
    const pull = this.fall * this.gravity;
    let time = (2 * drop) / (sinking + Math.sqrt(sinking * sinking + 2 * pull * drop));
    for (let step = 0; step < 60 && drag > 0; step++) {
      const speed = sinking * kept(time, drag) + pull * coasted(time, drag);
      const change = (sinking * coasted(time, drag) + pull * pushed(time, drag) - drop) / speed;
      if (!Number.isFinite(change)) break;
      time -= change;
      if (Math.abs(change) <= 1e-13 * time) break;
    }
    return time;
  }
}
