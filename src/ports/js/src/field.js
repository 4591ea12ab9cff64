import { Channel } from "./channel.js";
import { Quat, Vec3, copyVector } from "./maths.js";

const mostCopies = 100_000;

/** A clip that cannot be read, or a track that it does not have. */
export class ClipError extends Error {
  /** @param {string} message */
  constructor(message) {
    super(message);
    this.name = "ClipError";
  }
}

/** @param {string} cause */
export function damaged(cause) {
  return new ClipError(`the clip is damaged: ${cause}. Export it again.`);
}

/** A value of the file, which knows its place for messages. */
export class Field {
  /**
   * @param {unknown} value
   * @param {string} path
   */
  constructor(value, path) {
    this.value = value;
    this.path = path;
    this.present = value !== undefined;
  }

  /** @param {string} wanted */
  refuse(wanted) {
    if (wanted.includes("number") && [this.value].flat().some((item) => typeof item === "string"))
      wanted += ", without quotes";
    return damaged(`${this.path}: ${this.present ? `expected ${wanted}` : "it is missing"}`);
  }

  /** @param {string} key */
  get(key) {
    if (typeof this.value !== "object" || !this.value || Array.isArray(this.value)) throw this.refuse("an object");
    return new Field(/** @type {Record<string, unknown>} */ (this.value)[key], this.path ? `${this.path}.${key}` : key);
  }

  items() {
    if (!Array.isArray(this.value)) throw this.refuse("a list");
    return this.value.map((item, i) => new Field(item, `${this.path}[${i}]`));
  }

  optionalItems() {
    return this.present ? this.items() : [];
  }

  /** @param {string} [otherwise] For a missing value. */
  text(otherwise) {
    const value = this.present ? this.value : otherwise;
    if (typeof value !== "string") throw this.refuse("text");
    return value;
  }

  /**
   * @template {string} T
   * @param {readonly T[]} choices The first is the default.
   */
  choice(choices) {
    const found = choices.find((choice) => choice === this.text(choices[0]));
    if (!found) throw this.refuse(choices.join(" or "));
    return found;
  }

  number(lowest = -1e30) {
    if (typeof this.value !== "number" || !(this.value >= lowest && this.value <= 1e30))
      throw this.refuse(lowest === 0 ? "a number from 0 up" : "a number");
    return this.value;
  }

  /**
   * @param {number} lowest
   * @param {number} [highest]
   */
  whole(lowest, highest = mostCopies) {
    const value = this.number();
    if (!Number.isInteger(value) || value < lowest || value > highest)
      throw this.refuse(`a whole number from ${lowest} to ${highest}`);
    return value;
  }

  /** @param {number} [count] */
  numbers(count) {
    const list = this.value;
    if (!Array.isArray(list) || !list.every((item) => typeof item === "number" && Math.abs(item) <= 1e30))
      throw this.refuse("a list of numbers");
    if (count !== undefined && list.length !== count) throw this.refuse(`${count} numbers, not ${list.length}`);
    return /** @type {number[]} */ (list);
  }

  times() {
    const times = this.numbers();
    if (times.some((time, i) => i > 0 && time < times[i - 1])) throw this.refuse("times in order");
    return times;
  }

  /** @param {number} otherwise For a missing value. */
  numberOr(otherwise) {
    return this.present ? this.number() : otherwise;
  }

  flag() {
    if (this.present && typeof this.value !== "boolean") throw this.refuse("true or false");
    return this.value === true;
  }

  vector() {
    return vectorAt(this.present ? this.numbers(3) : [0, 0, 0], 0);
  }

  rotation() {
    const rotation = new Quat();
    const numbers = this.present ? this.numbers(4) : [];
    const length = Math.hypot(...numbers);
    if (length > 0) [rotation.x, rotation.y, rotation.z, rotation.w] = numbers.map((number) => number / length);
    return rotation;
  }

  direction() {
    if (!this.present) return null;
    const numbers = this.numbers(3);
    const length = Math.hypot(...numbers);
    return length > 1e-30
      ? vectorAt(
          numbers.map((number) => number / length),
          0,
        )
      : null;
  }

  /** @param {number} width */
  channel(width) {
    const times = this.get("times").times();
    if (times.length === 0) throw this.refuse("at least one key");
    const [values, arriving, leaving] = ["values", "in", "out"].map((key) =>
      this.get(key).numbers(times.length * width),
    );
    return new Channel({ times, values, in: arriving, out: leaving }, width);
  }

  /** @param {number} width */
  optionalChannel(width) {
    return this.present ? this.channel(width) : null;
  }
}

/**
 * @param {number[]} numbers
 * @param {number} index
 */
export function vectorAt(numbers, index) {
  const vector = new Vec3();
  copyVector({ x: numbers[3 * index], y: numbers[3 * index + 1], z: numbers[3 * index + 2] }, vector);
  return vector;
}
