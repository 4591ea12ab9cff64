using System;
using System.Linq;
using System.Numerics;

namespace Arcline
{
    /// <summary>A way as straight lines between even times, for shots that are each somewhere else on it.</summary>
    sealed class Chords
    {
        const int MostChords = 1 << 14;
        // Fewer are placed soon enough without.
        const int LeastShots = 1000;

        /// <summary>Where a line is at time 0, and its velocity. They are NaN where it does not fit, as at a corner.</summary>
        public struct Line
        {
            public Vector4 From, Velocity;
        }

        /// <summary>With one more, that stays at the end.</summary>
        public readonly Line[] Lines;
        public readonly float PerSecond;

        /// <summary>Whether a pattern has many shots of one shape and of scattered speeds.</summary>
        public static bool Help(Pattern pattern) =>
            pattern.Shapes.Length == 1 && pattern.Speeds.Length >= LeastShots && pattern.Shapes[0].Duration is > 1e-6 and < 1e6 &&
            pattern.Speeds.Where((speed, shot) => shot % pattern.Count > 0 && speed != pattern.Speeds[shot - 1]).Any();

        /// <summary>Lengths in the clip are `factor` times those of the keys.</summary>
        public Chords(Channel keys, Way way, double seconds, double factor)
        {
            // A tenth of a clip's usual tolerance, or what a float loses of a long way.
            double tolerance = Math.Max(1e-4 / factor, 2e-7 * way.Pieces.Max(piece => piece.A.Length));
            // A chord strays by an eighth of the acceleration times the square of its seconds.
            double sharpest = way.Pieces.Max(piece => double.IsInfinity(piece.Until - piece.From) ? 0
                : Math.Max((piece.C * 2).Length, (piece.C * 2 + piece.D * (6 * (piece.Until - piece.From))).Length));
            double wanted = Math.Ceiling(seconds * Math.Sqrt(sharpest / (4 * tolerance)));
            int count = wanted < MostChords ? Math.Max((int)wanted, 256) : MostChords;
            PerSecond = (float)(count / seconds);
            Lines = new Line[count + 1];
            Vec3 At(double chord) => keys.Vector(Math.Min(chord / PerSecond, seconds), false, out _);
            for (int chord = 0, piece = 0; chord <= count; chord++)
            {
                Vec3 from = At(chord), by = At(chord + 1) - from;
                bool Holds(double share) => (At(chord + share) - from - by * share).Length <= tolerance;
                bool fits = Holds(0.25) && Holds(0.5) && Holds(0.75);
                for (; way.Pieces[piece].Until * PerSecond < chord + 1; piece++)
                    fits &= Holds(Math.Max(way.Pieces[piece].Until * PerSecond - chord, 0));
                if (!fits) by *= double.NaN;
                (from, by) = (from - by * chord, by * PerSecond);
                Lines[chord] = new Line { From = new Vector4(FiredShot.Floats(from), 0), Velocity = new Vector4(FiredShot.Floats(by), 0) };
            }
        }
    }
}
