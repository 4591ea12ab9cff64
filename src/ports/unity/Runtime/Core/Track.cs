using System;
using System.Collections.Generic;
using System.Linq;

namespace Arcline
{
    /// <summary>What a track does when its pass ends.</summary>
    public enum Loop { Once, Repeat, PingPong }

    /// <summary>A named instant of a track's pass.</summary>
    public sealed class Marker
    {
        public string Name { get; internal set; }
        /// <summary>Seconds after the track's start.</summary>
        public double Time { get; internal set; }
        /// <summary>The designer's JSON as text; empty when there is none.</summary>
        public string Data { get; internal set; }
    }

    /// <summary>Where an object is at one instant.</summary>
    public struct TrackPose
    {
        public Vec3 Position;
        /// <summary>Units a second; zero at rest.</summary>
        public Vec3 Velocity;
        public Quat Rotation;
        public Vec3 Scale;
        /// <summary>Half the height of an orthographic camera's view; 0 for anything else.</summary>
        public double Size;
        /// <summary>A perspective camera's vertical field of view in degrees; 0 for anything else.</summary>
        public double Fov;
        /// <summary>A camera's picture's width over its height; 0 for anything else.</summary>
        public double Aspect;
        /// <summary>Of a feed; idle for anything else.</summary>
        public Gait Gait;
        public bool Visible;
    }

    /// <summary>One object that plays a track.</summary>
    public sealed class TrackCopy
    {
        /// <summary>The scene time at which the first pass begins.</summary>
        public double Start { get; internal set; }
        /// <summary>Seconds for one pass; a ping-pong's pass is one way.</summary>
        public double Duration { get; internal set; }
        public Loop Loop { get; internal set; }
        /// <summary>The seconds of an entrance that only the first pass has; else 0.</summary>
        public double LoopFrom { get; internal set; }
        /// <summary>For a track that is fired at a marker: how often this copy is fired again; else 0.</summary>
        public double Period { get; internal set; }
        /// <summary>Sorted by time.</summary>
        public IReadOnlyList<Marker> Markers { get; internal set; }
        /// <summary>False when its scale is always 1.</summary>
        public bool HasScale { get; internal set; }

        internal Vec3 Offset, Front, TurnAxis;
        internal bool OnlyDuring;
        internal double[] Hidden;
        internal Channel Position;
        internal RotationChannel Rotation;
        internal (ChannelInfo info, Channel keys)[] Channels;
        internal (string name, Channel keys)[] Custom;
        internal double Aspect;
        internal Step[] Steps;
        internal bool Rides;
        /// <summary>What one pose takes: how deep its parts are nested, and the steps in all of them.</summary>
        internal (int depth, long steps) Cost;
        /// <summary>Of an emitter, in which this is that shot.</summary>
        internal Pattern Pattern;
        internal int Shot;
        /// <summary>It plays its keys this many times as fast.</summary>
        internal double Speed = 1;
        // How much later it starts than the first copy that shares its keys.
        double lag;

        internal bool Loops => Loop != Loop.Once && MarkedDuration > 0;
        /// <summary>With its rest, if it is fired again: the seconds within which markers come round.</summary>
        internal double MarkedDuration => Period > 0 ? Period : Duration;

        // A flight that fills its period has the instant at which the next begins.
        internal double RoundAt(double time)
        {
            double slack = 1e-14 * (Math.Abs(time) + Math.Abs(Start));
            double rounds = (time - Start + (Duration < Period - slack ? slack : -slack)) / Period;
            return rounds > 0 && rounds < double.PositiveInfinity ? Math.Floor(rounds) : 0;
        }

        internal bool HasChannelsOf(TrackCopy other) =>
            Custom.Select(each => (each.name, each.keys.Width))
                .SequenceEqual(other.Custom.Select(each => (each.name, each.keys.Width)));

        /// <summary>Its keys alone, played once from time 0.</summary>
        internal TrackCopy AsShape()
        {
            var copy = (TrackCopy)MemberwiseClone();
            (copy.Start, copy.Loop, copy.LoopFrom, copy.Period) = (0, Loop.Once, 0, 0);
            (copy.Steps, copy.Rides) = (Array.Empty<Step>(), false);
            return copy;
        }

        internal TrackCopy Moved(double delay, Vec3 offset)
        {
            var copy = (TrackCopy)MemberwiseClone();
            copy.Start += delay;
            copy.lag = delay;
            copy.Offset = offset;
            return copy;
        }

        internal Frame FrameAt(in Moment at) => FrameAt(at, Pattern?.Read(Shot / Pattern.Count, at.Round) ?? default);

        Frame FrameAt(in Moment at, in Leaving leaving)
        {
            Vec3 position = Position.Vector(at.Time, at.Before, out Vec3 rate) + Offset;
            var frame = new Frame { Position = position, Travel = at.Backward ? rate * -1 : rate };
            frame.Rotation = Rotation.At(at);
            Pattern?.Fire(ref frame, Shot, at, leaving);
            foreach (Step step in Steps) step.Apply(ref frame, lag, at);
            return frame;
        }

        /// <summary>Travel is the velocity as if the object were not at rest.</summary>
        internal TrackPose PoseAt(in Moment at, out Vec3 travel) => PoseOf(FrameAt(at), at, out travel);

        /// <summary>Of a shot that a game has fired from its own places.</summary>
        internal TrackPose ShotPose(in Moment at, in Leaving leaving) => PoseOf(FrameAt(at, leaving), at, out _);

        TrackPose PoseOf(in Frame frame, in Moment at, out Vec3 travel)
        {
            travel = Rides ? RiddenVelocity(at, frame.Position) : frame.Travel;
            int changes = 0;
            while (changes < Hidden.Length && Hidden[changes] <= at.Time) changes++;
            var pose = new TrackPose
            {
                Position = frame.Position,
                Velocity = at.Resting && !Rides ? default : travel,
                Rotation = frame.Rotation,
                Scale = new Vec3(1, 1, 1),
                Aspect = Aspect,
                Visible = changes % 2 == 0 && !(OnlyDuring && at.Resting),
            };
            foreach (var (info, keys) in Channels) info.Set(keys, at, ref pose);
            foreach (Step step in Steps) step.AddScale(ref pose.Scale, lag, at);
            return pose;
        }

        // What a carrier adds depends on how it turns, so the velocity is taken from the position a microsecond on.
        Vec3 RiddenVelocity(in Moment at, Vec3 position)
        {
            double step = at.Before != at.Backward ? -1e-6 : 1e-6;
            Vec3 velocity = MeanVelocity(position, at.Scene, at.Scene + step);
            if (velocity.Length < 1e3) return velocity;
            // So fast that it may be a jump, which the other side does not have.
            Vec3 other = MeanVelocity(position, at.Scene, at.Scene - step);
            return velocity.Length > 10 * other.Length ? other : velocity;
        }

        Vec3 MeanVelocity(Vec3 position, double from, double to) =>
            to == from ? default : (FrameAt(new Moment(this, to)).Position - position) / (to - from);
    }

    /// <summary>
    /// One object's motion as a function of scene time. It rests in its first pose before its start, and in its
    /// last after its end. A copy counts from 0, the track itself; one past the last means the last.
    /// </summary>
    public sealed class Track
    {
        internal readonly List<TrackCopy> Copies = new List<TrackCopy>();

        public string Name { get; internal set; }
        /// <summary>The designer's JSON as text; empty when there is none.</summary>
        public string Data { get; internal set; }
        public int CopyCount => Copies.Count;
        /// <summary>For a Missile that chases a target of the game's. Null unless the track is a missile.</summary>
        public MissileSettings Missile { get; internal set; }
        /// <summary>The anchor to which its start is tied, or null.</summary>
        public Anchor FromAnchor { get; internal set; }
        /// <summary>The anchor to which its end is tied, or null.</summary>
        public Anchor ToAnchor { get; internal set; }

        /// <summary>Its start, duration, loop and markers.</summary>
        public TrackCopy Copy(int index = 0) => Copies[Math.Clamp(index, 0, Copies.Count - 1)];

        /// <summary>
        /// The values that it carries. Its scale and rotation, and a lens's fov or size, are in the pose too.
        /// </summary>
        public IReadOnlyList<TrackChannel> Channels { get; internal set; }

        /// <summary>Null if it has none of that name.</summary>
        public TrackChannel FindChannel(string name)
        {
            for (int i = 0; i < Channels.Count; i++)
            {
                if (Channels[i].Name == name) return Channels[i];
            }
            return null;
        }

        /// <summary>Throws a ClipException if it has none of that name.</summary>
        public TrackChannel Channel(string name) =>
            FindChannel(name) ?? throw new ClipException($"the track \"{Name}\" has no channel named \"{name}\". It has: "
                + string.Join(", ", Channels.Select(channel => channel.Name)));

        /// <summary>The cheapest query.</summary>
        public Vec3 Position(double time, int copy = 0)
        {
            TrackCopy own = Copy(copy);
            var at = new Moment(own, time);
            if (own.Steps.Length > 0 || own.Pattern != null) return own.FrameAt(at).Position;
            return own.Position.Vector(at.Time, at.Before, out _) + own.Offset;
        }

        /// <summary>Writes x, y and z of every copy, shown or not, as far as they fit. Gives how many copies that is.</summary>
        public int Positions(double time, Span<float> floats)
        {
            int count = Math.Min(CopyCount, floats.Length / 3);
            Pattern pattern = Copies[0].Pattern;
            pattern?.PlaceAll(Copies, time, count, floats);
            for (int copy = 0; copy < count && pattern == null; copy++)
            {
                Vec3 position = Position(time, copy);
                (floats[3 * copy], floats[3 * copy + 1], floats[3 * copy + 2]) = ((float)position.X, (float)position.Y, (float)position.Z);
            }
            return count;
        }

        public TrackPose Pose(double time, int copy = 0) => Copy(copy).PoseAt(new Moment(Copy(copy), time), out _);
    }
}
