// Cones of vision. Sight is level, so what blocks it is the outline of the solids at the eye's height.
import { shapes } from "./meshes.js";
import { placed, plus } from "./space.js";

/** @typedef {import("./space.js").Point} Point */
/** @typedef {{apex: Point, rim: Point[], tint: number[]}} Cone */

const mostCones = 64;
const mostSightLines = 1500;

/** @type {import("./meshes.js").Mesh} */
const wedge = { positions: new Float32Array([0, 0, 0, 1, 0, 0, 0, 1, 0]), triangles: new Uint32Array([0, 1, 2]) };

/** How far a ray in a plane goes to an edge; infinite if it misses. @param {number[]} from @param {number[]} way @param {number[]} edge */
function shareTo([x, y], [dx, dy], [ax, ay, bx, by]) {
  const [sideA, sideB] = [dx * (ay - y) - dy * (ax - x), dx * (by - y) - dy * (bx - x)];
  if (sideA > 0 === sideB > 0) return Infinity;
  const part = sideA / (sideA - sideB);
  const share = ((ax + (bx - ax) * part - x) * dx + (ay + (by - ay) * part - y) * dy) / (dx * dx + dy * dy);
  return share > 0 ? share : Infinity;
}

export class Vision {
  /** The outlines of the solids, by the level that cuts them. @type {Map<number, number[][][]>} */
  cuts = new Map();

  /** @param {import("./cast.js").Scene} scene @param {import("./meshes.js").Mesh[]} meshes */
  constructor(scene, meshes) {
    /** The axis that sight is square to. */
    this.normal = scene.plane === "xy" ? 2 : 1;
    /** The one besides X that it goes along. */
    this.other = 3 - this.normal;
    const walls = scene.scenery.filter(({ solid, opacity, file }) => solid && opacity >= 1 && !meshes[file].image);
    this.solids = [
      ...scene.obstacles.map((frame) => ({ frame, mesh: shapes[frame.shape], isObstacle: true })),
      ...walls.map((frame) => ({ frame, mesh: meshes[frame.file], isObstacle: false })),
    ];
  }

  /** For each solid, its edges. @param {number} level */
  cutAt(level) {
    const known = this.cuts.get(level);
    if (known) return known;
    const outlines = this.solids.map(({ frame, mesh: { positions, triangles } }) => {
      const [x, y, z] = frame.axes.map((axis) => axis[this.normal]);
      const base = frame.origin[this.normal] - level;
      const heightOf = (/** @type {number} */ i) => base + x * positions[3 * i] + y * positions[3 * i + 1] + z * positions[3 * i + 2];
      const edges = [];
      for (let first = 0; first < triangles.length; first += 3) {
        const edge = [];
        for (let side = 0; side < 3; side++) {
          const [a, b] = [triangles[first + side], triangles[first + ((side + 1) % 3)]];
          if (heightOf(a) > 0 === heightOf(b) > 0) continue;
          const [from, to] = [a, b].map((i) => placed(frame, positions.subarray(3 * i, 3 * i + 3)));
          const at = plus(from, plus(to, from, -1), heightOf(a) / (heightOf(a) - heightOf(b)));
          edge.push(at[0], at[this.other]);
        }
        if (edge.length > 0) edges.push(edge);
      }
      return edges;
    });
    if (this.cuts.size >= 4 * mostCones) this.cuts.clear();
    this.cuts.set(level, outlines);
    return outlines;
  }

  /** The edges within reach of an eye. An obstacle that it is in does not count. @param {Point} eye @param {number} range */
  edgesNear(eye, range) {
    const from = [eye[0], eye[this.other]];
    const grain = range / 1000; // So that a guard on nearly level ground needs few cuts.
    const isAround = (/** @type {number[][]} */ edges) => edges.filter((edge) => shareTo(from, [1, 0], edge) < Infinity).length % 2 === 1;
    return this.cutAt(Math.round(eye[this.normal] / grain) * grain)
      .flatMap((edges, i) => (this.solids[i].isObstacle && isAround(edges) ? [] : edges))
      .filter((edge) => from.every((part, i) => Math.min(edge[i], edge[i + 2]) < part + range && Math.max(edge[i], edge[i + 2]) > part - range));
  }

  /** Each is a fan at its object's feet, or from the side at its eye. @param {import("./picture.js").Body[]} bodies @returns {Cone[]} */
  conesOf(bodies) {
    const seeing = bodies.slice(0, mostCones);
    return seeing.flatMap(({ actor: { look, tint }, at, axes }) => {
      if (!look.vision) return [];
      const { angle, range, height } = look.vision;
      const sideOn = this.normal === 2;
      const front = axes[sideOn ? 0 : 2];
      const heading = Math.atan2(front[this.other], front[0]);
      const eye = plus(at, [0, height, 0]);
      const apex = sideOn ? eye : plus(at, [0, range / 200, 0]); // Clear of the ground.
      const edges = this.edgesNear(eye, range);
      const slices = Math.ceil(Math.max(Math.min(mostSightLines / seeing.length, angle), angle / 20, 1));
      const rim = Array.from({ length: slices + 1 }, (_, slice) => {
        const turn = heading + ((angle * Math.PI) / 180) * (slice / slices - 0.5);
        const way = [range * Math.cos(turn), range * Math.sin(turn)];
        const share = edges.reduce((least, edge) => Math.min(least, shareTo([eye[0], eye[this.other]], way, edge)), 1);
        return plus(apex, sideOn ? [way[0], way[1], 0] : [way[0], 0, way[1]], share);
      });
      return [{ apex, rim, tint: tint.map((part) => part + (1 - part) * 0.3) }];
    });
  }
}

/** A cone as meshes, which walls and people then hide. @param {Cone} cone @returns {import("./cast.js").Model[]} */
export const wedgesOf = ({ apex, rim, tint }) =>
  rim.slice(1).map((point, i) => ({
    mesh: wedge,
    frame: { origin: apex, axes: [plus(rim[i], apex, -1), plus(point, apex, -1), [0, 0, 0]] },
    tint: [...tint, 0.3],
  }));
