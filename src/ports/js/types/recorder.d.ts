/** Notes where a real object was, as a table that Arcline imports as a feed. */
export class Recorder {
    /**
     * @param {{width: number, height: number}} [screen] For a 2D game that counts down from its top left corner.
     * Positions are then written as a document with that screen frame has them.
     */
    constructor(screen?: {
        width: number;
        height: number;
    });
    /** @private */
    private screen;
    /** @private */
    private rows;
    /** @private */
    private latest;
    /**
     * Leaves out what is not finite, or not later than the last.
     * @param {number} seconds
     * @param {{x: number, y: number, z?: number}} position
     */
    add(seconds: number, { x, y, z }: {
        x: number;
        y: number;
        z?: number;
    }): void;
    csv(): string;
}
