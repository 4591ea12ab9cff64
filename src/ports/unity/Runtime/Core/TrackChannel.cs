using System;

namespace Arcline
{
    /// <summary>A channel's numbers at one instant. Those past its width are 0.</summary>
    public readonly struct ChannelValue
    {
        public readonly double X, Y, Z, W;

        public ChannelValue(double x, double y, double z, double w) => (X, Y, Z, W) = (x, y, z, w);

        public override string ToString() => FormattableString.Invariant($"({X}, {Y}, {Z}, {W})");
    }

    /// <summary>A value that a track carries and that changes with time, such as "opacity".</summary>
    public sealed class TrackChannel
    {
        readonly Track track;
        readonly int index;

        internal TrackChannel(Track track, int index) => (this.track, this.index) = (track, index);

        public string Name => track.Copy().Custom[index].name;
        /// <summary>How many numbers it has, from 1 to 4.</summary>
        public int Width => track.Copy().Custom[index].keys.Width;

        /// <summary>Its first number at a scene time.</summary>
        public double Value(double time, int copy = 0) => Read(time, copy).X;

        /// <summary>All its numbers at a scene time.</summary>
        public ChannelValue Read(double time, int copy = 0) => OfKeys(new Moment(track.Copy(copy), time).Time, copy);

        internal ChannelValue OfKeys(double time, int copy) => track.Copy(copy).Custom[index].keys.Numbers(time);
    }
}
