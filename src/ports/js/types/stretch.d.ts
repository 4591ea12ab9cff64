/**
 * Of copy 0's first pass, in order. None has a length of 0. A jump is a straight one.
 * @param {import("./track.js").Track} track
 */
export function stretchesOf(track: import("./track.js").Track): Stretch[];
/** @typedef {import("./maths.js").Vector} Vector */
/** How far a stretch may be from the track. */
export const tolerance: 0.00001;
export function sizeOf(v: Vector): number;
/** A piece of a route: a chord with a cubic bulge across it, so that its shape owes nothing to the track's timing. */
export class Stretch {
    /**
     * @param {Vector} from
     * @param {Vector} chord
     */
    constructor(from: Vector, chord: Vector, bulge?: Vec3, skew?: Vec3);
    from: import("./maths.js").Vector;
    chord: import("./maths.js").Vector;
    bulge: Vec3;
    skew: Vec3;
    /**
     * @template {Vector} T
     * @param {number} u
     * @param {T} out
     */
    at<T extends Vector>(u: number, out: T): T;
    /**
     * @template {Vector} T
     * @param {number} u
     * @param {T} out
     */
    slope<T extends Vector>(u: number, out: T): T;
    /** @param {number} u */
    speed(u: number): number;
    /**
     * By Gauss and Legendre's rule for three points.
     * @param {number} u
     */
    lengthTo(u: number): number;
}
export type Vector = import("./maths.js").Vector;
import { Vec3 } from "./maths.js";
