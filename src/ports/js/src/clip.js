import { Channel } from "./channel.js";
import { readJson } from "./json.js";
import { Vec3, copyVector } from "./maths.js";
import { Track } from "./track.js";

/** @typedef {import("./track.js").Copy} Copy */

const version = 1;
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
function damaged(cause) {
  return new ClipError(`the clip is damaged: ${cause}. Export it again.`);
}

/** A value of the file, which knows its place for messages. */
class Field {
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
    return new Field(/** @type {Record<string, unknown>} */ (this.value)[key], `${this.path}.${key}`);
  }

  items() {
    if (!Array.isArray(this.value)) throw this.refuse("a list");
    return this.value.map((item, i) => new Field(item, `${this.path}[${i}]`));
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

  /** @param {number} lowest */
  whole(lowest) {
    const value = this.number();
    if (!Number.isInteger(value) || value < lowest || value > mostCopies)
      throw this.refuse(`a whole number from ${lowest} to ${mostCopies}`);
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
}

/**
 * @param {number[]} numbers
 * @param {number} index
 */
function vectorAt(numbers, index) {
  const vector = new Vec3();
  copyVector({ x: numbers[3 * index], y: numbers[3 * index + 1], z: numbers[3 * index + 2] }, vector);
  return vector;
}

/**
 * @param {Field} track
 * @returns {Copy[]}
 */
function readCopies(track) {
  const optional = (/** @type {string} */ key, /** @type {number} */ width) =>
    track.get(key).present ? track.get(key).channel(width) : null;
  const markers = (track.get("markers").present ? track.get("markers").items() : []).map((marker) => ({
    name: marker.get("name").text(),
    time: marker.get("time").number(),
    data: marker.get("data").text(""),
  }));
  const start = track.get("start").number();
  const shared = {
    duration: track.get("duration").number(0),
    loop: track.get("loop").choice(/** @type {const} */ (["once", "repeat", "pingpong"])),
    markers: markers.sort((a, b) => a.time - b.time),
    onlyDuring: track.get("visible").choice(["always", "during"]) === "during",
    hidden: track.get("hidden").present ? track.get("hidden").times() : [],
    position: track.get("position").channel(3),
    rotation: optional("rotation", 4),
    rotationBack: optional("rotationBack", 4),
    rotationAgain: optional("rotationAgain", 4),
    scale: optional("scale", 3),
    size: optional("size", 1),
    front: track.get("front").direction(),
    turnAxis: track.get("turnAxis").direction(),
  };
  const copies = track.get("copies");
  const count = copies.present ? copies.get("count").whole(1) : 1;
  const interval = copies.present ? copies.get("interval").number() : 0;
  const offsets = copies.present ? copies.get("offsets").numbers(3 * count) : [0, 0, 0];
  return Array.from({ length: count }, (_, k) => ({
    start: start + k * interval,
    offset: vectorAt(offsets, k),
    ...shared,
  }));
}

/**
 * Whether an entry "name#k" can be the next copy of the track before it.
 * @param {Copy[]} group
 * @param {Copy[]} added
 * @param {number} index
 */
function follows(group, added, index) {
  if (group.length !== index || added.length !== 1 || added[0].loop !== group[0].loop) return false;
  const due = group[0].start + index * ((group[1] ?? added[0]).start - group[0].start);
  return Math.abs(added[0].start - due) <= 1e-6 * (1 + Math.abs(due));
}

/** An exported clip's tracks. It never changes, so any number of players may share it. */
export class Clip {
  /**
   * Clips come from `parseClip`.
   * @param {readonly Track[]} tracks
   */
  constructor(tracks) {
    /** @readonly */
    this.tracks = tracks;
  }

  /**
   * Throws a `ClipError` if there is none of that name.
   * @param {string} name
   */
  track(name) {
    const found = this.tracks.find((track) => track.name === name);
    if (found) return found;
    const names = JSON.stringify(this.tracks.map((track) => track.name));
    throw new ClipError(`the clip has no track named ${JSON.stringify(name)}. It has ${names}.`);
  }
}

/**
 * Reads what `arcline export --to clip` wrote. Throws a `ClipError` that says what is wrong and what to do.
 * @param {string | ArrayBuffer | Uint8Array | object} json The file's text, its bytes in UTF-8 or UTF-16, or what
 *   `JSON.parse` made of it.
 */
export function parseClip(json) {
  const root = /** @type {{format?: unknown, version?: unknown, tracks?: unknown} | null} */ (readJson(json, damaged));
  if (root?.format === "arcline")
    throw new ClipError("this is a document, not a clip. Export it with: arcline export FILE --to clip -o OUT");
  if (root?.format !== "arcline-clip") throw new ClipError('this is not a clip: its "format" is not "arcline-clip".');
  if (typeof root.version === "number" && root.version > version)
    throw new ClipError(
      `the clip has version ${root.version}, newer than this player's ${version}. Update the player.`,
    );
  if (root.version !== version) throw damaged('"version" is not a version');

  const tracks = [];
  /** @type {Copy[]} */
  let group = [];
  for (const entry of new Field(root.tracks, "tracks").items()) {
    const name = entry.get("name").text();
    const copies = readCopies(entry);
    const index = entry.get("copy").present ? entry.get("copy").whole(0) : 0;
    if (index === 0) tracks.push(new Track(name, entry.get("data").text(""), (group = copies)));
    else if (follows(group, copies, index)) group.push(copies[0]);
    else throw damaged(`${entry.path}: this copy does not follow the one before it, at an even interval`);
  }
  return new Clip(tracks);
}
