// The triangles of obstacles and of the built-in stand-ins.
import { upright } from "./space.js";

/** @typedef {{positions: Float32Array, triangles: Uint32Array, colours?: Uint8Array, image?: HTMLImageElement}} Mesh */

/**
 * Turns an outline about Y.
 * @param {number[][]} outline Each point is a radius and a height.
 * @param {number} sides
 * @returns {Mesh}
 */
function turned(outline, sides) {
  const [positions, triangles] = [/** @type {number[]} */ ([]), /** @type {number[]} */ ([])];
  outline.forEach(([radius, height], ring) => {
    for (let side = 0; side < sides; side++) {
      const angle = (2 * Math.PI * (side + 0.5)) / sides;
      positions.push(radius * Math.cos(angle), height, radius * Math.sin(angle));
      const [here, next] = [ring * sides + side, ring * sides + ((side + 1) % sides)];
      if (ring > 0) triangles.push(here, next, next - sides, here, next - sides, here - sides);
    }
  });
  return { positions: new Float32Array(positions), triangles: new Uint32Array(triangles) };
}

/** @type {(radius: number, sides: number) => Mesh} */
const prism = (radius, sides) => turned([[0, -1], [radius, -1], [radius, 1], [0, 1]], sides);
const meridian = Array.from({ length: 25 }, (_, i) => [Math.sin((Math.PI * i) / 24), -Math.cos((Math.PI * i) / 24)]);

/** Each reaches from -1 to 1. @type {Record<string, Mesh>} */
export const shapes = { sphere: turned(meridian, 48), cylinder: prism(1, 48), box: prism(Math.SQRT2, 4) };

/** @type {(shape: string, centre: number[], halfSize: number[]) => {mesh: Mesh, frame: import("./space.js").Frame}} */
const part = (shape, centre, halfSize) => ({ mesh: shapes[shape], frame: upright(centre, halfSize) });

/** In metres, facing +Z. @type {Record<string, ReturnType<typeof part>[] | undefined>} */
export const props = {
  person: [
    ...[-0.1, 0.1].map((x) => part("cylinder", [x, 0.43, 0], [0.085, 0.43, 0.085])),
    ...[-0.27, 0.27].map((x) => part("cylinder", [x, 1.15, 0], [0.055, 0.32, 0.055])),
    part("cylinder", [0, 1.18, 0], [0.21, 0.33, 0.13]),
    part("sphere", [0, 1.67, 0.02], [0.12, 0.13, 0.13]),
  ],
  crate: [part("box", [0, 0.5, 0], [0.5, 0.5, 0.5])],
  car: [
    part("box", [0, 0.58, 0], [0.85, 0.3, 2.2]),
    part("box", [0, 1.15, -0.3], [0.75, 0.28, 1.1]),
    ...[-0.8, 0.8].flatMap((x) => [-1.35, 1.35].map((z) => part("sphere", [x, 0.33, z], [0.14, 0.33, 0.33]))),
  ],
  arrow: [
    part("box", [0, 0, -0.42], [0.008, 0.008, 0.38]),
    part("sphere", [0, 0, -0.05], [0.022, 0.022, 0.05]),
    part("box", [0, 0, -0.72], [0.003, 0.04, 0.07]),
  ],
};
