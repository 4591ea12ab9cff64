import { Vec3, rotate, unset } from "./maths.js";

/** @typedef {import("./maths.js").Vector} Vector */

/** The sine of 5 degrees: ten times the error of a clip's rotations. */
const margin = 0.087;
const planes = ["xy", "xz"];
const conversions = ["document", "unity", "godot", "three", "unreal", "screen"];
const facing = new Vec3();

/** A pose in two dimensions, for a picture that is drawn facing right. Keep one for each sprite. */
export class SpritePose {
  /**
   * @param {"xy" | "xz"} [plane] The document's: seen from the side, or from above.
   * @param {"document" | "unity" | "godot" | "three" | "unreal" | "screen"} [axes] The clip's `--axes`, if any.
   */
  constructor(plane = "xy", axes = "document") {
    if (!planes.includes(plane)) throw new RangeError(`the plane is one of ${planes.join(", ")}, not ${plane}`);
    if (!conversions.includes(axes)) throw new RangeError(`the axes are one of ${conversions.join(", ")}, not ${axes}`);
    /** To the right. */
    this.x = unset;
    /** Up or down the screen, as the clip's axes have it. */
    this.y = unset;
    /** Degrees from +x towards +y, so clockwise where y is down. It holds while the facing leaves the plane. */
    this.angle = unset;
    /** The angle for a picture that is also flipped, and so never upside down. */
    this.tilt = unset;
    this.x = this.y = this.angle = this.tilt = 0;
    /** Whether to mirror the picture instead of turning it. It holds within 5 degrees of straight up or down. */
    this.flipped = false;

    const [front, across, along] = [new Vec3(), new Vec3(), new Vec3()];
    const above = plane === "xz";
    if (axes === "unreal") front.x = across.y = along[above ? "x" : "z"] = 1;
    else if (!above) front.x = across.x = along.y = 1;
    else if (axes === "screen") [front.x, across.x, along.z] = [1, 1, -1];
    else [front.z, across.x, along.z] = [axes === "godot" ? -1 : 1, 1, 1];
    /** @private */
    this.axes = { front, across, along };
  }

  /** @param {{position: Vector, rotation: import("./maths.js").Quat}} pose A track's, a player's or a feed's. */
  follow({ position, rotation }) {
    const { front, across, along } = this.axes;
    rotate(rotation, front, facing);
    // Written out, since a number that a call returns may be made an object.
    const x = facing.x * across.x + facing.y * across.y;
    const y = facing.x * along.x + facing.y * along.y + facing.z * along.z;
    this.x = position.x * across.x + position.y * across.y;
    this.y = position.x * along.x + position.y * along.y + position.z * along.z;
    if (x * x + y * y > margin * margin) this.angle = Math.atan2(y, x) * (180 / Math.PI);
    if (Math.abs(x) > margin) this.flipped = x < 0;
    this.tilt = this.flipped ? this.angle - (this.angle < 0 ? -180 : 180) : this.angle;
    return this;
  }
}
