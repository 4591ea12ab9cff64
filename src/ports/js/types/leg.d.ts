/** @param {(axis: "x" | "y" | "z") => number} valueOn */
export function byAxis(valueOn: (axis: "x" | "y" | "z") => number): Vec3;
/** @typedef {import("./maths.js").Vector} Vector */
/** @typedef {{begins: number, from: number, by: number}} Turn In radians. */
export const instant: 1e-9;
export function slopeOf(from: Vector, to: Vector, seconds: number): Vec3;
export function tamed(velocity: Vector, slope: Vector): Vec3;
/** A cubic Hermite piece of a feed's movement, which holds until the next begins. Past its end the object rests. */
export class Leg {
    /**
     * It is straight and steady until its velocities are changed.
     * @param {number} begins
     * @param {number} ends
     * @param {Vector} from
     * @param {Vector} to
     * @param {Turn} turn
     */
    constructor(begins: number, ends: number, from: Vector, to: Vector, turn: Turn);
    begins: number;
    ends: number;
    from: import("./maths.js").Vector;
    to: import("./maths.js").Vector;
    turn: Turn;
    slope: Vec3;
    startVelocity: Vec3;
    endVelocity: Vec3;
    predicted: boolean;
    /**
     * @param {number} time
     * @param {Vector} position
     * @param {Vector} velocity
     */
    read(time: number, position: Vector, velocity: Vector): void;
}
export type Vector = import("./maths.js").Vector;
/**
 * In radians.
 */
export type Turn = {
    begins: number;
    from: number;
    by: number;
};
import { Vec3 } from "./maths.js";
