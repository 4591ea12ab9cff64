using System;

namespace Arcline
{
    public enum MissileState { Flying, Hit, Missed }

    /// <summary>
    /// Chases a target as a missile track does in the editor. It steers sixty times a second, however long the
    /// frames are. Neither a frame nor firing again allocates.
    /// </summary>
    public sealed class Missile
    {
        const double StepsPerSecond = 60, SameInstant = 1e-9;
        // A target that strays less than this from a straight line is taken to follow it.
        const double StraightEnough = 1e-7;

        double steps;
        Vec3 stepOrigin;
        Vec3? lastTarget;
        // The target of this frame: a function of scene time, or else a straight line.
        Func<double, Vec3> way;
        Vec3 lineOrigin, lineVelocity;
        double lineBegins;

        /// <summary>Fired as the settings say. They are copied.</summary>
        public Missile(MissileSettings settings)
        {
            Settings = settings.Clone();
            Reset(Settings.From, Settings.Direction);
        }

        /// <summary>Throws a ClipException unless the track is a missile.</summary>
        public Missile(Track track)
            : this(track.Missile ?? throw new ClipException($"the track \"{track.Name}\" is not a missile.")) { }

        public MissileSettings Settings { get; }
        public MissileState State { get; private set; }
        /// <summary>Seconds of flight. They stop at the instant of the hit.</summary>
        public double Time { get; private set; }
        public Vec3 Position { get; private set; }
        /// <summary>A unit vector; zero until it has seen a target, if it is fired at that.</summary>
        public Vec3 Direction { get; private set; }
        public double Speed { get; private set; }

        /// <summary>Begins again from a place, at a target that is now there.</summary>
        public void Fire(Vec3 from, Vec3 target, Vec3? direction = null)
        {
            Reset(from, direction ?? Settings.Direction);
            Advance(0, target);
        }

        /// <summary>
        /// The target is there at the end of these seconds, having come straight from where it was last. A step of no
        /// time moves it without that. While it is not finite the missile flies straight on.
        /// </summary>
        public MissileState Advance(double seconds, Vec3 target)
        {
            lineOrigin = seconds > 0 ? lastTarget ?? target : target;
            lineVelocity = seconds > 0 ? (target - lineOrigin) / seconds : default;
            lineBegins = Time;
            lastTarget = target.IsUsable ? target : (Vec3?)null;
            way = null;
            return Fly(seconds);
        }

        /// <summary>
        /// For a target that is known at any scene time, such as a track's position. The flight is then the same for
        /// frames of any length, however the target curves.
        /// </summary>
        public MissileState Advance(double seconds, Func<double, Vec3> target)
        {
            way = target ?? throw new ArgumentNullException(nameof(target));
            return Fly(seconds);
        }

        /// <summary>The track's pose as many seconds into its flight, moved and turned to be this missile's.</summary>
        public TrackPose PoseLike(Track track)
        {
            TrackCopy own = track.Copy();
            TrackPose pose = track.Pose(own.Start + Time);
            if (!own.Front.IsZero && !Direction.IsZero)
                pose.Rotation = pose.Rotation.Steered(own.Front, Direction, own.TurnAxis);
            pose.Visible = State == MissileState.Flying;
            (pose.Position, pose.Velocity) = (Position, pose.Visible ? Direction * Speed : default);
            return pose;
        }

        void Reset(Vec3 from, Vec3 direction)
        {
            (State, Time, steps, lastTarget) = (MissileState.Flying, 0, 0, null);
            (Position, stepOrigin, Direction, Speed) = (from, from, UnitOr(direction, default), Settings.Speed);
        }

        static Vec3 UnitOr(Vec3 v, Vec3 fallback) => v.Length > 1e-30 ? v * (1 / v.Length) : fallback;

        Vec3 Front => new Vec3(Settings.TurnAxis.Z, Settings.TurnAxis.X, Settings.TurnAxis.Y);

        Vec3 TargetAt(double time) =>
            way != null ? way(Settings.Start + time) : lineOrigin + lineVelocity * (time - lineBegins);

        Vec3 PositionAt(double time) => stepOrigin + Direction * (Speed * (time - (steps - 1) / StepsPerSecond));

        Vec3 GapAt(double time) => TargetAt(time) - PositionAt(time);

        MissileState Fly(double seconds)
        {
            if (Direction.IsZero)
            {
                Vec3 gap = TargetAt(Time) - Position;
                if (seconds > 0 || gap.IsUsable) Direction = gap.IsUsable ? UnitOr(gap, Front) : Front;
            }
            double until = Math.Min(seconds > 0 ? Time + seconds : Time, Settings.Duration);
            while (State == MissileState.Flying && until - Time > SameInstant)
            {
                if (Time >= steps / StepsPerSecond) Steer();
                double next = Math.Min(until, steps / StepsPerSecond);
                double? touch = FirstTouch(next);
                Time = touch ?? next;
                Position = PositionAt(Time);
                if (touch.HasValue) State = MissileState.Hit;
            }
            if (State == MissileState.Flying && !(Settings.Duration - Time > SameInstant)) State = MissileState.Missed;
            return State;
        }

        void Steer()
        {
            stepOrigin = Position;
            steps++;
            if (Time >= Settings.Delay - SameInstant)
            {
                Vec3 gap = TargetAt(Time) - Position;
                if (Settings.Lead) gap += Lead(gap);
                if (gap.IsUsable) TurnTowards(UnitOr(gap, Direction));
            }
            double gained = Speed + Settings.Acceleration / StepsPerSecond;
            Speed = Math.Max(Math.Min(gained, Settings.MaxSpeed ?? gained), 0);
        }

        // How far the target goes until they first meet; nothing if they never do.
        Vec3 Lead(Vec3 gap)
        {
            // Just after this instant, at which a loop may put the target back to its start.
            const double moment = 1e-4;
            Vec3 velocity = (TargetAt(Time + 2 * moment) - TargetAt(Time + moment)) / moment;
            double parting = Vec3.Dot(gap, velocity), squared = Vec3.Dot(gap, gap);
            double root = Math.Sqrt(parting * parting + (Speed * Speed - Vec3.Dot(velocity, velocity)) * squared);
            return velocity * (root - parting > 1e-6 * Math.Abs(parting) ? squared / (root - parting) : 0);
        }

        void TurnTowards(Vec3 goal)
        {
            double most = Settings.TurnRate * (Math.PI / 180) / StepsPerSecond, along = Vec3.Dot(Direction, goal);
            Vec3 side = goal - Direction * along;
            if (Math.Atan2(side.Length, along) <= most)
            {
                Direction = goal;
                return;
            }
            if (along < 0 && side.Length < 1e-9)
            {
                side = Vec3.Cross(Settings.TurnAxis, Direction);
                if (side.Length < 1e-9) side = Vec3.Cross(Front, Direction);
            }
            Direction = UnitOr(Direction * Math.Cos(most) + UnitOr(side, default) * Math.Sin(most), Direction);
        }

        // Goes by straight pieces, which are halved where the target curves near the missile. A piece that is not
        // straight however short it is holds a jump, in which nothing is touched.
        double? FirstTouch(double until)
        {
            double reach = Math.Max(Settings.HitRadius, StraightEnough), from = Time, span = until - from;
            Vec3 first = GapAt(from);
            for (int halvings = 0; from < until;)
            {
                double to = Math.Min(from + span, until);
                Vec3 last = GapAt(to);
                double bend = (GapAt((from + to) / 2) - (first + last) / 2).Length;
                bool straight = bend <= StraightEnough || halvings > 200;
                double? share = ShareAtTouch(first, last, straight ? reach : reach + 2 * bend);
                if (share.HasValue && straight) return from + (to - from) * share;
                if (share.HasValue && to - from > SameInstant)
                {
                    span = (to - from) / 2;
                    halvings++;
                    continue;
                }
                (span, from, first) = (span * 2, to, last);
            }
            return null;
        }

        // Of an even change from first to last, when the gap is first within reach.
        static double? ShareAtTouch(Vec3 first, Vec3 last, double reach)
        {
            Vec3 move = last - first;
            double squared = Vec3.Dot(move, move), nearest = squared > 0 ? -Vec3.Dot(first, move) / squared : 0;
            Vec3 least = first + move * nearest;
            double room = reach * reach - Vec3.Dot(least, least), half = squared > 0 ? Math.Sqrt(room / squared) : 1;
            return room >= 0 && nearest - half <= 1 && nearest + half >= 0 ? Math.Max(nearest - half, 0) : (double?)null;
        }
    }
}
