/**
 * Finds the shortest flight times at which a miss is zero. Steps from 0.1 ms to 10,000 s by 2%, bisects each change
 * of sign, and looks into each dip for a pair of roots or a touch.
 */
export class FlightTimeSearch {
    /** @param {Problem} problem */
    constructor(problem: Problem);
    problem: Problem;
    count: number;
    wanted: number;
    /** The last root found. */
    root: number;
    /** The acceptable time with the smallest miss; 0 if there was none. */
    nearest: number;
    smallest: number;
    scale: number;
    /**
     * @param {number} wanted How many roots to stop at.
     * @param {number} scale A usual size of a miss.
     */
    run(wanted: number, scale: number): void;
    /**
     * @private
     * @param {number} time
     * @param {number} miss
     */
    private note;
    /**
     * @private
     * @param {number} time
     */
    private keep;
    /**
     * @private
     * @param {number} early
     * @param {number} late
     */
    private bisect;
    /**
     * @private
     * @param {number} early
     * @param {number} late
     * @param {number} sign
     */
    private lookIntoDip;
}
export type Problem = {
    /**
     * How far a flight of this time is from the given figure.
     */
    miss: (time: number) => number;
    accepts: (time: number) => boolean;
};
