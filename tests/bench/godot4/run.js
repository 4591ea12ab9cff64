// Gives addon.gd its clips, and prints its tables.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { AddonProject } from "../../ports/godot/project.js";
import { readJson, root } from "../../ports/support.js";

const godot = new AddonProject();
if (godot.needed.skip) {
  console.log(`The Godot add-on is not timed: ${godot.needed.skip}.\n`);
  process.exit();
}

const workload = join(root, "tests/reference/workloads/typical");
const { tracks } = readJson(`${workload}.json`);
const hook = { name: "hook", type: "path", part: true, duration: 4, points: [[0, 0, 0], [2, 1, 5], [-3, 0, 8], [0, 0, 14]] };
const storm = { type: "emitter", from: [0, 0, 0], bursts: 100, interval: 0.02, count: 100, turn: 7 };
const storms = [
  { ...storm, name: "Straight", lifetime: 4 },
  { ...storm, name: "Curved", of: "hook" },
  { ...storm, name: "Curved, each at its own speed", of: "hook", speedJitter: 0.2 },
];
godot.write("path.clip.json", godot.clipOf({ handedness: "right", tracks }, "--axes", "godot"));
const long = readJson(join(root, "tests/reference/workloads/long.json")).tracks;
godot.write("long.clip.json", godot.clipOf({ handedness: "right", tracks: long }, "--axes", "godot"));
godot.write("storms.clip.json", godot.clipOf({ tracks: [hook, ...storms] }, "--axes", "godot"));
godot.write("addon.gd", readFileSync(join(root, "tests/bench/godot4/addon.gd"), "utf8"));
const job = { points: tracks[0].points, long: long[0].points, ...readJson(`${workload}.expected.json`) };
const printed = godot.run("addon.gd", job);
console.log(printed.slice(printed.indexOf("###")));
