// The triangles of obstacles.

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
