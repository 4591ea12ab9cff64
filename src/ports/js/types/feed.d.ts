/** @typedef {import("./maths.js").Vector} Vector */
/**
 * @typedef {object} FeedSettings A document's feed track has these keys, so it can be given as it is.
 * @property {"chase" | "buffered"} [method]
 * @property {number} [interval] The usual seconds between fixes.
 * @property {number} [delay] For "buffered".
 * @property {boolean} [predict] For "chase".
 * @property {number} [predictLimit] Seconds.
 * @property {number} [snapDistance] A fix farther off than this is jumped to; 0 for never.
 * @property {number} [deadZone] A fix nearer than this to the last is ignored.
 * @property {number} [timeout] Seconds without a fix after which the object is hidden; 0 for never.
 * @property {boolean} [faceTarget]
 * @property {number} [walkSpeed]
 * @property {number} [runSpeed]
 */
/** What a FeedSmoother shows at one instant. */
export class FeedPose {
    position: Vec3;
    velocity: Vec3;
    rotation: Quat;
    /** @type {"idle" | "walk" | "run"} */
    gait: "idle" | "walk" | "run";
    /** False before the first fix, and after the timeout. */
    visible: boolean;
    /** It has passed its last fix and is guessing. */
    predicted: boolean;
}
/** Turns position reports into smooth movement, as a feed track does in the editor. Times are seconds on one clock. */
export class FeedSmoother {
    /**
     * @param {FeedSettings} [settings]
     * @param {"y" | "z"} [turnAxis] About Y its front is +Z. About Z, for a 2D game, it is +X.
     */
    constructor(settings?: FeedSettings, turnAxis?: "y" | "z");
    /** @private */
    private settings;
    /**
     * @private
     * @type {Leg[]}
     */
    private legs;
    /**
     * The last lasts until another fix comes.
     * @private
     * @type {{from: number, until: number}[]}
     */
    private absences;
    /** @private */
    private newest;
    /** @private */
    private accepted;
    /** @private */
    private arrival;
    /**
     * Takes a fix. However late it is, the object goes on from where it is shown. False if the fix changes no
     * movement: it is not finite, is older than another, is a repeat, or lies in the dead zone.
     * @param {number} time When it was measured. A time after `now` counts as `now`.
     * @param {Vector} position
     * @param {number} now
     */
    add(time: number, position: Vector, now: number): boolean;
    /**
     * For any time from the latest arrival on.
     * @param {number} now
     * @param {FeedPose} [out]
     */
    pose(now: number, out?: FeedPose): FeedPose;
    /**
     * @private
     * @param {Vector} from
     * @param {Vector} to
     * @param {number} now
     */
    private chase;
    /**
     * A leg is planned to end at its mean velocity. That is put right once the fix after it is known.
     * @private
     * @param {Vector} to
     * @param {number} now
     * @param {number} due
     */
    private queue;
    /**
     * @private
     * @param {Leg} leg
     */
    private append;
    /**
     * @private
     * @param {number} time
     */
    private legAt;
    /**
     * @private
     * @param {number} time
     */
    private headingAt;
    /**
     * @private
     * @param {Vector} from
     * @param {Vector} to
     * @param {number} time
     */
    private turnTowards;
}
export type Vector = import("./maths.js").Vector;
/**
 * A document's feed track has these keys, so it can be given as it is.
 */
export type FeedSettings = {
    method?: "chase" | "buffered" | undefined;
    /**
     * The usual seconds between fixes.
     */
    interval?: number | undefined;
    /**
     * For "buffered".
     */
    delay?: number | undefined;
    /**
     * For "chase".
     */
    predict?: boolean | undefined;
    /**
     * Seconds.
     */
    predictLimit?: number | undefined;
    /**
     * A fix farther off than this is jumped to; 0 for never.
     */
    snapDistance?: number | undefined;
    /**
     * A fix nearer than this to the last is ignored.
     */
    deadZone?: number | undefined;
    /**
     * Seconds without a fix after which the object is hidden; 0 for never.
     */
    timeout?: number | undefined;
    faceTarget?: boolean | undefined;
    walkSpeed?: number | undefined;
    runSpeed?: number | undefined;
};
import { Vec3 } from "./maths.js";
import { Quat } from "./maths.js";
