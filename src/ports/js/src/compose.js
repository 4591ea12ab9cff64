// A copy's place and rotation: its keys, and then its steps.
import { slack } from "./channel.js";
import { Quat, Vec3, addScaled, copyVector, dot, multiply, rotate } from "./maths.js";
import { Moment } from "./moment.js";

/** @typedef {import("./maths.js").Vector} Vector */
/** @typedef {import("./track.js").Copy} Copy */

/**
 * @typedef {object} Step Something that is done to the pose that the keys give.
 * @property {"look" | "spin" | "place" | "ride" | "turn" | "shift" | "axes" | "add"} kind
 * @property {Copy | null} part What it looks at, rides on or adds.
 * @property {boolean} byPass
 * @property {number} delay
 * @property {number} rate
 * @property {Vector} offset
 * @property {Vector} spin
 * @property {number} factor
 * @property {Quat} turn
 * @property {Quat} twist
 * @property {boolean} flat
 * @property {import("./channels.js").RotationChannel} roll
 * @property {import("./channel.js").Channel | null} shift
 * @property {number} from It acts only between these times into the pass.
 * @property {number} until
 */

/** Nearer than this, a target gives no direction. */
const onTarget = 1e-3;
const halfRadiansPerDegree = Math.PI / 360;

class Frame {
  constructor() {
    this.position = new Vec3();
    this.rotation = new Quat();
    this.moment = new Moment();
    /** Those of an axes step, for the add that follows it. */
    this.axes = new Quat();
  }
}

/** @type {Frame[]} One for each depth of parts. */
const frames = [];
const numbers = new Float64Array(8);
const [turned, unused] = [new Vec3(), new Vec3()];
const [near, far] = [new Frame(), new Frame()];
const [turn, noTurn] = [new Quat(), new Quat()];
noTurn.x = noTurn.y = noTurn.z = 0;
noTurn.w = 1;
const unitX = new Vec3();
unitX.x = 1;

/**
 * @param {Quat} rotation
 * @param {Vector} vector Is turned in place.
 */
function turnBy(rotation, vector) {
  rotate(rotation, vector, turned);
  copyVector(turned, vector);
}

/**
 * @param {Vector} front
 * @param {Quat} out About Z, turning +X towards `front`.
 */
function faceFlat(front, out) {
  const half = front.x === 0 && front.y === 0 ? 0 : Math.atan2(front.y, front.x) / 2;
  out.x = out.y = 0;
  out.z = Math.sin(half);
  out.w = Math.cos(half);
}

/**
 * @param {Vector} halves Half angles in radians.
 * @param {Quat} out About Z first, then X, then Y.
 */
function fromHalfAngles(halves, out) {
  const sx = Math.sin(halves.x);
  const cx = Math.cos(halves.x);
  const sy = Math.sin(halves.y);
  const cy = Math.cos(halves.y);
  const sz = Math.sin(halves.z);
  const cz = Math.cos(halves.z);
  out.x = cy * sx * cz + sy * cx * sz;
  out.y = sy * cx * cz - cy * sx * sz;
  out.z = cy * cx * sz - sy * sx * cz;
  out.w = cy * cx * cz + sy * sx * sz;
}

/**
 * Leaves the rotation alone if the target is too near to tell.
 * @param {Step} step
 * @param {Moment} at
 * @param {Vector} sight Is used up.
 * @param {Quat} rotation
 */
function look(step, at, sight, rotation) {
  if (step.flat) sight.z = 0;
  if (!(sight.x * sight.x + sight.y * sight.y + sight.z * sight.z > onTarget * onTarget)) return;
  const level = Math.sqrt(sight.x * sight.x + sight.z * sight.z);
  if (step.flat) {
    faceFlat(sight, rotation);
  } else if (level > onTarget) {
    const yaw = Math.atan2(sight.x, sight.z);
    sight.x = Math.atan2(-sight.y, level) / 2;
    sight.y = yaw / 2;
    sight.z = 0;
    fromHalfAngles(sight, rotation);
  } else {
    // Right above or below it, the right side stays as near to +X as it can.
    const pitch = Math.atan2(-sight.y, sight.z) / 2;
    const yaw = Math.atan2(sight.x, Math.sqrt(sight.y * sight.y + sight.z * sight.z)) / 2;
    rotation.x = Math.sin(pitch) * Math.cos(yaw);
    rotation.y = Math.cos(pitch) * Math.sin(yaw);
    rotation.z = Math.sin(pitch) * Math.sin(yaw);
    rotation.w = Math.cos(pitch) * Math.cos(yaw);
  }
  step.roll.read(at, turn);
  multiply(rotation, turn, rotation);
}

/**
 * @param {Copy} own
 * @param {Step} step
 * @param {Copy} part
 * @param {Moment} at
 * @param {Moment} out
 */
function readMomentOfPart(own, step, part, at, out) {
  out.scene = step.byPass ? own.lag + (step.delay + step.rate * at.time) : step.delay + step.rate * at.scene;
  out.read(part);
}

/**
 * Multiplies a scale by those of the parts that are added.
 * @param {Copy} own
 * @param {Moment} at
 * @param {Vector} scale
 */
export function addScales(own, at, scale) {
  const probe = at.before ? at.time - slack : at.time + slack;
  for (let i = 0; i < own.steps.length; i++) {
    const step = own.steps[i];
    if (step.kind !== "add" || !step.part || probe < step.from || probe >= step.until) continue;
    // A scale comes first of the channels.
    if (step.part.channels[0]?.info.name !== "scale") continue;
    readMomentOfPart(own, step, step.part, at, near.moment);
    step.part.channels[0].keys.sample(near.moment, numbers, false);
    scale.x *= numbers[0];
    scale.y *= numbers[1];
    scale.z *= numbers[2];
  }
}

/**
 * @param {Copy} own
 * @param {Moment} at
 * @param {{position: Vector, rotation: Quat}} out
 * @param {Vector} travel Gets the velocity of the keys as if it were not at rest, without what a ride adds.
 * @param {number} depth
 */
export function readFrame(own, at, out, travel, depth) {
  const { position, rotation } = out;
  const way = at.backward ? -1 : 1;
  own.position.sample(at, numbers);
  position.x = numbers[0] + own.offset.x;
  position.y = numbers[1] + own.offset.y;
  position.z = numbers[2] + own.offset.z;
  travel.x = numbers[4] * way;
  travel.y = numbers[5] * way;
  travel.z = numbers[6] * way;
  own.rotation.read(at, rotation);
  if (own.pattern) own.pattern.fire(own, at, out, travel, depth);
  const probe = at.before ? at.time - slack : at.time + slack;
  let alongAxes = -1;
  for (let i = 0; i < own.steps.length; i++) {
    const step = own.steps[i];
    if (probe < step.from || probe >= step.until) continue;
    if (step.part) {
      if (depth === frames.length) frames.push(new Frame());
      const other = frames[depth];
      readMomentOfPart(own, step, step.part, at, other.moment);
      readFrame(step.part, other.moment, other, unused, depth + 1);
      if (step.kind === "look") {
        rotate(other.rotation, step.offset, turned);
        addScaled(turned, other.position, 1);
        addScaled(turned, position, -1);
        look(step, at, turned, rotation);
      } else if (step.kind === "axes") {
        multiply(other.rotation, noTurn, other.axes);
        alongAxes = i + 1;
      } else if (step.kind === "add") {
        if (alongAxes === i) {
          turnBy(other.axes, other.position);
          multiply(other.axes, other.rotation, other.rotation);
          other.axes.w = -other.axes.w; // The turn back.
          multiply(other.rotation, other.axes, other.rotation);
        }
        addScaled(position, other.position, 1);
        multiply(other.rotation, rotation, rotation);
      } else {
        turnBy(other.rotation, position);
        addScaled(position, other.position, 1);
        turnBy(other.rotation, travel);
        multiply(other.rotation, rotation, rotation);
      }
    } else if (step.kind === "spin") {
      const factor = (step.delay + step.rate * at.elapsed) * halfRadiansPerDegree;
      turned.x = step.spin.x * factor;
      turned.y = step.spin.y * factor;
      turned.z = step.spin.z * factor;
      fromHalfAngles(turned, turn);
      multiply(rotation, turn, rotation);
    } else if (step.kind === "turn" || step.kind === "shift") {
      shift(step, at, out, travel);
    } else {
      place(step, out, travel);
    }
  }
}

/**
 * @param {Step} step
 * @param {Moment} at
 * @param {{position: Vector, rotation: Quat}} out
 * @param {Vector} travel
 */
function shift(step, at, { position, rotation }, travel) {
  step.roll.read(at, turn);
  multiply(rotation, turn, rotation);
  if (!step.shift) return;
  const way = at.backward ? -1 : 1;
  step.shift.sample(at, numbers);
  position.x += numbers[0];
  position.y += numbers[1];
  position.z += numbers[2];
  travel.x += numbers[4] * way;
  travel.y += numbers[5] * way;
  travel.z += numbers[6] * way;
}

/**
 * @param {Step} step
 * @param {{position: Vector, rotation: Quat}} out
 * @param {Vector} travel
 */
function place(step, { position, rotation }, travel) {
  const { factor, offset } = step;
  rotate(step.turn, position, turned);
  position.x = turned.x * factor + offset.x;
  position.y = turned.y * factor + offset.y;
  position.z = turned.z * factor + offset.z;
  rotate(step.turn, travel, turned);
  travel.x = turned.x * factor;
  travel.y = turned.y * factor;
  travel.z = turned.z * factor;
  multiply(step.turn, rotation, rotation);
  multiply(rotation, step.twist, rotation);
  if (!step.flat) return;
  rotate(rotation, unitX, turned);
  faceFlat(turned, rotation);
}

/**
 * Leaves in `frame.position` the mean velocity over a microsecond.
 * @param {Copy} own
 * @param {Moment} at
 * @param {Vector} position
 * @param {boolean} earlier
 * @param {Frame} frame
 */
function difference(own, at, position, earlier, frame) {
  frame.moment.scene = at.scene + (earlier ? -1e-6 : 1e-6);
  frame.moment.read(own);
  readFrame(own, frame.moment, frame, unused, 0);
  const seconds = frame.moment.scene - at.scene;
  const factor = seconds === 0 ? 0 : 1 / seconds;
  frame.position.x = (frame.position.x - position.x) * factor;
  frame.position.y = (frame.position.y - position.y) * factor;
  frame.position.z = (frame.position.z - position.z) * factor;
}

/**
 * What a carrier adds depends on how it turns, so the velocity is taken from the position a microsecond on.
 * @param {Copy} own
 * @param {Moment} at
 * @param {{position: Vector, velocity: Vector}} pose
 */
export function readRiddenVelocity(own, at, { position, velocity }) {
  const earlier = at.before !== at.backward;
  difference(own, at, position, earlier, near);
  copyVector(near.position, velocity);
  const squared = velocity.x * velocity.x + velocity.y * velocity.y + velocity.z * velocity.z;
  if (squared < 1e6) return;
  // So fast that it may be a jump, which the other side does not have.
  difference(own, at, position, !earlier, far);
  if (squared > 100 * dot(far.position, far.position)) copyVector(far.position, velocity);
}
