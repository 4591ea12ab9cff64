// An emitter: when each burst fires and from where, and how each shot is turned. All is in the document's axes, and
// the track's `place` step comes last.
import { readFrame } from "./compose.js";
import { damaged } from "./field.js";
import { Quat, Vec3, addScaled, copyVector, multiply, rotate, unset } from "./maths.js";
import { Moment } from "./moment.js";

/** @typedef {import("./field.js").Field} Field */
/** @typedef {import("./maths.js").Vector} Vector */
/** @typedef {import("./track.js").Copy} Copy */

/** Nearer than this, a target gives no direction. */
const onTarget = 1e-3;
const radiansPerDegree = Math.PI / 180;
const mostShots = 100_000;

/** Where a burst leaves from, what it aims at, and the bearing in radians that follows. */
export class Leaving {
  constructor() {
    this.muzzle = new Vec3();
    this.target = new Vec3();
    this.facing = this.yaw = this.pitch = unset;
  }
}

/**
 * A number for each burst or shot. The values repeat, and grow by the step each time that they do.
 * @param {Field} field
 * @param {number} size
 * @param {number} [otherwise] For a missing column.
 * @param {number} [lowest]
 */
function readColumn(field, size, otherwise = 0, lowest = -1e30) {
  const column = new Float64Array(size).fill(otherwise);
  if (!field.present) return column;
  const values = field.get("values").numbers();
  const step = field.get("step").numberOr(0);
  for (let i = 0; i < size; i++) column[i] = values[i % values.length] + Math.floor(i / values.length) * step;
  if (!column.every((number) => number >= lowest)) throw field.refuse(`at least one number, and none below ${lowest}`);
  return column;
}

/** A muzzle or a target: a row for each burst, or a place in the frame of a part. */
class Place {
  /**
   * @param {Field} field
   * @param {number} bursts
   * @param {readonly (readonly Copy[])[]} parts The copies of each.
   */
  constructor(field, bursts, parts) {
    const first = field.get("part").present ? field.get("part").whole(0, 1e9) : 0;
    const count = !field.get("part").present ? 0 : field.get("parts").present ? field.get("parts").whole(1) : 1;
    if (first + count > parts.length) throw field.get("part").refuse("the index of a part before this");
    /** One for each source copy; none if it has rows. */
    this.copies = count === 1 ? parts[first] : parts.slice(first, first + count).map((copies) => copies[0]);
    this.offset = field.get("offset").vector();
    this.x = readColumn(field.get("xs"), bursts);
    this.y = readColumn(field.get("ys"), bursts);
    this.z = readColumn(field.get("zs"), bursts);
    this.position = new Vec3();
    this.rotation = new Quat();
    this.moment = new Moment();
  }
}

const [unused, turned, sight] = [new Vec3(), new Vec3(), new Vec3()];
const [turn, pitchTurn] = [new Quat(), new Quat()];
const numbers = new Float64Array(8);

export class Pattern {
  /**
   * @param {Field} field
   * @param {Copy} track Its keys are the first shape.
   * @param {readonly (readonly Copy[])[]} parts
   * @param {(entry: Field) => Copy} readKeys
   */
  constructor(field, track, parts, readKeys) {
    const bursts = field.get("bursts").whole(1);
    /** Of shots in a burst: shot i of burst b is b * count + i. */
    this.count = field.get("count").whole(1);
    const shots = bursts * this.count;
    if (shots > mostShots) throw damaged(`${field.path}: it has more than ${mostShots} shots`);
    this.flat = field.get("flat").flag();
    this.tilts = field.get("tilt").flag();
    this.relative = field.get("relative").flag();
    this.done = field.get("done").number();
    this.front = new Vec3();
    this.front[this.flat ? "x" : "z"] = 1;
    this.from = new Place(field.get("from"), bursts, parts);
    this.aim = field.get("aim").present ? new Place(field.get("aim"), bursts, parts) : null;

    this.times = readColumn(field.get("time"), bursts).map((time) => track.start + time);
    this.periods = readColumn(field.get("period"), bursts, 0, 0);
    this.hidden = readColumn(field.get("hidden"), bursts, 0, 0);
    this.sources = readColumn(field.get("source"), bursts, 0, 0);
    this.facings = readColumn(field.get("facing"), bursts).map((degrees) => degrees * radiansPerDegree);
    this.headings = readColumn(field.get("heading"), shots).map((degrees) => degrees * radiansPerDegree);
    this.pitches = readColumn(field.get("pitch"), shots).map((degrees) => degrees * radiansPerDegree);
    this.speeds = readColumn(field.get("speed"), shots, 1, 1e-30);

    this.shapes = [track, ...field.get("shapes").optionalItems().map(readKeys)];
    track.position.slice(Math.max(Math.min(shots, 4096), 4 * track.position.times.length));
    this.sways = field.get("sways").optionalItems().map(readKeys);
    const headsOf = (/** @type {Copy} */ { custom }) => JSON.stringify(custom.map(({ name, keys }) => [name, keys.width]));
    if (this.shapes.some((shape) => headsOf(shape) !== headsOf(track)) || (this.sways.length || this.shapes.length) !== this.shapes.length)
      throw damaged(`${field.path}: its shapes and sways do not match`);
    this.shapeOf = Int32Array.from(readColumn(field.get("shape"), shots, 0, 0), (shape) => Math.min(shape, this.shapes.length - 1));
    /** The seconds of each shot's way, and those until it is stopped. */
    this.wholes = this.speeds.map((speed, shot) => this.shapes[this.shapeOf[shot]].duration / speed);
    this.lives = readColumn(field.get("life"), shots, Infinity, 0).map((life, shot) => Math.min(life, this.wholes[shot]));

    /** The change to the clip's axes, if there is one. */
    this.conversion = track.steps[0] ?? null;
    if (track.steps.length > 1 || (this.conversion && (this.conversion.kind !== "place" || this.conversion.factor === 0)))
      throw damaged(`${field.path}: a pattern takes no step but one "place"`);
    /** Of the firing that was last read. */
    this.leaving = new Leaving();
    this.lastBurst = -1;
    this.lastRound = unset;
  }

  /** What reading its places takes: how deep their parts are nested, and the steps in them. */
  get cost() {
    const most = (/** @type {Place | null} */ place, /** @type {"depth" | "cost"} */ key) =>
      place?.copies.reduce((sum, copy) => Math.max(sum, copy[key] + 1), 0) ?? 0;
    return {
      depth: Math.max(most(this.from, "depth"), most(this.aim, "depth")),
      steps: most(this.from, "cost") + most(this.aim, "cost"),
    };
  }

  /**
   * Its shots, as the track's copies.
   * @returns {Copy[]}
   */
  copies() {
    const [track] = this.shapes;
    const never = [-Infinity];
    const { depth, steps } = this.cost;
    return Array.from(this.lives, (duration, shot) => {
      const burst = Math.floor(shot / this.count);
      const speed = this.speeds[shot];
      const stopped = duration < this.wholes[shot];
      let markers = this.hidden[burst] ? [] : this.shapes[this.shapeOf[shot]].markers;
      if (markers.length > 0 && (speed !== 1 || stopped))
        markers = markers.map((marker) => ({ ...marker, time: marker.time / speed })).filter(({ time }) => !stopped || time <= duration);
      if (shot === 0) markers = [...markers, { name: "done", time: this.done, data: "" }].sort((a, b) => a.time - b.time);
      // Laid out as every other copy is, so that the engine reads them all in one way.
      const { start, lag, offset, ...keys } = this.shapes[this.shapeOf[shot]];
      return Object.assign({ start, lag, offset, ...keys }, {
        start: this.times[burst],
        duration,
        loop: /** @type {Copy["loop"]} */ (this.periods[burst] > 0 ? "repeat" : "once"),
        loopFrom: 0,
        period: this.periods[burst],
        speed,
        pattern: this,
        shot,
        steps: track.steps,
        markers,
        depth,
        cost: track.cost + steps,
        onlyDuring: track.onlyDuring,
        hidden: this.hidden[burst] ? never : track.hidden,
      });
    });
  }

  /**
   * Puts in `leaving` what the designer's places are for one firing of a burst.
   * @param {number} burst
   * @param {{round: number}} firing Counts those before it.
   * @param {number} depth
   */
  read(burst, firing, depth) {
    if (burst === this.lastBurst && firing.round === this.lastRound) return;
    const { leaving, from, aim } = this;
    this.readPlace(from, burst, firing, depth);
    copyVector(from.position, leaving.muzzle);
    leaving.facing = this.facings[burst];
    if (this.relative && from.copies.length > 0) {
      rotate(from.rotation, this.front, turned);
      this.face(turned, leaving);
    }
    if (aim) {
      this.readPlace(aim, burst, firing, depth);
      copyVector(aim.position, leaving.target);
    }
    this.takeAim(leaving);
    this.lastBurst = burst;
    this.lastRound = firing.round;
  }

  /**
   * @private
   * @param {Place} place
   * @param {number} burst
   * @param {{round: number}} firing
   * @param {number} depth
   */
  readPlace(place, burst, firing, depth) {
    const { copies, position, moment } = place;
    if (copies.length === 0) {
      position.x = place.x[burst];
      position.y = place.y[burst];
      position.z = place.z[burst];
      return;
    }
    const copy = copies[place === this.from ? Math.min(this.sources[burst], copies.length - 1) | 0 : 0];
    moment.scene = this.times[burst] + firing.round * this.periods[burst];
    moment.read(copy);
    readFrame(copy, moment, place, unused, depth);
    rotate(place.rotation, place.offset, turned);
    addScaled(position, turned, 1);
  }

  /**
   * @param {Vector} direction Of the gunner.
   * @param {Leaving} leaving
   */
  face(direction, leaving) {
    const ahead = this.flat ? direction.x : direction.z;
    const aside = this.flat ? direction.y : direction.x;
    leaving.facing = ahead * ahead + aside * aside > onTarget * onTarget ? Math.atan2(aside, ahead) : 0;
  }

  /**
   * Works out the bearing from the places.
   * @param {Leaving} leaving
   */
  takeAim(leaving) {
    leaving.yaw = leaving.facing;
    leaving.pitch = 0;
    if (!this.aim) return;
    copyVector(leaving.target, sight);
    addScaled(sight, leaving.muzzle, -1);
    const ahead = this.flat ? sight.x : sight.z;
    const aside = this.flat ? sight.y : sight.x;
    const height = this.flat ? sight.z : sight.y;
    const level = Math.sqrt(ahead * ahead + aside * aside);
    leaving.yaw = level > onTarget ? Math.atan2(aside, ahead) : 0;
    if (this.tilts && (level > onTarget || Math.abs(height) > onTarget))
      leaving.pitch = Math.atan2(height, level > onTarget ? level : 0);
  }

  /**
   * @param {number} shot
   * @param {Leaving} leaving
   * @param {Quat} out Pitches the front upwards, then turns it towards the side.
   */
  turnOf(shot, leaving, out) {
    const yaw = (leaving.yaw + this.headings[shot]) / 2;
    const pitch = (leaving.pitch + this.pitches[shot]) / 2;
    out.x = out.y = out.z = pitchTurn.x = pitchTurn.y = pitchTurn.z = 0;
    if (this.flat) out.z = Math.sin(yaw);
    else out.y = Math.sin(yaw);
    out.w = Math.cos(yaw);
    if (pitch === 0) return;
    if (this.flat) pitchTurn.y = -Math.sin(pitch);
    else pitchTurn.x = -Math.sin(pitch);
    pitchTurn.w = Math.cos(pitch);
    multiply(out, pitchTurn, out);
  }

  /**
   * Turns and moves what a shot's keys give.
   * @param {Copy} own
   * @param {Moment} at
   * @param {{position: Vector, rotation: Quat}} out
   * @param {Vector} travel
   * @param {number} depth
   */
  fire(own, at, { position, rotation }, travel, depth) {
    // Reading a part may use the very vector that is being filled.
    const { x, y, z } = travel;
    if (!at.leaving) this.read((own.shot / this.count) | 0, at, depth);
    const leaving = at.leaving ?? this.leaving;
    this.turnOf(own.shot, leaving, turn);
    rotate(turn, position, turned);
    copyVector(leaving.muzzle, position);
    addScaled(position, turned, 1);
    turned.x = x * own.speed;
    turned.y = y * own.speed;
    turned.z = z * own.speed;
    rotate(turn, turned, travel);
    multiply(turn, rotation, rotation);
    if (this.sways.length === 0) return;
    const sway = this.sways[this.shapeOf[own.shot]];
    sway.position.sample(at, numbers);
    position.x += numbers[0];
    position.y += numbers[1];
    position.z += numbers[2];
    travel.x += numbers[4] * own.speed;
    travel.y += numbers[5] * own.speed;
    travel.z += numbers[6] * own.speed;
    sway.rotation.read(at, turn);
    multiply(turn, rotation, rotation);
  }
}
