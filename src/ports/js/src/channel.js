/** A time that means a key, such as 0.3 - 0.1, may miss it by this much. */
export const slack = 1e-10;

/** Cubic Hermite keys, kept as one polynomial a span, with a table that finds the span of a time at once. */
export class Channel {
  /**
   * @param {{times: number[], values: number[], in: number[], out: number[]}} keys Already checked.
   * @param {number} width How many numbers a value has.
   */
  constructor(keys, width) {
    const { times, values } = keys;
    const last = times.length - 1;
    this.width = width;
    this.times = Float64Array.from(times);
    /** For each key and each number of its value, four factors of the seconds since the key. */
    this.terms = new Float64Array(4 * values.length);
    for (let i = 0; i < values.length; i++) {
      const key = Math.floor(i / width);
      const span = key < last ? times[key + 1] - times[key] : 0;
      const leaving = key < last ? keys.out[i] : keys.in[i];
      this.terms[4 * i] = values[i];
      this.terms[4 * i + 1] = leaving;
      if (span < 1e-100) continue;
      const slope = (values[i + width] - values[i]) / span;
      this.terms[4 * i + 2] = (3 * slope - 2 * leaving - keys.in[i + width]) / span;
      this.terms[4 * i + 3] = (leaving + keys.in[i + width] - 2 * slope) / (span * span);
    }
    this.begins = times[0];
    this.ends = times[last];
    this.slicesPerSecond = 0.5;
    /** For each even slice of time, the last key of an earlier slice. */
    this.slices = new Int32Array();
    this.slice(4 * times.length);
  }

  /**
   * Makes the table that finds a span. With many more slices than keys, `keyAt` seldom has to search.
   * @param {number} count
   */
  slice(count) {
    const { times } = this;
    this.slicesPerSecond = count / Math.max(this.ends - this.begins, slack);
    this.slices = new Int32Array(count + 2);
    for (let slice = 0, key = 0; slice < count + 2; slice++) {
      while (key < times.length - 1 && (times[key + 1] - this.begins) * this.slicesPerSecond < slice) key++;
      this.slices[slice] = key;
    }
  }

  /**
   * The last key at or before a time from the first key's to just before the last's.
   * @param {number} time
   */
  keyAt(time) {
    const slice = ((time - this.begins) * this.slicesPerSecond) | 0;
    let low = this.slices[slice];
    let high = this.slices[slice + 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.times[middle] <= time) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /**
   * Puts the value in `out[0…3]` and its rate in `out[4…7]`.
   * @param {{time: number, before: boolean}} at `before` chooses the earlier side of a jump or a corner.
   * @param {Float64Array} out
   * @param {boolean} [before] In place of `at.before`.
   */
  sample(at, out, before = at.before) {
    const { times, terms, width } = this;
    const probe = before ? at.time - slack : at.time + slack;
    let key = times.length - 1;
    let t = 0;
    if (at.time < this.ends && probe < this.ends) {
      key = probe < this.begins ? 0 : this.keyAt(probe);
      if (probe >= this.begins) t = Math.min(Math.max(at.time, times[key]), times[key + 1]) - times[key];
    }
    for (let i = 0, j = 4 * width * key; i < width; i++, j += 4) {
      out[i] = terms[j] + t * (terms[j + 1] + t * (terms[j + 2] + t * terms[j + 3]));
      out[i + 4] = terms[j + 1] + t * (2 * terms[j + 2] + 3 * t * terms[j + 3]);
    }
  }
}
