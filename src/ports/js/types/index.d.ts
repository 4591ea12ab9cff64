export { Player } from "./player.js";
export type Shot = import("./ballistics.js").Shot;
export type Marker = import("./crossings.js").Marker;
export type Vector = import("./maths.js").Vector;
export { Flight, solve } from "./ballistics.js";
export { Clip, ClipError, parseClip } from "./clip.js";
export { Pose, Track } from "./track.js";
