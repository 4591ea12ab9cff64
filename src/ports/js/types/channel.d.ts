/** A time that means a key, such as 0.3 - 0.1, may miss it by this much. */
export const slack: 1e-10;
/** Cubic Hermite keys, kept as one polynomial a span, with a table that finds the span of a time at once. */
export class Channel {
    /**
     * @param {{times: number[], values: number[], in: number[], out: number[]}} keys Already checked.
     * @param {number} width How many numbers a value has.
     */
    constructor(keys: {
        times: number[];
        values: number[];
        in: number[];
        out: number[];
    }, width: number);
    width: number;
    times: Float64Array<ArrayBuffer>;
    /** For each key and each number of its value, four factors of the seconds since the key. */
    terms: Float64Array<ArrayBuffer>;
    begins: number;
    ends: number;
    slicesPerSecond: number;
    /** For each even slice of time, the last key of an earlier slice. */
    slices: Int32Array<ArrayBuffer>;
    /**
     * Makes the table that finds a span. With many more slices than keys, `keyAt` seldom has to search.
     * @param {number} count
     */
    slice(count: number): void;
    /**
     * The last key at or before a time from the first key's to just before the last's.
     * @param {number} time
     */
    keyAt(time: number): number;
    /**
     * Puts the value in `out[0…3]` and its rate in `out[4…7]`.
     * @param {{time: number, before: boolean}} at `before` chooses the earlier side of a jump or a corner.
     * @param {Float64Array} out
     * @param {boolean} [before] In place of `at.before`.
     */
    sample(at: {
        time: number;
        before: boolean;
    }, out: Float64Array, before?: boolean): void;
}
