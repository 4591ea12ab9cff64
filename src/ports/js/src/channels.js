/** @typedef {import("./channel.js").Channel} Channel */
/** @typedef {import("./track.js").Pose} Pose */

/**
 * @typedef {object} ChannelInfo
 * @property {string} name
 * @property {number} width
 * @property {boolean} listed In a track's `channels`; otherwise a key of the track itself.
 * @property {(numbers: Float64Array, pose: Pose) => void} set
 */

/**
 * The channels that a clip can have beside position and rotation.
 * @type {readonly ChannelInfo[]}
 */
export const channelInfos = [
  {
    name: "scale",
    width: 3,
    listed: false,
    set(numbers, { scale }) {
      scale.x = numbers[0];
      scale.y = numbers[1];
      scale.z = numbers[2];
    },
  },
  { name: "size", width: 1, listed: false, set: (numbers, pose) => void (pose.size = numbers[0]) },
  { name: "fov", width: 1, listed: true, set: (numbers, pose) => void (pose.fov = numbers[0]) },
  { name: "aspect", width: 1, listed: true, set: (numbers, pose) => void (pose.aspect = numbers[0]) },
  {
    name: "gait",
    width: 1,
    listed: true,
    set: (numbers, pose) => void (pose.gait = numbers[0] > 1.5 ? "run" : numbers[0] > 0.5 ? "walk" : "idle"),
  },
];

const numbers = new Float64Array(8);
const sinceTurn = { time: 0.5, before: false };

/** A rotation over all passes. */
export class RotationChannel {
  /**
   * @param {Channel | null} first
   * @param {Channel | null} back On a ping-pong's way back, in seconds since the turn.
   * @param {Channel | null} again On forward passes after the first.
   * @param {number} duration
   */
  constructor(first, back, again, duration) {
    this.first = first;
    this.back = back;
    this.again = again ?? first;
    this.duration = duration;
  }

  /**
   * @param {import("./moment.js").Moment} at
   * @param {import("./maths.js").Quat} out
   */
  read(at, out) {
    const channel = at.lapped && !at.backward ? this.again : this.first;
    numbers[0] = numbers[1] = numbers[2] = numbers[3] = 0;
    if (at.backward && this.back) {
      sinceTurn.time = this.duration - at.time;
      this.back.sample(sinceTurn, numbers);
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
}
