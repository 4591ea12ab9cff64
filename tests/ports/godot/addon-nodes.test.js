import { test } from "node:test";
import { blocksOf } from "../support.js";
import { AddonProject } from "./project.js";

const godot = new AddonProject();
for (const block of blocksOf("godot-addon.md", "gdscript"))
  godot.write(`manual_${block.match(/^func _?(\w+)/m)?.[1]}.gd`, block);

/**
 * A straight path at an even speed.
 * @param {string} name
 * @param {number[][]} points
 * @param {number} duration
 * @param {object} [more]
 */
const line = (name, points, duration, more) => ({ name, type: "path", curve: "linear", points, duration, ...more });

/**
 * A channel that goes evenly from one value to another over its track's pass.
 * @param {string} name
 * @param {number | number[]} from
 * @param {number | number[]} to
 */
const ramp = (name, from, to) => ({ name, keys: [{ time: 0, value: from }, { marker: "end", value: to }] });

/** @param {number} length Of the walk. */
const solid = (length) => ({
  handedness: "right",
  tracks: [
    line("walk", [[0, 0, 0], [length, 0, 0]], 4, {
      markers: [{ name: "early", time: 1, data: { door: 7 } }, { name: "late", time: 3 }],
      channels: [ramp("scale", 1, 3), ramp("heat", [0, 0], [4, 8])],
    }),
    line("wave", [[0, 0, 0], [0, 0, 6]], 3, { visible: "during", copies: { count: length / 2, interval: 1 } }),
    { name: "shell", type: "launch", start: 5, from: [0, 0, 0], to: [10, 0, 0], gravity: 10, duration: 2 },
    line("rail", [[0, 2, 0], [0, 2, 4]], 2, { lens: { fov: 60 }, channels: [ramp("fov", 60, 30)] }),
    line("lift", [[20, 0, 0], [23, 1, 0]], 1, { facing: "fixed" }),
    line("a, b", [[0, 0, 0]], 1),
  ],
});

const flat = {
  plane: "xy",
  tracks: [
    line("walk", [[0, 0], [300, 400]], 2, { loop: "pingpong", channels: [ramp("opacity", 1, 0), ramp("scale", [1, 1, 1], [3, 5, 1])] }),
    line("lift", [[1000, 0], [1150, 50]], 1, { facing: "fixed" }),
    { name: "hud", type: "anchor", position: [40, 0] },
    { name: "coin", type: "launch", from: [0, 0], to: { track: "hud" }, gravity: 8, duration: 2 },
  ],
};
const above = { plane: "xz", tracks: [line("walk", [[0, 0, 0], [300, 0, 400]], 2)] };

test("the add-on's nodes work in the real engine", godot.needed, (context) => {
  godot.write("level.clip.json", godot.clipOf(solid(8), "--axes", "godot"));
  godot.write("unity.clip.json", godot.clipOf(solid(8), "--axes", "unity"));
  for (const axes of ["godot", "screen"]) {
    godot.write(`side-${axes}.clip.json`, godot.clipOf(flat, "--axes", axes));
    godot.write(`above-${axes}.clip.json`, godot.clipOf(above, "--axes", axes));
  }
  return godot.check(context, "nodes.gd", {
    longer: godot.clipOf(solid(12), "--axes", "godot"),
    shorter: godot.clipOf(solid(4), "--axes", "godot"),
    renamed: godot.clipOf({ tracks: [line("stroll", [[0, 0, 0]], 1)] }, "--axes", "godot"),
  });
});

/** @param {number} speed */
const emitters = (speed) => [
  {
    ...{ name: "fan", type: "emitter", start: 1, from: [0, 0, 0], aim: [9, 0, 0], count: 3, fan: 180, speed, lifetime: 2 },
    channels: [ramp("opacity", 1, 0), ramp("scale", 2, 2)],
  },
  { name: "ahead", type: "emitter", from: [0, 0, 0], relative: true, speed },
  { name: "coin", type: "launch", from: [0, 0, 0], to: [40, 0, 0], gravity: 8, duration: 2 },
];

test("so do its guns", godot.needed, (context) => {
  godot.write("flat.clip.json", godot.clipOf({ plane: "xy", tracks: emitters(10) }, "--axes", "godot"));
  godot.write("solid.clip.json", godot.clipOf({ tracks: emitters(10) }, "--axes", "godot"));
  const hook = { name: "hook", type: "path", part: true, duration: 1.5, points: [[0, 0, 0], [1, 1, 4], [0, 0, 9]] };
  const hail = { name: "hail", type: "emitter", from: [1, 2, 3], of: "hook", bursts: 25, interval: 0.04, count: 40, speedJitter: 0.4 };
  godot.write("hail.clip.json", godot.clipOf({ tracks: [hook, hail] }, "--axes", "godot"));
  return godot.check(context, "guns.gd", { faster: godot.clipOf({ tracks: emitters(20) }, "--axes", "godot") });
});
