// Gives exported launches to real physics engines. Run by scripts/release/physics.
import assert from "node:assert/strict";
import { appendFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { GodotProject } from "../ports/engines/godots.js";
import { arcline, assertNear, readJson, root, run, temporaryFolder } from "../ports/support.js";
import { flyCannon, flyJolt, flyPhysX, flyPlanck, flyRapier } from "./node-engines.js";

const folder = temporaryFolder();
const flat = join(root, "tests/physics/launches.json");
// The same launches, with targets out of the plane.
const deep = join(folder, "deep.json");
const { format, version, tracks } = readJson(flat);
for (const { to, velocity } of tracks) (to ?? velocity)[2] = 7;
writeFileSync(deep, JSON.stringify({ format, version, tracks }));

const native = join(folder, "native");
const flags = run("pkg-config", ["--cflags", "--libs", "bullet"]).stdout.trim().split(/\s+/);
run("g++", ["-std=c++20", join(root, "tests/physics/native_engines.cpp"), "-o", native, "-lbox2d", ...flags]);

const flyNative =
  (engine) =>
  ({ from, velocity, gravity, damping }, step, steps) =>
    run(native, [engine, ...from, ...velocity, gravity, damping, step, steps].map(String))
      .stdout.trim()
      .split("\n")
      .map((line) => line.split(" ").map(Number));

const oneByOne = (fly) => (launches, step, steps) => launches.map((launch) => fly(launch, step, steps));

const inGodot = (major, engine3d) => (launches, step, steps) => {
  const project = new GodotProject(major);
  const rate = `common/${major === 4 ? "physics_ticks_per_second" : "physics_fps"}=${Math.round(1 / step)}`;
  const settings = engine3d ? `3d/physics_engine="${engine3d}"` : "";
  appendFileSync(join(project.folder, "project.godot"), `[physics]\n${rate}\n${settings}\n`);
  const { flights, space } = project.probe("bodies.gd", { launches, steps });
  if (engine3d) assert.equal(space.startsWith("Jolt"), engine3d.startsWith("Jolt"), `${space} is not ${engine3d}`);
  return flights;
};

/** Within a millimetre, with the engine's own step and damping and with others. */
function check(context, { physics, document, flyAll, step: usualStep = 1 / 60, axes = [] }) {
  let worst = 0;
  for (const [step, options] of [
    [usualStep, []],
    [1 / 90, ["--step", "1/90", "--damping", "0.3"]],
  ]) {
    const { launches } = JSON.parse(
      arcline("export", document, "--to", "launches", "--physics", physics, ...options, ...axes, "-o", "-"),
    );
    assert.equal(launches.length, tracks.length);
    const flights = flyAll(launches, step, Math.ceil(Math.max(...launches.map((each) => each.duration)) / step) + 1);
    launches.forEach(({ name, duration, to }, i) => {
      const before = Math.floor(duration / step);
      const share = duration / step - before;
      const reached = flights[i][before].map((value, axis) => value + (flights[i][before + 1][axis] - value) * share);
      assertNear(reached, to, 0.001, `${name} ${options.join(" ")}`);
      worst = Math.max(worst, Math.hypot(...reached.map((value, axis) => value - to[axis])));
    });
  }
  context.diagnostic(`the worst miss is ${(worst * 1000).toFixed(3)} mm`);
}

const engines = {
  PhysX: { physics: "unity", document: deep, flyAll: oneByOne(flyPhysX), step: 1 / 50 },
  Jolt: { physics: "jolt", document: deep, flyAll: oneByOne(flyJolt) },
  Rapier: { physics: "rapier", document: deep, flyAll: oneByOne(flyRapier) },
  "cannon-es": { physics: "cannon", document: deep, flyAll: oneByOne(flyCannon) },
  Bullet: { physics: "bullet", document: deep, flyAll: oneByOne(flyNative("bullet")) },
  Box2D: { physics: "box2d", document: flat, flyAll: oneByOne(flyNative("box2d")) },
  "Box2D at Unity's step": { physics: "unity2d", document: flat, flyAll: oneByOne(flyNative("box2d")), step: 1 / 50 },
  "Planck.js": { physics: "box2d", document: flat, flyAll: oneByOne(flyPlanck) },
  "Godot 3 in 2D": { physics: "godot", document: flat, flyAll: inGodot(3), axes: ["--axes", "screen"] },
  "Godot 4": { physics: "godot", document: deep, flyAll: inGodot(4, "GodotPhysics3D") },
  "Godot 4 with Jolt": { physics: "godot", document: deep, flyAll: inGodot(4, "Jolt Physics") },
};
for (const [name, engine] of Object.entries(engines))
  test(name, name.startsWith("Godot 4") ? new GodotProject(4).needed : {}, (context) => check(context, engine));
