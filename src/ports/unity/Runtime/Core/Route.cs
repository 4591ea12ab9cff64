using System;

namespace Arcline
{
    /// <summary>A place on a route.</summary>
    public struct RoutePlace
    {
        /// <summary>Along the route.</summary>
        public double Distance;
        public Vec3 Position;
    }

    /// <summary>
    /// The line that one pass of a track's copy 0 draws, measured by distance, for code that moves things itself.
    /// Its queries never allocate, and any thread may make them.
    /// </summary>
    public sealed class Route
    {
        // Two passes over one line are this much apart at most.
        const double Alike = 2 * Stretch.Tolerance;

        struct Search
        {
            public Vec3 Point;
            public RoutePlace Found;
            public double FoundGap, LeastGap;
        }

        readonly Stretch[] stretches;
        // Of each stretch's start, and of the end.
        readonly double[] distances;
        // Box i holds 2i and 2i + 1, and those from `leaves` on hold one stretch each.
        readonly (Vec3 low, Vec3 high)[] boxes;
        readonly int leaves = 1;
        readonly Vec3 start;
        readonly bool closed, wraps;

        public Route(Track track)
        {
            start = track.Position(track.Copy().Start);
            stretches = Stretch.Of(track);
            distances = new double[stretches.Length + 1];
            for (int i = 0; i < stretches.Length; i++) distances[i + 1] = distances[i] + stretches[i].LengthTo(1);
            closed = Length > 0 && (stretches[^1].At(1) - start).Length <= Math.Min(1e-3, 1e-3 * Length);
            wraps = closed && track.Copy().Loop == Loop.Repeat;
            while (leaves < stretches.Length) leaves *= 2;
            boxes = new (Vec3, Vec3)[2 * leaves];
            Vec3 far = new Vec3(1, 1, 1) * double.PositiveInfinity;
            for (int i = boxes.Length - 1; i > 0; i--)
            {
                boxes[i] = i >= leaves + stretches.Length ? (far, far * -1)
                    : i >= leaves ? BoxOf(stretches[i - leaves])
                    : (Least(boxes[2 * i].low, boxes[2 * i + 1].low), Most(boxes[2 * i].high, boxes[2 * i + 1].high));
            }
        }

        public double Length => distances[^1];

        /// <summary>The distance is clamped, or wrapped if the track is closed and repeats.</summary>
        public Vec3 Position(double distance) => Length > 0 ? stretches[Locate(distance, out double u)].At(u) : start;

        /// <summary>The nearest place of all. Of places equally near, the one at the least distance.</summary>
        public RoutePlace Nearest(Vec3 point)
        {
            var search = new Search { Point = point, Found = { Position = start } };
            search.FoundGap = search.LeastGap = double.PositiveInfinity;
            if (Length > 0 && point.IsUsable) SearchBox(ref search, 1);
            return search.Found;
        }

        static Vec3 Least(Vec3 a, Vec3 b) => new Vec3(Math.Min(a.X, b.X), Math.Min(a.Y, b.Y), Math.Min(a.Z, b.Z));
        static Vec3 Most(Vec3 a, Vec3 b) => new Vec3(Math.Max(a.X, b.X), Math.Max(a.Y, b.Y), Math.Max(a.Z, b.Z));
        static Vec3 Absolute(Vec3 v) => Most(v, v * -1);
        static double Growth(in Stretch of, double u, Vec3 point) => Vec3.Dot(of.At(u) - point, of.Slope(u));

        static (Vec3, Vec3) BoxOf(in Stretch stretch)
        {
            Vec3 swell = Most(Absolute(stretch.Bulge), Absolute(stretch.Bulge + stretch.Skew)) / 4;
            return (Least(stretch.From, stretch.At(1)) - swell, Most(stretch.From, stretch.At(1)) + swell);
        }

        int Locate(double distance, out double u)
        {
            if (wraps && double.IsFinite(distance)) distance -= Length * Math.Floor(distance / Length);
            distance = distance > 0 ? Math.Min(distance, Length) : 0;
            int found = Array.BinarySearch(distances, 0, stretches.Length, distance);
            int index = found < 0 ? ~found - 1 : found;
            ref readonly Stretch stretch = ref stretches[index];
            double into = distance - distances[index];
            u = Math.Min(into / stretch.LengthTo(1), 1);
            u += (into - stretch.LengthTo(u)) / stretch.Slope(u).Length;
            return index;
        }

        double GapTo(int box, Vec3 point) => Most(Most(boxes[box].low - point, point - boxes[box].high), default).Length;

        void SearchBox(ref Search search, int box)
        {
            if (box >= leaves)
            {
                SearchStretch(ref search, box - leaves);
                return;
            }
            double left = GapTo(2 * box, search.Point), right = GapTo(2 * box + 1, search.Point);
            int nearer = 2 * box + (right < left ? 1 : 0);
            if (Math.Min(left, right) <= search.LeastGap + Alike) SearchBox(ref search, nearer);
            double farther = Math.Max(left, right);
            if (double.IsFinite(farther) && farther <= search.LeastGap + Alike) SearchBox(ref search, nearer ^ 1);
        }

        // Only where the gap stops shrinking, or a place just short of the nearest would count as equally near.
        void SearchStretch(ref Search search, int index)
        {
            ref readonly Stretch stretch = ref stretches[index];
            double atStart = Growth(stretch, 0, search.Point), atEnd = Growth(stretch, 1, search.Point);
            int before = (index == 0 ? stretches.Length : index) - 1;
            if (atStart >= 0 && ((index == 0 && !closed) || Growth(stretches[before], 1, search.Point) <= 0))
                Offer(ref search, index, 0);
            if (atEnd <= 0 && index + 1 == stretches.Length && !closed) Offer(ref search, index, 1);
            if (!(atStart < 0 && atEnd > 0)) return;
            // Newton's method, kept within a bracket.
            double low = 0, high = 1, u = atStart / (atStart - atEnd);
            for (int round = 0; round < 40; round++)
            {
                Vec3 away = stretch.At(u) - search.Point, slope = stretch.Slope(u);
                double value = Vec3.Dot(away, slope);
                double step = value / (Vec3.Dot(slope, slope) + Vec3.Dot(away, stretch.Bend(u)));
                if (Math.Abs(step) < 1e-10) break;
                if (value < 0) low = u;
                else high = u;
                u = u - step > low && u - step < high ? u - step : (low + high) / 2;
            }
            Offer(ref search, index, u);
        }

        void Offer(ref Search search, int index, double u)
        {
            Vec3 position = stretches[index].At(u);
            double gap = (position - search.Point).Length;
            if (gap > search.LeastGap + Alike) return;
            search.LeastGap = Math.Min(search.LeastGap, gap);
            double distance = distances[index] + stretches[index].LengthTo(u);
            if (closed && distance > Length - Alike) distance = 0;
            if (search.FoundGap <= search.LeastGap + Alike && search.Found.Distance <= distance) return;
            search.Found = new RoutePlace { Distance = distance, Position = position };
            search.FoundGap = gap;
        }
    }
}
