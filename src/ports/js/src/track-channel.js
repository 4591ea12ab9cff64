import { Moment } from "./moment.js";

/** @typedef {{[index: number]: number}} Numbers An array or a typed array. */

const moment = new Moment();
const numbers = new Float64Array(8);

/** A value that a track carries and that changes with time, such as "opacity". */
export class TrackChannel {
  /**
   * Channels come from a `Track`.
   * @param {import("./track.js").Track} track
   * @param {number} index
   */
  constructor(track, index) {
    const { name, keys } = track.copy().custom[index];
    /** @readonly */
    this.name = name;
    /**
     * How many numbers it has, from 1 to 4.
     * @readonly
     */
    this.width = keys.width;
    /** @readonly */
    this.track = track;
    /** @readonly */
    this.index = index;
  }

  /**
   * Its first number at a scene time.
   * @param {number} time
   * @param {number} [copy]
   */
  value(time, copy = 0) {
    return this.read(time, numbers, copy)[0];
  }

  /**
   * Puts its `width` numbers at a scene time in `out`.
   * @template {Numbers} T
   * @param {number} time
   * @param {T} out
   * @param {number} [copy]
   */
  read(time, out, copy = 0) {
    moment.scene = time;
    readChannel(this, moment, out, copy);
    return out;
  }
}

/**
 * @param {TrackChannel} channel
 * @param {Moment} at Only its scene time need be set.
 * @param {Numbers} out
 * @param {number} copy
 */
export function readChannel(channel, at, out, copy) {
  const own = channel.track.copy(copy);
  at.read(own);
  own.custom[channel.index].keys.sample(at, numbers, false);
  for (let i = 0; i < channel.width; i++) out[i] = numbers[i];
}
