using System;

namespace Arcline
{
    /// <summary>Height under drag and a gravity that is multiplied by Fall after the top.</summary>
    readonly struct Vertical
    {
        public readonly double Upward, Gravity, Fall, Drag;

        public Vertical(double upward, double gravity, double fall, double drag) =>
            (Upward, Gravity, Fall, Drag) = (upward, gravity, fall, drag);

        /// <summary>0 if it falls from the start, and endless if it never turns down.</summary>
        public double TopTime
        {
            get
            {
                if (!(Gravity > 0)) return double.PositiveInfinity;
                // Dividing by what was really added to 1 keeps the logarithm exact for a slight drag.
                double plain = Math.Max(Upward / Gravity, 0), grown = 1 + Drag * plain;
                return grown > 1 ? plain * Math.Log(grown) / (grown - 1) : plain;
            }
        }

        public double Height(double time)
        {
            var decay = new Decay(time, Drag);
            return Upward * decay.Coasted - Gravity * (decay.Pushed + (Fall - 1) * Falling(time).Pushed);
        }

        public double Climb(double time)
        {
            var decay = new Decay(time, Drag);
            return Upward * decay.Kept - Gravity * (decay.Coasted + (Fall - 1) * Falling(time).Coasted);
        }

        /// <summary>When it is at a height on its way down; 0 if it never is.</summary>
        public double TimeDownTo(double rise)
        {
            double drop = Height(TopTime) - rise;
            return drop < -1e-12 * Math.Abs(rise) ? 0 : TopTime + TimeToDrop(drop);
        }

        /// <summary>The upward velocity whose top is at that height.</summary>
        public double UpwardToReach(double top)
        {
            double upward = Math.Sqrt(2 * Gravity * top);
            for (int step = 0; step < 60 && Drag > 0; step++)
            {
                Vertical tried = WithUpward(upward);
                double slope = upward / (Gravity + Drag * upward);
                if (Settles(ref upward, (tried.Height(tried.TopTime) - top) / slope)) break;
            }
            return upward;
        }

        /// <summary>The flight time with a top that is apex above the higher end, whatever Upward is.</summary>
        public double TimeOver(double apex, double rise)
        {
            double top = Math.Max(rise, 0) + apex;
            Vertical reaching = WithUpward(UpwardToReach(top));
            return reaching.TopTime + reaching.TimeToDrop(top - rise);
        }

        /// <summary>With the upward velocity that makes it rise so far in that time.</summary>
        public Vertical SolvedForUpward(double rise, double time)
        {
            var whole = new Decay(time, Drag);
            Vertical plain = WithUpward((rise + Gravity * whole.Pushed) / whole.Coasted);
            if (Fall == 1 || plain.TopTime >= time) return plain;
            double allFalling = (rise + Fall * Gravity * whole.Pushed) / whole.Coasted;
            if (allFalling <= 0) return WithUpward(allFalling);
            double upward = Math.Max(plain.Upward, 0);
            for (int step = 0; step < 60; step++)
            {
                Vertical tried = WithUpward(upward);
                double extra = (Fall - 1) * tried.Falling(time).Coasted * Gravity / (Gravity + Drag * upward);
                if (Settles(ref upward, (tried.Height(time) - rise) / (whole.Coasted + extra))) break;
            }
            return WithUpward(upward);
        }

        public Vertical SolvedForGravity(double rise, double time)
        {
            var whole = new Decay(time, Drag);
            double plain = (Upward * whole.Coasted - rise) / whole.Pushed, power = 1;
            if (Fall == 1 || WithGravity(plain).TopTime >= time) return WithGravity(plain);
            for (double half = 0.5; half > 1e-17 && Upward > 0; half /= 2)
            {
                if (WithGravity(plain / Math.Pow(Fall, power - half)).Height(time) > rise == Fall > 1) power -= half;
            }
            return WithGravity(plain / Math.Pow(Fall, power));
        }

        public Vertical SolvedForBoth(double apex, double rise, double time)
        {
            // Without drag the flight time goes as one over the root of gravity.
            double plain = Math.Pow(new Vertical(0, 1, Fall, 0).TimeOver(apex, rise) / time, 2);
            double power = Drag > 0 && plain > 0 ? 100 : 0;
            for (double half = power; half > 1e-17; half /= 2)
            {
                if (WithGravity(plain * Math.Exp(power - half)).TimeOver(apex, rise) <= time) power -= half;
            }
            return WithGravity(plain * Math.Exp(power)).SolvedForUpward(rise, time);
        }

        Vertical WithUpward(double upward) => new Vertical(upward, Gravity, Fall, Drag);

        Vertical WithGravity(double gravity) => new Vertical(Upward, gravity, Fall, Drag);

        Decay Falling(double time) => new Decay(Fall == 1 ? 0 : Math.Max(time - TopTime, 0), Drag);

        // From the top, or from the start if it is sinking by then.
        double TimeToDrop(double drop)
        {
            if (!(drop > 0)) return 0;
            double sinking = Math.Max(-Upward, 0), pull = Fall * Gravity;
            double time = 2 * drop / (sinking + Math.Sqrt(sinking * sinking + 2 * pull * drop));
            for (int step = 0; step < 60 && Drag > 0; step++)
            {
                var decay = new Decay(time, Drag);
                double speed = sinking * decay.Kept + pull * decay.Coasted;
                if (Settles(ref time, (sinking * decay.Coasted + pull * decay.Pushed - drop) / speed)) break;
            }
            return time;
        }

        // One step of Newton's method. True when no more are needed.
        static bool Settles(ref double guess, double change)
        {
            if (!double.IsFinite(change)) return true;
            guess -= change;
            return Math.Abs(change) <= 1e-13 * Math.Abs(guess);
        }
    }
}
