// What the editor shows, from `arcline sample`, for comparing an engine's playback with.
import { Quaternion, Vector3 } from "three";
import { arcline, assertNear, readJson } from "../support.js";

/** @typedef {{time: number, position: number[], rotation: number[], scale: number[], size?: number, fov?: number, channels: Record<string, number | number[]>}} Sample */

/** How far apart two unit vectors are at the tolerance of rotations. */
export const halfDegree = 2 * Math.sin(Math.PI / 720);

/**
 * Every copy of every track, with its samples.
 * @param {string} file
 * @param {number[]} times
 * @returns {{track: string, copy: number, samples: Sample[]}[]}
 */
export function sampleAll(file, times) {
  const exported = readJson(file).tracks.filter((/** @type {{part?: boolean}} */ { part }) => !part);
  return exported.flatMap((/** @type {{name: string, of?: string}} */ { name, of }) => {
    const source = readJson(file).tracks.find((/** @type {{name: string}} */ other) => other.name === (of ?? name));
    return Array.from({ length: source.copies?.count ?? 1 }, (_, copy) => ({
      track: name,
      copy,
      samples: JSON.parse(arcline("sample", file, "--track", name, "--copy", `${copy}`, `--times=${times}`)).samples,
    }));
  });
}

/**
 * Ascending times up to `until`: whole quarters, where jumps and corners lie, and times that avoid the 1 ms ramps.
 * @param {number} until
 */
export function timesUpTo(until) {
  const times = Array.from({ length: until * 4 }, (_, i) => [i / 4, i / 4 + 0.0371, i / 4 + 0.1313, i / 4 + 0.2177]);
  return times.flat();
}

/**
 * @param {{position: number[], front: number[], up: number[]}} shown In the engine's axes.
 * @param {Sample} sample
 * @param {Vector3} signs What the change of axes multiplies by.
 * @param {string} what
 * @param {Vector3} [documentFront]
 */
export function assertShows(shown, sample, signs, what, documentFront = new Vector3(0, 0, 1)) {
  const rotation = new Quaternion().fromArray(sample.rotation);
  const turned = (/** @type {Vector3} */ axis) => axis.clone().applyQuaternion(rotation).multiply(signs).toArray();
  const where = `${what} at ${sample.time}`;
  assertNear(shown.position, new Vector3().fromArray(sample.position).multiply(signs).toArray(), 0.001, where);
  assertNear(shown.front, turned(documentFront), halfDegree, `${where}, front`);
  assertNear(shown.up, turned(new Vector3(0, 1, 0)), halfDegree, `${where}, up`);
}
