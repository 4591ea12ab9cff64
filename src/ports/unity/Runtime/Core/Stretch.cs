using System;
using System.Collections.Generic;
using System.Linq;

namespace Arcline
{
    /// <summary>
    /// A piece of a route: a chord with a cubic bulge across it, so that its shape owes nothing to the track's timing.
    /// </summary>
    internal struct Stretch
    {
        /// <summary>How far it may be from the track.</summary>
        public const double Tolerance = 1e-5;
        const int MostStretches = 2_000_000;
        // Where the track is looked at between two times. The bulge goes through the second and the fourth, which are
        // Lobatto's nodes: its error then adds nothing to the length. The outer two notice a turn near an end.
        static readonly double[] Probes = { 0.001, 0.276393202250021, 0.5, 0.723606797749979, 0.999 };

        public Vec3 From, Chord, Bulge, Skew;

        public readonly Vec3 At(double u) => From + (Chord + (Bulge + Skew * u) * (1 - u)) * u;
        public readonly Vec3 Slope(double u) => Chord + Bulge * (1 - 2 * u) + Skew * (u * (2 - 3 * u));
        public readonly Vec3 Bend(double u) => Skew * (2 - 6 * u) - Bulge * 2;

        /// <summary>By Gauss and Legendre's rule for three points.</summary>
        public readonly double LengthTo(double u)
        {
            const double side = 0.387298334620742;
            return u * (5 * Slope(u * (0.5 - side)).Length + 8 * Slope(u / 2).Length
                + 5 * Slope(u * (0.5 + side)).Length) / 18;
        }

        /// <summary>Of copy 0's first pass, in order. None has a length of 0. A jump is a straight one.</summary>
        public static Stretch[] Of(Track track)
        {
            TrackCopy copy = track.Copy();
            var stretches = new List<Stretch>();
            var seen = new Vec3[Probes.Length];
            var along = new double[Probes.Length];
            Vec3 PlaceAt(double time) => track.Position(copy.Start + time);
            void Cover(double begins, Vec3 from, double ends, Vec3 to, int depth)
            {
                for (int i = 0; i < seen.Length; i++) seen[i] = PlaceAt(begins + Probes[i] * (ends - begins));
                var stretch = new Stretch { From = from, Chord = to - from };
                if (!stretch.Fit(seen, along) && depth < 36 && stretches.Count < MostStretches)
                {
                    Vec3 middle = seen[2];
                    Cover(begins, from, (begins + ends) / 2, middle, depth + 1);
                    Cover((begins + ends) / 2, middle, ends, to, depth + 1);
                }
                else if (stretch.Chord.Length > 1e-12)
                {
                    stretches.Add(stretch);
                }
            }

            // At its very end, a repeating track is back at its start.
            double last = copy.Duration - (copy.Loop == Loop.Repeat ? 1e-8 : 0);
            double[] times = copy.Position.Times.Where(time => time > 0 && time < last).Append(Math.Max(last, 0)).ToArray();
            // What a player adds to the keys has no times of its own.
            int parts = Math.Max(64 / times.Length, 1);
            double reached = 0;
            foreach (double time in times)
            {
                double earlier = reached;
                for (int part = 1; part <= parts; part++)
                {
                    double next = earlier + (time - earlier) * part / parts;
                    Cover(reached, PlaceAt(reached), next, PlaceAt(next), 0);
                    reached = next;
                }
            }
            return stretches.ToArray();
        }

        // Stays straight if it fails.
        bool Fit(Vec3[] seen, double[] along)
        {
            double allowed = Tolerance + 1e-13 * From.Length;
            double size = Chord.Length, reached = 0;
            bool straight = true;
            for (int i = 0; i < seen.Length; i++)
            {
                along[i] = size > 1e-12 ? Vec3.Dot(seen[i] - From, Chord) / (size * size) : 0;
                if ((reached - along[i]) * size > allowed / 100) return false;
                reached = Math.Max(reached, along[i]);
                straight &= (seen[i] - At(along[i])).Length <= allowed / 100;
            }
            if ((reached - 1) * size > allowed / 100) return false;
            if (straight) return true;
            double first = along[1], second = along[3];
            if (first < 0.15 || first > 0.4 || second < 0.6 || second > 0.85) return false;
            Vec3 early = (seen[1] - At(first)) / (first * (1 - first));
            Vec3 late = (seen[3] - At(second)) / (second * (1 - second));
            Stretch bent = this;
            bent.Skew = (late - early) / (second - first);
            bent.Bulge = early - bent.Skew * first;
            if (Math.Max(bent.Bulge.Length, (bent.Bulge + bent.Skew).Length) > 0.15 * size) return false;
            for (int i = 0; i < seen.Length; i += 2)
            {
                if ((seen[i] - bent.At(along[i])).Length > allowed) return false;
            }
            this = bent;
            return true;
        }
    }
}
