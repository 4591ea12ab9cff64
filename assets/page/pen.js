// Flat marks on the canvas. Places are projected ones, as `Eye.project` gives them.
import { placed } from "./space.js";

/** @typedef {CanvasRenderingContext2D} Pen */

/** @type {(tint: number[], opacity?: number, whiter?: number) => string} */
export const ink = (tint, opacity = 1, whiter = 0) =>
  `rgb(${[0, 1, 2].map((i) => Math.round(255 * (tint[i] + (1 - tint[i]) * whiter))).join(" ")} / ${(tint[3] ?? 1) * opacity})`;

/** @param {Pen} pen @param {number[][]} points */
export function trace(pen, points) {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
}

/** @param {Pen} pen @param {string} style @param {number} width @param {Path2D} [path] */
export function stroke(pen, style, width, path) {
  pen.strokeStyle = style;
  pen.lineWidth = width;
  if (path) pen.stroke(path);
  else pen.stroke();
}

/** @param {Pen} pen @param {string} style */
export function fill(pen, style) {
  pen.fillStyle = style;
  pen.fill();
}

/** @param {Pen} pen @param {number[]} at @param {number} radius @param {number} [squash] */
export function circle(pen, [x, y], radius, squash = 1) {
  pen.beginPath();
  pen.ellipse(x, y, radius, radius * squash, 0, 0, 2 * Math.PI);
}

/** The convex outline of a mesh, by Andrew's monotone chain. @param {import("./cast.js").Model} model @param {import("./eye.js").Eye} eye */
export function outlineOf({ mesh, frame }, eye) {
  const points = [];
  for (let i = 0; i < mesh.positions.length; i += 3) points.push(eye.project(placed(frame, mesh.positions.subarray(i, i + 3))));
  const sorted = points.filter((point) => point[3] > 0).sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return [sorted, [...sorted].reverse()].flatMap((run) => {
    /** @type {number[][]} */
    const chain = [];
    for (const c of run) {
      for (; chain.length > 1; chain.pop()) {
        const [a, b] = chain.slice(-2);
        if ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]) > 1e-6) break;
      }
      chain.push(c);
    }
    return chain;
  });
}

/** @type {OffscreenCanvas | undefined} */
let dyeing;

/** An image's part, multiplied by a colour. @param {HTMLImageElement} image @param {number[]} part @param {number[]} tint */
function dyed(image, [x, y, width, height], tint) {
  dyeing = Object.assign(dyeing ?? new OffscreenCanvas(1, 1), { width: Math.ceil(width), height: Math.ceil(height) });
  const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (dyeing.getContext("2d"));
  pen.fillStyle = ink(tint.slice(0, 3));
  pen.fillRect(0, 0, width, height);
  for (const way of /** @type {const} */ (["multiply", "destination-in"])) {
    pen.globalCompositeOperation = way;
    pen.drawImage(image, -x, -y);
  }
  return dyeing;
}

/** Exact unless the image slants away under perspective. @param {Pen} pen @param {import("./cast.js").Model} model @param {import("./eye.js").Eye} eye */
export function drawImage(pen, { mesh: { image }, frame, tint, cell = [0, 0, 1, 1] }, eye) {
  if (!image) return;
  const { width, height } = image;
  const [corner, right, below] = [[-1, 1], [1, 1], [-1, -1]].map(([x, y]) => eye.project(placed(frame, [(x * width) / 2, (y * height) / 2, 0])));
  if (corner[3] * right[3] * below[3] === 0) return;
  const [x, y, across, down] = [cell[0] * width, cell[1] * height, cell[2] * width, cell[3] * height];
  pen.save();
  pen.transform(right[0] - corner[0], right[1] - corner[1], below[0] - corner[0], below[1] - corner[1], corner[0], corner[1]);
  pen.globalAlpha = tint[3];
  // Pixel art stays crisp.
  pen.imageSmoothingEnabled = Math.hypot(right[0] - corner[0], right[1] - corner[1]) < 2 * across;
  if (tint[0] + tint[1] + tint[2] < 2.99) pen.drawImage(dyed(image, [x, y, across, down], tint), 0, 0, 1, 1);
  else pen.drawImage(image, x, y, across, down, 0, 0, 1, 1);
  pen.restore();
}

/** Leaves out any that would cover an earlier one. @param {Pen} pen @param {{text: string, at: number[], style: string}[]} labels */
export function drawLabels(pen, labels) {
  /** @type {number[][]} */
  const taken = [];
  pen.font = "500 12px system-ui, sans-serif";
  pen.textBaseline = "middle";
  for (const { text, at, style } of labels.slice(0, 100)) {
    const words = text.length > 40 ? `${text.slice(0, 39)}…` : text;
    const [x, y, width] = [at[0] + 12, at[1] - 28, pen.measureText(words).width + 14];
    if (taken.some((box) => x < box[0] + box[2] && box[0] < x + width && Math.abs(y - box[1]) < 20)) continue;
    taken.push([x, y, width]);
    pen.beginPath();
    pen.roundRect(x, y, width, 20, 6);
    fill(pen, "rgb(16 18 23 / 0.72)");
    pen.fillStyle = style;
    pen.fillText(words, x + 7, y + 10.5);
  }
}
