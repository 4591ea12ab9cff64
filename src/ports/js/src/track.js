import { slack } from "./channel.js";
import { addScales, readFrame, readRiddenVelocity } from "./compose.js";
import { ClipError } from "./field.js";
import { DesignedShots } from "./fired-shots.js";
import { Quat, Vec3, copyVector, unset } from "./maths.js";
import { Moment } from "./moment.js";
import { TrackChannel } from "./track-channel.js";

/** @typedef {import("./channel.js").Channel} Channel */
/** @typedef {import("./maths.js").Vector} Vector */

/**
 * @typedef {object} Copy One object that plays a track, or a part that it rides on or looks at.
 * @property {number} start
 * @property {number} lag How much later it starts than the first copy that shares its keys.
 * @property {number} duration
 * @property {import("./moment.js").Loop} loop
 * @property {number} loopFrom Later passes begin this many seconds in, after an entrance.
 * @property {number} period For a track that is fired `at` a marker: how often this copy is fired again, or 0.
 * @property {number} speed It plays its keys this many times as fast.
 * @property {import("./pattern.js").Pattern | null} pattern Of an emitter.
 * @property {number} shot Its place in that.
 * @property {Vector} offset
 * @property {Channel} position
 * @property {import("./channels.js").RotationChannel} rotation
 * @property {readonly import("./compose.js").Step[]} steps
 * @property {number} depth How deep its parts are nested.
 * @property {number} cost The steps that one pose takes, in its parts too.
 * @property {readonly import("./crossings.js").Marker[]} markers Sorted by time.
 * @property {boolean} onlyDuring
 * @property {number[]} hidden
 * @property {readonly {info: import("./channels.js").ChannelInfo, keys: Channel}[]} channels
 * @property {readonly {name: string, keys: Channel}[]} custom The designer's channels.
 * @property {number} aspect
 * @property {boolean} hasScale False when its scale is always 1.
 * @property {boolean} rides A part moves it: one that it rides on, or adds.
 * @property {Vector | null} front
 * @property {Vector | null} turnAxis
 */

/** Where an object is at one instant. Make one and have it filled again and again. */
export class Pose {
  constructor() {
    this.position = new Vec3();
    /** Units a second; zero at rest. */
    this.velocity = new Vec3();
    this.rotation = new Quat();
    this.scale = new Vec3();
    this.scale.x = this.scale.y = this.scale.z = 1;
    /** Half the height of an orthographic camera's view; 0 for anything else. */
    this.size = unset;
    this.size = 0;
    /** A perspective camera's vertical field of view in degrees; 0 for anything else. */
    this.fov = unset;
    this.fov = 0;
    /** A camera's picture's width over its height; 0 for anything else. */
    this.aspect = unset;
    this.aspect = 0;
    /** @type {"idle" | "walk" | "run"} Of a feed; idle for anything else. */
    this.gait = "idle";
    this.visible = true;
  }
}

const numbers = new Float64Array(8);
const moment = new Moment();
const scratch = new Pose();
const clock = { now: unset };

/**
 * Fills a pose. `travel` gets the velocity as if the object were not at rest.
 * @param {Copy} copy
 * @param {Moment} at
 * @param {Pose} out
 * @param {Vector} travel
 */
export function readPose(copy, at, out, travel) {
  const { velocity, scale } = out;
  readFrame(copy, at, out, travel, 0);
  if (copy.rides) {
    readRiddenVelocity(copy, at, out);
    copyVector(velocity, travel);
  } else if (at.resting) {
    velocity.x = velocity.y = velocity.z = 0;
  } else {
    copyVector(travel, velocity);
  }
  scale.x = scale.y = scale.z = 1;
  out.size = out.fov = 0;
  out.aspect = copy.aspect;
  out.gait = "idle";
  for (let i = 0; i < copy.channels.length; i++) {
    copy.channels[i].keys.sample(at, numbers, false);
    copy.channels[i].info.set(numbers, out);
  }
  if (copy.rides) addScales(copy, at, scale);
  if (at.resting) out.gait = "idle";
  let changes = 0;
  while (changes < copy.hidden.length && copy.hidden[changes] <= at.time) changes++;
  out.visible = changes % 2 === 0 && !(copy.onlyDuring && at.resting);
}

/**
 * One object's motion as a function of scene time. It rests in its first pose before its start, and in its last
 * after its end. A `copy` counts from 0, the track itself; one past the last means the last.
 */
export class Track {
  /**
   * Tracks come from a `Clip`.
   * @param {string} name
   * @param {string} data
   * @param {readonly Copy[]} copies
   * @param {import("./anchor.js").Anchor | null} [fromAnchor]
   * @param {import("./anchor.js").Anchor | null} [toAnchor]
   */
  constructor(name, data, copies, fromAnchor = null, toAnchor = null) {
    /** @readonly */
    this.name = name;
    /**
     * The designer's JSON as text; empty when there is none.
     * @readonly
     */
    this.data = data;
    /**
     * Each has its `start`, `duration`, `loop` and `markers`.
     * @readonly
     */
    this.copies = copies;
    /**
     * The anchor to which its start is tied, if any.
     * @readonly
     */
    this.fromAnchor = fromAnchor;
    /**
     * The anchor to which its end is tied, if any.
     * @readonly
     */
    this.toAnchor = toAnchor;
    /**
     * The values that it carries. Its `scale` and `rotation`, and a lens's `fov` or `size`, are in the pose too.
     * @readonly
     * @type {readonly TrackChannel[]}
     */
    this.channels = copies[0].custom.map((_, index) => new TrackChannel(this, index));
    /** @type {import("./missile.js").MissileSettings | null} For a `Missile`; null unless the track is one. */
    this.missile = null;
    /** @private */
    this.shots = copies[0].pattern && new DesignedShots(copies[0].pattern, copies);
  }

  /**
   * Throws a `ClipError` if there is none of that name.
   * @param {string} name
   */
  channel(name) {
    for (let i = 0; i < this.channels.length; i++) if (this.channels[i].name === name) return this.channels[i];
    const names = JSON.stringify(this.channels.map((channel) => channel.name));
    throw new ClipError(
      `the track ${JSON.stringify(this.name)} has no channel named ${JSON.stringify(name)}. It has ${names}.`,
    );
  }

  /** @param {number} [index] */
  copy(index = 0) {
    return this.copies[index > 0 ? Math.min(index, this.copies.length - 1) : 0];
  }

  /**
   * The cheapest query.
   * @template {Vector} T
   * @param {number} time
   * @param {T} out
   * @param {number} [copy]
   */
  position(time, out, copy = 0) {
    const own = this.copy(copy);
    const { position: channel, offset } = own;
    const local = time - own.start;
    const probe = local + slack;
    const keyed = own.steps.length === 0 && own.pattern === null;
    if (keyed && probe > channel.begins && probe < channel.ends && local > 0 && probe < own.duration) {
      const key = channel.keyAt(probe);
      const { terms } = channel;
      const t = local - channel.times[key];
      const j = 12 * key;
      out.x = offset.x + terms[j] + t * (terms[j + 1] + t * (terms[j + 2] + t * terms[j + 3]));
      out.y = offset.y + terms[j + 4] + t * (terms[j + 5] + t * (terms[j + 6] + t * terms[j + 7]));
      out.z = offset.z + terms[j + 8] + t * (terms[j + 9] + t * (terms[j + 10] + t * terms[j + 11]));
      return out;
    }
    moment.scene = time;
    moment.read(own);
    if (!keyed) {
      readFrame(own, moment, scratch, scratch.velocity, 0);
      copyVector(scratch.position, out);
      return out;
    }
    channel.sample(moment, numbers);
    out.x = offset.x + numbers[0];
    out.y = offset.y + numbers[1];
    out.z = offset.z + numbers[2];
    return out;
  }

  /**
   * Writes x, y and z of every copy, shown or not, as far as they fit. Gives how many copies that is.
   * @param {number} time
   * @param {Float32Array | Float64Array} floats
   */
  positions(time, floats) {
    const count = Math.min(this.copies.length, (floats.length / 3) | 0);
    clock.now = time;
    if (this.shots) {
      this.shots.placeAll(count, clock, floats);
      return count;
    }
    const { position } = scratch;
    for (let copy = 0; copy < count; copy++) {
      this.position(clock.now, position, copy);
      floats[3 * copy] = position.x;
      floats[3 * copy + 1] = position.y;
      floats[3 * copy + 2] = position.z;
    }
    return count;
  }

  /**
   * @param {number} time
   * @param {Pose} [out] Without it a new pose is made.
   * @param {number} [copy]
   */
  pose(time, out = new Pose(), copy = 0) {
    moment.scene = time;
    moment.read(this.copy(copy));
    readPose(this.copy(copy), moment, out, out.velocity);
    return out;
  }
}
