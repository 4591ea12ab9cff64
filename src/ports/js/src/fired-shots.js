// Shots on their way, in typed arrays, to be placed by the thousand.
import { slack } from "./channel.js";
import { chordsOf } from "./chords.js";
import { Quat, Vec3, rotate, unset } from "./maths.js";
import { Moment } from "./moment.js";

/** For each shot: its muzzle in the clip's axes, then the cosine and sine of its yaw and of its pitch. */
const frameSize = 7;
/** For each shot: when it was fired, its speed, and the time in its keys at which it ends. */
const clockSize = 3;

const at = { time: unset, before: false };
/** The loops see only this, and only one class: an engine that meets a second shape of object halves their speed. */
const placing = { now: unset };
const numbers = new Float64Array(8);
const noConversion = { turn: new Quat(), factor: 1, offset: { x: 0, y: 0, z: 0 } };

export class FiredShots {
  /**
   * @param {import("./pattern.js").Pattern} pattern
   * @param {number} size
   */
  constructor(pattern, size) {
    this.pattern = pattern;
    this.frames = new Float32Array(frameSize * size);
    this.clocks = new Float64Array(clockSize * size);
    /** Which of the pattern's shots is in each slot. */
    this.shots = new Int32Array(size);
    const { turn: rotation, factor, offset } = pattern.conversion ?? noConversion;
    const columns = /** @type {const} */ (["x", "y", "z"]).map((axis) => {
      const [unit, column] = [new Vec3(), new Vec3()];
      unit[axis] = factor;
      rotate(rotation, unit, column);
      return [column.x, column.y, column.z];
    });
    /** The conversion as the three columns of a matrix, and an offset. */
    this.axes = Float64Array.of(...columns.flat(), offset.x, offset.y, offset.z);
    /** Which of a way's numbers are to the front, to the side and up. */
    this.order = pattern.flat ? [0, 1, 2] : [2, 0, 1];
    /** Those directions in the clip's axes. */
    this.compass = Float64Array.from(this.order.flatMap((axis) => columns[axis]));
    this.level = !pattern.tilts && pattern.pitches.every((pitch) => pitch === 0);
    this.chords = chordsOf(pattern, this.order);
  }

  /**
   * @param {number} slot
   * @param {number} shot
   * @param {import("./pattern.js").Leaving} leaving
   * @param {{time: number, stops: boolean}} firing Unless it `stops`, the shot goes its whole way.
   */
  set(slot, shot, leaving, firing) {
    const { pattern, frames, clocks, axes } = this;
    const { x, y, z } = leaving.muzzle;
    const j = frameSize * slot;
    for (let i = 0; i < 3; i++) frames[j + i] = axes[9 + i] + axes[i] * x + axes[3 + i] * y + axes[6 + i] * z;
    frames[j + 3] = Math.cos(leaving.yaw + pattern.headings[shot]);
    frames[j + 4] = Math.sin(leaving.yaw + pattern.headings[shot]);
    frames[j + 5] = Math.cos(leaving.pitch + pattern.pitches[shot]);
    frames[j + 6] = Math.sin(leaving.pitch + pattern.pitches[shot]);
    clocks[clockSize * slot] = firing.time;
    clocks[clockSize * slot + 1] = pattern.speeds[shot];
    clocks[clockSize * slot + 2] = (firing.stops ? pattern.lives[shot] : pattern.wholes[shot]) * pattern.speeds[shot];
    this.shots[slot] = shot;
  }

  /**
   * Moves the slots from `first` to before `end`, so that they begin at `to`.
   * @param {number} first
   * @param {number} end
   * @param {number} to
   */
  move(first, end, to) {
    this.frames.copyWithin(frameSize * to, frameSize * first, frameSize * end);
    this.clocks.copyWithin(clockSize * to, clockSize * first, clockSize * end);
    this.shots.copyWithin(to, first, end);
  }

  /**
   * Writes x, y and z for the slots from `first` to before `end`. Outside its flight a shot is at one of its ends.
   * @param {number} first
   * @param {number} end
   * @param {{now: number}} clock
   * @param {{[index: number]: number}} out
   */
  place(first, end, clock, out) {
    const { shapes, shapeOf, sways } = this.pattern;
    placing.now = clock.now;
    // In short runs: an engine compiles a function that is called often better than one long loop.
    const run = shapes.length === 1 ? 256 : 1;
    for (let slot = first; slot < end; ) {
      let until = Math.min(slot + run, end);
      if (this.chords) {
        slot = this.placeOnChords(this.chords, slot, until, out, 3 * (slot - first));
        if (slot === until) continue;
        until = slot + 1;
      }
      this.placeAlong(shapes[shapeOf[this.shots[slot]]].position, slot, until, out, 3 * (slot - first));
      slot = until;
    }
    const { clocks, axes } = this;
    for (let slot = first, o = 0; slot < end && sways.length > 0; slot++, o += 3) {
      const c = clockSize * slot;
      at.time = Math.min(Math.max((clock.now - clocks[c]) * clocks[c + 1], 0), clocks[c + 2]);
      sways[shapeOf[this.shots[slot]]].position.sample(at, numbers);
      for (let i = 0; i < 3; i++) out[o + i] += axes[i] * numbers[0] + axes[3 + i] * numbers[1] + axes[6 + i] * numbers[2];
    }
  }

  /**
   * The slot after the last of a burst's shots, or `end`.
   * @private
   * @param {number} slot
   * @param {number} end
   */
  endOfBurst(slot, end) {
    const { shots } = this;
    const shot = shots[slot];
    const left = this.pattern.count - (shot % this.pattern.count);
    const whole = Math.min(slot + left, end);
    if (shots[whole - 1] - shot === whole - 1 - slot) return whole;
    do slot++;
    while (slot < whole && shots[slot] > shot && shots[slot] < shot + left);
    return slot;
  }

  /**
   * For shots of scattered speeds. Stops at one whose chord does not fit, and gives the slot that it came to.
   * @private
   * @param {import("./chords.js").Chords} chords
   * @param {number} slot
   * @param {number} end
   * @param {{[index: number]: number}} out
   * @param {number} o
   */
  placeOnChords({ lines, perSecond }, slot, end, out, o) {
    const { frames, clocks, compass, level } = this;
    const { now } = placing;
    const frontX = compass[0];
    const frontY = compass[1];
    const frontZ = compass[2];
    const sideX = compass[3];
    const sideY = compass[4];
    const sideZ = compass[5];
    const upX = compass[6];
    const upY = compass[7];
    const upZ = compass[8];
    for (let c = clockSize * slot, j = frameSize * slot; slot < end; ) {
      const age = now > clocks[c] ? now - clocks[c] : 0;
      const x = frames[j];
      const y = frames[j + 1];
      const z = frames[j + 2];
      for (const until = this.endOfBurst(slot, end); slot < until; slot++, c += clockSize, j += frameSize, o += 3) {
        let time = age * clocks[c + 1];
        if (time > clocks[c + 2]) time = clocks[c + 2];
        const k = 6 * ((time * perSecond) | 0);
        const up = lines[k + 2] + time * lines[k + 5];
        if (Number.isNaN(up)) return slot;
        const front = lines[k] + time * lines[k + 3];
        const side = lines[k + 1] + time * lines[k + 4];
        const pitched = level ? front : front * frames[j + 5] - up * frames[j + 6];
        const above = level ? up : front * frames[j + 6] + up * frames[j + 5];
        const cosine = frames[j + 3];
        const sine = frames[j + 4];
        const ahead = pitched * cosine - side * sine;
        const aside = pitched * sine + side * cosine;
        out[o] = x + frontX * ahead + sideX * aside + upX * above;
        out[o + 1] = y + frontY * ahead + sideY * aside + upY * above;
        out[o + 2] = z + frontZ * ahead + sideZ * aside + upZ * above;
      }
    }
    return end;
  }

  /**
   * The shots of a burst mostly share one place on the way.
   * @private
   * @param {import("./channel.js").Channel} way
   * @param {number} first
   * @param {number} end
   * @param {{[index: number]: number}} out
   * @param {number} o
   */
  placeAlong(way, first, end, out, o) {
    const { frames, clocks, compass, order, level } = this;
    const { times, terms } = way;
    const lastKey = times.length - 1;
    const begins = times[0];
    const ends = times[lastKey];
    const { now } = placing;
    const frontTerm = 4 * order[0];
    const sideTerm = 4 * order[1];
    const upTerm = 4 * order[2];
    // Held in variables, since each read of an array is checked.
    const frontX = compass[0];
    const frontY = compass[1];
    const frontZ = compass[2];
    const sideX = compass[3];
    const sideY = compass[4];
    const sideZ = compass[5];
    const upX = compass[6];
    const upY = compass[7];
    const upZ = compass[8];
    let last = 1e300; // No shot is that old.
    let front = 0;
    let side = 0;
    let up = 0;
    for (let c = clockSize * first, j = frameSize * first; c < clockSize * end; c += clockSize, j += frameSize, o += 3) {
      let time = (now - clocks[c]) * clocks[c + 1];
      if (time > clocks[c + 2]) time = clocks[c + 2];
      if (time !== last) {
        last = time;
        if (!(time > begins)) time = begins;
        if (time > ends) time = ends;
        const key = time + slack < ends ? way.keyAt(time + slack) : lastKey;
        const t = time - times[key];
        let k = 12 * key + frontTerm;
        front = terms[k] + t * (terms[k + 1] + t * (terms[k + 2] + t * terms[k + 3]));
        k = 12 * key + sideTerm;
        side = terms[k] + t * (terms[k + 1] + t * (terms[k + 2] + t * terms[k + 3]));
        k = 12 * key + upTerm;
        up = terms[k] + t * (terms[k + 1] + t * (terms[k + 2] + t * terms[k + 3]));
      }
      const pitched = level ? front : front * frames[j + 5] - up * frames[j + 6];
      const above = level ? up : front * frames[j + 6] + up * frames[j + 5];
      const cosine = frames[j + 3];
      const sine = frames[j + 4];
      const ahead = pitched * cosine - side * sine;
      const aside = pitched * sine + side * cosine;
      out[o] = frames[j] + frontX * ahead + sideX * aside + upX * above;
      out[o + 1] = frames[j + 1] + frontY * ahead + sideY * aside + upY * above;
      out[o + 2] = frames[j + 2] + frontZ * ahead + sideZ * aside + upZ * above;
    }
  }
}

const moment = new Moment();
const firing = { time: unset, round: unset, stops: true };

/** Every shot of a pattern as the designer fires it, each in the slot of its number. */
export class DesignedShots {
  /**
   * @param {import("./pattern.js").Pattern} pattern
   * @param {readonly import("./moment.js").Clock[]} copies
   */
  constructor(pattern, copies) {
    this.fired = new FiredShots(pattern, copies.length);
    this.copies = copies;
    /** Which firing of each burst the slots hold. */
    this.rounds = new Float64Array(pattern.times.length).fill(-1);
    this.recurs = pattern.periods.some((period) => period > 0);
    this.refire({ now: -Infinity });
  }

  /**
   * @param {number} count
   * @param {{now: number}} clock
   * @param {{[index: number]: number}} out
   */
  placeAll(count, clock, out) {
    if (this.recurs) this.refire(clock);
    this.fired.place(0, count, clock, out);
  }

  /**
   * @private
   * @param {{now: number}} clock
   */
  refire(clock) {
    const { fired, rounds } = this;
    const { pattern } = fired;
    for (let burst = 0, first = 0; burst < rounds.length; burst++, first += pattern.count) {
      moment.scene = clock.now;
      moment.read(this.copies[first]);
      if (moment.round === rounds[burst]) continue;
      rounds[burst] = firing.round = moment.round;
      firing.time = pattern.times[burst] + firing.round * pattern.periods[burst];
      pattern.read(burst, firing, 0);
      for (let shot = first; shot < first + pattern.count; shot++) fired.set(shot, shot, pattern.leaving, firing);
    }
  }
}
