import { ClipError } from "./field.js";
import { FiredShots } from "./fired-shots.js";
import { Vec3, copyVector, isUsable, unset } from "./maths.js";
import { Moment } from "./moment.js";
import { Leaving } from "./pattern.js";
import { Pose, readPose } from "./track.js";

/** @typedef {import("./maths.js").Vector} Vector */

/** @typedef {{x: number, y: number, z?: number} | ArrayLike<number>} GunVector Without a z it is 0. */

/**
 * @typedef {object} GunPlaces What the bursts of one step read. What is left out is where the designer put it.
 * @property {GunVector | null} [from]
 * @property {GunVector | null} [aim] For a pattern that has an `aim`.
 * @property {GunVector | null} [facing] The gunner's direction, for one that is `relative`.
 */

/** Steps that add up to a burst's time, or to a shot's end, may miss it by this much. */
const slack = 1e-9;
/** A muzzle or a target this near the designer's is the designer's. */
const asDesigned = 0.01;
/** For each burst's latest firing: its time, muzzle, yaw and pitch. */
const leavingSize = 6;

const leaving = new Leaving();
const [given, direction] = [new Vec3(), new Vec3()];
const firing = { time: unset, round: unset, stops: true };
const moment = new Moment();
const numbers = new Float64Array(8);

/**
 * Takes a vector of the game to the document's axes. One that is missing or not finite leaves `out` as it is.
 * @param {GunVector | null | undefined} vector
 * @param {Float64Array} axes
 * @param {boolean} isPoint
 * @param {Vector} out
 */
function readVector(vector, axes, isPoint, out) {
  if (!vector) return false;
  if ("x" in vector) {
    given.x = vector.x;
    given.y = vector.y;
    given.z = vector.z ?? 0;
  } else {
    given.x = vector[0];
    given.y = vector[1];
    given.z = vector.length > 2 ? vector[2] : 0;
  }
  if (!isUsable(given)) return false;
  const x = isPoint ? given.x - axes[9] : given.x;
  const y = isPoint ? given.y - axes[10] : given.y;
  const z = isPoint ? given.z - axes[11] : given.z;
  const squared = axes[0] * axes[0] + axes[1] * axes[1] + axes[2] * axes[2];
  const by = isPoint ? squared : Math.sqrt(squared * (x * x + y * y + z * z)) || 1;
  out.x = (axes[0] * x + axes[1] * y + axes[2] * z) / by;
  out.y = (axes[3] * x + axes[4] * y + axes[5] * z) / by;
  out.z = (axes[6] * x + axes[7] * y + axes[8] * z) / by;
  return true;
}

/**
 * @param {Vector} a
 * @param {Vector} b
 */
function areNear(a, b) {
  return (a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2 <= asDesigned * asDesigned;
}

/** Fires an emitter's pattern from a real gunner at a real target. Only making one allocates. */
export class Gun {
  /**
   * Its clock starts at the first burst. Throws a `ClipError` if the track is not an emitter.
   * @param {import("./track.js").Track} track
   */
  constructor(track) {
    const { pattern } = track.copy();
    if (!pattern) throw new ClipError(`the track ${JSON.stringify(track.name)} is not an emitter. Play it with a Player.`);
    /** @readonly */
    this.track = track;
    /**
     * The most shots that can be in flight at once.
     * @readonly
     */
    this.capacity = track.copies.length;
    /** @private */
    this.pattern = pattern;
    // With room for a second round, so that a loop seldom has to move its shots back.
    const room = this.capacity * (pattern.periods.some((period) => period > 0) ? 2 : 1);
    /**
     * Those in flight lie between `head` and `tail`, oldest first. Old ones leave at the head for nothing, and a gap
     * is closed by moving those before it.
     * @private
     */
    this.fired = new FiredShots(pattern, room);
    /**
     * Scene times; minus infinity once removed.
     * @private
     */
    this.ends = new Float64Array(room);
    /** @private */
    this.slots = { head: 0, tail: 0, removed: 0, pastRemoved: 0, due: 0 };
    const bursts = pattern.times.length;
    /**
     * Begins with a heap of the bursts that are still `due`, the earliest on top.
     * @private
     */
    this.queue = new Int32Array(bursts);
    /** @private */
    this.rounds = new Float64Array(bursts);
    /** @private */
    this.leavings = new Float64Array(leavingSize * bursts);
    /** @private */
    this.clock = {
      time: unset,
      now: unset,
      start: pattern.times.reduce((a, b) => Math.min(a, b)),
      shortest: pattern.lives.reduce((a, b) => Math.min(a, b)),
      longest: pattern.wholes.reduce((a, b) => Math.max(a, b)),
    };
    this.restart();
  }

  /** The seconds since its first burst. */
  get time() {
    return this.clock.time;
  }

  /** How many shots are in flight. */
  get count() {
    return this.slots.tail - this.slots.head - this.slots.removed;
  }

  /** Whether it has fired all, and no shot is left. A pattern that loops finishes only after `ceaseFire`. */
  get finished() {
    return this.slots.due === 0 && this.count === 0;
  }

  /** No more bursts fire; shots in flight go on. */
  ceaseFire() {
    this.slots.due = 0;
  }

  /** Begins again, with no shots. */
  restart() {
    const { slots, clock, queue } = this;
    clock.time = 0;
    clock.now = clock.start;
    slots.head = slots.tail = slots.removed = slots.pastRemoved = slots.due = 0;
    this.rounds.fill(0);
    for (let burst = 0; burst < queue.length; burst++) if (!this.pattern.hidden[burst]) queue[slots.due++] = burst;
    for (let place = slots.due >> 1; place-- > 0; ) this.sink(place);
  }

  /**
   * A burst that falls inside the step is already on its way at the step's end. Time never runs backwards.
   * @param {number} seconds
   * @param {GunPlaces} [places]
   */
  advance(seconds, places) {
    const { clock, slots, queue, rounds } = this;
    const { times, periods } = this.pattern;
    if (!(seconds >= 0 && clock.time + seconds < Infinity)) return;
    clock.time += seconds;
    clock.now = clock.start + clock.time;
    this.dropEnded();
    while (slots.due > 0) {
      const burst = queue[0];
      const time = times[burst] + rounds[burst] * periods[burst];
      if (time > clock.now + slack) break;
      // Of a long step, only the last round can still be in flight.
      const last = periods[burst] > 0 ? Math.floor((clock.now + slack - times[burst]) / periods[burst]) : 0;
      const fires = last <= rounds[burst];
      if (fires) this.fire(burst, places);
      rounds[burst] = fires ? rounds[burst] + 1 : last;
      if (!(times[burst] + rounds[burst] * periods[burst] > time)) queue[0] = queue[--slots.due];
      this.sink(0);
    }
  }

  /**
   * Writes x, y and z of each shot in flight, oldest first, as far as they fit. Gives how many shots that is.
   * @param {Float32Array | Float64Array} floats
   */
  positions(floats) {
    const { slots } = this;
    if (slots.removed > 0) this.dropEnded();
    const count = Math.min(slots.tail - slots.head, (floats.length / 3) | 0);
    this.fired.place(slots.head, slots.head + count, this.clock, floats);
    return count;
  }

  /**
   * That shot hit something. All indices hold until the next `advance` or `positions`.
   * @param {number} index
   */
  remove(index) {
    const { slots } = this;
    if (!this.has(index)) return;
    this.ends[slots.head + index] = -Infinity;
    slots.pastRemoved = Math.max(slots.pastRemoved, slots.head + index + 1);
    slots.removed++;
  }

  /**
   * Which of the track's copies that shot is. It stays the same while the shot flies, and no other has it.
   * @param {number} index
   */
  copy(index) {
    return this.fired.shots[this.slots.head + index] ?? 0;
  }

  /**
   * With what the channels do to it. Not visible if there is no such shot.
   * @param {number} index
   * @param {Pose} [out] Without it a new pose is made.
   */
  pose(index, out = new Pose()) {
    if (this.has(index)) readPose(this.wind(index), moment, out, out.velocity);
    out.visible = this.has(index);
    return out;
  }

  /**
   * Puts a shot's numbers for one of the track's channels, such as "opacity", in `out`.
   * @template {{[index: number]: number}} T
   * @param {string} name
   * @param {number} index
   * @param {T} out
   */
  read(name, index, out) {
    const channel = this.track.channel(name);
    numbers.fill(0);
    if (this.has(index)) this.wind(index).custom[channel.index].keys.sample(moment, numbers, false);
    for (let i = 0; i < channel.width; i++) out[i] = numbers[i];
    return out;
  }

  /**
   * @private
   * @param {number} index
   */
  has(index) {
    return index >= 0 && index < this.slots.tail - this.slots.head && this.ends[this.slots.head + index] > -Infinity;
  }

  /**
   * Sets the moment to a shot's, and gives its copy.
   * @private
   * @param {number} index
   */
  wind(index) {
    const { leavings, pattern } = this;
    const shot = this.copy(index);
    const j = leavingSize * ((shot / pattern.count) | 0);
    const age = this.clock.now - leavings[j];
    moment.time = Math.min(Math.max(age, 0), pattern.wholes[shot]) * pattern.speeds[shot];
    moment.before = age >= pattern.wholes[shot];
    moment.leaving = leaving;
    leaving.muzzle.x = leavings[j + 1];
    leaving.muzzle.y = leavings[j + 2];
    leaving.muzzle.z = leavings[j + 3];
    leaving.yaw = leavings[j + 4];
    leaving.pitch = leavings[j + 5];
    return this.track.copies[shot];
  }

  /**
   * @private
   * @param {number} place In the heap.
   */
  sink(place) {
    const { queue } = this;
    const { due } = this.slots;
    for (let child = 2 * place + 1; child < due; place = child, child = 2 * place + 1) {
      if (child + 1 < due && this.precedes(queue[child + 1], queue[child])) child++;
      const burst = queue[place];
      if (this.precedes(burst, queue[child])) return;
      queue[place] = queue[child];
      queue[child] = burst;
    }
  }

  /**
   * @private
   * @param {number} burst
   * @param {number} other
   */
  precedes(burst, other) {
    const { times, periods } = this.pattern;
    const own = times[burst] + this.rounds[burst] * periods[burst];
    const theirs = times[other] + this.rounds[other] * periods[other];
    return own === theirs ? burst < other : own < theirs;
  }

  /** @private */
  dropEnded() {
    const { slots, ends, fired, leavings, clock } = this;
    const cutoff = clock.now - slack;
    // Past those that were removed or are old enough, none can have ended.
    let end = Math.max(slots.head, slots.pastRemoved);
    while (end < slots.tail && leavings[leavingSize * ((fired.shots[end] / this.pattern.count) | 0)] + clock.shortest < cutoff) end++;
    let kept = end;
    while (end > slots.head) {
      let first = end;
      while (first > slots.head && ends[first - 1] >= cutoff) first--;
      kept -= end - first;
      if (kept !== first && first < end) this.move(first, end, kept);
      end = first - 1;
    }
    slots.head = kept;
    slots.removed = slots.pastRemoved = 0;
  }

  /**
   * @private
   * @param {number} first
   * @param {number} end
   * @param {number} to
   */
  move(first, end, to) {
    this.fired.move(first, end, to);
    this.ends.copyWithin(to, first, end);
  }

  /**
   * A copy's flight that has only its last instant left gives way to its next.
   * @private
   * @param {number} burst
   */
  dropEarlierFlights(burst) {
    const { slots, leavings } = this;
    for (let slot = slots.head; slot < slots.tail; slot++) {
      const theirs = (this.fired.shots[slot] / this.pattern.count) | 0;
      if (leavings[leavingSize * theirs] > leavings[leavingSize * burst]) break;
      if (theirs === burst) this.remove(slot - slots.head);
    }
    this.dropEnded();
  }

  /**
   * @private
   * @param {number} burst
   * @param {GunPlaces | undefined} places
   */
  fire(burst, places) {
    const { pattern, slots, ends, fired, leavings, clock } = this;
    firing.round = this.rounds[burst];
    firing.time = pattern.times[burst] + firing.round * pattern.periods[burst];
    if (firing.round > 0 && pattern.periods[burst] <= clock.longest + 2 * slack) this.dropEarlierFlights(burst);
    pattern.read(burst, firing, 0);
    const designed = pattern.leaving;
    if (!readVector(places?.from, fired.axes, true, leaving.muzzle)) copyVector(designed.muzzle, leaving.muzzle);
    if (!readVector(places?.aim, fired.axes, true, leaving.target)) copyVector(designed.target, leaving.target);
    leaving.facing = designed.facing;
    if (pattern.relative && readVector(places?.facing, fired.axes, false, direction)) pattern.face(direction, leaving);
    pattern.takeAim(leaving);
    // Fired otherwise, a shot no longer meets the obstacle that stopped it in the preview.
    firing.stops =
      areNear(leaving.muzzle, designed.muzzle) &&
      (!pattern.aim || areNear(leaving.target, designed.target)) &&
      Math.abs(Math.sin((leaving.facing - designed.facing) / 2)) <= 5e-4;
    const j = leavingSize * burst;
    leavings[j] = firing.time;
    leavings[j + 1] = leaving.muzzle.x;
    leavings[j + 2] = leaving.muzzle.y;
    leavings[j + 3] = leaving.muzzle.z;
    leavings[j + 4] = leaving.yaw;
    leavings[j + 5] = leaving.pitch;
    if (slots.tail + pattern.count > ends.length) {
      this.move(slots.head, slots.tail, 0);
      slots.tail -= slots.head;
      slots.head = 0;
    }
    for (let shot = burst * pattern.count; shot < (burst + 1) * pattern.count && slots.tail < ends.length; shot++) {
      const end = firing.time + (firing.stops ? pattern.lives[shot] : pattern.wholes[shot]);
      if (end < clock.now - slack) continue;
      fired.set(slots.tail, shot, leaving, firing);
      ends[slots.tail++] = end;
    }
  }
}
