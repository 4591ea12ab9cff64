/**
 * Null if the flight is a miss, a number is out of range, or the damping would stop the body dead.
 * @param {import("./flight.js").Flight} flight
 * @param {PhysicsSettings} settings
 * @param {SteppedFlight} [out] Without it a new one is made.
 * @throws {RangeError} For an engine that is not known.
 */
export function forPhysics(flight: import("./flight.js").Flight, settings: PhysicsSettings, out?: SteppedFlight): SteppedFlight | null;
/** A body that is given this velocity, gravity and damping at `from` is on the flight's target after its duration. */
export class SteppedFlight {
    from: Vec3;
    velocity: Vec3;
    /** Downwards. */
    gravity: number;
    /** Linear. */
    damping: number;
    step: number;
    /** @type {PhysicsEngine} */
    engine: PhysicsEngine;
    /**
     * Where the engine has the body. Between two steps, on the straight line.
     * @template {Vector} T
     * @param {number} time
     * @param {T} out
     */
    position<T extends Vector>(time: number, out: T): T;
}
export type Vector = import("./maths.js").Vector;
/**
 * Planck.js is "box2d", Ammo.js is "bullet", and Phaser's Arcade is "euler".
 */
export type PhysicsEngine = "none" | "unreal" | "unity" | "unity2d" | "godot" | "jolt" | "box2d" | "box2d3" | "bullet" | "cannon" | "rapier" | "euler";
export type PhysicsSettings = {
    engine: PhysicsEngine;
    /**
     * Seconds. Without it, the engine's default.
     */
    step?: number | undefined;
    /**
     * Without it, the one that slows a body as the flight's drag does; or with no drag, the
     * engine's default.
     */
    damping?: number | undefined;
};
import { Vec3 } from "./maths.js";
