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
export const channelInfos: readonly ChannelInfo[];
/** A rotation over all passes. */
export class RotationChannel {
    /**
     * @param {Channel | null} first
     * @param {Channel | null} back On a ping-pong's way back, in seconds since the turn.
     * @param {Channel | null} again On forward passes after the first.
     * @param {number} duration
     */
    constructor(first: Channel | null, back: Channel | null, again: Channel | null, duration: number);
    first: import("./channel.js").Channel | null;
    back: import("./channel.js").Channel | null;
    again: import("./channel.js").Channel | null;
    duration: number;
    /**
     * @param {import("./moment.js").Moment} at
     * @param {import("./maths.js").Quat} out
     */
    read(at: import("./moment.js").Moment, out: import("./maths.js").Quat): void;
}
export type Channel = import("./channel.js").Channel;
export type Pose = import("./track.js").Pose;
export type ChannelInfo = {
    name: string;
    width: number;
    /**
     * In a track's `channels`; otherwise a key of the track itself.
     */
    listed: boolean;
    set: (numbers: Float64Array, pose: Pose) => void;
};
