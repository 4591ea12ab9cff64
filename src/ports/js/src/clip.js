import { anchorNamed, readAnchors } from "./anchor.js";
import { RotationChannel, channelInfos } from "./channels.js";
import { ClipError, Field, damaged, vectorAt } from "./field.js";
import { readJson } from "./json.js";
import { Pattern } from "./pattern.js";
import { Track } from "./track.js";

/** @typedef {import("./track.js").Copy} Copy */

const version = 3;
const deepestParts = 1000;
const mostSteps = 20_000;
const mostShots = 2_000_000;
const conversions = /** @type {const} */ (["document", "unity", "godot", "three", "unreal", "screen"]);

/**
 * @param {Field} owner
 * @param {string} name
 * @param {number} duration
 */
function readRotation(owner, name, duration) {
  const [first, back, again] = ["", "Back", "Again"].map((suffix) => owner.get(name + suffix).optionalChannel(4));
  return new RotationChannel(first, back, again, duration);
}

/**
 * @param {Field} step
 * @param {number} duration
 * @param {readonly Copy[][]} parts The copies of those that it may read.
 * @returns {import("./compose.js").Step}
 */
function readStep(step, duration, parts) {
  step.get("do").text();
  const kinds = /** @type {const} */ (["look", "spin", "place", "ride", "turn", "shift", "axes", "add"]);
  const kind = step.get("do").choice(kinds);
  const part = ["look", "ride", "axes", "add"].includes(kind) ? parts[step.get("part").number(0)]?.[0] : null;
  if (part === undefined) throw step.get("part").refuse("the index of a part before this");
  return {
    kind,
    part,
    byPass: step.get("byPass").flag(),
    delay: step.get("delay").numberOr(0),
    rate: step.get("rate").numberOr(1),
    offset: step.get("offset").vector(),
    spin: step.get("spin").vector(),
    factor: step.get("factor").numberOr(1),
    turn: step.get("turn").rotation(),
    twist: step.get("twist").rotation(),
    flat: step.get("flat").flag(),
    roll: readRotation(step, "roll", duration),
    shift: step.get("shift").optionalChannel(3),
    from: step.get("from").numberOr(-Infinity),
    until: step.get("until").numberOr(Infinity),
  };
}

/**
 * A listed channel that this player does not know is ignored, as an unknown key is.
 * @param {Field} track
 */
function readChannels(track) {
  const listed = track.get("channels").optionalItems();
  return channelInfos.flatMap((info) => {
    const keys = info.listed ? listed.find((entry) => entry.get("name").text() === info.name) : track.get(info.name);
    return keys?.present ? [{ info, keys: keys.channel(info.width) }] : [];
  });
}

/** @param {Field} entry */
function readCustomChannel(entry) {
  return { name: entry.get("name").text(), keys: entry.channel(entry.get("width").whole(1, 4)) };
}

/**
 * @param {Field} track
 * @param {readonly Copy[][]} parts
 * @returns {Copy[]}
 */
function readCopies(track, parts) {
  const markers = track
    .get("markers")
    .optionalItems()
    .map((marker) => ({
      name: marker.get("name").text(),
      time: marker.get("time").number(),
      data: marker.get("data").text(""),
    }));
  const start = track.get("start").number();
  const duration = track.get("duration").number(0);
  const loopFrom = track.get("loopFrom").numberOr(0);
  if (loopFrom < 0 || (loopFrom > 0 && loopFrom >= duration)) throw track.get("loopFrom").refuse("a time in the pass");
  const period = track.get("period").present ? track.get("period").number(0) : 0;
  const channels = readChannels(track);
  const steps = track
    .get("steps")
    .optionalItems()
    .map((step) => readStep(step, duration, parts));
  const depth = steps.reduce((most, { part }) => Math.max(most, part ? part.depth + 1 : 0), 0);
  const cost = steps.reduce((sum, { part }) => sum + 1 + (part?.cost ?? 0), 0);
  if (depth > deepestParts || cost > mostSteps) throw damaged(`${track.path}: its parts are nested too deeply`);
  const shared = {
    duration,
    loop: period > 0 ? "repeat" : track.get("loop").choice(/** @type {const} */ (["once", "repeat", "pingpong"])),
    loopFrom,
    period,
    speed: 1,
    pattern: null,
    shot: 0,
    position: track.get("position").channel(3),
    rotation: readRotation(track, "rotation", duration),
    steps,
    depth,
    cost,
    markers: markers.sort((a, b) => a.time - b.time),
    onlyDuring: track.get("visible").choice(["always", "during"]) === "during",
    hidden: track.get("hidden").present ? track.get("hidden").times() : [],
    channels,
    custom: track.get("customChannels").optionalItems().map(readCustomChannel),
    aspect: track.get("aspect").numberOr(0),
    hasScale:
      channels.some(({ info }) => info.name === "scale") ||
      steps.some(({ kind, part }) => kind === "add" && part?.hasScale),
    rides: steps.some(({ kind }) => kind === "ride" || kind === "add"),
    front: track.get("front").direction(),
    turnAxis: track.get("turnAxis").direction(),
  };
  const copies = track.get("copies");
  const count = copies.present ? copies.get("count").whole(1) : 1;
  const interval = copies.present ? copies.get("interval").number() : 0;
  const offsets = copies.present ? copies.get("offsets").numbers(3 * count) : [0, 0, 0];
  return Array.from({ length: count }, (_, k) => ({
    start: start + k * interval,
    lag: k * interval,
    offset: vectorAt(offsets, k),
    ...shared,
  }));
}

/**
 * @param {Field} missile
 * @returns {import("./missile.js").MissileSettings}
 */
function readMissile(missile) {
  const given = (/** @type {string[]} */ ...keys) => keys.filter((key) => missile.get(key).present);
  const numbers = given("speed", "turnRate", "delay", "acceleration", "maxSpeed", "hitRadius", "duration", "start");
  return Object.fromEntries([
    ...numbers.map((key) => [key, missile.get(key).number()]),
    ...given("from", "direction", "turnAxis").map((key) => [key, missile.get(key).vector()]),
    ["lead", missile.get("lead").flag()],
  ]);
}

/**
 * A track or a part, which may be an emitter.
 * @param {Field} entry
 * @param {readonly Copy[][]} parts
 * @param {{shots: number}} total Of the clip so far.
 */
function readEntry(entry, parts, total) {
  const copies = readCopies(entry, parts);
  const field = entry.get("pattern");
  if (!field.present) return copies;
  const shots = new Pattern(field, copies[0], parts, (shape) => readCopies(shape, parts)[0]).copies();
  if (shots[0].depth > deepestParts || shots[0].cost > mostSteps)
    throw damaged(`${entry.path}: its parts are nested too deeply`);
  total.shots += shots.length;
  if (total.shots > mostShots) throw damaged(`${field.path}: there are too many shots`);
  return shots;
}

/**
 * Whether an entry "name#k" can be the next copy of the track before it.
 * @param {Copy[]} group
 * @param {Copy[]} added
 * @param {number} index
 */
function follows(group, added, index) {
  if (group.length !== index || added.length !== 1 || added[0].pattern || group[0].pattern) return false;
  const loopOf = (/** @type {Copy} */ { loop, period }) => (period > 0 ? "once" : loop);
  if (loopOf(added[0]) !== loopOf(group[0])) return false;
  const headsOf = (/** @type {Copy} */ { custom }) => JSON.stringify(custom.map(({ name, keys }) => [name, keys.width]));
  return headsOf(added[0]) === headsOf(group[0]);
}

/** An exported clip's tracks. It never changes, so any number of players may share it. */
export class Clip {
  /**
   * Clips come from `parseClip`.
   * @param {readonly Track[]} tracks
   * @param {Field} root
   * @param {readonly import("./anchor.js").Anchor[]} anchors
   */
  constructor(tracks, root, anchors) {
    /** @readonly */
    this.tracks = tracks;
    /**
     * Those among its tracks, and those to which an end of one is tied.
     * @readonly
     */
    this.anchors = anchors;
    /**
     * The `--axes` that it was exported with. With the plane, that is what a `SpritePose` needs.
     * @readonly
     */
    this.axes = root.get("axes").choice(conversions);
    /**
     * Of a 2D document.
     * @readonly
     */
    this.plane = root.get("plane").present ? root.get("plane").choice(/** @type {const} */ (["xy", "xz"])) : undefined;
    const [width, height] = root.get("frame").present ? root.get("frame").numbers(2) : [0, 0];
    /**
     * A 2D document's screen frame, in the clip's units.
     * @readonly
     */
    this.frame = root.get("frame").present ? { width, height } : undefined;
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
  const root = /** @type {{format?: unknown, version?: unknown} | null} */ (readJson(json, damaged));
  if (root?.format === "arcline")
    throw new ClipError("this is a document, not a clip. Export it with: arcline export FILE --to clip -o OUT");
  if (root?.format !== "arcline-clip") throw new ClipError('this is not a clip: its "format" is not "arcline-clip".');
  if (typeof root.version === "number" && root.version > version)
    throw new ClipError(
      `the clip has version ${root.version}, newer than this player's ${version}. Update the player.`,
    );
  if (!Number.isInteger(root.version) || Number(root.version) < 1) throw damaged('"version" is not a version');

  const file = new Field(root, "");
  /** @type {Copy[][]} */
  const parts = [];
  const total = { shots: 0 };
  for (const entry of file.get("parts").optionalItems()) parts.push(readEntry(entry, parts, total));
  const anchors = readAnchors(file);
  const tracks = [];
  /** @type {Copy[]} */
  let group = [];
  for (const entry of file.get("tracks").items()) {
    const name = entry.get("name").text();
    const copies = readEntry(entry, parts, total);
    const index = entry.get("copy").present ? entry.get("copy").whole(0) : 0;
    const [from, to] = ["fromAnchor", "toAnchor"].map((key) => anchorNamed(entry.get(key), anchors));
    if (index === 0) tracks.push(new Track(name, entry.get("data").text(""), (group = copies), from, to));
    else if (follows(group, copies, index)) group.push(copies[0]);
    else throw damaged(`${entry.path}: this copy does not follow the one before it`);
    if (entry.get("missile").present) tracks[tracks.length - 1].missile = readMissile(entry.get("missile"));
  }
  return new Clip(tracks, file, anchors);
}
