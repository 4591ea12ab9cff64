using System;

namespace Arcline
{
    /// <summary>Height under a gravity that is multiplied by Fall after the top.</summary>
    readonly struct Vertical
    {
        public readonly double Upward, Gravity, Fall;

        public Vertical(double upward, double gravity, double fall) =>
            (Upward, Gravity, Fall) = (upward, gravity, fall);

        /// <summary>0 if it falls from the start, and endless if it never turns down.</summary>
        public double TopTime => Gravity > 0 ? Math.Max(Upward / Gravity, 0) : double.PositiveInfinity;

        public double Height(double time)
        {
            double falling = Math.Max(time - TopTime, 0);
            return time * (Upward - Gravity * time / 2) - (Fall - 1) * Gravity * falling * falling / 2;
        }

        public double Climb(double time) =>
            Upward - Gravity * time - (Fall - 1) * Gravity * Math.Max(time - TopTime, 0);

        /// <summary>When it is at a height on its way down; 0 if it never is.</summary>
        public double TimeDownTo(double rise)
        {
            double drop = Height(TopTime) - rise;
            if (drop < -1e-12 * Math.Abs(rise)) return 0;
            double sinking = Math.Max(-Upward, 0);
            double landing = Math.Sqrt(sinking * sinking + 2 * Fall * Gravity * Math.Max(drop, 0));
            return TopTime + (drop > 0 ? 2 * drop / (sinking + landing) : 0);
        }

        public static Vertical WithGravity(double gravity, double fall, double rise, double time)
        {
            double plain = rise / time + gravity * time / 2;
            if (fall == 1 || gravity <= 0 || plain >= gravity * time) return new Vertical(plain, gravity, fall);
            double allFalling = rise / time + fall * gravity * time / 2;
            if (allFalling <= 0) return new Vertical(allFalling, gravity, fall);
            double rising = RootWithin(1 - fall, 2 * fall * time, -fall * time * time - 2 * rise / gravity, time);
            return new Vertical(gravity * rising, gravity, fall);
        }

        public static Vertical WithUpward(double upward, double fall, double rise, double time)
        {
            double plain = 2 * (upward * time - rise) / (time * time);
            if (fall == 1 || plain <= 0 || upward >= plain * time) return new Vertical(upward, plain, fall);
            if (upward <= 0) return new Vertical(upward, plain / fall, fall);
            double rising = RootWithin(1 - fall, 2 * fall * time - 2 * rise / upward, -fall * time * time, time);
            return new Vertical(upward, upward / rising, fall);
        }

        /// <summary>The flight time under a gravity of 1, with a top that is apex above the higher end.</summary>
        public static double UnitApexTime(double apex, double fall, double rise)
        {
            double top = Math.Max(rise, 0) + apex;
            return Math.Sqrt(2 * top) + Math.Sqrt(2 * (top - rise) / fall);
        }

        // How long the flight rises: the root of a r^2 + b r + c that lies within it.
        static double RootWithin(double a, double b, double c, double time)
        {
            double discriminant = b * b - 4 * a * c;
            if (discriminant < 0) return time;
            double q = -0.5 * (b + (b < 0 ? -1 : 1) * Math.Sqrt(discriminant));
            double first = c / q, second = q / a;
            return Math.Clamp(Math.Abs(first - time / 2) <= Math.Abs(second - time / 2) ? first : second, 0, time);
        }
    }
}
