export { Flight, solve } from "./ballistics.js";
export { CameraRig } from "./camera.js";
export { Clip, parseClip } from "./clip.js";
export { FeedPose, FeedSmoother } from "./feed.js";
export { ClipError } from "./field.js";
export { Gun } from "./gun.js";
export { Missile } from "./missile.js";
export { SteppedFlight, forPhysics } from "./physics.js";
export { Player } from "./player.js";
export { Recorder } from "./recorder.js";
export { Route, RoutePlace } from "./route.js";
export { SpritePose } from "./sprite.js";
export { TrackChannel } from "./track-channel.js";
export { Pose, Track } from "./track.js";

/** @typedef {import("./anchor.js").Anchor} Anchor */
/** @typedef {import("./ballistics.js").Shot} Shot */
/** @typedef {import("./camera.js").CameraSettings} CameraSettings */
/** @typedef {import("./feed.js").FeedSettings} FeedSettings */
/** @typedef {import("./gun.js").GunPlaces} GunPlaces */
/** @typedef {import("./crossings.js").Marker} Marker */
/** @typedef {import("./missile.js").MissileSettings} MissileSettings */
/** @typedef {import("./physics.js").PhysicsSettings} PhysicsSettings */
/** @typedef {import("./maths.js").Vector} Vector */
