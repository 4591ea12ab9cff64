/** @typedef {"once" | "repeat" | "pingpong"} Loop */
/**
 * @typedef {object} Clock
 * @property {number} start The scene time at which the first pass begins.
 * @property {number} duration
 * @property {Loop} loop
 * @property {number} loopFrom Later passes begin this many seconds in, after an entrance.
 * @property {number} period A single pass is fired again this often, and rests between; 0 if never.
 * @property {number} speed It plays its keys this many times as fast.
 */
/** A scene time as one copy of a track sees it. */
export class Moment {
    scene: number;
    /** Into the keys, from 0 to their duration. */
    time: number;
    /** Seconds of motion so far, over all passes. */
    elapsed: number;
    /** Rates are read just before `time`. */
    before: boolean;
    backward: boolean;
    resting: boolean;
    lapped: boolean;
    /** How often this copy was fired before. */
    round: number;
    /** @type {import("./pattern.js").Leaving | null} For a shot that a game has fired from its own places. */
    leaving: import("./pattern.js").Leaving | null;
    /**
     * Works out the rest from `scene`. At the instant a pass ends, that is the pass's last moment.
     * @param {Clock} clock
     */
    read(clock: Clock): void;
}
export type Loop = "once" | "repeat" | "pingpong";
export type Clock = {
    /**
     * The scene time at which the first pass begins.
     */
    start: number;
    duration: number;
    loop: Loop;
    /**
     * Later passes begin this many seconds in, after an entrance.
     */
    loopFrom: number;
    /**
     * A single pass is fired again this often, and rests between; 0 if never.
     */
    period: number;
    /**
     * It plays its keys this many times as fast.
     */
    speed: number;
};
