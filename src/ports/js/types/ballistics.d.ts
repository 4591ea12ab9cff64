/**
 * Never throws for numbers out of range: look at the result's `miss`.
 * @param {Shot} shot
 * @param {Flight} [out] Without it a new flight is made.
 */
export function solve(shot: Shot, out?: Flight): Flight;
export { Flight };
export type Vector = import("./maths.js").Vector;
export type Figure = import("./flight.js").Figure;
/**
 * Give `gravity` with one other figure, or `duration` with `upwardVelocity` or `apex`.
 */
export type Shot = {
    from: Vector;
    /**
     * Where the target is at the moment of firing.
     */
    to: Vector;
    /**
     * The shot leads a target that keeps this velocity.
     */
    targetVelocity?: import("./maths.js").Vector | undefined;
    /**
     * Downwards, in units a second squared.
     */
    gravity?: number | undefined;
    duration?: number | undefined;
    upwardVelocity?: number | undefined;
    /**
     * The top's height above the higher end.
     */
    apex?: number | undefined;
    /**
     * Degrees above the horizontal.
     */
    angle?: number | undefined;
    speed?: number | undefined;
    groundSpeed?: number | undefined;
    /**
     * Of two flights that fit, the shorter (default) or the longer.
     */
    arc?: "high" | "low" | undefined;
    /**
     * A constant acceleration; its y is ignored.
     */
    wind?: import("./maths.js").Vector | undefined;
    /**
     * A factor on gravity after the top.
     */
    fallGravity?: number | undefined;
    /**
     * Linear, as in game engines: the acceleration is less by this times the velocity.
     */
    drag?: number | undefined;
};
import { Flight } from "./flight.js";
