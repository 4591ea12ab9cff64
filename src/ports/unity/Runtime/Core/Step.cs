using System;
using System.Collections.Generic;

namespace Arcline
{
    struct Frame
    {
        public Vec3 Position;
        /// <summary>The velocity of the keys as if it were not at rest, without what a ride adds.</summary>
        public Vec3 Travel;
        public Quat Rotation;
        /// <summary>For the next step, if that adds.</summary>
        public Quat? Axes;
    }

    /// <summary>Something that is done to the pose that the keys give.</summary>
    sealed class Step
    {
        enum Kind { Look, Spin, Place, Ride, Turn, Shift, Axes, Add }

        // Nearer than this, a target gives no direction.
        const double OnTarget = 1e-3;

        readonly Kind kind;
        readonly bool byPass, flat;
        readonly double delay, rate, factor;
        readonly Vec3 offset, spin;
        readonly Quat turn, twist;
        readonly RotationChannel roll;
        readonly Channel shift;
        // It acts only between these times into the pass.
        readonly double from, until;

        /// <summary>What it looks at, rides on or adds; else null.</summary>
        public TrackCopy Part { get; }
        /// <summary>A part moves it: one that it rides on, or adds.</summary>
        public bool Rides => kind == Kind.Ride || kind == Kind.Add;
        /// <summary>Whether it is a change of axes, which the next four apply and undo.</summary>
        public bool Converts => kind == Kind.Place && factor != 0;

        public Vec3 Offset(Vec3 own) => turn * own * factor;
        public Vec3 Point(Vec3 own) => Offset(own) + offset;
        public Vec3 OwnOffset(Vec3 converted) => new Quat(-turn.X, -turn.Y, -turn.Z, turn.W) * converted / factor;
        public Vec3 OwnPoint(Vec3 converted) => OwnOffset(converted - offset);
        public bool Scales => kind == Kind.Add && Part.HasScale;

        public Step(Field entry, double duration, IReadOnlyList<IReadOnlyList<TrackCopy>> parts)
        {
            entry["do"].Text();
            kind = (Kind)entry["do"].Choice("look", "spin", "place", "ride", "turn", "shift", "axes", "add");
            if (kind == Kind.Look || kind == Kind.Axes || Rides) Part = entry["part"].ItemOf(parts)[0];
            byPass = entry["byPass"].Present && entry["byPass"].Flag();
            flat = entry["flat"].Present && entry["flat"].Flag();
            delay = entry["delay"].NumberOr(0);
            rate = entry["rate"].NumberOr(1);
            factor = entry["factor"].NumberOr(1);
            (offset, spin) = (entry["offset"].Vector(), entry["spin"].Vector());
            (turn, twist) = (entry["turn"].Rotation(), entry["twist"].Rotation());
            roll = new RotationChannel(entry, "roll", duration);
            shift = entry["shift"].Present ? entry["shift"].Channel(3) : null;
            from = entry["from"].NumberOr(double.NegativeInfinity);
            until = entry["until"].NumberOr(double.PositiveInfinity);
        }

        bool ActsAt(in Moment at)
        {
            double probe = at.Before ? at.Time - Channel.Slack : at.Time + Channel.Slack;
            return probe >= from && probe < until;
        }

        Moment MomentOfPart(double lag, in Moment at) =>
            new Moment(Part, byPass ? lag + (delay + rate * at.Time) : delay + rate * at.Scene);

        public void AddScale(ref Vec3 scale, double lag, in Moment at)
        {
            if (!Scales || !ActsAt(at)) return;
            foreach (var (info, keys) in Part.Channels)
            {
                if (info.Name != "scale") continue;
                Vec3 added = keys.Vector(MomentOfPart(lag, at).Time, false, out _);
                scale = new Vec3(scale.X * added.X, scale.Y * added.Y, scale.Z * added.Z);
            }
        }

        public void Apply(ref Frame frame, double lag, in Moment at)
        {
            if (!ActsAt(at)) return;
            Quat axes = frame.Axes ?? new Quat(0, 0, 0, 1);
            frame.Axes = null;
            if (Part != null)
            {
                Frame other = Part.FrameAt(MomentOfPart(lag, at));
                if (kind == Kind.Ride) Ride(ref frame, other);
                else if (kind == Kind.Axes) frame.Axes = other.Rotation;
                else if (kind == Kind.Add) Add(ref frame, other, axes);
                else Look(ref frame, other.Position + other.Rotation * offset - frame.Position, at);
            }
            else if (kind == Kind.Spin)
            {
                frame.Rotation *= Quat.FromEuler(spin * (delay + rate * at.Elapsed));
            }
            else if (kind == Kind.Turn || kind == Kind.Shift)
            {
                frame.Rotation *= roll.At(at);
                if (shift == null) return;
                frame.Position += shift.Vector(at.Time, at.Before, out Vec3 drift);
                frame.Travel += at.Backward ? drift * -1 : drift;
            }
            else
            {
                frame.Position = turn * frame.Position * factor + offset;
                frame.Travel = turn * frame.Travel * factor;
                frame.Rotation = turn * frame.Rotation * twist;
                if (flat) frame.Rotation = FacingFlat(frame.Rotation * new Vec3(1, 0, 0));
            }
        }

        static void Add(ref Frame frame, in Frame added, Quat axes)
        {
            frame.Position += axes * added.Position;
            frame.Rotation = axes * added.Rotation * new Quat(-axes.X, -axes.Y, -axes.Z, axes.W) * frame.Rotation;
        }

        static void Ride(ref Frame frame, in Frame carrier)
        {
            frame.Position = carrier.Position + carrier.Rotation * frame.Position;
            frame.Travel = carrier.Rotation * frame.Travel;
            frame.Rotation = carrier.Rotation * frame.Rotation;
        }

        void Look(ref Frame frame, Vec3 sight, in Moment at)
        {
            if (flat) sight = new Vec3(sight.X, sight.Y, 0);
            if (sight.Length > OnTarget) frame.Rotation = (flat ? FacingFlat(sight) : Facing(sight)) * roll.At(at);
        }

        static Quat FacingFlat(Vec3 front) =>
            Quat.FromEuler(new Vec3(0, 0, front.X == 0 && front.Y == 0 ? 0 : Degrees(front.Y, front.X)));

        static Quat Facing(Vec3 sight)
        {
            double level = sight.OnGround.Length;
            if (level > OnTarget) return Quat.FromEuler(new Vec3(Degrees(-sight.Y, level), Degrees(sight.X, sight.Z), 0));
            // Right above or below it, the right side stays as near to +X as it can.
            return Quat.FromEuler(new Vec3(Degrees(-sight.Y, sight.Z), 0, 0))
                * Quat.FromEuler(new Vec3(0, Degrees(sight.X, new Vec3(0, sight.Y, sight.Z).Length), 0));
        }

        static double Degrees(double y, double x) => Math.Atan2(y, x) * (180 / Math.PI);
    }
}
