/**
 * Reads what `arcline export --to clip` wrote. Throws a `ClipError` that says what is wrong and what to do.
 * @param {string | ArrayBuffer | Uint8Array | object} json The file's text, its bytes in UTF-8 or UTF-16, or what
 *   `JSON.parse` made of it.
 */
export function parseClip(json: string | ArrayBuffer | Uint8Array | object): Clip;
/** A clip that cannot be read, or a track that it does not have. */
export class ClipError extends Error {
    /** @param {string} message */
    constructor(message: string);
}
/** An exported clip's tracks. It never changes, so any number of players may share it. */
export class Clip {
    /**
     * Clips come from `parseClip`.
     * @param {readonly Track[]} tracks
     */
    constructor(tracks: readonly Track[]);
    /** @readonly */
    readonly tracks: readonly Track[];
    /**
     * Throws a `ClipError` if there is none of that name.
     * @param {string} name
     */
    track(name: string): Track;
}
export type Copy = import("./track.js").Copy;
import { Track } from "./track.js";
