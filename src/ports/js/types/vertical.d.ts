/** Height under drag and a gravity that is multiplied by `fall` after the top. */
export class Vertical {
    /** The velocity at time 0. */
    upward: number;
    gravity: number;
    drag: number;
    fall: number;
    /** @param {{launchVelocity: {y: number}, gravity: number, fall: number, drag: number}} flight */
    take(flight: {
        launchVelocity: {
            y: number;
        };
        gravity: number;
        fall: number;
        drag: number;
    }): this;
    /** 0 if it falls from the start, and endless if it never turns down. */
    topTime(): number;
    /** @param {number} time */
    height(time: number): number;
    /** @param {number} time */
    climb(time: number): number;
    /**
     * When it is at a height on its way down; 0 if it never is.
     * @param {number} rise
     */
    timeDownTo(rise: number): number;
    /**
     * Sets and gives the upward velocity whose top is at that height.
     * @param {number} top
     */
    reach(top: number): number;
    /**
     * The flight time with a top that is `apex` above the higher end. Sets the upward velocity.
     * @param {number} apex
     * @param {number} rise
     */
    timeOver(apex: number, rise: number): number;
    /**
     * Sets the upward velocity with which it has risen by `rise` after `duration`.
     * @param {number} rise
     * @param {number} duration
     */
    solveForUpward(rise: number, duration: number): void;
    /**
     * Sets the gravity with which it does so.
     * @param {number} rise
     * @param {number} duration
     */
    solveForGravity(rise: number, duration: number): void;
    /**
     * Sets both, so that it also has that apex.
     * @param {number} apex
     * @param {number} rise
     * @param {number} duration
     */
    solveForBoth(apex: number, rise: number, duration: number): void;
    /**
     * One step of Newton's method on the upward velocity. True when no more are needed.
     * @private
     * @param {number} change
     */
    private settles;
    /**
     * From the top, or from the start if it is sinking by then.
     * @private
     * @param {number} drop
     */
    private timeToDrop;
}
