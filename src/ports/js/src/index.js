export { Flight, solve } from "./ballistics.js";
export { Clip, ClipError, parseClip } from "./clip.js";
export { Player } from "./player.js";
export { Pose, Track } from "./track.js";

/** @typedef {import("./ballistics.js").Shot} Shot */
/** @typedef {import("./crossings.js").Marker} Marker */
/** @typedef {import("./maths.js").Vector} Vector */
