using System;

namespace Arcline
{
    /// <summary>
    /// Finds the shortest flight times at which a solver's miss is zero. Steps from 0.1 ms to 10,000 s by 2%,
    /// bisects each change of sign, and looks into each dip for a pair of roots or a touch.
    /// </summary>
    struct FlightTimeSearch
    {
        const double Golden = 0.6180339887498949;

        readonly double scale;
        Solver solver;
        int wanted;
        double smallest;

        /// <summary>The last root found; 0 if there was none.</summary>
        public double Root { get; private set; }
        /// <summary>The acceptable time with the smallest miss; 0 if there was none.</summary>
        public double Nearest { get; private set; }

        public FlightTimeSearch(Solver solver, int wanted, double scale) : this()
        {
            (this.solver, this.wanted, this.scale, smallest) = (solver, wanted, scale, double.PositiveInfinity);
            double old = 1e-4, older = old, atOld = solver.MissAt(old), atOlder = atOld;
            while (this.wanted > 0 && old < 1e4)
            {
                double now = old + Math.Max(0.02 * old, Math.Min(old, 0.01));
                double atNow = solver.MissAt(now), size = Math.Abs(atOld);
                if (atOld < 0 != atNow < 0)
                {
                    Bisect(old, now);
                }
                else if (atOlder < 0 == atOld < 0 && size < Math.Abs(atOlder) && size <= Math.Abs(atNow))
                {
                    bool couldReachZero = size < 2 * (Math.Abs(atOlder) + Math.Abs(atNow) - 2 * size);
                    if (couldReachZero || (Root == 0 && size <= smallest)) LookIntoDip(older, now, atOld < 0 ? -1 : 1);
                }
                Note(now, atNow);
                (older, atOlder, old, atOld) = (old, atOld, now, atNow);
            }
        }

        void Note(double time, double miss)
        {
            if (Root == 0 && Math.Abs(miss) < smallest && solver.Accepts(time))
                (smallest, Nearest) = (Math.Abs(miss), time);
        }

        void Keep(double time)
        {
            if (wanted == 0 || !(Math.Abs(solver.MissAt(time)) <= 1e-6 * scale) || !solver.Accepts(time)) return;
            Root = time;
            wanted--;
        }

        void Bisect(double early, double late)
        {
            bool endsBelow = solver.MissAt(late) < 0;
            for (int step = 0; step < 44; step++)
            {
                double middle = (early + late) / 2;
                if (solver.MissAt(middle) < 0 == endsBelow) late = middle;
                else early = middle;
            }
            Keep(late);
        }

        void LookIntoDip(double early, double late, double sign)
        {
            double low = early, high = late;
            for (int step = 0; step < 48; step++)
            {
                double left = high - Golden * (high - low), right = low + Golden * (high - low);
                if (sign * solver.MissAt(left) < sign * solver.MissAt(right)) high = right;
                else low = left;
            }
            double lowest = (low + high) / 2, miss = solver.MissAt(lowest);
            Note(lowest, miss);
            if (Math.Abs(miss) <= 1e-11 * scale)
            {
                Keep(lowest);
            }
            else if (sign * miss < 0)
            {
                Bisect(early, lowest);
                Bisect(lowest, late);
            }
        }
    }
}
