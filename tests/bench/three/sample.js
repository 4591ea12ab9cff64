// Times three.js's getPointAt on the workload that ARCLINE_WORKLOAD names, and finds its worst error.
// Given that workload's clip as an argument, it does the same for Arcline's JavaScript player.
import { readFileSync } from "node:fs";
import { CatmullRomCurve3, Vector3 } from "three";
import { parseClip } from "../../../src/ports/js/src/index.js";

/** @param {string} suffix */
const read = (suffix) => JSON.parse(readFileSync(process.env.ARCLINE_WORKLOAD + suffix, "utf8"));
/** @type {number[][]} */
const points = read(".json").tracks[0].points;
/** @type {{length: number, rows: number[][]}} */
const expected = read(".expected.json");

// With this type and tension it is the same curve as Arcline's `uniform`, ends included.
const curve = new CatmullRomCurve3(points.map((p) => new Vector3().fromArray(p)), false, "catmullrom", 0.5);
const found = new Vector3();
const track = process.argv[2] ? parseClip(readFileSync(process.argv[2], "utf8")).track("path") : null;
/** @type {(share: number) => Vector3} Every workload moves at speed 1, so a time is a distance. */
const pointAt = track
    ? (share) => track.position(share * expected.length, found)
    : (share) => curve.getPointAt(share, found);

let worst = 0;
for (const row of expected.rows) {
    pointAt(Math.min(row[0] / expected.length, 1));
    worst = Math.max(worst, found.distanceTo(new Vector3().fromArray(row, 1)));
}

const shares = Float64Array.from({ length: 65536 }, Math.random);
function sampleAll() {
    let sum = 0;
    for (let i = 0; i < shares.length; ++i) sum += pointAt(shares[i]).x;
    return sum;
}

let best = Infinity;
let sum = 0;
for (let round = 0; round < 40; ++round) {
    const began = process.cpuUsage();
    sum += sampleAll();
    const { user, system } = process.cpuUsage(began);
    best = Math.min(best, user + system);
}
console.log(JSON.stringify({ nanoseconds: (1000 * best) / shares.length, worstMillimetres: 1000 * worst, sum }));
