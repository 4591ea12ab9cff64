/**
 * Reads what `arcline export --to clip` wrote. Throws a `ClipError` that says what is wrong and what to do.
 * @param {string | ArrayBuffer | Uint8Array | object} json The file's text, its bytes in UTF-8 or UTF-16, or what
 *   `JSON.parse` made of it.
 */
export function parseClip(json: string | ArrayBuffer | Uint8Array | object): Clip;
/** An exported clip's tracks. It never changes, so any number of players may share it. */
export class Clip {
    /**
     * Clips come from `parseClip`.
     * @param {readonly Track[]} tracks
     * @param {Field} root
     * @param {readonly import("./anchor.js").Anchor[]} anchors
     */
    constructor(tracks: readonly Track[], root: Field, anchors: readonly import("./anchor.js").Anchor[]);
    /** @readonly */
    readonly tracks: readonly Track[];
    /**
     * Those among its tracks, and those to which an end of one is tied.
     * @readonly
     */
    readonly anchors: readonly import("./anchor.js").Anchor[];
    /**
     * The `--axes` that it was exported with. With the plane, that is what a `SpritePose` needs.
     * @readonly
     */
    readonly axes: "screen" | "document" | "unity" | "godot" | "three" | "unreal";
    /**
     * Of a 2D document.
     * @readonly
     */
    readonly plane: "xy" | "xz" | undefined;
    /**
     * A 2D document's screen frame, in the clip's units.
     * @readonly
     */
    readonly frame: {
        width: number;
        height: number;
    } | undefined;
    /**
     * Throws a `ClipError` if there is none of that name.
     * @param {string} name
     */
    track(name: string): Track;
}
export type Copy = import("./track.js").Copy;
import { Track } from "./track.js";
import { Field } from "./field.js";
