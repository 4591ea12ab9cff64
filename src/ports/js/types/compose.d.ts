/**
 * Multiplies a scale by those of the parts that are added.
 * @param {Copy} own
 * @param {Moment} at
 * @param {Vector} scale
 */
export function addScales(own: Copy, at: Moment, scale: Vector): void;
/**
 * @param {Copy} own
 * @param {Moment} at
 * @param {{position: Vector, rotation: Quat}} out
 * @param {Vector} travel Gets the velocity of the keys as if it were not at rest, without what a ride adds.
 * @param {number} depth
 */
export function readFrame(own: Copy, at: Moment, out: {
    position: Vector;
    rotation: Quat;
}, travel: Vector, depth: number): void;
/**
 * What a carrier adds depends on how it turns, so the velocity is taken from the position a microsecond on.
 * @param {Copy} own
 * @param {Moment} at
 * @param {{position: Vector, velocity: Vector}} pose
 */
export function readRiddenVelocity(own: Copy, at: Moment, { position, velocity }: {
    position: Vector;
    velocity: Vector;
}): void;
export type Vector = import("./maths.js").Vector;
export type Copy = import("./track.js").Copy;
/**
 * Something that is done to the pose that the keys give.
 */
export type Step = {
    kind: "look" | "spin" | "place" | "ride" | "turn" | "shift" | "axes" | "add";
    /**
     * What it looks at, rides on or adds.
     */
    part: Copy | null;
    byPass: boolean;
    delay: number;
    rate: number;
    offset: Vector;
    spin: Vector;
    factor: number;
    turn: Quat;
    twist: Quat;
    flat: boolean;
    roll: import("./channels.js").RotationChannel;
    shift: import("./channel.js").Channel | null;
    /**
     * It acts only between these times into the pass.
     */
    from: number;
    until: number;
};
import { Moment } from "./moment.js";
import { Quat } from "./maths.js";
