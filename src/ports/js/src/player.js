import { Crossings } from "./crossings.js";
import { Vec3, addScaled, copyVector, dot, steer, unset } from "./maths.js";
import { Moment } from "./moment.js";
import { readChannel } from "./track-channel.js";
import { Pose, readPose } from "./track.js";

/** @typedef {import("./maths.js").Vector} Vector */

/**
 * @typedef {object} SceneObject What `apply` needs of a three.js Object3D.
 * @property {Vector} position
 * @property {{set(x: number, y: number, z: number, w: number): unknown}} quaternion
 * @property {Vector} scale
 * @property {boolean} visible
 * @property {number} [fov] Of a PerspectiveCamera.
 * @property {number} [top] Of an OrthographicCamera, as `bottom` is.
 * @property {number} [bottom]
 * @property {number} [zoom]
 * @property {() => void} [updateProjectionMatrix] Of either.
 */

const moment = new Moment();
const travel = new Vec3();
const applied = new Pose();
const numbers = new Float64Array(4);

/**
 * The aspect is left to the game's window.
 * @param {SceneObject} camera
 * @param {Pose} pose
 */
function setLens(camera, pose) {
  if (camera.fov !== undefined && pose.fov > 0) camera.fov = pose.fov;
  else if (camera.top !== undefined && camera.bottom !== undefined && pose.size > 0)
    camera.zoom = Math.abs(camera.top - camera.bottom) / (2 * pose.size);
  camera.updateProjectionMatrix?.();
}

/** Where the game has put one end of the pass, or the anchor that it is tied to. */
class Aim {
  constructor() {
    /** @type {"nothing" | "end" | "anchor"} */
    this.of = "nothing";
    this.position = new Vec3();
  }

  /**
   * @param {"end" | "anchor"} of
   * @param {Vector} position
   */
  set(of, position) {
    this.of = of;
    copyVector(position, this.position);
  }

  /**
   * How far that moves the end.
   * @param {import("./track.js").Track} track
   * @param {boolean} atEnd
   * @param {Vector} out
   */
  shift(track, atEnd, out) {
    const { start, duration } = track.copy();
    const anchor = atEnd ? track.toAnchor : track.fromAnchor;
    copyVector(this.position, out);
    if (this.of === "end") addScaled(out, track.position(atEnd ? start + duration : start, travel), -1);
    else addScaled(out, this.of === "anchor" && anchor !== null ? anchor.position : this.position, -1);
  }
}

/** One playback of a track. It begins playing at scene time 0, or earlier if the track or a marker is earlier. */
export class Player {
  /** @param {import("./track.js").Track} track */
  constructor(track) {
    /** Change it with `replace`. */
    this.track = track;
    /** Scene seconds for each second given to `advance`. Below 0 it plays in reverse, back to its beginning. */
    this.speed = 1;
    this.playing = true;
    /**
     * Called by `advance` for each marker passed, in the order of play and then of the copies. A step tells at
     * most 100,000 more than one pass of every copy has, so a tiny loop cannot hang a game.
     * @type {((marker: import("./crossings.js").Marker, copy: number, time: number) => void) | null}
     */
    this.onMarker = null;

    /** @private */
    this.step = { from: unset, to: unset, fresh: true, first: unset, last: unset };
    /**
     * @private
     * @type {Crossings[]}
     */
    this.pending = [];
    /**
     * Begins with a heap of the `queued` copies that have an event to tell.
     * @private
     */
    this.queue = new Int32Array();
    /** @private */
    this.queued = 0;
    /** @private */
    this.mostEvents = 0;
    /** @private */
    this.fromAim = new Aim();
    /** @private */
    this.toAim = new Aim();
    /** @private */
    this.startShift = new Vec3();
    /** @private */
    this.extraShift = new Vec3();
    this.replace(track);
    this.step.to = this.step.first;
  }

  /**
   * Goes on with a newer version of the track. The time, speed, pause, retargeting and listener stay. It fires no
   * marker and repeats none.
   * @param {import("./track.js").Track} track
   */
  replace(track) {
    let [first, last] = [0, -Infinity];
    for (const { start, duration, loop, markers } of track.copies) {
      first = Math.min(first, start + Math.min(markers[0]?.time ?? 0, 0));
      last = Math.max(last, start + Math.max(markers[markers.length - 1]?.time ?? 0, duration));
      if (loop !== "once" && duration > 0) last = Infinity;
    }
    this.track = track;
    this.step.first = first;
    this.step.last = last;
    this.pending = track.copies.map((copy) => new Crossings(copy));
    this.queue = new Int32Array(track.copies.length);
    this.queued = 0;
    this.mostEvents = track.copies.reduce((sum, copy) => sum + copy.markers.length, 100_000);
    this.bend();
  }

  play() {
    this.playing = true;
  }

  pause() {
    this.playing = false;
  }

  /** Scene time. */
  get time() {
    return this.step.to;
  }

  /** Whether nothing more will happen in the direction of play. A loop never finishes forwards. */
  get finished() {
    return this.speed < 0 ? this.step.to <= this.step.first : this.step.to >= this.step.last;
  }

  /**
   * Jumps without events, and drops those not yet told. A marker at that very time comes with the next step.
   * @param {number} time
   */
  seek(time) {
    if (!Number.isFinite(time)) return;
    this.step.to = time;
    this.step.fresh = true;
    this.queued = 0;
  }

  /**
   * Moves time on unless paused.
   * @param {number} seconds
   */
  advance(seconds) {
    const { step } = this;
    const change = seconds * this.speed;
    const from = step.to;
    if (!this.playing || !(Math.abs(from + change) < Infinity)) return;
    step.from = from;
    // In reverse it sets off at once, however long it has rested at its end.
    step.to = change >= 0 ? from + change : Math.max(Math.min(from, step.last) + change, Math.min(from, step.first));
    this.queued = 0;
    for (let copy = 0; copy < this.pending.length && this.onMarker; copy++) {
      this.pending[copy].begin(step);
      if (this.pending[copy].marker) this.queue[this.queued++] = copy;
    }
    for (let place = this.queued >> 1; place-- > 0; ) this.sink(place);
    step.fresh = false;
    this.tell();
  }

  /** @private */
  tell() {
    for (let told = 0; told < this.mostEvents && this.queued > 0 && this.onMarker; told++) {
      const copy = this.queue[0];
      const crossings = this.pending[copy];
      const marker = /** @type {import("./crossings.js").Marker} */ (crossings.marker);
      const { time } = crossings.place;
      crossings.next();
      if (!crossings.marker) this.queue[0] = this.queue[--this.queued];
      this.sink(0);
      this.onMarker(marker, copy, time);
    }
  }

  /**
   * Moves a copy down the heap until none below it comes sooner.
   * @private
   * @param {number} place
   */
  sink(place) {
    const { queue, queued } = this;
    const copy = queue[place];
    for (let child = 2 * place + 1; child < queued; place = child, child = 2 * place + 1) {
      if (child + 1 < queued && this.precedes(queue[child + 1], queue[child])) child++;
      if (!this.precedes(queue[child], copy)) break;
      queue[place] = queue[child];
    }
    queue[place] = copy;
  }

  /**
   * @private
   * @param {number} copy
   * @param {number} other
   */
  precedes(copy, other) {
    const lead = (this.pending[other].place.time - this.pending[copy].place.time) * this.pending[copy].way;
    return lead > 0 || (lead === 0 && copy < other);
  }

  /**
   * @param {Pose} [out] Without it a new pose is made.
   * @param {number} [copy]
   */
  pose(out = new Pose(), copy = 0) {
    moment.scene = this.step.to;
    return this.fill(out, copy);
  }

  /**
   * At any scene time, retargeted.
   * @param {number} time
   * @param {Pose} [out]
   * @param {number} [copy]
   */
  poseAt(time, out = new Pose(), copy = 0) {
    moment.scene = time;
    return this.fill(out, copy);
  }

  /**
   * The first number of one of its track's channels, now.
   * @param {string} channel
   * @param {number} [copy]
   */
  value(channel, copy = 0) {
    return this.read(channel, numbers, copy)[0];
  }

  /**
   * Puts all that channel's numbers in `out`.
   * @template {import("./track-channel.js").Numbers} T
   * @param {string} channel
   * @param {T} out
   * @param {number} [copy]
   */
  read(channel, out, copy = 0) {
    moment.scene = this.step.to;
    readChannel(this.track.channel(channel), moment, out, copy);
    return out;
  }

  /**
   * Gives a three.js object the present pose, and a camera its zoom too. Its scale is left alone unless the track has one.
   * @param {SceneObject} object
   * @param {number} [copy]
   */
  apply(object, copy = 0) {
    const { position, rotation, scale, visible } = this.pose(applied, copy);
    copyVector(position, object.position);
    object.quaternion.set(rotation.x, rotation.y, rotation.z, rotation.w);
    if (this.track.copy(copy).hasScale) copyVector(scale, object.scale);
    object.visible = visible;
    if (applied.aspect > 0) setLens(object, applied);
  }

  /**
   * Bends the pass so that copy 0 goes from `from` to `to` in the same time; other copies bend as much.
   * A plain launch becomes the exact arc of the same gravity. What faces its travel turns with it.
   * @param {Vector} from
   * @param {Vector} to
   */
  retarget(from, to) {
    this.fromAim.set("end", from);
    this.toAim.set("end", to);
    this.bend();
  }

  /**
   * Retargets each end that is tied to the anchor of that name, which is now at `position`; the other end stays as
   * it is. False if neither is tied to it.
   * @param {string} name
   * @param {Vector} position
   */
  moveAnchor(name, position) {
    const { fromAnchor, toAnchor } = this.track;
    const movesStart = fromAnchor !== null && fromAnchor.name === name;
    const movesEnd = toAnchor !== null && toAnchor.name === name;
    if (movesStart) this.fromAim.set("anchor", position);
    if (movesEnd) this.toAim.set("anchor", position);
    this.bend();
    return movesStart || movesEnd;
  }

  /** @private */
  bend() {
    this.fromAim.shift(this.track, false, this.startShift);
    this.toAim.shift(this.track, true, this.extraShift);
    addScaled(this.extraShift, this.startShift, -1);
  }

  /**
   * @private
   * @param {Pose} out
   * @param {number} copy
   */
  fill(out, copy) {
    const own = this.track.copy(copy);
    const { duration } = own;
    const { extraShift } = this;
    moment.read(own);
    readPose(own, moment, out, travel);
    addScaled(out.position, this.startShift, 1);
    if (extraShift.x === 0 && extraShift.y === 0 && extraShift.z === 0) return out;
    addScaled(out.position, extraShift, duration > 0 ? moment.time / own.speed / duration : 1);
    if (duration === 0) return out;
    addScaled(travel, extraShift, (moment.backward ? -1 : 1) / duration);
    if (!moment.resting) copyVector(travel, out.velocity);
    const { front, turnAxis } = this.track.copy();
    if (front && turnAxis && dot(travel, travel) > 1e-12) steer(out.rotation, front, travel, turnAxis);
    return out;
  }
}
