/**
 * Fills a pose. `travel` gets the velocity as if the object were not at rest.
 * @param {Copy} copy
 * @param {Moment} at
 * @param {Pose} out
 * @param {Vector} travel
 */
export function readPose(copy: Copy, at: Moment, out: Pose, travel: Vector): void;
/** @typedef {import("./channel.js").Channel} Channel */
/** @typedef {import("./maths.js").Vector} Vector */
/**
 * @typedef {object} Copy One object that plays a track, or a part that it rides on or looks at.
 * @property {number} start
 * @property {number} lag How much later it starts than the first copy that shares its keys.
 * @property {number} duration
 * @property {import("./moment.js").Loop} loop
 * @property {number} loopFrom Later passes begin this many seconds in, after an entrance.
 * @property {number} period For a track that is fired `at` a marker: how often this copy is fired again, or 0.
 * @property {number} speed It plays its keys this many times as fast.
 * @property {import("./pattern.js").Pattern | null} pattern Of an emitter.
 * @property {number} shot Its place in that.
 * @property {Vector} offset
 * @property {Channel} position
 * @property {import("./channels.js").RotationChannel} rotation
 * @property {readonly import("./compose.js").Step[]} steps
 * @property {number} depth How deep its parts are nested.
 * @property {number} cost The steps that one pose takes, in its parts too.
 * @property {readonly import("./crossings.js").Marker[]} markers Sorted by time.
 * @property {boolean} onlyDuring
 * @property {number[]} hidden
 * @property {readonly {info: import("./channels.js").ChannelInfo, keys: Channel}[]} channels
 * @property {readonly {name: string, keys: Channel}[]} custom The designer's channels.
 * @property {number} aspect
 * @property {boolean} hasScale False when its scale is always 1.
 * @property {boolean} rides A part moves it: one that it rides on, or adds.
 * @property {Vector | null} front
 * @property {Vector | null} turnAxis
 */
/** Where an object is at one instant. Make one and have it filled again and again. */
export class Pose {
    position: Vec3;
    /** Units a second; zero at rest. */
    velocity: Vec3;
    rotation: Quat;
    scale: Vec3;
    /** Half the height of an orthographic camera's view; 0 for anything else. */
    size: number;
    /** A perspective camera's vertical field of view in degrees; 0 for anything else. */
    fov: number;
    /** A camera's picture's width over its height; 0 for anything else. */
    aspect: number;
    /** @type {"idle" | "walk" | "run"} Of a feed; idle for anything else. */
    gait: "idle" | "walk" | "run";
    visible: boolean;
}
/**
 * One object's motion as a function of scene time. It rests in its first pose before its start, and in its last
 * after its end. A `copy` counts from 0, the track itself; one past the last means the last.
 */
export class Track {
    /**
     * Tracks come from a `Clip`.
     * @param {string} name
     * @param {string} data
     * @param {readonly Copy[]} copies
     * @param {import("./anchor.js").Anchor | null} [fromAnchor]
     * @param {import("./anchor.js").Anchor | null} [toAnchor]
     */
    constructor(name: string, data: string, copies: readonly Copy[], fromAnchor?: import("./anchor.js").Anchor | null, toAnchor?: import("./anchor.js").Anchor | null);
    /** @readonly */
    readonly name: string;
    /**
     * The designer's JSON as text; empty when there is none.
     * @readonly
     */
    readonly data: string;
    /**
     * Each has its `start`, `duration`, `loop` and `markers`.
     * @readonly
     */
    readonly copies: readonly Copy[];
    /**
     * The anchor to which its start is tied, if any.
     * @readonly
     */
    readonly fromAnchor: import("./anchor.js").Anchor | null;
    /**
     * The anchor to which its end is tied, if any.
     * @readonly
     */
    readonly toAnchor: import("./anchor.js").Anchor | null;
    /**
     * The values that it carries. Its `scale` and `rotation`, and a lens's `fov` or `size`, are in the pose too.
     * @readonly
     * @type {readonly TrackChannel[]}
     */
    readonly channels: readonly TrackChannel[];
    /** @type {import("./missile.js").MissileSettings | null} For a `Missile`; null unless the track is one. */
    missile: import("./missile.js").MissileSettings | null;
    /** @private */
    private shots;
    /**
     * Throws a `ClipError` if there is none of that name.
     * @param {string} name
     */
    channel(name: string): TrackChannel;
    /** @param {number} [index] */
    copy(index?: number): Copy;
    /**
     * The cheapest query.
     * @template {Vector} T
     * @param {number} time
     * @param {T} out
     * @param {number} [copy]
     */
    position<T extends Vector>(time: number, out: T, copy?: number): T;
    /**
     * Writes x, y and z of every copy, shown or not, as far as they fit. Gives how many copies that is.
     * @param {number} time
     * @param {Float32Array | Float64Array} floats
     */
    positions(time: number, floats: Float32Array | Float64Array): number;
    /**
     * @param {number} time
     * @param {Pose} [out] Without it a new pose is made.
     * @param {number} [copy]
     */
    pose(time: number, out?: Pose, copy?: number): Pose;
}
export type Channel = import("./channel.js").Channel;
export type Vector = import("./maths.js").Vector;
/**
 * One object that plays a track, or a part that it rides on or looks at.
 */
export type Copy = {
    start: number;
    /**
     * How much later it starts than the first copy that shares its keys.
     */
    lag: number;
    duration: number;
    loop: import("./moment.js").Loop;
    /**
     * Later passes begin this many seconds in, after an entrance.
     */
    loopFrom: number;
    /**
     * For a track that is fired `at` a marker: how often this copy is fired again, or 0.
     */
    period: number;
    /**
     * It plays its keys this many times as fast.
     */
    speed: number;
    /**
     * Of an emitter.
     */
    pattern: import("./pattern.js").Pattern | null;
    /**
     * Its place in that.
     */
    shot: number;
    offset: Vector;
    position: Channel;
    rotation: import("./channels.js").RotationChannel;
    steps: readonly import("./compose.js").Step[];
    /**
     * How deep its parts are nested.
     */
    depth: number;
    /**
     * The steps that one pose takes, in its parts too.
     */
    cost: number;
    /**
     * Sorted by time.
     */
    markers: readonly import("./crossings.js").Marker[];
    onlyDuring: boolean;
    hidden: number[];
    channels: readonly {
        info: import("./channels.js").ChannelInfo;
        keys: Channel;
    }[];
    /**
     * The designer's channels.
     */
    custom: readonly {
        name: string;
        keys: Channel;
    }[];
    aspect: number;
    /**
     * False when its scale is always 1.
     */
    hasScale: boolean;
    /**
     * A part moves it: one that it rides on, or adds.
     */
    rides: boolean;
    front: Vector | null;
    turnAxis: Vector | null;
};
import { Moment } from "./moment.js";
import { Vec3 } from "./maths.js";
import { Quat } from "./maths.js";
import { TrackChannel } from "./track-channel.js";
