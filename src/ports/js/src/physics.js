// Launches for games that let a physics engine fly the shot. An engine moves a body in steps and damps it, so the
// arc's own velocity would miss.
import { coasted, pushed } from "./decay.js";
import { Vec3, addScaled, copyVector } from "./maths.js";

/** @typedef {import("./maths.js").Vector} Vector */
/**
 * @typedef {"none" | "unreal" | "unity" | "unity2d" | "godot" | "jolt" | "box2d" | "box2d3" | "bullet" | "cannon" |
 *   "rapier" | "euler"} PhysicsEngine Planck.js is "box2d", Ammo.js is "bullet", and Phaser's Arcade is "euler".
 */

/**
 * @typedef {object} PhysicsSettings
 * @property {PhysicsEngine} engine
 * @property {number} [step] Seconds. Without it, the engine's default.
 * @property {number} [damping] Without it, the one that slows a body as the flight's drag does; or with no drag, the
 *   engine's default.
 */

/** @type {Map<PhysicsEngine, string>} The first engine that steps in the same way. */
const families = new Map([
  ["none", "none"],
  ["unreal", "none"],
  ["unity", "unity"],
  ["jolt", "unity"],
  ["box2d", "box2d"],
  ["unity2d", "box2d"],
  ["box2d3", "box2d3"],
  ["godot", "godot"],
  ["bullet", "bullet"],
  ["cannon", "bullet"],
  ["rapier", "rapier"],
  ["euler", "euler"],
]);

/** Every engine's step is linear: v′ = kept·v + gained·g, and x′ = x + coasted·v + pushed·g. */
class EngineStep {
  constructor() {
    this.kept = this.gained = this.coasted = this.pushed = 0;
  }

  /** @param {SteppedFlight} body */
  take({ engine, step, damping }) {
    const family = families.get(engine);
    const subtracted = Math.max(1 - damping * step, 0);
    const divided = 1 / (1 + damping * step);
    this.kept = 1;
    this.gained = this.coasted = this.pushed = 0;
    if (family === "unity") this.add(subtracted, subtracted * step, step);
    else if (family === "box2d") this.add(divided, divided * step, step);
    else if (family === "godot") this.add(subtracted, step, step);
    else if (family === "bullet") this.add(Math.max(1 - damping, 0) ** step, step, step);
    else if (family === "euler") this.add(1, step, step);
    else for (let i = 0; i < 4; i++) this.add(family === "rapier" ? 1 : 4 / (4 + damping * step), step / 4, step / 4);
    if (family === "rapier") this.add(divided, 0, 0);
  }

  /**
   * Follows it with v′ = keep·v + gain·g, and a move at that velocity.
   * @param {number} keep
   * @param {number} gain
   * @param {number} seconds
   */
  add(keep, gain, seconds) {
    this.kept *= keep;
    this.gained = keep * this.gained + gain;
    this.coasted += this.kept * seconds;
    this.pushed += this.gained * seconds;
  }
}

const engineStep = new EngineStep();
/** How far a body gets for each unit of its velocity, and of gravity. */
const reach = { byVelocity: 0, byGravity: 0 };

/**
 * @param {SteppedFlight} body
 * @param {number} time
 */
function findReach(body, time) {
  const exact = families.get(body.engine) === "none";
  reach.byVelocity = exact ? coasted(time, body.damping) : 0;
  reach.byGravity = exact ? pushed(time, body.damping) : 0;
  if (exact) return;
  engineStep.take(body);
  // The steps add up as a geometric series, which is a decay that counts steps for seconds.
  const rate = -Math.log(Math.max(engineStep.kept, 1e-30));
  const one = coasted(1, rate);
  const steps = time / body.step;
  for (let i = 0; i < 2; i++) {
    const count = Math.floor(steps) + i;
    const share = 1 - Math.abs(steps - count);
    const sumOfSums = (pushed(count, rate) - count * pushed(1, rate)) / (one * one);
    reach.byVelocity += (share * engineStep.coasted * coasted(count, rate)) / one;
    reach.byGravity += share * (engineStep.coasted * engineStep.gained * sumOfSums + engineStep.pushed * count);
  }
}

/**
 * @param {number} drag
 * @param {PhysicsEngine} engine
 * @param {number} step
 */
function dampingFor(drag, engine, step) {
  if (!(drag > 0)) return engine === "godot" ? 0.1 : engine === "jolt" ? 0.05 : engine === "cannon" ? 0.01 : 0;
  switch (families.get(engine)) {
    case "unity":
    case "godot":
      return coasted(step, drag) * (drag / step);
    case "box2d":
    case "rapier":
      return Math.expm1(drag * step) / step;
    case "box2d3":
      return Math.expm1((drag * step) / 4) / (step / 4);
    case "bullet":
      return -Math.expm1(-drag);
    default:
      return engine === "euler" ? 0 : drag;
  }
}

/** A body that is given this velocity, gravity and damping at `from` is on the flight's target after its duration. */
export class SteppedFlight {
  constructor() {
    this.from = new Vec3();
    this.velocity = new Vec3();
    /** Downwards. */
    this.gravity = 0;
    /** Linear. */
    this.damping = 0;
    this.step = 0;
    /** @type {PhysicsEngine} */
    this.engine = "none";
  }

  /**
   * Where the engine has the body. Between two steps, on the straight line.
   * @template {Vector} T
   * @param {number} time
   * @param {T} out
   */
  position(time, out) {
    copyVector(this.from, out);
    if (!(time > 0)) return out;
    findReach(this, time);
    addScaled(out, this.velocity, reach.byVelocity);
    out.y -= this.gravity * reach.byGravity;
    return out;
  }
}

/**
 * Null if the flight is a miss, a number is out of range, or the damping would stop the body dead.
 * @param {import("./flight.js").Flight} flight
 * @param {PhysicsSettings} settings
 * @param {SteppedFlight} [out] Without it a new one is made.
 * @throws {RangeError} For an engine that is not known.
 */
export function forPhysics(flight, settings, out = new SteppedFlight()) {
  const { engine } = settings;
  if (!families.has(engine))
    throw new RangeError(`There is no physics engine "${engine}". Use one of: ${[...families.keys()].join(", ")}.`);
  out.engine = engine;
  out.step = settings.step ?? (engine === "unity" || engine === "unity2d" ? 1 / 50 : 1 / 60);
  out.damping = settings.damping ?? dampingFor(flight.drag, engine, out.step);
  if (flight.miss || !(out.step > 0 && out.damping >= 0 && Number.isFinite(out.step + out.damping))) return null;
  const { from, to } = flight;
  copyVector(from, out.from);
  out.gravity = flight.gravity;
  findReach(out, flight.duration);
  const { velocity } = out;
  velocity.x = (to.x - from.x) / reach.byVelocity;
  velocity.y = (to.y - from.y + flight.gravity * reach.byGravity) / reach.byVelocity;
  velocity.z = (to.z - from.z) / reach.byVelocity;
  return Number.isFinite(velocity.x + velocity.y + velocity.z) ? out : null;
}
