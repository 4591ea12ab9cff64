// Places the sprite, mesh or built-in shape that stands for an object.
import { along, axesOf, nested, pointOf, scaled } from "./space.js";

/** @typedef {import("./cast.js").Actor} Actor */

/** A sprite is drawn facing right. @param {string} facing @param {number[]} front @param {number[][]} screen Right, up and forward. */
function spriteAxes(facing, front, [right, up, forward]) {
  const [x, y] = [along(front, right), along(front, up)];
  const mirror = x < -0.087 && facing.startsWith("flip") ? -1 : 1;
  const angle = facing === "angle" || facing === "flipAndTilt" ? Math.atan2(y * mirror, x * mirror) : 0;
  const turned = (/** @type {number} */ a, /** @type {number} */ b) => right.map((part, i) => part * a + up[i] * b);
  return [scaled(turned(Math.cos(angle), Math.sin(angle)), mirror), turned(-Math.sin(angle), Math.cos(angle)), forward];
}

/** The part of its image that shows, in shares of the whole. @param {Actor} actor @param {number} time @param {number} copy */
function cellOf({ look, track }, time, copy) {
  const sheet = look.standIn?.sheet;
  if (!sheet) return [0, 0, 1, 1];
  const chosen = track.channels.find(({ name }) => name === "frame")?.value(time, copy);
  const count = Math.floor((chosen ?? Math.max(time - track.copy(copy).start, 0) * sheet.fps) + 1e-6);
  const cell = ((count % sheet.frames) + sheet.frames) % sheet.frames;
  return [(cell % sheet.columns) / sheet.columns, Math.floor(cell / sheet.columns) / sheet.rows, 1 / sheet.columns, 1 / sheet.rows];
}

/**
 * Nothing if it has no stand-in.
 * @param {import("./picture.js").Picture} picture
 * @param {Actor} actor
 * @param {import("../../src/ports/js/src/track.js").Pose} pose
 * @param {number} time
 * @param {number} copy
 * @returns {import("./cast.js").Model[]}
 */
export function standInOf({ scene, meshes, eye }, actor, pose, time, copy) {
  const { standIn } = actor.look;
  if (!standIn) return [];
  const screen = scene.plane === "xy" ? axesOf({ x: 0, y: 0, z: 0, w: 1 }) : eye.axes;
  const turned = axesOf(pose.rotation);
  const axes = standIn.facing ? spriteAxes(standIn.facing, turned[scene.plane === "xy" ? 0 : 2], screen) : turned;
  const scale = pointOf(pose.scale);
  const frame = nested({ origin: pointOf(pose.position), axes: axes.map((axis, i) => scaled(axis, scale[i])) }, standIn);
  const mesh = meshes[standIn.file];
  // A built-in shape takes the track's colour.
  const tint = actor.tintAt(time, copy, standIn.shape ? actor.tint : [1, 1, 1]);
  if (!mesh.image) return [{ mesh, frame, tint }];
  const cell = cellOf(actor, time, copy);
  frame.axes = [scaled(frame.axes[0], cell[2]), scaled(frame.axes[1], cell[3]), frame.axes[2]];
  return [{ mesh, frame, tint, cell, order: standIn.order }];
}
