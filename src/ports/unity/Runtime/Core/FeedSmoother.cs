using System;
using System.Collections.Generic;

namespace Arcline
{
    /// <summary>
    /// Turns position reports into smooth movement, as a feed track does in the editor. Times are seconds on one
    /// clock of the game's choosing.
    /// </summary>
    public sealed class FeedSmoother
    {
        static readonly Leg Nowhere = new Leg(0, 0, default, default, default);

        readonly FeedSettings settings;
        readonly Turning turning;
        readonly List<Leg> legs = new List<Leg>();
        // The last lasts until another fix comes.
        readonly List<(double From, double Until)> absences = new List<(double, double)>();
        (double Time, double Sent, Vec3 Position) newest;
        Vec3 accepted;
        double arrival = -Vec3.Farthest;

        public FeedSmoother(FeedSettings given, Turning turning = Turning.AboutY)
        {
            static double WithinReason(double value, double least) =>
                value > least ? Math.Min(value, Vec3.Farthest) : least;
            (settings, this.turning) = (given.Copy(), turning);
            settings.Interval = WithinReason(given.Interval, Leg.Instant);
            settings.Delay = WithinReason(given.Delay, 0);
            settings.PredictLimit = given.Predict ? WithinReason(given.PredictLimit, 0) : 0;
        }

        /// <summary>
        /// Takes a fix that was measured at a time and arrives now; a time after now counts as now. However late it
        /// is, the object goes on from where it is shown. False if the fix changes no movement: it is not finite, is
        /// older than another, is a repeat, or lies in the dead zone.
        /// </summary>
        public bool Add(double time, Vec3 position, double now)
        {
            if (!position.IsUsable || !new Vec3(time, now, 0).IsUsable) return false;
            now = arrival = Math.Max(arrival, now);
            while (legs.Count > 1 && legs[1].Begins <= now) legs.RemoveAt(0);
            while (absences.Count > 0 && absences[0].Until <= now) absences.RemoveAt(0);
            // One wrong time far ahead would otherwise make every later fix look old.
            double sent = Math.Min(time, now), gap = sent - newest.Sent;
            bool first = legs.Count == 0, buffered = settings.Method == FeedMethod.Buffered;
            if (!first && (gap < 0 || (time == newest.Time && (position - newest.Position).IsZero))) return false;
            newest = (time, sent, position);

            double due = buffered ? Math.Max(now, sent + settings.Delay) : now;
            bool lost = absences.Count > 0 && due > absences[^1].From + Leg.Instant;
            bool moves = first || lost || (position - accepted).Length >= settings.DeadZone;
            if (moves)
            {
                if (buffered && !first) due = Math.Max(due, legs[^1].Ends);
                Vec3 from = buffered ? accepted : Pose(now).Position;
                if (first || lost || (settings.SnapDistance > 0 && (position - from).Length > settings.SnapDistance))
                {
                    var turn = TurnTowards(first ? default : position - Pose(due).Position, due);
                    Append(new Leg(due, due, position, position, (due, turn.From + turn.By, 0)));
                }
                else if (buffered)
                {
                    // After a late fix it hurries to catch up, but does not leap.
                    double pace = gap > 0 ? Math.Min(gap, settings.Interval) : settings.Interval;
                    due = Math.Max(due, Math.Max(now + settings.Interval / 2, legs[^1].Ends + pace / 2));
                    Queue(position, now, due);
                }
                else
                {
                    Chase(from, position, now);
                }
                accepted = position;
            }
            if (settings.Timeout > 0)
            {
                if (lost) absences[^1] = (absences[^1].From, due);
                if (first || lost) absences.Add((due, double.PositiveInfinity));
                absences[^1] = (Math.Max(absences[^1].From, due + settings.Timeout), double.PositiveInfinity);
            }
            return moves;
        }

        /// <summary>For any time from the latest arrival on. Allocates nothing.</summary>
        public FeedPose Pose(double now)
        {
            double time = now > arrival ? Math.Min(now, 4 * Vec3.Farthest) : arrival;
            Leg leg = LegAt(time);
            var pose = new FeedPose { Visible = leg != Nowhere, Predicted = leg.Predicted };
            (pose.Position, pose.Velocity) = leg.At(time);
            Vec3 axis = turning == Turning.AboutY ? new Vec3(0, 1, 0) : new Vec3(0, 0, 1);
            pose.Rotation = Quat.FromEuler(axis * (HeadingAt(time) * 180 / Math.PI));
            double speed = pose.Velocity.Length;
            if (speed > 0 && speed >= settings.WalkSpeed) pose.Gait = speed > settings.RunSpeed ? Gait.Run : Gait.Walk;
            foreach (var (from, until) in absences) pose.Visible &= time < from || time >= until;
            return pose;
        }

        void Chase(Vec3 from, Vec3 to, double now)
        {
            double ends = (to - from).IsZero ? now : now + settings.Interval;
            var leg = new Leg(now, ends, from, to, TurnTowards(to - from, now));
            Append(leg);
            double limit = settings.PredictLimit;
            if (limit > 0 && ends > now)
                Append(new Leg(ends, ends + limit, to, to + leg.Slope * (limit / 2), leg.Turn) { Predicted = true });
        }

        // A leg is planned to end at its mean velocity. That is put right once the fix after it is known.
        void Queue(Vec3 to, double now, double due)
        {
            Leg last = legs[^1];
            double begins = Math.Max(now, last.Ends);
            var leg = new Leg(begins, due, last.To, to, TurnTowards(to - last.To, begins));
            if (last.Ends > last.Begins) leg.StartVelocity = leg.Tame(last.EndVelocity);
            if (last.Ends > last.Begins && now < last.Ends)
            {
                double share = (last.Ends - last.Begins) / Math.Max(due - last.Begins, Leg.Instant);
                leg.StartVelocity = leg.Tame(last.Tame(last.Slope + (leg.Slope - last.Slope) * share));
                if (now > last.Begins)
                {
                    var (position, velocity) = last.At(now);
                    last = new Leg(now, last.Ends, position, last.To, last.Turn);
                    last.StartVelocity = last.Tame(velocity);
                    leg.StartVelocity = last.Tame(leg.StartVelocity);
                    Append(last);
                }
                last.EndVelocity = leg.StartVelocity;
            }
            Append(leg);
        }

        void Append(Leg leg)
        {
            while (legs.Count > 0 && legs[^1].Begins > leg.Begins) legs.RemoveAt(legs.Count - 1);
            legs.Add(leg);
        }

        Leg LegAt(double time)
        {
            int index = 0;
            while (index + 1 < legs.Count && legs[index + 1].Begins <= time) index++;
            return legs.Count == 0 ? Nowhere : legs[index];
        }

        double HeadingAt(double time)
        {
            var (begins, from, by) = LegAt(time).Turn;
            return from + by * Math.Clamp((time - begins) / (settings.Interval / 5), 0, 1);
        }

        (double Begins, double From, double By) TurnTowards(Vec3 way, double time)
        {
            double heading = HeadingAt(time);
            var (ahead, aside) = turning == Turning.AboutY ? (way.Z, way.X) : (way.X, way.Y);
            bool turns = settings.FaceTarget && Math.Sqrt(ahead * ahead + aside * aside) > 1e-9;
            double by = turns ? Math.Atan2(aside, ahead) - heading : 0;
            // An about-turn always goes the same way, however it is rounded.
            return (time, heading, by - 2 * Math.PI * Math.Ceiling(by / (2 * Math.PI) - 0.5 - 1e-9));
        }
    }
}
