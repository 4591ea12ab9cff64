using System;
using System.Collections.Generic;

namespace Arcline
{
    /// <summary>Cubic Hermite keys. Two at one time make a jump.</summary>
    sealed class Channel
    {
        // A time that means a key, such as 0.3 - 0.1, may miss it by this much.
        public const double Slack = 1e-10;

        readonly double[] times, values, arriving, leaving;
        readonly int width;

        public IEnumerable<double> Times => times;

        public Channel(double[] times, double[] values, double[] arriving, double[] leaving)
        {
            (this.times, this.values, this.arriving, this.leaving) = (times, values, arriving, leaving);
            width = values.Length / times.Length;
        }

        public int Width => width;

        public Vec3 Vector(double time, bool before, out Vec3 rate)
        {
            int key = KeyAt(time, before);
            var value = new Vec3(
                Read(key, 0, time, out double x), Read(key, 1, time, out double y), Read(key, 2, time, out double z));
            rate = new Vec3(x, y, z);
            return value;
        }

        public Quat Rotation(double time, bool before)
        {
            int key = KeyAt(time, before);
            return new Quat(Read(key, 0, time, out _), Read(key, 1, time, out _), Read(key, 2, time, out _),
                Read(key, 3, time, out _)).Normalised();
        }

        public double Number(double time) => Read(KeyAt(time, false), 0, time, out _);

        public ChannelValue Numbers(double time)
        {
            int key = KeyAt(time, false);
            double Part(int part) => part < width ? Read(key, part, time, out _) : 0;
            return new ChannelValue(Part(0), Part(1), Part(2), Part(3));
        }

        /// <summary>One cubic of a vector, by the seconds since From.</summary>
        public struct Piece
        {
            public double From, Until;
            public Vec3 A, B, C, D;
        }

        /// <summary>Of a vector. Outside the keys it stands still.</summary>
        public Piece PieceAt(double time)
        {
            int key = KeyAt(time, false), last = times.Length - 1;
            Vec3 At(double[] numbers, int index) => new Vec3(numbers[3 * index], numbers[3 * index + 1], numbers[3 * index + 2]);
            if (key < 0) return new Piece { From = time, Until = times[0], A = At(values, 0) };
            if (key == last) return new Piece { From = times[last], Until = double.PositiveInfinity, A = At(values, last) };
            double span = times[key + 1] - times[key];
            Vec3 slope = (At(values, key + 1) - At(values, key)) / span, first = At(leaving, key), second = At(arriving, key + 1);
            return new Piece
            {
                From = times[key],
                Until = times[key + 1],
                A = At(values, key),
                B = first,
                C = (slope * 3 - first * 2 - second) / span,
                D = (first + second - slope * 2) / (span * span),
            };
        }

        // The last key at or before the time; -1 if there is none.
        int KeyAt(double time, bool before)
        {
            int low = -1, high = times.Length - 1;
            if (time >= times[high]) return high;
            double probe = before ? time - Slack : time + Slack;
            while (low < high)
            {
                int middle = (low + high + 1) / 2;
                if (times[middle] <= probe) low = middle;
                else high = middle - 1;
            }
            return low;
        }

        double Read(int key, int part, double time, out double rate)
        {
            int from = Math.Max(key, 0) * width + part, to = from + width;
            if (key < 0 || key == times.Length - 1)
            {
                rate = key < 0 ? leaving[from] : arriving[from];
                return values[from];
            }
            double span = times[key + 1] - times[key];
            double u = Math.Clamp((time - times[key]) / span, 0, 1);
            double slope = (values[to] - values[from]) / span;
            double square = 3 * slope - 2 * leaving[from] - arriving[to];
            double cube = leaving[from] + arriving[to] - 2 * slope;
            rate = leaving[from] + u * (2 * square + 3 * u * cube);
            return values[from] + u * span * (leaving[from] + u * (square + u * cube));
        }
    }
}
