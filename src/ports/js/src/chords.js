// A way as straight lines between even times, for shots that are each somewhere else on it.

const mostChords = 1 << 14;
/** Fewer are placed soon enough without. */
const leastShots = 1000;

/** @type {WeakMap<import("./pattern.js").Pattern, Chords | null>} */
const known = new WeakMap();

/**
 * Null unless the pattern has many shots of one shape and of scattered speeds. All its guns share them.
 * @param {import("./pattern.js").Pattern} pattern
 * @param {number[]} order Which of a way's numbers are to the front, to the side and up.
 */
export function chordsOf(pattern, order) {
  const { shapes, speeds, count, conversion } = pattern;
  if (!known.has(pattern)) {
    const helps = shapes.length === 1 && speeds.length >= leastShots && speeds.some((speed, shot) => shot % count > 0 && speed !== speeds[shot - 1]);
    known.set(pattern, helps ? new Chords(shapes[0], order, conversion?.factor ?? 1) : null);
  }
  return known.get(pattern);
}

export class Chords {
  /**
   * @param {{position: import("./channel.js").Channel, duration: number}} shape
   * @param {number[]} order
   * @param {number} factor Of lengths in the clip.
   */
  constructor({ position: way, duration }, order, factor) {
    const { times, terms } = way;
    const last = times.length - 1;
    const seconds = Math.max(duration, 1e-9);
    // A tenth of a clip's usual tolerance, or what a float loses of a long way.
    const extent = terms.reduce((most, term, i) => (i % 4 === 0 ? Math.max(most, Math.abs(term)) : most), 0);
    const tolerance = Math.max(1e-4 / Math.abs(factor), 2e-7 * extent);
    // A chord strays by an eighth of the acceleration times the square of its seconds.
    const bends = Array.from(times.subarray(1), (time, key) => {
      const bendAt = (/** @type {number} */ t) => Math.hypot(...order.map((axis) => 2 * terms[12 * key + 4 * axis + 2] + 6 * t * terms[12 * key + 4 * axis + 3]));
      return Math.max(bendAt(0), bendAt(time - times[key]));
    });
    const sharpest = bends.reduce((a, b) => Math.max(a, b), 0);
    const count = Math.min(Math.max(Math.ceil(seconds * Math.sqrt(sharpest / (4 * tolerance))), last > 1 ? 256 : 1), mostChords);
    this.perSecond = count / seconds;
    /**
     * For each chord, where its line is at time 0 to the front, to the side and up, then its speed in each. These are
     * not numbers where it does not fit, as at a corner. One more stays at the end.
     */
    this.lines = new Float32Array(6 * (count + 1));

    const at = { time: 0, before: false };
    const sampled = new Float64Array(8);
    const placeAt = (/** @type {number} */ time) => {
      at.time = Math.min(time, seconds);
      way.sample(at, sampled);
      return order.map((axis) => sampled[axis]);
    };
    for (let chord = 0, key = 0; chord <= count; chord++) {
      const [from, to] = [placeAt(chord / this.perSecond), placeAt((chord + 1) / this.perSecond)];
      const holds = (/** @type {number} */ share) =>
        Math.hypot(...placeAt((chord + share) / this.perSecond).map((value, i) => value - from[i] - share * (to[i] - from[i]))) <= tolerance;
      let fits = holds(0.25) && holds(0.5) && holds(0.75);
      for (; key <= last && times[key] * this.perSecond < chord + 1; key++) fits &&= holds(Math.max(times[key] * this.perSecond - chord, 0));
      const steps = to.map((value, i) => (fits ? value - from[i] : NaN));
      this.lines.set([...steps.map((step, i) => from[i] - step * chord), ...steps.map((step) => step * this.perSecond)], 6 * chord);
    }
  }
}
