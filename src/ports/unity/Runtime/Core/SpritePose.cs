using System;

namespace Arcline
{
    /// <summary>The document's plane: seen from the side, or from above.</summary>
    public enum SpritePlane { XY, XZ }

    /// <summary>The --axes that the clip was exported with; Document for none.</summary>
    public enum SpriteAxes { Document, Unity, Godot, Three, Unreal, Screen }

    /// <summary>A pose in two dimensions, for a picture that is drawn facing right. Keep one for each sprite.</summary>
    public sealed class SpritePose
    {
        // The sine of 5 degrees: ten times the error of a clip's rotations.
        const double Margin = 0.087;

        readonly Vec3 front = new Vec3(1, 0, 0), across = new Vec3(1, 0, 0), along = new Vec3(0, 1, 0);

        public SpritePose(SpritePlane plane = SpritePlane.XY, SpriteAxes axes = SpriteAxes.Document)
        {
            Plane = plane;
            bool above = plane == SpritePlane.XZ;
            if (axes == SpriteAxes.Unreal)
                (across, along) = (new Vec3(0, 1, 0), above ? new Vec3(1, 0, 0) : new Vec3(0, 0, 1));
            else if (above && axes == SpriteAxes.Screen)
                along = new Vec3(0, 0, -1);
            else if (above)
                (front, along) = (new Vec3(0, 0, axes == SpriteAxes.Godot ? -1 : 1), new Vec3(0, 0, 1));
        }

        public SpritePlane Plane { get; }
        /// <summary>To the right.</summary>
        public double X { get; private set; }
        /// <summary>Up or down the screen, as the clip's axes have it.</summary>
        public double Y { get; private set; }
        /// <summary>
        /// Degrees from +X towards +Y, so clockwise where Y is down. It holds while the facing leaves the plane.
        /// </summary>
        public double Angle { get; private set; }
        /// <summary>
        /// Whether to mirror the picture instead of turning it. It holds within 5 degrees of straight up or down.
        /// </summary>
        public bool Flipped { get; private set; }
        /// <summary>The angle for a picture that is also flipped, and so never upside down.</summary>
        public double Tilt => Flipped ? Angle - (Angle < 0 ? -180 : 180) : Angle;

        public void Follow(in TrackPose pose) => Follow(pose.Position, pose.Rotation);

        public void Follow(Vec3 position, Quat rotation)
        {
            Vec3 facing = rotation * front;
            (double x, double y) = (Vec3.Dot(facing, across), Vec3.Dot(facing, along));
            (X, Y) = (Vec3.Dot(position, across), Vec3.Dot(position, along));
            if (x * x + y * y > Margin * Margin) Angle = Math.Atan2(y, x) * (180 / Math.PI);
            if (Math.Abs(x) > Margin) Flipped = x < 0;
        }
    }
}
