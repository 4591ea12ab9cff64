/**
 * The distance for each unit of acceleration: t²/2 without drag.
 * @param {number} time
 * @param {number} drag
 */
export function pushed(time: number, drag: number): number;
/**
 * The distance for each unit of velocity: t without drag.
 * @param {number} time
 * @param {number} drag
 */
export function coasted(time: number, drag: number): number;
/**
 * The share of the velocity that is left.
 * @param {number} time
 * @param {number} drag
 */
export function kept(time: number, drag: number): number;
