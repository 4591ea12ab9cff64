import { Leg, byAxis, instant, slopeOf, tamed } from "./leg.js";
import { Quat, Vec3, copyVector, dot, farthest, isUsable } from "./maths.js";

/** @typedef {import("./maths.js").Vector} Vector */

/**
 * @typedef {object} FeedSettings A document's feed track has these keys, so it can be given as it is.
 * @property {"chase" | "buffered"} [method]
 * @property {number} [interval] The usual seconds between fixes.
 * @property {number} [delay] For "buffered".
 * @property {boolean} [predict] For "chase".
 * @property {number} [predictLimit] Seconds.
 * @property {number} [snapDistance] A fix farther off than this is jumped to; 0 for never.
 * @property {number} [deadZone] A fix nearer than this to the last is ignored.
 * @property {number} [timeout] Seconds without a fix after which the object is hidden; 0 for never.
 * @property {boolean} [faceTarget]
 * @property {number} [walkSpeed]
 * @property {number} [runSpeed]
 */

/** What a FeedSmoother shows at one instant. */
export class FeedPose {
  constructor() {
    this.position = new Vec3();
    this.velocity = new Vec3();
    this.rotation = new Quat();
    /** @type {"idle" | "walk" | "run"} */
    this.gait = "idle";
    /** False before the first fix, and after the timeout. */
    this.visible = false;
    /** It has passed its last fix and is guessing. */
    this.predicted = false;
  }
}

/** @type {(value: number, least: number) => number} */
const withinReason = (value, least) => (value > least ? Math.min(value, farthest) : least);
/** @type {(a: Vector, b: Vector) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z);

const nowhere = new Leg(0, 0, new Vec3(), new Vec3(), { begins: 0, from: 0, by: 0 });

/** Turns position reports into smooth movement, as a feed track does in the editor. Times are seconds on one clock. */
export class FeedSmoother {
  /**
   * @param {FeedSettings} [settings]
   * @param {"y" | "z"} [turnAxis] About Y its front is +Z. About Z, for a 2D game, it is +X.
   */
  constructor(settings = {}, turnAxis = "y") {
    const { method = "chase", interval = 1, delay = 1, predict = false, predictLimit = 2, snapDistance = 0 } = settings;
    const { deadZone = 0, timeout = 0, faceTarget = true, walkSpeed = 0.1, runSpeed = 2.5 } = settings;
    /** @private */
    this.settings = {
      ...{ snapDistance, deadZone, timeout, faceTarget, walkSpeed, runSpeed, turnAxis },
      buffered: method === "buffered",
      interval: withinReason(interval, instant),
      delay: withinReason(delay, 0),
      predictLimit: predict ? withinReason(predictLimit, 0) : 0,
    };
    /**
     * @private
     * @type {Leg[]}
     */
    this.legs = [];
    /**
     * The last lasts until another fix comes.
     * @private
     * @type {{from: number, until: number}[]}
     */
    this.absences = [];
    /** @private */
    this.newest = { time: 0, sent: 0, position: new Vec3() };
    /** @private */
    this.accepted = new Vec3();
    /** @private */
    this.arrival = -farthest;
  }

  /**
   * Takes a fix. However late it is, the object goes on from where it is shown. False if the fix changes no
   * movement: it is not finite, is older than another, is a repeat, or lies in the dead zone.
   * @param {number} time When it was measured. A time after `now` counts as `now`.
   * @param {Vector} position
   * @param {number} now
   */
  add(time, position, now) {
    if (!isUsable(position) || !(Math.abs(time) <= farthest && Math.abs(now) <= farthest)) return false;
    now = this.arrival = Math.max(this.arrival, now);
    const { legs, absences, newest } = this;
    while (legs.length > 1 && legs[1].begins <= now) legs.shift();
    while (absences.length > 0 && absences[0].until <= now) absences.shift();
    // One wrong time far ahead would otherwise make every later fix look old.
    const sent = Math.min(time, now);
    const first = legs.length === 0;
    if (!first && (sent < newest.sent || (time === newest.time && distance(position, newest.position) === 0)))
      return false;
    const to = byAxis((axis) => position[axis]);
    this.newest = { time, sent, position: to };

    const { buffered, delay, interval, deadZone, snapDistance, timeout } = this.settings;
    let due = buffered ? Math.max(now, sent + delay) : now;
    const lost = absences.length > 0 && due > absences[absences.length - 1].from + instant;
    const moves = first || lost || distance(to, this.accepted) >= deadZone;
    if (moves) {
      const free = first ? now : legs[legs.length - 1].ends;
      if (buffered) due = Math.max(due, free);
      const from = buffered ? this.accepted : this.pose(now).position;
      if (first || lost || (snapDistance > 0 && distance(from, to) > snapDistance)) {
        const turn = this.turnTowards(first ? to : this.pose(due).position, to, due);
        this.append(new Leg(due, due, to, to, { begins: due, from: turn.from + turn.by, by: 0 }));
      } else if (buffered) {
        // After a late fix it hurries to catch up, but does not leap.
        const pace = sent > newest.sent ? Math.min(sent - newest.sent, interval) : interval;
        due = Math.max(due, now + interval / 2, free + pace / 2);
        this.queue(to, now, due);
      } else {
        this.chase(from, to, now);
      }
      this.accepted = to;
    }
    if (timeout > 0) {
      if (lost) absences[absences.length - 1].until = due;
      if (first || lost) absences.push({ from: due, until: Infinity });
      const next = absences[absences.length - 1];
      next.from = Math.max(next.from, due + timeout);
    }
    return moves;
  }

  /**
   * For any time from the latest arrival on.
   * @param {number} now
   * @param {FeedPose} [out]
   */
  pose(now, out = new FeedPose()) {
    const time = now > this.arrival ? Math.min(now, 4 * farthest) : this.arrival;
    const { turnAxis, walkSpeed, runSpeed } = this.settings;
    const leg = this.legAt(time);
    leg.read(time, out.position, out.velocity);
    const half = this.headingAt(time) / 2;
    copyVector(nowhere.from, out.rotation);
    out.rotation[turnAxis] = Math.sin(half);
    out.rotation.w = Math.cos(half);
    const speed = Math.sqrt(dot(out.velocity, out.velocity));
    out.gait = speed === 0 || speed < walkSpeed ? "idle" : speed > runSpeed ? "run" : "walk";
    out.predicted = leg.predicted;
    out.visible = leg !== nowhere;
    for (const absence of this.absences) if (time >= absence.from && time < absence.until) out.visible = false;
    return out;
  }

  /**
   * @private
   * @param {Vector} from
   * @param {Vector} to
   * @param {number} now
   */
  chase(from, to, now) {
    const { interval, predictLimit } = this.settings;
    const ends = distance(from, to) === 0 ? now : now + interval;
    const leg = new Leg(now, ends, from, to, this.turnTowards(from, to, now));
    this.append(leg);
    if (predictLimit === 0 || leg.ends === now) return;
    const beyond = byAxis((axis) => to[axis] + (leg.slope[axis] / 2) * predictLimit);
    const guess = new Leg(leg.ends, leg.ends + predictLimit, to, beyond, leg.turn);
    guess.predicted = true;
    this.append(guess);
  }

  /**
   * A leg is planned to end at its mean velocity. That is put right once the fix after it is known.
   * @private
   * @param {Vector} to
   * @param {number} now
   * @param {number} due
   */
  queue(to, now, due) {
    let last = this.legs[this.legs.length - 1];
    const begins = Math.max(now, last.ends);
    const leg = new Leg(begins, due, last.to, to, this.turnTowards(last.to, to, begins));
    if (last.ends > last.begins) leg.startVelocity = tamed(last.endVelocity, leg.slope);
    if (last.ends > last.begins && now < last.ends) {
      const before = last.slope;
      const share = (last.ends - last.begins) / Math.max(due - last.begins, instant);
      const parabola = byAxis((axis) => before[axis] + (leg.slope[axis] - before[axis]) * share);
      leg.startVelocity = tamed(tamed(parabola, before), leg.slope);
      if (now > last.begins) {
        const { position, velocity } = this.pose(now);
        last = new Leg(now, last.ends, position, last.to, last.turn);
        last.startVelocity = tamed(velocity, last.slope);
        leg.startVelocity = tamed(leg.startVelocity, last.slope);
        this.append(last);
      }
      last.endVelocity = leg.startVelocity;
    }
    this.append(leg);
  }

  /**
   * @private
   * @param {Leg} leg
   */
  append(leg) {
    while (this.legs.length > 0 && this.legs[this.legs.length - 1].begins > leg.begins) this.legs.pop();
    this.legs.push(leg);
  }

  /**
   * @private
   * @param {number} time
   */
  legAt(time) {
    let index = 0;
    while (index + 1 < this.legs.length && this.legs[index + 1].begins <= time) index++;
    return this.legs[index] ?? nowhere;
  }

  /**
   * @private
   * @param {number} time
   */
  headingAt(time) {
    const { begins, from, by } = this.legAt(time).turn;
    return from + by * Math.min(Math.max((time - begins) / (this.settings.interval / 5), 0), 1);
  }

  /**
   * @private
   * @param {Vector} from
   * @param {Vector} to
   * @param {number} time
   */
  turnTowards(from, to, time) {
    const heading = this.headingAt(time);
    const way = slopeOf(from, to, 1);
    const [ahead, aside] = this.settings.turnAxis === "y" ? [way.z, way.x] : [way.x, way.y];
    const by = this.settings.faceTarget && Math.hypot(ahead, aside) > 1e-9 ? Math.atan2(aside, ahead) - heading : 0;
    // An about-turn always goes the same way, however it is rounded.
    return { begins: time, from: heading, by: by - 2 * Math.PI * Math.ceil(by / (2 * Math.PI) - 0.5 - 1e-9) };
  }
}
