// Times the JavaScript player on the track "shots" of the clip that it is given, in milliseconds a frame.
import { readFileSync } from "node:fs";
import { Gun, parseClip } from "../../../src/ports/js/src/index.js";

const track = parseClip(readFileSync(process.argv[2], "utf8")).track("shots");
const count = track.copies.length;
const floats = new Float32Array(3 * count);
// Each shot's muzzle, velocity and time of firing.
const straight = new Float32Array(7 * count);
track.copies.forEach(({ start }, shot) => {
  const { position: p, velocity: v } = track.pose(start, undefined, shot);
  straight.set([p.x, p.y, p.z, v.x, v.y, v.z, start], 7 * shot);
});
const gun = new Gun(track);
gun.advance(2);

/**
 * @param {Float32Array} shots
 * @param {number} now
 * @param {Float32Array} out
 */
function moveStraight(shots, now, out) {
  for (let j = 0, o = 0; j < shots.length; j += 7, o += 3) {
    const age = now - shots[j + 6];
    out[o] = shots[j] + shots[j + 3] * age;
    out[o + 1] = shots[j + 1] + shots[j + 4] * age;
    out[o + 2] = shots[j + 2] + shots[j + 5] * age;
  }
}

const jobs = Object.entries({
  floor: () => moveStraight(straight, gun.time, floats),
  positions: () => track.positions(gun.time, floats),
  gun() {
    gun.advance(1 / 120);
    if (gun.positions(floats) !== count) throw new Error("not all shots are in flight");
  },
});
const best = jobs.map(() => Infinity);
for (let round = 0; round < 200; round++) {
  jobs.forEach(([, job], i) => {
    const began = performance.now();
    job();
    best[i] = Math.min(best[i], performance.now() - began);
  });
}
console.log(JSON.stringify(Object.fromEntries(jobs.map(([name], i) => [name, best[i]]))));
