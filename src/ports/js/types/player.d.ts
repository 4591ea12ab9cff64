/** One playback of a track. It begins playing at scene time 0, or earlier if the track or a marker is earlier. */
export class Player {
    /** @param {import("./track.js").Track} track */
    constructor(track: import("./track.js").Track);
    /** Change it with `replace`. */
    track: import("./track.js").Track;
    /** Scene seconds for each second given to `advance`. Below 0 it plays in reverse, back to its beginning. */
    speed: number;
    playing: boolean;
    /**
     * Called by `advance` for each marker passed, in the order of play and then of the copies. A step tells at
     * most 100,000 more than one pass of every copy has, so a tiny loop cannot hang a game.
     * @type {((marker: import("./crossings.js").Marker, copy: number, time: number) => void) | null}
     */
    onMarker: ((marker: import("./crossings.js").Marker, copy: number, time: number) => void) | null;
    /** @private */
    private step;
    /**
     * @private
     * @type {Crossings[]}
     */
    private pending;
    /**
     * Begins with a heap of the `queued` copies that have an event to tell.
     * @private
     */
    private queue;
    /** @private */
    private queued;
    /** @private */
    private mostEvents;
    /** @private */
    private fromAim;
    /** @private */
    private toAim;
    /** @private */
    private startShift;
    /** @private */
    private extraShift;
    /**
     * Goes on with a newer version of the track. The time, speed, pause, retargeting and listener stay. It fires no
     * marker and repeats none.
     * @param {import("./track.js").Track} track
     */
    replace(track: import("./track.js").Track): void;
    play(): void;
    pause(): void;
    /** Scene time. */
    get time(): number;
    /** Whether nothing more will happen in the direction of play. A loop never finishes forwards. */
    get finished(): boolean;
    /**
     * Jumps without events, and drops those not yet told. A marker at that very time comes with the next step.
     * @param {number} time
     */
    seek(time: number): void;
    /**
     * Moves time on unless paused.
     * @param {number} seconds
     */
    advance(seconds: number): void;
    /** @private */
    private tell;
    /**
     * Moves a copy down the heap until none below it comes sooner.
     * @private
     * @param {number} place
     */
    private sink;
    /**
     * @private
     * @param {number} copy
     * @param {number} other
     */
    private precedes;
    /**
     * @param {Pose} [out] Without it a new pose is made.
     * @param {number} [copy]
     */
    pose(out?: Pose, copy?: number): Pose;
    /**
     * At any scene time, retargeted.
     * @param {number} time
     * @param {Pose} [out]
     * @param {number} [copy]
     */
    poseAt(time: number, out?: Pose, copy?: number): Pose;
    /**
     * The first number of one of its track's channels, now.
     * @param {string} channel
     * @param {number} [copy]
     */
    value(channel: string, copy?: number): number;
    /**
     * Puts all that channel's numbers in `out`.
     * @template {import("./track-channel.js").Numbers} T
     * @param {string} channel
     * @param {T} out
     * @param {number} [copy]
     */
    read<T extends import("./track-channel.js").Numbers>(channel: string, out: T, copy?: number): T;
    /**
     * Gives a three.js object the present pose, and a camera its zoom too. Its scale is left alone unless the track has one.
     * @param {SceneObject} object
     * @param {number} [copy]
     */
    apply(object: SceneObject, copy?: number): void;
    /**
     * Bends the pass so that copy 0 goes from `from` to `to` in the same time; other copies bend as much.
     * A plain launch becomes the exact arc of the same gravity. What faces its travel turns with it.
     * @param {Vector} from
     * @param {Vector} to
     */
    retarget(from: Vector, to: Vector): void;
    /**
     * Retargets each end that is tied to the anchor of that name, which is now at `position`; the other end stays as
     * it is. False if neither is tied to it.
     * @param {string} name
     * @param {Vector} position
     */
    moveAnchor(name: string, position: Vector): boolean;
    /** @private */
    private bend;
    /**
     * @private
     * @param {Pose} out
     * @param {number} copy
     */
    private fill;
}
export type Vector = import("./maths.js").Vector;
/**
 * What `apply` needs of a three.js Object3D.
 */
export type SceneObject = {
    position: Vector;
    quaternion: {
        set(x: number, y: number, z: number, w: number): unknown;
    };
    scale: Vector;
    visible: boolean;
    /**
     * Of a PerspectiveCamera.
     */
    fov?: number | undefined;
    /**
     * Of an OrthographicCamera, as `bottom` is.
     */
    top?: number | undefined;
    bottom?: number | undefined;
    zoom?: number | undefined;
    /**
     * Of either.
     */
    updateProjectionMatrix?: (() => void) | undefined;
};
import { Pose } from "./track.js";
