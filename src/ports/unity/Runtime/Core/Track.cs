using System;
using System.Collections.Generic;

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
        /// <summary>Sorted by time.</summary>
        public IReadOnlyList<Marker> Markers { get; internal set; }
        /// <summary>False when its scale is always 1.</summary>
        public bool HasScale => Scale != null;

        internal Vec3 Offset, Front, TurnAxis;
        internal bool OnlyDuring;
        internal double[] Hidden;
        internal Channel Position, Rotation, RotationBack, RotationAgain, Scale, Size;

        internal bool Loops => Loop != Loop.Once && Duration > 0;

        internal TrackCopy Moved(double delay, Vec3 offset)
        {
            var copy = (TrackCopy)MemberwiseClone();
            copy.Start += delay;
            copy.Offset = offset;
            return copy;
        }

        /// <summary>Travel is the velocity as if the object were not at rest.</summary>
        internal TrackPose PoseAt(in Moment at, out Vec3 travel)
        {
            Vec3 position = Position.Vector(at.Time, at.Before, out Vec3 rate) + Offset;
            travel = at.Backward ? rate * -1 : rate;
            int changes = 0;
            while (changes < Hidden.Length && Hidden[changes] <= at.Time) changes++;
            return new TrackPose
            {
                Position = position,
                Velocity = at.Resting ? default : travel,
                Rotation = RotationAt(at),
                Scale = Scale?.Vector(at.Time, at.Before, out _) ?? new Vec3(1, 1, 1),
                Size = Size?.Number(at.Time, at.Before) ?? 0,
                Visible = changes % 2 == 0 && !(OnlyDuring && at.Resting),
            };
        }

        Quat RotationAt(in Moment at)
        {
            if (at.Backward && RotationBack != null) return RotationBack.Rotation(Duration - at.Time, false);
            Channel channel = at.Lapped && !at.Backward ? RotationAgain ?? Rotation : Rotation;
            return channel?.Rotation(at.Time, at.Before) ?? new Quat(0, 0, 0, 1);
        }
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

        /// <summary>Its start, duration, loop and markers.</summary>
        public TrackCopy Copy(int index = 0) => Copies[Math.Clamp(index, 0, Copies.Count - 1)];

        /// <summary>The cheapest query.</summary>
        public Vec3 Position(double time, int copy = 0)
        {
            TrackCopy own = Copy(copy);
            var at = new Moment(own, time);
            return own.Position.Vector(at.Time, at.Before, out _) + own.Offset;
        }

        public TrackPose Pose(double time, int copy = 0) => Copy(copy).PoseAt(new Moment(Copy(copy), time), out _);
    }
}
