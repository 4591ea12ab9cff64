export class FiredShots {
    /**
     * @param {import("./pattern.js").Pattern} pattern
     * @param {number} size
     */
    constructor(pattern: import("./pattern.js").Pattern, size: number);
    pattern: import("./pattern.js").Pattern;
    frames: Float32Array<ArrayBuffer>;
    clocks: Float64Array<ArrayBuffer>;
    /** Which of the pattern's shots is in each slot. */
    shots: Int32Array<ArrayBuffer>;
    /** The conversion as the three columns of a matrix, and an offset. */
    axes: Float64Array<ArrayBuffer>;
    /** Which of a way's numbers are to the front, to the side and up. */
    order: number[];
    /** Those directions in the clip's axes. */
    compass: Float64Array<ArrayBuffer>;
    level: boolean;
    chords: import("./chords.js").Chords | null | undefined;
    /**
     * @param {number} slot
     * @param {number} shot
     * @param {import("./pattern.js").Leaving} leaving
     * @param {{time: number, stops: boolean}} firing Unless it `stops`, the shot goes its whole way.
     */
    set(slot: number, shot: number, leaving: import("./pattern.js").Leaving, firing: {
        time: number;
        stops: boolean;
    }): void;
    /**
     * Moves the slots from `first` to before `end`, so that they begin at `to`.
     * @param {number} first
     * @param {number} end
     * @param {number} to
     */
    move(first: number, end: number, to: number): void;
    /**
     * Writes x, y and z for the slots from `first` to before `end`. Outside its flight a shot is at one of its ends.
     * @param {number} first
     * @param {number} end
     * @param {{now: number}} clock
     * @param {{[index: number]: number}} out
     */
    place(first: number, end: number, clock: {
        now: number;
    }, out: {
        [index: number]: number;
    }): void;
    /**
     * The slot after the last of a burst's shots, or `end`.
     * @private
     * @param {number} slot
     * @param {number} end
     */
    private endOfBurst;
    /**
     * For shots of scattered speeds. Stops at one whose chord does not fit, and gives the slot that it came to.
     * @private
     * @param {import("./chords.js").Chords} chords
     * @param {number} slot
     * @param {number} end
     * @param {{[index: number]: number}} out
     * @param {number} o
     */
    private placeOnChords;
    /**
     * The shots of a burst mostly share one place on the way.
     * @private
     * @param {import("./channel.js").Channel} way
     * @param {number} first
     * @param {number} end
     * @param {{[index: number]: number}} out
     * @param {number} o
     */
    private placeAlong;
}
/** Every shot of a pattern as the designer fires it, each in the slot of its number. */
export class DesignedShots {
    /**
     * @param {import("./pattern.js").Pattern} pattern
     * @param {readonly import("./moment.js").Clock[]} copies
     */
    constructor(pattern: import("./pattern.js").Pattern, copies: readonly import("./moment.js").Clock[]);
    fired: FiredShots;
    copies: readonly import("./moment.js").Clock[];
    /** Which firing of each burst the slots hold. */
    rounds: Float64Array<ArrayBuffer>;
    recurs: boolean;
    /**
     * @param {number} count
     * @param {{now: number}} clock
     * @param {{[index: number]: number}} out
     */
    placeAll(count: number, clock: {
        now: number;
    }, out: {
        [index: number]: number;
    }): void;
    /**
     * @private
     * @param {{now: number}} clock
     */
    private refire;
}
