// What the page shows, made ready: the clip's tracks with their looks, and the scenery.
import { Crossings } from "../../src/ports/js/src/crossings.js";
import { Pose } from "../../src/ports/js/src/track.js";
import { shapes } from "./meshes.js";
import { cornersOf, placed, plus, pointOf } from "./space.js";

/** @typedef {import("./space.js").Point} Point */
/** @typedef {import("./space.js").Frame} Frame */
/** @typedef {import("./meshes.js").Mesh} Mesh */
/** @typedef {import("../../src/ports/js/src/track.js").Track} Track */
/**
 * @typedef {Frame & {file: number, shape?: string, order: number, facing?: string,
 *   sheet?: {columns: number, rows: number, frames: number, fps: number}}} StandIn
 * @typedef {{name: string, type: string, group: string, color: number, radius: number, hidden: boolean,
 *   lens: boolean, standIn?: StandIn, vision?: {angle: number, range: number, height: number}}} Look
 * @typedef {{low: Point, high: Point, image?: string, positions?: string, triangles?: string, colours?: string}} File
 */
/**
 * As src/export/page/page_scene.cpp writes it.
 * @typedef {object} Scene
 * @property {string} variant
 * @property {"xy" | "xz"} [plane]
 * @property {boolean} rightHanded
 * @property {Point} [corner] Of the screen frame.
 * @property {number} from
 * @property {number} to
 * @property {number} fps
 * @property {Look[]} tracks
 * @property {(Frame & {shape: string})[]} obstacles
 * @property {(Frame & {file: number, opacity: number, order: number, solid: boolean})[]} scenery
 * @property {File[]} files
 */
/** @typedef {{mesh: Mesh, frame: Frame, tint: number[], order?: number, cell?: number[]}} Model */

/** @type {(text?: string) => ArrayBuffer} */
const bytesOf = (text = "") => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0)).buffer;

/** @param {File} file @returns {Promise<Mesh>} */
export async function meshOf(file) {
  const mesh = {
    positions: new Float32Array(bytesOf(file.positions)),
    triangles: new Uint32Array(bytesOf(file.triangles)),
  };
  if (!file.image) return { ...mesh, colours: new Uint8Array(bytesOf(file.colours)) };
  const image = Object.assign(new Image(), { src: file.image });
  await image.decode();
  return { ...mesh, image };
}

/** One track, with what is drawn of it at any time. */
export class Actor {
  /** @param {Track} track @param {Look} look @param {Scene} scene */
  constructor(track, look, scene) {
    this.track = track;
    this.look = look;
    this.shown = !look.hidden;
    this.tint = [look.color >> 16, (look.color >> 8) & 255, look.color & 255].map((byte) => byte / 255);
    const drawn = look.type === "anchor" ? 0 : Math.min(track.copies.length, Math.ceil(200 / scene.tracks.length), 40);
    const steps = scene.tracks.length > 100 ? 48 : 240;
    /** The way of each of its first copies. A null breaks it. */
    this.ways = Array.from({ length: drawn }, (_, i) =>
      this.wayOf(Math.floor((i * track.copies.length) / drawn), look.type === "emitter" ? 12 : steps),
    );
    /** @type {{name: string, time: number, at: Point}[]} */
    this.events = [];
    const crossings = new Crossings(track.copy());
    crossings.begin({ from: scene.from, to: scene.to, fresh: true });
    for (; crossings.marker && this.events.length < 200; crossings.next()) {
      const { time } = crossings.place;
      if (crossings.marker.name === { launch: "apex", emitter: "done" }[look.type]) continue;
      this.events.push({ name: crossings.marker.name, time, at: pointOf(track.pose(time).position) });
    }
  }

  /** @param {number} copy @param {number} steps */
  wayOf(copy, steps) {
    const { start, duration, markers } = this.track.copy(copy);
    const times = Array.from({ length: steps + 1 }, (_, i) => (duration * Math.min(i, steps - 1e-6)) / steps);
    times.push(...markers.slice(0, steps).flatMap(({ time }) => (time > 0 && time < duration ? [time] : [])));
    /** @type {(Point | null)[]} */
    const way = [];
    const pose = new Pose();
    let speed = 0;
    for (const time of times.sort((a, b) => a - b)) {
      this.track.pose(start + time, pose, copy);
      const [point, last, was] = [pointOf(pose.position), way.at(-1), speed];
      speed = Math.hypot(...pointOf(pose.velocity));
      // Much farther than its speed could take it is a cut.
      if (last && Math.hypot(...plus(point, last, -1)) > (8 * Math.max(speed, was) * duration) / steps + 0.01) way.push(null);
      way.push(pose.visible ? point : null);
    }
    return way;
  }

  /** Red, green, blue and opacity. @param {number} time @param {number} copy @param {number[]} plain */
  tintAt(time, copy, plain) {
    const tint = [...plain, 1];
    let opacity = 1;
    for (const channel of this.track.channels) {
      if (channel.name === "opacity") opacity = channel.value(time, copy);
      if (channel.name !== "color") continue;
      channel.read(time, tint, copy);
      if (channel.width < 3) tint[1] = tint[2] = tint[0];
    }
    tint[3] *= opacity;
    return tint.map((share) => Math.min(Math.max(share, 0), 1));
  }
}

/** What never moves. @param {Scene} scene @param {Mesh[]} meshes */
export function stageOf(scene, meshes) {
  return {
    /** @type {Model[]} */
    scenery: scene.scenery.map((row) => ({ mesh: meshes[row.file], frame: row, tint: [1, 1, 1, row.opacity], order: row.order })),
    /** @type {Model[]} */
    obstacles: scene.obstacles.map((row) => ({ mesh: shapes[row.shape], frame: row, tint: [0.5, 0.55, 0.64, 1] })),
  };
}

/** The places that the first view takes in. A level may be far larger than what moves in it. @param {Scene} scene @param {Actor[]} actors */
export function subjectOf(scene, actors) {
  if (scene.corner) return [scene.corner, plus([0, 0, 0], scene.corner, -1)];
  const acting = actors.filter(({ shown, look }) => shown && !look.lens);
  const points = (acting.length > 0 ? acting : actors).flatMap(({ track, ways }) => [
    pointOf(track.pose(scene.from).position),
    ...ways.flat().flatMap((point, i) => (point && i % 4 === 0 ? [point] : [])),
  ]);
  const solids = scene.obstacles.flatMap((row) => cornersOf([-1, -1, -1], [1, 1, 1]).map((corner) => placed(row, corner)));
  const scenery = scene.scenery.flatMap((row) => {
    const { low, high } = scene.files[row.file];
    return points.length < 2 || scene.plane ? cornersOf(low, high).map((corner) => placed(row, corner)) : [];
  });
  const ground = scene.plane || scene.scenery.length > 0 ? [] : points.map(([x, , z]) => [x, 0, z]);
  return [...points, ...ground, ...solids, ...scenery];
}
