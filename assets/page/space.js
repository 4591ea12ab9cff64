// Vectors as lists of three numbers, and frames made of them.

/** @typedef {number[]} Point */
/** @typedef {{axes: Point[], origin: Point}} Frame */

/** @type {(a: Point, b: Point, times?: number) => Point} */
export const plus = (a, b, times = 1) => [a[0] + b[0] * times, a[1] + b[1] * times, a[2] + b[2] * times];
/** @type {(a: Point, factor: number) => Point} */
export const scaled = (a, factor) => [a[0] * factor, a[1] * factor, a[2] * factor];
/** @type {(a: Point, b: Point) => number} */
export const along = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
/** @type {(vector: {x: number, y: number, z: number}) => Point} */
export const pointOf = ({ x, y, z }) => [x, y, z];
/** @type {(frame: Frame, point: ArrayLike<number>) => Point} */
export const placed = ({ axes, origin }, point) =>
  plus(plus(plus(origin, axes[0], point[0]), axes[1], point[1]), axes[2], point[2]);
/** @type {(outer: Frame, inner: Frame) => Frame} */
export const nested = (outer, inner) => ({
  axes: inner.axes.map((axis) => placed({ axes: outer.axes, origin: [0, 0, 0] }, axis)),
  origin: placed(outer, inner.origin),
});

/** @param {{x: number, y: number, z: number, w: number}} rotation */
export function axesOf({ x, y, z, w }) {
  return [
    [1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)],
    [2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)],
    [2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)],
  ];
}

/** @type {(low: Point, high: Point) => Point[]} */
export const cornersOf = (low, high) =>
  [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => [0, 1, 2].map((axis) => ((bits >> axis) & 1 ? high : low)[axis]));

/** @param {Point[]} points */
export function boundsOf(points) {
  const [low, high] = [[...(points[0] ?? [-5, 0, -5])], [...(points[0] ?? [5, 1, 5])]];
  for (const point of points) {
    for (const axis of [0, 1, 2]) {
      low[axis] = Math.min(low[axis], point[axis]);
      high[axis] = Math.max(high[axis], point[axis]);
    }
  }
  return { low, high, centre: scaled(plus(low, high), 0.5), size: Math.hypot(...plus(high, low, -1)) || 10 };
}
