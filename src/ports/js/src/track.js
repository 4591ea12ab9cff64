import { slack } from "./channel.js";
import { Quat, Vec3, copyVector, unset } from "./maths.js";
import { Moment } from "./moment.js";

/** @typedef {import("./channel.js").Channel} Channel */
/** @typedef {import("./maths.js").Vector} Vector */

/**
 * @typedef {object} Copy One object that plays a track.
 * @property {number} start
 * @property {number} duration
 * @property {import("./moment.js").Loop} loop
 * @property {readonly import("./crossings.js").Marker[]} markers Sorted by time.
 * @property {Vector} offset
 * @property {boolean} onlyDuring
 * @property {number[]} hidden
 * @property {Channel} position
 * @property {Channel | null} rotation
 * @property {Channel | null} rotationBack
 * @property {Channel | null} rotationAgain
 * @property {Channel | null} scale
 * @property {Channel | null} size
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
    this.visible = true;
  }
}

const numbers = new Float64Array(8);
const moment = new Moment();
const sinceTurn = new Moment();

/**
 * @param {Copy} copy
 * @param {Moment} at
 * @param {Quat} out
 */
function readRotation(copy, at, out) {
  const again = at.lapped && !at.backward ? copy.rotationAgain : null;
  const channel = again ?? copy.rotation;
  numbers[0] = numbers[1] = numbers[2] = numbers[3] = 0;
  if (at.backward && copy.rotationBack) {
    sinceTurn.time = copy.duration - at.time;
    copy.rotationBack.sample(sinceTurn, numbers);
  } else if (channel) {
    channel.sample(at, numbers);
  }
  const squared = numbers[0] ** 2 + numbers[1] ** 2 + numbers[2] ** 2 + numbers[3] ** 2;
  const factor = squared > 0 ? 1 / Math.sqrt(squared) : 0;
  out.x = numbers[0] * factor;
  out.y = numbers[1] * factor;
  out.z = numbers[2] * factor;
  out.w = squared > 0 ? numbers[3] * factor : 1;
}

/**
 * Fills a pose. `travel` gets the velocity as if the object were not at rest.
 * @param {Copy} copy
 * @param {Moment} at
 * @param {Pose} out
 * @param {Vector} travel
 */
export function readPose(copy, at, out, travel) {
  const { position, velocity, scale } = out;
  const way = at.backward ? -1 : 1;
  copy.position.sample(at, numbers);
  position.x = numbers[0] + copy.offset.x;
  position.y = numbers[1] + copy.offset.y;
  position.z = numbers[2] + copy.offset.z;
  travel.x = numbers[4] * way;
  travel.y = numbers[5] * way;
  travel.z = numbers[6] * way;
  if (at.resting) velocity.x = velocity.y = velocity.z = 0;
  else copyVector(travel, velocity);
  readRotation(copy, at, out.rotation);
  numbers[0] = numbers[1] = numbers[2] = 1;
  copy.scale?.sample(at, numbers);
  scale.x = numbers[0];
  scale.y = numbers[1];
  scale.z = numbers[2];
  numbers[0] = 0;
  copy.size?.sample(at, numbers);
  out.size = numbers[0];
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
   */
  constructor(name, data, copies) {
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
    if (probe > channel.begins && probe < channel.ends && local > 0 && probe < own.duration) {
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
    channel.sample(moment, numbers);
    out.x = offset.x + numbers[0];
    out.y = offset.y + numbers[1];
    out.z = offset.z + numbers[2];
    return out;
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
