/**
 * Null unless the pattern has many shots of one shape and of scattered speeds. All its guns share them.
 * @param {import("./pattern.js").Pattern} pattern
 * @param {number[]} order Which of a way's numbers are to the front, to the side and up.
 */
export function chordsOf(pattern: import("./pattern.js").Pattern, order: number[]): Chords | null | undefined;
export class Chords {
    /**
     * @param {{position: import("./channel.js").Channel, duration: number}} shape
     * @param {number[]} order
     * @param {number} factor Of lengths in the clip.
     */
    constructor({ position: way, duration }: {
        position: import("./channel.js").Channel;
        duration: number;
    }, order: number[], factor: number);
    perSecond: number;
    /**
     * For each chord, where its line is at time 0 to the front, to the side and up, then its speed in each. These are
     * not numbers where it does not fit, as at a corner. One more stays at the end.
     */
    lines: Float32Array<ArrayBuffer>;
}
