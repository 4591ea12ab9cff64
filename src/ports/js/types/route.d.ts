/** A place on a route. */
export class RoutePlace {
    /** Along the route. */
    distance: number;
    position: Vec3;
}
/** The line that one pass of a track's copy 0 draws, measured by distance, for code that moves things itself. */
export class Route {
    /** @param {import("./track.js").Track} track */
    constructor(track: import("./track.js").Track);
    /** @readonly */
    readonly length: number;
    /** @private */
    private stretches;
    /** @private */
    private distances;
    /** @private */
    private leaves;
    /** @private */
    private boxes;
    /** @private */
    private start;
    /** @private */
    private closed;
    /** @private */
    private wraps;
    /**
     * The distance is clamped, or wrapped if the track is closed and repeats.
     * @template {Vector} T
     * @param {number} distance
     * @param {T} out
     */
    position<T extends Vector>(distance: number, out: T): T;
    /**
     * The nearest place of all. Of places equally near, the one at the least distance.
     * @param {Vector} to
     * @param {RoutePlace} [out] Without it a new place is made.
     */
    nearest(to: Vector, out?: RoutePlace): RoutePlace;
    /**
     * Leaves the parameter in `search.u`.
     * @param {number} wanted
     * @private
     */
    private locate;
    /**
     * @param {number} box
     * @private
     */
    private gapTo;
    /**
     * @param {number} box
     * @param {RoutePlace} out
     * @private
     */
    private searchBox;
    /**
     * Only where the gap stops shrinking, or a place just short of the nearest would count as equally near.
     * @param {number} index
     * @param {RoutePlace} out
     * @private
     */
    private searchStretch;
    /**
     * @param {number} index
     * @param {number} u
     * @param {RoutePlace} out
     * @private
     */
    private offer;
}
export type Vector = import("./maths.js").Vector;
export type Stretch = import("./stretch.js").Stretch;
import { Vec3 } from "./maths.js";
