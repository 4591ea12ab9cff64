/**
 * @param {TrackChannel} channel
 * @param {Moment} at Only its scene time need be set.
 * @param {Numbers} out
 * @param {number} copy
 */
export function readChannel(channel: TrackChannel, at: Moment, out: Numbers, copy: number): void;
/** A value that a track carries and that changes with time, such as "opacity". */
export class TrackChannel {
    /**
     * Channels come from a `Track`.
     * @param {import("./track.js").Track} track
     * @param {number} index
     */
    constructor(track: import("./track.js").Track, index: number);
    /** @readonly */
    readonly name: string;
    /**
     * How many numbers it has, from 1 to 4.
     * @readonly
     */
    readonly width: number;
    /** @readonly */
    readonly track: import("./track.js").Track;
    /** @readonly */
    readonly index: number;
    /**
     * Its first number at a scene time.
     * @param {number} time
     * @param {number} [copy]
     */
    value(time: number, copy?: number): number;
    /**
     * Puts its `width` numbers at a scene time in `out`.
     * @template {Numbers} T
     * @param {number} time
     * @param {T} out
     * @param {number} [copy]
     */
    read<T extends Numbers>(time: number, out: T, copy?: number): T;
}
/**
 * An array or a typed array.
 */
export type Numbers = {
    [index: number]: number;
};
import { Moment } from "./moment.js";
