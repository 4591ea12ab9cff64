using System;

namespace Arcline
{
    /// <summary>A position, direction or scale in double precision.</summary>
    public readonly struct Vec3
    {
        /// <summary>Beyond this a number is as good as infinite: sums and squares of it might be.</summary>
        internal const double Farthest = 1e15;

        public readonly double X, Y, Z;

        public Vec3(double x, double y, double z) => (X, Y, Z) = (x, y, z);

        public double Length => Math.Sqrt(Dot(this, this));
        internal bool IsZero => X == 0 && Y == 0 && Z == 0;
        internal bool IsUsable => Math.Abs(X) <= Farthest && Math.Abs(Y) <= Farthest && Math.Abs(Z) <= Farthest;
        internal Vec3 OnGround => new Vec3(X, 0, Z);

        public static Vec3 operator +(Vec3 a, Vec3 b) => new Vec3(a.X + b.X, a.Y + b.Y, a.Z + b.Z);
        public static Vec3 operator -(Vec3 a, Vec3 b) => new Vec3(a.X - b.X, a.Y - b.Y, a.Z - b.Z);
        public static Vec3 operator *(Vec3 a, double factor) => new Vec3(a.X * factor, a.Y * factor, a.Z * factor);
        public static Vec3 operator /(Vec3 a, double by) => new Vec3(a.X / by, a.Y / by, a.Z / by);

        internal static double Dot(Vec3 a, Vec3 b) => a.X * b.X + a.Y * b.Y + a.Z * b.Z;

        internal static Vec3 Cross(Vec3 a, Vec3 b) =>
            new Vec3(a.Y * b.Z - a.Z * b.Y, a.Z * b.X - a.X * b.Z, a.X * b.Y - a.Y * b.X);

        public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z})");
    }

    /// <summary>A rotation.</summary>
    public readonly struct Quat
    {
        public readonly double X, Y, Z, W;

        public Quat(double x, double y, double z, double w) => (X, Y, Z, W) = (x, y, z, w);

        internal Quat(Vec3 v, double w) : this(v.X, v.Y, v.Z, w) { }

        Vec3 Axis => new Vec3(X, Y, Z);

        public static Vec3 operator *(Quat q, Vec3 v)
        {
            Vec3 side = Vec3.Cross(q.Axis, v);
            return v + (side * q.W + Vec3.Cross(q.Axis, side)) * 2;
        }

        /// <summary>The right one acts first.</summary>
        public static Quat operator *(Quat a, Quat b) =>
            new Quat(b.Axis * a.W + a.Axis * b.W + Vec3.Cross(a.Axis, b.Axis), a.W * b.W - Vec3.Dot(a.Axis, b.Axis));

        /// <summary>Degrees: about Z first, then X, then Y.</summary>
        internal static Quat FromEuler(Vec3 degrees)
        {
            Vec3 radians = degrees * (Math.PI / 180);
            return new Quat(0, 0, 0, 1).TurnedAbout(new Vec3(0, 0, 1), radians.Z)
                .TurnedAbout(new Vec3(1, 0, 0), radians.X).TurnedAbout(new Vec3(0, 1, 0), radians.Y);
        }

        internal Quat Normalised()
        {
            double length = Math.Sqrt(Vec3.Dot(Axis, Axis) + W * W);
            return length > 0 ? new Quat(Axis / length, W / length) : new Quat(0, 0, 0, 1);
        }

        /// <summary>Changed so that front points along travel: a tilt towards the axis, then a turn about it.</summary>
        internal Quat Steered(Vec3 front, Vec3 travel, Vec3 axis)
        {
            Vec3 facing = this * front;
            Vec3 levelFrom = facing - axis * Vec3.Dot(facing, axis);
            Vec3 levelTo = travel - axis * Vec3.Dot(travel, axis);
            double tilt = Math.Atan2(Vec3.Dot(travel, axis), levelTo.Length)
                - Math.Atan2(Vec3.Dot(facing, axis), levelFrom.Length);
            Vec3 heading = levelFrom.Length < 1e-4 ? levelTo : levelFrom;
            if (heading.Length <= 1e-30) return this;
            double turn = Math.Atan2(Vec3.Dot(Vec3.Cross(heading, levelTo), axis), Vec3.Dot(heading, levelTo));
            return TurnedAbout(Vec3.Cross(heading, axis), tilt).TurnedAbout(axis, turn);
        }

        Quat TurnedAbout(Vec3 axis, double radians) =>
            new Quat(axis * (Math.Sin(radians / 2) / axis.Length), Math.Cos(radians / 2)) * this;
    }
}
