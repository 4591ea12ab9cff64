/**
 * Chases a target as a missile track does in the editor. It steers sixty times a second, however long the frames
 * are. Neither a frame nor firing again makes an object.
 */
export class Missile {
    /**
     * Fired as the settings say. Throws a `ClipError` for a track that is not a missile.
     * @param {Track | MissileSettings} [source]
     */
    constructor(source?: Track | MissileSettings);
    /** @private */
    private settings;
    /** @private */
    private firstDirection;
    /** @private */
    private turnAxis;
    /** @private */
    private front;
    /** @type {"flying" | "hit" | "missed"} */
    state: "flying" | "hit" | "missed";
    /** Seconds of flight. They stop at the instant of the hit. */
    time: number;
    speed: number;
    /** @readonly */
    readonly position: Vec3;
    /**
     * A unit vector; zero until it has seen a target, if it is fired at that.
     * @readonly
     */
    readonly direction: Vec3;
    /** @private */
    private steps;
    /** @private */
    private stepOrigin;
    /**
     * The target of this frame: a track, or else a straight line.
     * @private
     */
    private way;
    /**
     * Begins again from a place, at a target that is now there.
     * @param {Vector} from
     * @param {Vector} target
     * @param {Vector} [direction] In place of the designer's.
     */
    fire(from: Vector, target: Vector, direction?: Vector): void;
    /**
     * A vector is where the target is at the end of these seconds, having come straight from where it was last. A step
     * of no time moves it without that. While it is not finite the missile flies straight on.
     * @param {number} seconds
     * @param {Vector | Track} target A track is read at the missile's own scene time, whatever the frames are.
     */
    advance(seconds: number, target: Vector | Track): "flying" | "hit" | "missed";
    /**
     * @private
     * @param {Vector} from
     * @param {Vector} direction
     */
    private reset;
    /**
     * At the time asked, as are the next two.
     * @private
     * @param {Vector} out
     */
    private readTarget;
    /**
     * @private
     * @param {Vector} out
     */
    private readPosition;
    /**
     * @private
     * @param {Vector} out
     */
    private readGap;
    /** @private */
    private readSight;
    /** @private */
    private steer;
    /**
     * Adds to the gap how far the target goes until they first meet; nothing if they never do.
     * @private
     */
    private addLead;
    /**
     * Towards the gap, which is a unit vector by now.
     * @private
     */
    private turn;
    /**
     * Brings `times.until` forward to the first touch, if there is one. It goes by straight pieces, which are halved
     * where the target curves near the missile. A piece that is not straight however short it is holds a jump, in which
     * nothing is touched.
     * @private
     */
    private stopsAtTouch;
}
export type Vector = import("./maths.js").Vector;
/**
 * The keys of a missile track, with their defaults.
 */
export type MissileSettings = {
    speed?: number | undefined;
    /**
     * Degrees a second.
     */
    turnRate?: number | undefined;
    /**
     * Seconds before it begins to turn.
     */
    delay?: number | undefined;
    acceleration?: number | undefined;
    maxSpeed?: number | undefined;
    /**
     * It heads for where they would first meet.
     */
    lead?: boolean | undefined;
    hitRadius?: number | undefined;
    /**
     * Seconds after which it has missed.
     */
    duration?: number | undefined;
    from?: number[] | import("./maths.js").Vector | undefined;
    /**
     * Without it, at the target.
     */
    direction?: number[] | import("./maths.js").Vector | undefined;
    /**
     * What it turns about when the target is right behind it.
     */
    turnAxis?: number[] | import("./maths.js").Vector | undefined;
    /**
     * The scene time of its firing, for a target that is a track.
     */
    start?: number | undefined;
};
import { Vec3 } from "./maths.js";
import { Track } from "./track.js";
