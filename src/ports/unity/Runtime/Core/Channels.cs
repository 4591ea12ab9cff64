namespace Arcline
{
    /// <summary>A channel that a clip can have beside position and rotation.</summary>
    sealed class ChannelInfo
    {
        public delegate void Setter(Channel keys, in Moment at, ref TrackPose pose);

        public static readonly ChannelInfo[] All =
        {
            new ChannelInfo("scale", 3, false, (Channel keys, in Moment at, ref TrackPose pose) =>
                pose.Scale = keys.Vector(at.Time, false, out _)),
            new ChannelInfo("size", 1, false, (Channel keys, in Moment at, ref TrackPose pose) =>
                pose.Size = keys.Number(at.Time)),
            new ChannelInfo("fov", 1, true, (Channel keys, in Moment at, ref TrackPose pose) =>
                pose.Fov = keys.Number(at.Time)),
            new ChannelInfo("aspect", 1, true, (Channel keys, in Moment at, ref TrackPose pose) =>
                pose.Aspect = keys.Number(at.Time)),
            new ChannelInfo("gait", 1, true, (Channel keys, in Moment at, ref TrackPose pose) =>
            {
                double level = at.Resting ? 0 : keys.Number(at.Time);
                pose.Gait = level > 1.5 ? Gait.Run : level > 0.5 ? Gait.Walk : Gait.Idle;
            }),
        };

        public readonly string Name;
        public readonly int Width;
        /// <summary>In a track's "channels"; otherwise a key of the track itself.</summary>
        public readonly bool Listed;
        public readonly Setter Set;

        ChannelInfo(string name, int width, bool listed, Setter set) =>
            (Name, Width, Listed, Set) = (name, width, listed, set);
    }

    /// <summary>A rotation over all passes.</summary>
    sealed class RotationChannel
    {
        readonly Channel first, back, again;
        readonly double duration;

        /// <summary>From the members of an object that begin with the name.</summary>
        public RotationChannel(Field owner, string name, double duration)
        {
            first = owner[name].OptionalChannel(4);
            back = owner[name + "Back"].OptionalChannel(4);
            again = owner[name + "Again"].OptionalChannel(4) ?? first;
            this.duration = duration;
        }

        public Quat At(in Moment at) =>
            at.Backward && back != null ? back.Rotation(duration - at.Time, false)
                : (at.Lapped && !at.Backward ? again : first)?.Rotation(at.Time, at.Before) ?? new Quat(0, 0, 0, 1);
    }
}
