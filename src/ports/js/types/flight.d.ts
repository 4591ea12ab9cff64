/** @param {{from: Vector, to: Vector}} ends */
export function groundDistance({ from, to }: {
    from: Vector;
    to: Vector;
}): number;
/** What `solve` found. Times are seconds after firing. The arc is usable only while `miss` is null. */
export class Flight {
    /**
     * Why the shot has no solution.
     * @type {"badShot" | "outOfReach" | "noGroundDistance" | "noGravity" | null}
     */
    miss: "badShot" | "outOfReach" | "noGroundDistance" | "noGravity" | null;
    /**
     * For a miss: the figure that gives a solution when it is changed to `nearestValue`, if any does.
     * @type {Figure | null}
     */
    nearestFigure: Figure | null;
    nearestValue: number;
    from: Vec3;
    /** The point of impact. */
    to: Vec3;
    /** For a physics body, `forPhysics` corrects it. */
    launchVelocity: Vec3;
    wind: Vec3;
    duration: number;
    gravity: number;
    /** The factor on gravity after the top. */
    fall: number;
    drag: number;
    get upward(): number;
    /** When it is highest: at an end if the flight has no top. */
    get apexTime(): number;
    /**
     * Exactly `from` up to time 0, and exactly `to` from `duration` on.
     * @template {Vector} T
     * @param {number} time
     * @param {T} out
     */
    position<T extends Vector>(time: number, out: T): T;
    /**
     * Zero before time 0 and after `duration`.
     * @template {Vector} T
     * @param {number} time
     * @param {T} out
     */
    velocity<T extends Vector>(time: number, out: T): T;
    /**
     * Any of the figures, whether it was given or derived.
     * @param {Figure} figure
     */
    measure(figure: Figure): number;
}
export type Vector = import("./maths.js").Vector;
export type Figure = "gravity" | "duration" | "upwardVelocity" | "apex" | "angle" | "speed" | "groundSpeed";
import { Vec3 } from "./maths.js";
