using System;

namespace Arcline
{
    /// <summary>What some time under linear drag makes of a velocity and of an acceleration.</summary>
    readonly struct Decay
    {
        /// <summary>The distance for each unit of velocity, and of acceleration.</summary>
        public readonly double Coasted, Pushed;
        /// <summary>The share of the velocity that is left.</summary>
        public readonly double Kept;

        public Decay(double time, double drag)
        {
            double x = drag * time;
            if (Math.Abs(x) > 0.05)
            {
                Kept = Math.Exp(-x);
                Coasted = (1 - Kept) / drag;
                Pushed = (time - Coasted) / drag;
                return;
            }
            // The differences above would cancel, so this is their series.
            double series = 1;
            for (int term = 9; term > 2 && x != 0; term--) series = 1 - series * (x / term);
            Pushed = series * time * time / 2;
            Coasted = time - drag * Pushed;
            Kept = 1 - drag * Coasted;
        }
    }
}
