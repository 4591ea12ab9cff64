/**
 * @param {Vector} from
 * @param {Vector} out
 */
export function copyVector(from: Vector, out: Vector): void;
/**
 * @param {Vector} a
 * @param {Vector} b
 */
export function dot(a: Vector, b: Vector): number;
/**
 * @param {Vector} a
 * @param {Vector} b
 * @param {Vector} out
 */
export function cross(a: Vector, b: Vector, out: Vector): void;
/**
 * Adds `factor` times `v` to `out`.
 * @param {Vector} out
 * @param {Vector} v
 * @param {number} factor
 */
export function addScaled(out: Vector, v: Vector, factor: number): void;
/** @param {Vector} v */
export function isUsable(v: Vector): boolean;
/**
 * @param {Quat} q
 * @param {Vector} v
 * @param {Vector} out Not `v`.
 */
export function rotate(q: Quat, v: Vector, out: Vector): void;
/**
 * @param {Quat} a
 * @param {Quat} b Acts first.
 * @param {Quat} out May be either.
 */
export function multiply(a: Quat, b: Quat, out: Quat): void;
/**
 * Changes a rotation so that `front` points along `travel`: a tilt towards `axis`, then a turn about it.
 * @param {Quat} rotation
 * @param {Vector} front
 * @param {Vector} travel
 * @param {Vector} axis
 */
export function steer(rotation: Quat, front: Vector, travel: Vector, axis: Vector): void;
/** @typedef {{x: number, y: number, z: number}} Vector Anything with x, y and z, such as an engine's own vector. */
export const unset: 0.5;
export class Vec3 {
    x: number;
    y: number;
    z: number;
}
export class Quat {
    x: number;
    y: number;
    z: number;
    w: number;
}
/** Beyond this, in units or seconds, a number is as good as infinite: sums and squares of it might be. */
export const farthest: 1000000000000000;
/**
 * Anything with x, y and z, such as an engine's own vector.
 */
export type Vector = {
    x: number;
    y: number;
    z: number;
};
