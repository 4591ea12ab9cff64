/** A pose in two dimensions, for a picture that is drawn facing right. Keep one for each sprite. */
export class SpritePose {
    /**
     * @param {"xy" | "xz"} [plane] The document's: seen from the side, or from above.
     * @param {"document" | "unity" | "godot" | "three" | "unreal" | "screen"} [axes] The clip's `--axes`, if any.
     */
    constructor(plane?: "xy" | "xz", axes?: "document" | "unity" | "godot" | "three" | "unreal" | "screen");
    /** To the right. */
    x: number;
    /** Up or down the screen, as the clip's axes have it. */
    y: number;
    /** Degrees from +x towards +y, so clockwise where y is down. It holds while the facing leaves the plane. */
    angle: number;
    /** The angle for a picture that is also flipped, and so never upside down. */
    tilt: number;
    /** Whether to mirror the picture instead of turning it. It holds within 5 degrees of straight up or down. */
    flipped: boolean;
    /** @private */
    private axes;
    /** @param {{position: Vector, rotation: import("./maths.js").Quat}} pose A track's, a player's or a feed's. */
    follow({ position, rotation }: {
        position: Vector;
        rotation: import("./maths.js").Quat;
    }): this;
}
export type Vector = import("./maths.js").Vector;
