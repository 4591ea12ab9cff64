import { Vec3, addScaled, copyVector, dot } from "./maths.js";

/** @typedef {import("./maths.js").Vector} Vector */

/** How far a stretch may be from the track. */
export const tolerance = 1e-5;
// Where the track is looked at between two times. The bulge goes through the second and the fourth, which are
// Lobatto's nodes: its error then adds nothing to the length. The outer two notice a turn near an end.
const probes = [0.001, 0.276393202250021, 0.5, 0.723606797749979, 0.999];
const mostStretches = 2_000_000;
const scratch = new Vec3();

/** @param {Vector} v */
export const sizeOf = (v) => Math.sqrt(dot(v, v));

/**
 * @param {Vector} a
 * @param {Vector} b
 * @param {number} [factor]
 */
function difference(a, b, factor = 1) {
  const out = new Vec3();
  addScaled(out, a, factor);
  addScaled(out, b, -factor);
  return out;
}

/** A piece of a route: a chord with a cubic bulge across it, so that its shape owes nothing to the track's timing. */
export class Stretch {
  /**
   * @param {Vector} from
   * @param {Vector} chord
   */
  constructor(from, chord, bulge = new Vec3(), skew = new Vec3()) {
    this.from = from;
    this.chord = chord;
    this.bulge = bulge;
    this.skew = skew;
  }

  /**
   * @template {Vector} T
   * @param {number} u
   * @param {T} out
   */
  at(u, out) {
    copyVector(this.from, out);
    addScaled(out, this.chord, u);
    addScaled(out, this.bulge, u * (1 - u));
    addScaled(out, this.skew, u * u * (1 - u));
    return out;
  }

  /**
   * @template {Vector} T
   * @param {number} u
   * @param {T} out
   */
  slope(u, out) {
    copyVector(this.chord, out);
    addScaled(out, this.bulge, 1 - 2 * u);
    addScaled(out, this.skew, u * (2 - 3 * u));
    return out;
  }

  /** @param {number} u */
  speed(u) {
    return sizeOf(this.slope(u, scratch));
  }

  /**
   * By Gauss and Legendre's rule for three points.
   * @param {number} u
   */
  lengthTo(u) {
    const side = 0.387298334620742;
    return (u * (5 * this.speed(u * (0.5 - side)) + 8 * this.speed(u / 2) + 5 * this.speed(u * (0.5 + side)))) / 18;
  }
}

/**
 * The chord, or the chord bent, that passes through what was seen at the probes; null if there is none.
 * @param {Stretch} chord
 * @param {Vector[]} seen
 */
function fit(chord, seen) {
  const allowed = tolerance + 1e-13 * sizeOf(chord.from);
  const size = sizeOf(chord.chord);
  const along = seen.map((at) => (size > 1e-12 ? dot(difference(at, chord.from), chord.chord) / size ** 2 : 0));
  /** @type {(stretch: Stretch, i: number, factor?: number) => Vec3} */
  const miss = (stretch, i, factor) => difference(seen[i], stretch.at(along[i], scratch), factor);
  let reached = 0;
  for (const u of [...along, 1]) {
    if ((reached - u) * size > allowed / 100) return null;
    reached = Math.max(reached, u);
  }
  if (seen.every((_, i) => sizeOf(miss(chord, i)) <= allowed / 100)) return chord;
  const [, first, , second] = along;
  if (first < 0.15 || first > 0.4 || second < 0.6 || second > 0.85) return null;
  const bulge = miss(chord, 1, 1 / (first * (1 - first)));
  const skew = difference(miss(chord, 3, 1 / (second * (1 - second))), bulge, 1 / (second - first));
  addScaled(bulge, skew, -first);
  copyVector(bulge, scratch);
  addScaled(scratch, skew, 1);
  if (Math.max(sizeOf(bulge), sizeOf(scratch)) > 0.15 * size) return null;
  const bent = new Stretch(chord.from, chord.chord, bulge, skew);
  return [0, 2, 4].every((i) => sizeOf(miss(bent, i)) <= allowed) ? bent : null;
}

/**
 * Of copy 0's first pass, in order. None has a length of 0. A jump is a straight one.
 * @param {import("./track.js").Track} track
 */
export function stretchesOf(track) {
  const { start, duration, loop, position } = track.copy();
  /** @type {Stretch[]} */
  const stretches = [];
  /** @param {number} time */
  const at = (time) => track.position(start + time, new Vec3());
  /** @type {(begins: number, from: Vector, ends: number, to: Vector, depth: number) => void} */
  const cover = (begins, from, ends, to, depth) => {
    const seen = probes.map((share) => at(begins + share * (ends - begins)));
    const chord = new Stretch(from, difference(to, from));
    const fitted = fit(chord, seen);
    if (!fitted && depth < 36 && stretches.length < mostStretches) {
      cover(begins, from, (begins + ends) / 2, seen[2], depth + 1);
      cover((begins + ends) / 2, seen[2], ends, to, depth + 1);
    } else if (sizeOf(chord.chord) > 1e-12) {
      stretches.push(fitted ?? chord);
    }
  };
  // At its very end, a repeating track is back at its start.
  const last = duration - (loop === "repeat" ? 1e-8 : 0);
  const times = [...position.times.filter((time) => time > 0 && time < last), Math.max(last, 0)];
  // What a player adds to the keys has no times of its own.
  const parts = Math.max(Math.floor(64 / times.length), 1);
  let begins = 0;
  let from = at(0);
  for (const time of times) {
    const earlier = begins;
    for (let part = 1; part <= parts; part++) {
      const ends = earlier + ((time - earlier) * part) / parts;
      const to = at(ends);
      cover(begins, from, ends, to, 0);
      begins = ends;
      from = to;
    }
  }
  return stretches;
}
