import { ClipError } from "./field.js";
import { Vec3, addScaled, copyVector, cross, dot, isUsable, unset } from "./maths.js";
import { Track } from "./track.js";

/** @typedef {import("./maths.js").Vector} Vector */

/**
 * @typedef {object} MissileSettings The keys of a missile track, with their defaults.
 * @property {number} [speed]
 * @property {number} [turnRate] Degrees a second.
 * @property {number} [delay] Seconds before it begins to turn.
 * @property {number} [acceleration]
 * @property {number} [maxSpeed]
 * @property {boolean} [lead] It heads for where they would first meet.
 * @property {number} [hitRadius]
 * @property {number} [duration] Seconds after which it has missed.
 * @property {Vector | number[]} [from]
 * @property {Vector | number[]} [direction] Without it, at the target.
 * @property {Vector | number[]} [turnAxis] What it turns about when the target is right behind it.
 * @property {number} [start] The scene time of its firing, for a target that is a track.
 */

const rate = 60;
const sameInstant = 1e-9;
// A target that strays less than this from a straight line is taken to follow it.
const straightEnough = 1e-7;

// Numbers go between the methods in here, since engines put an argument that is a fraction on the heap.
const times = { asked: unset, until: unset };
const [gap, first, last, side, ahead] = [new Vec3(), new Vec3(), new Vec3(), new Vec3(), new Vec3()];

/** @param {Vector | number[]} given */
function vectorOf(given) {
  const vector = new Vec3();
  const [x, y, z] = Array.isArray(given) ? given : [given.x, given.y, given.z];
  copyVector({ x: x ?? 0, y: y ?? 0, z: z ?? 0 }, vector);
  return vector;
}

/**
 * False, with `out` left alone, if it has no direction.
 * @param {Vector} v
 * @param {Vector} out
 */
function normalise(v, out) {
  const length = Math.sqrt(dot(v, v));
  if (!(length > 1e-30)) return false;
  out.x = v.x / length;
  out.y = v.y / length;
  out.z = v.z / length;
  return true;
}

/**
 * Chases a target as a missile track does in the editor. It steers sixty times a second, however long the frames
 * are. Neither a frame nor firing again makes an object.
 */
export class Missile {
  /**
   * Fired as the settings say. Throws a `ClipError` for a track that is not a missile.
   * @param {Track | MissileSettings} [source]
   */
  constructor(source = {}) {
    const settings = source instanceof Track ? source.missile : source;
    if (!settings) throw new ClipError(`the track ${JSON.stringify(/** @type {Track} */ (source).name)} is not a missile.`);
    const { speed = 10, turnRate = 180, delay = 0, acceleration = 0, maxSpeed = Infinity, lead = false } = settings;
    const { hitRadius = 0.5, duration = 10, start = 0, from = [], direction = [], turnAxis = [0, 1, 0] } = settings;
    /** @private */
    this.settings = { speed, turnRate, delay, acceleration, maxSpeed, lead, hitRadius, duration, start };
    /** @private */
    this.firstDirection = vectorOf(direction);
    /** @private */
    this.turnAxis = vectorOf(turnAxis);
    /** @private */
    this.front = vectorOf([this.turnAxis.z, this.turnAxis.x, this.turnAxis.y]);
    /** @type {"flying" | "hit" | "missed"} */
    this.state = "flying";
    /** Seconds of flight. They stop at the instant of the hit. */
    this.time = unset;
    this.speed = unset;
    /** @readonly */
    this.position = new Vec3();
    /**
     * A unit vector; zero until it has seen a target, if it is fired at that.
     * @readonly
     */
    this.direction = new Vec3();
    /** @private */
    this.steps = 0;
    /** @private */
    this.stepOrigin = new Vec3();
    /**
     * The target of this frame: a track, or else a straight line.
     * @private
     */
    this.way = {
      track: /** @type {Track | null} */ (null),
      begins: unset,
      origin: new Vec3(),
      velocity: new Vec3(),
      end: new Vec3(),
      seen: false,
    };
    this.reset(vectorOf(from), this.firstDirection);
  }

  /**
   * Begins again from a place, at a target that is now there.
   * @param {Vector} from
   * @param {Vector} target
   * @param {Vector} [direction] In place of the designer's.
   */
  fire(from, target, direction = this.firstDirection) {
    this.reset(from, direction);
    this.advance(0, target);
  }

  /**
   * A vector is where the target is at the end of these seconds, having come straight from where it was last. A step
   * of no time moves it without that. While it is not finite the missile flies straight on.
   * @param {number} seconds
   * @param {Vector | Track} target A track is read at the missile's own scene time, whatever the frames are.
   */
  advance(seconds, target) {
    const { way, direction, settings } = this;
    if (target instanceof Track) {
      way.track = target;
    } else {
      way.track = null;
      way.begins = this.time;
      copyVector(seconds > 0 && way.seen ? way.end : target, way.origin);
      way.velocity.x = seconds > 0 ? (target.x - way.origin.x) / seconds : 0;
      way.velocity.y = seconds > 0 ? (target.y - way.origin.y) / seconds : 0;
      way.velocity.z = seconds > 0 ? (target.z - way.origin.z) / seconds : 0;
      copyVector(target, way.end);
      way.seen = isUsable(target);
    }
    if (direction.x === 0 && direction.y === 0 && direction.z === 0) {
      this.readSight();
      if (isUsable(gap) ? !normalise(gap, direction) : seconds > 0) copyVector(this.front, direction);
    }
    const until = Math.min(seconds > 0 ? this.time + seconds : this.time, settings.duration);
    while (this.state === "flying" && until - this.time > sameInstant) {
      if (this.time >= this.steps / rate) this.steer();
      times.until = Math.min(until, this.steps / rate);
      if (this.stopsAtTouch()) this.state = "hit";
      times.asked = this.time = times.until;
      this.readPosition(this.position);
    }
    if (this.state === "flying" && !(settings.duration - this.time > sameInstant)) this.state = "missed";
    return this.state;
  }

  /**
   * @private
   * @param {Vector} from
   * @param {Vector} direction
   */
  reset(from, direction) {
    this.state = "flying";
    this.time = this.steps = 0;
    this.speed = this.settings.speed;
    this.way.seen = false;
    copyVector(from, this.position);
    copyVector(from, this.stepOrigin);
    if (!normalise(direction, this.direction)) this.direction.x = this.direction.y = this.direction.z = 0;
  }

  /**
   * At the time asked, as are the next two.
   * @private
   * @param {Vector} out
   */
  readTarget(out) {
    const { track, origin, velocity, begins } = this.way;
    if (track) {
      track.position(this.settings.start + times.asked, out);
      return;
    }
    out.x = origin.x + velocity.x * (times.asked - begins);
    out.y = origin.y + velocity.y * (times.asked - begins);
    out.z = origin.z + velocity.z * (times.asked - begins);
  }

  /**
   * @private
   * @param {Vector} out
   */
  readPosition(out) {
    const reach = this.speed * (times.asked - (this.steps - 1) / rate);
    out.x = this.stepOrigin.x + this.direction.x * reach;
    out.y = this.stepOrigin.y + this.direction.y * reach;
    out.z = this.stepOrigin.z + this.direction.z * reach;
  }

  /**
   * @private
   * @param {Vector} out
   */
  readGap(out) {
    this.readTarget(out);
    this.readPosition(ahead);
    addScaled(out, ahead, -1);
  }

  /** @private */
  readSight() {
    times.asked = this.time;
    this.readTarget(gap);
    addScaled(gap, this.position, -1);
  }

  /** @private */
  steer() {
    const { settings } = this;
    copyVector(this.position, this.stepOrigin);
    this.steps++;
    if (this.time >= settings.delay - sameInstant) {
      this.readSight();
      if (settings.lead) this.addLead();
      if (isUsable(gap) && normalise(gap, gap)) this.turn();
    }
    this.speed = Math.max(Math.min(this.speed + settings.acceleration / rate, settings.maxSpeed), 0);
  }

  /**
   * Adds to the gap how far the target goes until they first meet; nothing if they never do.
   * @private
   */
  addLead() {
    // Just after this instant, at which a loop may put the target back to its start.
    const moment = 1e-4;
    times.asked = this.time + moment;
    this.readTarget(first);
    times.asked = this.time + 2 * moment;
    this.readTarget(last);
    const x = (last.x - first.x) / moment;
    const y = (last.y - first.y) / moment;
    const z = (last.z - first.z) / moment;
    const parting = gap.x * x + gap.y * y + gap.z * z;
    const squared = gap.x * gap.x + gap.y * gap.y + gap.z * gap.z;
    const root = Math.sqrt(parting * parting + (this.speed * this.speed - (x * x + y * y + z * z)) * squared);
    const seconds = root - parting > 1e-6 * Math.abs(parting) ? squared / (root - parting) : 0;
    gap.x += x * seconds;
    gap.y += y * seconds;
    gap.z += z * seconds;
  }

  /**
   * Towards the gap, which is a unit vector by now.
   * @private
   */
  turn() {
    const { direction } = this;
    const most = (this.settings.turnRate * (Math.PI / 180)) / rate;
    const along = dot(direction, gap);
    copyVector(gap, side);
    addScaled(side, direction, -along);
    if (Math.atan2(Math.sqrt(dot(side, side)), along) <= most) {
      copyVector(gap, direction);
      return;
    }
    if (along < 0 && dot(side, side) < 1e-18) {
      cross(this.turnAxis, direction, side);
      if (dot(side, side) < 1e-18) cross(this.front, direction, side);
    }
    normalise(side, side);
    const cosine = Math.cos(most);
    const sine = Math.sin(most);
    side.x = direction.x * cosine + side.x * sine;
    side.y = direction.y * cosine + side.y * sine;
    side.z = direction.z * cosine + side.z * sine;
    normalise(side, direction);
  }

  /**
   * Brings `times.until` forward to the first touch, if there is one. It goes by straight pieces, which are halved
   * where the target curves near the missile. A piece that is not straight however short it is holds a jump, in which
   * nothing is touched.
   * @private
   */
  stopsAtTouch() {
    const { until } = times;
    let from = (times.asked = this.time);
    let span = until - from;
    this.readGap(first);
    for (let halvings = 0; from < until; ) {
      const to = (times.asked = Math.min(from + span, until));
      this.readGap(last);
      times.asked = (from + to) / 2;
      this.readGap(side);
      addScaled(side, first, -0.5);
      addScaled(side, last, -0.5);
      const bend = Math.sqrt(side.x * side.x + side.y * side.y + side.z * side.z);
      const straight = bend <= straightEnough || halvings > 200;
      const reach = Math.max(this.settings.hitRadius, straightEnough) + (straight ? 0 : 2 * bend);

      copyVector(last, side);
      addScaled(side, first, -1);
      const squared = side.x * side.x + side.y * side.y + side.z * side.z;
      const nearest = squared > 0 ? -(first.x * side.x + first.y * side.y + first.z * side.z) / squared : 0;
      const x = first.x + side.x * nearest;
      const y = first.y + side.y * nearest;
      const z = first.z + side.z * nearest;
      const room = reach * reach - (x * x + y * y + z * z);
      const half = squared > 0 ? Math.sqrt(room / squared) : 1;
      const touches = room >= 0 && nearest - half <= 1 && nearest + half >= 0;
      if (touches && straight) {
        times.until = from + (to - from) * Math.max(nearest - half, 0);
        return true;
      }
      if (touches && to - from > sameInstant) {
        span = (to - from) / 2;
        halvings++;
      } else {
        span *= 2;
        from = to;
        copyVector(last, first);
      }
    }
    return false;
  }
}
