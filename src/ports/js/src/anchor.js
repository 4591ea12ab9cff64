import { vectorAt } from "./field.js";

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
export function readAnchors(root) {
  return root
    .get("anchors")
    .optionalItems()
    .map((entry) => {
      const position = vectorAt(entry.get("position").numbers(3), 0);
      return { name: entry.get("name").text(), position, radius: entry.get("radius").numberOr(0) };
    });
}

/**
 * @param {Field} name
 * @param {readonly Anchor[]} anchors
 */
export function anchorNamed(name, anchors) {
  if (!name.present) return null;
  const found = anchors.find((anchor) => anchor.name === name.text());
  if (!found) throw name.refuse("the name of an anchor");
  return found;
}
