/**
 * @typedef {object} Anchor A named, still place to which the ends of tracks are tied.
 * @property {string} name
 * @property {Readonly<import("./maths.js").Vector>} position Where the designer put it.
 * @property {number} radius
 */
/** @typedef {import("./field.js").Field} Field */
/**
 * @param {Field} root
 * @returns {Anchor[]}
 */
export function readAnchors(root: Field): Anchor[];
/**
 * @param {Field} name
 * @param {readonly Anchor[]} anchors
 */
export function anchorNamed(name: Field, anchors: readonly Anchor[]): Anchor | null;
/**
 * A named, still place to which the ends of tracks are tied.
 */
export type Anchor = {
    name: string;
    /**
     * Where the designer put it.
     */
    position: Readonly<import("./maths.js").Vector>;
    radius: number;
};
export type Field = import("./field.js").Field;
