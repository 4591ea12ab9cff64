/** Keeps targets in view, as a camera track does in the editor. */
export class CameraRig {
    /** @param {CameraSettings} [settings] */
    constructor(settings?: CameraSettings);
    /** @private */
    private settings;
    /** @private */
    private pan;
    /** @private */
    private zoom;
    /** @private */
    private placed;
    /** @readonly */
    readonly position: Vec3;
    /**
     * The point that it looks at.
     * @readonly
     */
    readonly centre: Vec3;
    /**
     * Turns +Z to the way it looks, and +Y to the top of the picture.
     * @readonly
     * @type {Quat}
     */
    readonly rotation: Quat;
    /** @private */
    private axes;
    /** Half the height of the view at the centre. */
    get size(): number;
    /**
     * Cuts to the targets, at rest.
     * @param {readonly Vector[]} targets
     */
    reset(targets: readonly Vector[]): void;
    /**
     * Takes one damping step towards the targets; the first is a cut. A target that is not finite is left out, and
     * with none the goals stay as they were.
     * @param {readonly Vector[]} targets
     * @param {number} seconds
     */
    step(targets: readonly Vector[], seconds: number): void;
    /**
     * @private
     * @param {readonly Vector[]} targets
     */
    private aim;
    /** @private */
    private standBack;
}
export type Vector = import("./maths.js").Vector;
/**
 * A document's camera track has these keys, so it can be given as it is.
 */
export type CameraSettings = {
    /**
     * Euler degrees.
     */
    rotation?: number[] | {
        x: number;
        y: number;
        z?: number;
    } | undefined;
    /**
     * Back from the centre.
     */
    distance?: number | undefined;
    /**
     * Of the centre; "follow" is the targets' mean.
     */
    height?: number | "follow" | undefined;
    /**
     * Roughly the seconds that it takes to catch up.
     */
    dampTime?: number | undefined;
    /**
     * Room left around the targets.
     */
    edgeBuffer?: number | undefined;
    /**
     * Sizes are half the view's height.
     */
    minSize?: number | undefined;
    maxSize?: number | undefined;
    aspect?: number | undefined;
    /**
     * Vertical degrees. With it the camera moves back instead of growing.
     */
    fov?: number | undefined;
};
import { Vec3 } from "./maths.js";
import { Quat } from "./maths.js";
