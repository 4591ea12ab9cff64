/**
 * @typedef {object} Vertical
 * @property {number} upward The velocity at time 0.
 * @property {number} gravity
 * @property {number} fall
 */
/**
 * 0 if it falls from the start, and endless if it never turns down.
 * @param {Vertical} v
 */
export function topTime(v: Vertical): number;
/**
 * @param {Vertical} v
 * @param {number} time
 */
export function heightAt(v: Vertical, time: number): number;
/**
 * @param {Vertical} v
 * @param {number} time
 */
export function climbAt(v: Vertical, time: number): number;
/**
 * When it is at a height on its way down; 0 if it never is.
 * @param {Vertical} v
 * @param {number} rise
 */
export function timeDownTo(v: Vertical, rise: number): number;
/**
 * The upward velocity with which it has risen by `rise` after `duration`.
 * @param {Vertical} v
 * @param {number} rise
 * @param {number} duration
 */
export function upwardFor(v: Vertical, rise: number, duration: number): number;
/**
 * The gravity with which it does so.
 * @param {Vertical} v
 * @param {number} rise
 * @param {number} duration
 */
export function gravityFor(v: Vertical, rise: number, duration: number): number;
/**
 * The flight time under a gravity of 1, with a top that is `apex` above the higher end.
 * @param {number} apex
 * @param {number} fall
 * @param {number} rise
 */
export function unitApexTime(apex: number, fall: number, rise: number): number;
export type Vertical = {
    /**
     * The velocity at time 0.
     */
    upward: number;
    gravity: number;
    fall: number;
};
