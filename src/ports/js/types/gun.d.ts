/** Fires an emitter's pattern from a real gunner at a real target. Only making one allocates. */
export class Gun {
    /**
     * Its clock starts at the first burst. Throws a `ClipError` if the track is not an emitter.
     * @param {import("./track.js").Track} track
     */
    constructor(track: import("./track.js").Track);
    /** @readonly */
    readonly track: import("./track.js").Track;
    /**
     * The most shots that can be in flight at once.
     * @readonly
     */
    readonly capacity: number;
    /** @private */
    private pattern;
    /**
     * Those in flight lie between `head` and `tail`, oldest first. Old ones leave at the head for nothing, and a gap
     * is closed by moving those before it.
     * @private
     */
    private fired;
    /**
     * Scene times; minus infinity once removed.
     * @private
     */
    private ends;
    /** @private */
    private slots;
    /**
     * Begins with a heap of the bursts that are still `due`, the earliest on top.
     * @private
     */
    private queue;
    /** @private */
    private rounds;
    /** @private */
    private leavings;
    /** @private */
    private clock;
    /** The seconds since its first burst. */
    get time(): number;
    /** How many shots are in flight. */
    get count(): number;
    /** Whether it has fired all, and no shot is left. A pattern that loops finishes only after `ceaseFire`. */
    get finished(): boolean;
    /** No more bursts fire; shots in flight go on. */
    ceaseFire(): void;
    /** Begins again, with no shots. */
    restart(): void;
    /**
     * A burst that falls inside the step is already on its way at the step's end. Time never runs backwards.
     * @param {number} seconds
     * @param {GunPlaces} [places]
     */
    advance(seconds: number, places?: GunPlaces): void;
    /**
     * Writes x, y and z of each shot in flight, oldest first, as far as they fit. Gives how many shots that is.
     * @param {Float32Array | Float64Array} floats
     */
    positions(floats: Float32Array | Float64Array): number;
    /**
     * That shot hit something. All indices hold until the next `advance` or `positions`.
     * @param {number} index
     */
    remove(index: number): void;
    /**
     * Which of the track's copies that shot is. It stays the same while the shot flies, and no other has it.
     * @param {number} index
     */
    copy(index: number): number;
    /**
     * With what the channels do to it. Not visible if there is no such shot.
     * @param {number} index
     * @param {Pose} [out] Without it a new pose is made.
     */
    pose(index: number, out?: Pose): Pose;
    /**
     * Puts a shot's numbers for one of the track's channels, such as "opacity", in `out`.
     * @template {{[index: number]: number}} T
     * @param {string} name
     * @param {number} index
     * @param {T} out
     */
    read<T extends {
        [index: number]: number;
    }>(name: string, index: number, out: T): T;
    /**
     * @private
     * @param {number} index
     */
    private has;
    /**
     * Sets the moment to a shot's, and gives its copy.
     * @private
     * @param {number} index
     */
    private wind;
    /**
     * @private
     * @param {number} place In the heap.
     */
    private sink;
    /**
     * @private
     * @param {number} burst
     * @param {number} other
     */
    private precedes;
    /** @private */
    private dropEnded;
    /**
     * @private
     * @param {number} first
     * @param {number} end
     * @param {number} to
     */
    private move;
    /**
     * A copy's flight that has only its last instant left gives way to its next.
     * @private
     * @param {number} burst
     */
    private dropEarlierFlights;
    /**
     * @private
     * @param {number} burst
     * @param {GunPlaces | undefined} places
     */
    private fire;
}
export type Vector = import("./maths.js").Vector;
/**
 * Without a z it is 0.
 */
export type GunVector = {
    x: number;
    y: number;
    z?: number;
} | ArrayLike<number>;
/**
 * What the bursts of one step read. What is left out is where the designer put it.
 */
export type GunPlaces = {
    from?: GunVector | null | undefined;
    /**
     * For a pattern that has an `aim`.
     */
    aim?: GunVector | null | undefined;
    /**
     * The gunner's direction, for one that is `relative`.
     */
    facing?: GunVector | null | undefined;
};
import { Pose } from "./track.js";
