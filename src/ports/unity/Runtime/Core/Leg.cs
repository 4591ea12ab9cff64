using System;

namespace Arcline
{
    /// <summary>
    /// A cubic Hermite piece of a feed's movement, which holds until the next begins. Past its end the object rests.
    /// </summary>
    sealed class Leg
    {
        public const double Instant = 1e-9;

        public readonly double Begins, Ends;
        public readonly Vec3 From, To, Slope;
        /// <summary>In radians.</summary>
        public readonly (double Begins, double From, double By) Turn;
        public Vec3 StartVelocity, EndVelocity;
        public bool Predicted;

        /// <summary>It is straight and steady until its velocities are changed.</summary>
        public Leg(double begins, double ends, Vec3 from, Vec3 to, (double, double, double) turn)
        {
            (Begins, Ends, From, To, Turn) = (begins, ends, from, to, turn);
            StartVelocity = EndVelocity = Slope = (to - from) / Math.Max(ends - begins, Instant);
        }

        /// <summary>
        /// A cubic cannot overshoot while its end velocities are from 0 to 3 times its slope (Fritsch and Carlson).
        /// </summary>
        public Vec3 Tame(Vec3 velocity)
        {
            static double Within(double v, double slope) =>
                Math.Clamp(v, Math.Min(3 * slope, 0), Math.Max(3 * slope, 0));
            return new Vec3(Within(velocity.X, Slope.X), Within(velocity.Y, Slope.Y), Within(velocity.Z, Slope.Z));
        }

        public (Vec3 Position, Vec3 Velocity) At(double time)
        {
            if (time < Begins || time >= Ends) return (time < Begins ? From : To, default);
            // The straight line, and what the end velocities add to it.
            double seconds = Ends - Begins, s = (time - Begins) / seconds;
            Vec3 early = StartVelocity - Slope, late = EndVelocity - Slope;
            return (From + (To - From) * s + (early * (1 - s) - late * s) * (s * (1 - s) * seconds),
                Slope + early * ((1 - s) * (1 - 3 * s)) + late * (s * (3 * s - 2)));
        }
    }
}
