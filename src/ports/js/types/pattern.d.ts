/** Where a burst leaves from, what it aims at, and the bearing in radians that follows. */
export class Leaving {
    muzzle: Vec3;
    target: Vec3;
    facing: number;
    yaw: number;
    pitch: number;
}
export class Pattern {
    /**
     * @param {Field} field
     * @param {Copy} track Its keys are the first shape.
     * @param {readonly (readonly Copy[])[]} parts
     * @param {(entry: Field) => Copy} readKeys
     */
    constructor(field: Field, track: Copy, parts: readonly (readonly Copy[])[], readKeys: (entry: Field) => Copy);
    /** Of shots in a burst: shot i of burst b is b * count + i. */
    count: number;
    flat: boolean;
    tilts: boolean;
    relative: boolean;
    done: number;
    front: Vec3;
    from: Place;
    aim: Place | null;
    times: Float64Array<ArrayBuffer>;
    periods: Float64Array<ArrayBuffer>;
    hidden: Float64Array<ArrayBuffer>;
    sources: Float64Array<ArrayBuffer>;
    facings: Float64Array<ArrayBuffer>;
    headings: Float64Array<ArrayBuffer>;
    pitches: Float64Array<ArrayBuffer>;
    speeds: Float64Array<ArrayBuffer>;
    shapes: import("./track.js").Copy[];
    sways: import("./track.js").Copy[];
    shapeOf: Int32Array<ArrayBuffer>;
    /** The seconds of each shot's way, and those until it is stopped. */
    wholes: Float64Array<ArrayBuffer>;
    lives: Float64Array<ArrayBuffer>;
    /** The change to the clip's axes, if there is one. */
    conversion: import("./compose.js").Step;
    /** Of the firing that was last read. */
    leaving: Leaving;
    lastBurst: number;
    lastRound: number;
    /** What reading its places takes: how deep their parts are nested, and the steps in them. */
    get cost(): {
        depth: number;
        steps: number;
    };
    /**
     * Its shots, as the track's copies.
     * @returns {Copy[]}
     */
    copies(): Copy[];
    /**
     * Puts in `leaving` what the designer's places are for one firing of a burst.
     * @param {number} burst
     * @param {{round: number}} firing Counts those before it.
     * @param {number} depth
     */
    read(burst: number, firing: {
        round: number;
    }, depth: number): void;
    /**
     * @private
     * @param {Place} place
     * @param {number} burst
     * @param {{round: number}} firing
     * @param {number} depth
     */
    private readPlace;
    /**
     * @param {Vector} direction Of the gunner.
     * @param {Leaving} leaving
     */
    face(direction: Vector, leaving: Leaving): void;
    /**
     * Works out the bearing from the places.
     * @param {Leaving} leaving
     */
    takeAim(leaving: Leaving): void;
    /**
     * @param {number} shot
     * @param {Leaving} leaving
     * @param {Quat} out Pitches the front upwards, then turns it towards the side.
     */
    turnOf(shot: number, leaving: Leaving, out: Quat): void;
    /**
     * Turns and moves what a shot's keys give.
     * @param {Copy} own
     * @param {Moment} at
     * @param {{position: Vector, rotation: Quat}} out
     * @param {Vector} travel
     * @param {number} depth
     */
    fire(own: Copy, at: Moment, { position, rotation }: {
        position: Vector;
        rotation: Quat;
    }, travel: Vector, depth: number): void;
}
export type Field = import("./field.js").Field;
export type Vector = import("./maths.js").Vector;
export type Copy = import("./track.js").Copy;
import { Vec3 } from "./maths.js";
/** A muzzle or a target: a row for each burst, or a place in the frame of a part. */
declare class Place {
    /**
     * @param {Field} field
     * @param {number} bursts
     * @param {readonly (readonly Copy[])[]} parts The copies of each.
     */
    constructor(field: Field, bursts: number, parts: readonly (readonly Copy[])[]);
    /** One for each source copy; none if it has rows. */
    copies: readonly import("./track.js").Copy[];
    offset: Vec3;
    x: Float64Array<ArrayBuffer>;
    y: Float64Array<ArrayBuffer>;
    z: Float64Array<ArrayBuffer>;
    position: Vec3;
    rotation: Quat;
    moment: Moment;
}
import { Quat } from "./maths.js";
import { Moment } from "./moment.js";
export {};
