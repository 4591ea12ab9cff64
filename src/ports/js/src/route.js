import { Vec3, addScaled, copyVector, dot, isUsable, unset } from "./maths.js";
import { sizeOf, stretchesOf, tolerance } from "./stretch.js";

/** @typedef {import("./maths.js").Vector} Vector */
/** @typedef {import("./stretch.js").Stretch} Stretch */

// Two passes over one line are this much apart at most.
const alike = 2 * tolerance;
const axes = /** @type {const} */ (["x", "y", "z"]);
const point = new Vec3();
const away = new Vec3();
const slope = new Vec3();
const search = { u: unset, foundGap: unset, leastGap: unset };

/** A place on a route. */
export class RoutePlace {
  constructor() {
    /** Along the route. */
    this.distance = unset;
    this.position = new Vec3();
  }
}

/**
 * How fast the gap to `point` grows along a stretch. Leaves the gap in `away` and the slope in `slope`.
 * @param {Stretch} stretch
 * @param {number} u
 */
function growth(stretch, u) {
  addScaled(stretch.at(u, away), point, -1);
  return dot(away, stretch.slope(u, slope));
}

/**
 * Six numbers for each box: its least corner, then its greatest. Box i holds 2i and 2i + 1, and those from
 * `leaves` on hold one stretch each.
 * @param {Stretch[]} stretches
 * @param {number} leaves
 */
function boxesOf(stretches, leaves) {
  const boxes = new Float64Array(12 * leaves).map((_, i) => (i % 6 < 3 ? Infinity : -Infinity));
  stretches.forEach(({ from, chord, bulge, skew }, index) => {
    axes.forEach((axis, k) => {
      const swell = Math.max(Math.abs(bulge[axis]), Math.abs(bulge[axis] + skew[axis])) / 4;
      boxes[6 * (leaves + index) + k] = from[axis] + Math.min(chord[axis], 0) - swell;
      boxes[6 * (leaves + index) + k + 3] = from[axis] + Math.max(chord[axis], 0) + swell;
    });
  });
  for (let i = 6 * leaves - 1; i >= 6; i--) {
    const child = 2 * i - (i % 6);
    boxes[i] = (i % 6 < 3 ? Math.min : Math.max)(boxes[child], boxes[child + 6]);
  }
  return boxes;
}

/** The line that one pass of a track's copy 0 draws, measured by distance, for code that moves things itself. */
export class Route {
  /** @param {import("./track.js").Track} track */
  constructor(track) {
    const stretches = stretchesOf(track);
    const distances = new Float64Array(stretches.length + 1);
    stretches.forEach((stretch, i) => (distances[i + 1] = distances[i] + stretch.lengthTo(1)));
    /** @readonly */
    this.length = distances[stretches.length];
    /** @private */
    this.stretches = stretches;
    /** @private */
    this.distances = distances;
    /** @private */
    this.leaves = 2 ** Math.ceil(Math.log2(Math.max(stretches.length, 1)));
    /** @private */
    this.boxes = boxesOf(stretches, this.leaves);
    /** @private */
    this.start = track.position(track.copy().start, new Vec3());
    /** @private */
    this.closed = false;
    if (stretches.length > 0) {
      addScaled(stretches[stretches.length - 1].at(1, away), this.start, -1);
      this.closed = sizeOf(away) <= Math.min(1e-3, 1e-3 * this.length);
    }
    /** @private */
    this.wraps = this.closed && track.copy().loop === "repeat";
  }

  /**
   * The distance is clamped, or wrapped if the track is closed and repeats.
   * @template {Vector} T
   * @param {number} distance
   * @param {T} out
   */
  position(distance, out) {
    if (this.length > 0) return this.locate(distance).at(search.u, out);
    copyVector(this.start, out);
    return out;
  }

  /**
   * The nearest place of all. Of places equally near, the one at the least distance.
   * @param {Vector} to
   * @param {RoutePlace} [out] Without it a new place is made.
   */
  nearest(to, out = new RoutePlace()) {
    copyVector(to, point);
    out.distance = 0;
    copyVector(this.start, out.position);
    search.foundGap = search.leastGap = Infinity;
    if (this.length > 0 && isUsable(point)) this.searchBox(1, out);
    return out;
  }

  /**
   * Leaves the parameter in `search.u`.
   * @param {number} wanted
   * @private
   */
  locate(wanted) {
    const { length } = this;
    const lapped = this.wraps && Number.isFinite(wanted) ? wanted - length * Math.floor(wanted / length) : wanted;
    const distance = lapped > 0 ? Math.min(lapped, length) : 0;
    let index = 0;
    for (let step = this.leaves >> 1; step > 0; step >>= 1) {
      if (index + step < this.stretches.length && this.distances[index + step] <= distance) index += step;
    }
    const stretch = this.stretches[index];
    const into = distance - this.distances[index];
    const u = Math.min(into / stretch.lengthTo(1), 1);
    search.u = u + (into - stretch.lengthTo(u)) / stretch.speed(u);
    return stretch;
  }

  /**
   * @param {number} box
   * @private
   */
  gapTo(box) {
    const boxes = this.boxes;
    const x = Math.max(boxes[6 * box] - point.x, point.x - boxes[6 * box + 3], 0);
    const y = Math.max(boxes[6 * box + 1] - point.y, point.y - boxes[6 * box + 4], 0);
    const z = Math.max(boxes[6 * box + 2] - point.z, point.z - boxes[6 * box + 5], 0);
    return Math.sqrt(x * x + y * y + z * z);
  }

  /**
   * @param {number} box
   * @param {RoutePlace} out
   * @private
   */
  searchBox(box, out) {
    if (box >= this.leaves) {
      this.searchStretch(box - this.leaves, out);
      return;
    }
    const left = this.gapTo(2 * box);
    const right = this.gapTo(2 * box + 1);
    const nearer = 2 * box + (right < left ? 1 : 0);
    if (Math.min(left, right) <= search.leastGap + alike) this.searchBox(nearer, out);
    const farther = Math.max(left, right);
    if (farther < Infinity && farther <= search.leastGap + alike) this.searchBox(nearer ^ 1, out);
  }

  /**
   * Only where the gap stops shrinking, or a place just short of the nearest would count as equally near.
   * @param {number} index
   * @param {RoutePlace} out
   * @private
   */
  searchStretch(index, out) {
    const stretches = this.stretches;
    const stretch = stretches[index];
    const atStart = growth(stretch, 0);
    const atEnd = growth(stretch, 1);
    const before = stretches[(index === 0 ? stretches.length : index) - 1];
    if (atStart >= 0 && ((index === 0 && !this.closed) || growth(before, 1) <= 0)) this.offer(index, 0, out);
    if (atEnd <= 0 && index + 1 === stretches.length && !this.closed) this.offer(index, 1, out);
    if (!(atStart < 0 && atEnd > 0)) return;
    // Newton's method, kept within a bracket.
    let low = 0;
    let high = 1;
    let u = atStart / (atStart - atEnd);
    for (let round = 0; round < 40; round++) {
      const value = growth(stretch, u);
      const bend = (2 - 6 * u) * dot(away, stretch.skew) - 2 * dot(away, stretch.bulge);
      const step = value / (dot(slope, slope) + bend);
      if (Math.abs(step) < 1e-10) break;
      if (value < 0) low = u;
      else high = u;
      u = u - step > low && u - step < high ? u - step : (low + high) / 2;
    }
    this.offer(index, u, out);
  }

  /**
   * @param {number} index
   * @param {number} u
   * @param {RoutePlace} out
   * @private
   */
  offer(index, u, out) {
    const stretch = this.stretches[index];
    growth(stretch, u);
    const gap = sizeOf(away);
    if (gap > search.leastGap + alike) return;
    search.leastGap = Math.min(search.leastGap, gap);
    let distance = this.distances[index] + stretch.lengthTo(u);
    if (this.closed && distance > this.length - alike) distance = 0;
    if (search.foundGap <= search.leastGap + alike && out.distance <= distance) return;
    out.distance = distance;
    stretch.at(u, out.position);
    search.foundGap = gap;
  }
}
