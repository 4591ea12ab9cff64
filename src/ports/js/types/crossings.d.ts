/** Walks through one copy's marker crossings between two scene times. */
export class Crossings {
    /** @param {import("./moment.js").Clock & {markers: readonly Marker[]}} pass */
    constructor(pass: import("./moment.js").Clock & {
        markers: readonly Marker[];
    });
    pass: import("./moment.js").Clock & {
        markers: readonly Marker[];
    };
    place: Place;
    to: number;
    way: number;
    /** @type {Marker | null} Null once there are no more. */
    marker: Marker | null;
    /**
     * Goes to the first crossing after `step.from`, or at it if `step.fresh`.
     * @param {{from: number, to: number, fresh: boolean}} step
     */
    begin(step: {
        from: number;
        to: number;
        fresh: boolean;
    }): void;
    next(): void;
}
export type Marker = {
    name: string;
    /**
     * Seconds after the track's start.
     */
    time: number;
    /**
     * The designer's JSON as text; empty when there is none.
     */
    data: string;
};
/** Orders crossings by time, then lap, then rank. No query changes it, so none is missed or told twice. */
declare class Place {
    time: number;
    lap: number;
    rank: number;
    /** @param {Place} other */
    compare(other: Place): 0 | 1 | -1;
    /** @param {Place} other */
    copy(other: Place): void;
}
export {};
