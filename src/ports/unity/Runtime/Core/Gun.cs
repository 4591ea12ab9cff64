using System;
using System.Linq;

namespace Arcline
{
    /// <summary>Fires an emitter's pattern from a real gunner at a real target. Only making one allocates.</summary>
    public sealed class Gun
    {
        // Steps that add up to a burst's time, or to a shot's end, may miss it by this much.
        const double Slack = 1e-9;
        // A muzzle or a target this near the designer's is the designer's.
        const double AsDesigned = 0.01;

        readonly Pattern pattern;
        readonly double start, shortest, longest;
        // The shots in flight lie between head and tail, oldest first. Old ones leave at the head for nothing, and a
        // gap is closed by moving those before it.
        readonly FiredShot[] fired;
        readonly int[] shots;
        // Scene times; minus infinity once removed.
        readonly double[] ends;
        int head, tail, removed, pastRemoved;
        // Begins with a heap of the bursts that are still due, the earliest on top.
        readonly int[] queue;
        int due;
        readonly double[] rounds;
        // Of each burst's latest firing.
        readonly (double time, Leaving leaving)[] latest;

        /// <summary>Its clock starts at the first burst. Throws a ClipException if the track is not an emitter.</summary>
        public Gun(Track track)
        {
            Track = track;
            pattern = track.Copy().Pattern
                ?? throw new ClipException($"the track \"{track.Name}\" is not an emitter. Play it with a player.");
            (start, shortest, longest) = (pattern.Times.Min(), pattern.Lives.Min(), pattern.Wholes.Max());
            TopSpeed = pattern.TopSpeed;
            // With room for a second round, so that a loop seldom has to move its shots back.
            int room = Capacity * (pattern.Periods.Max() > 0 ? 2 : 1), bursts = pattern.Times.Length;
            (fired, shots, ends) = (new FiredShot[room], new int[room], new double[room]);
            (queue, rounds, latest) = (new int[bursts], new double[bursts], new (double, Leaving)[bursts]);
            Restart();
        }

        public Track Track { get; }
        /// <summary>The most shots that can be in flight at once.</summary>
        public int Capacity => Track.CopyCount;
        /// <summary>No shot is faster, so one that is farther from a target than this lets it go cannot have hit it.</summary>
        public double TopSpeed { get; }
        /// <summary>The seconds since its first burst.</summary>
        public double Time { get; private set; }
        /// <summary>How many shots are in flight.</summary>
        public int Count => tail - head - removed;
        /// <summary>Whether it has fired all, and no shot is left. A pattern that loops finishes only after CeaseFire.</summary>
        public bool Finished => due == 0 && Count == 0;

        double Now => start + Time;

        /// <summary>No more bursts fire; shots in flight go on.</summary>
        public void CeaseFire() => due = 0;

        /// <summary>Begins again, with no shots.</summary>
        public void Restart()
        {
            Time = head = tail = removed = pastRemoved = due = 0;
            Array.Clear(rounds, 0, rounds.Length);
            for (int burst = 0; burst < queue.Length; burst++)
            {
                if (pattern.Hidden[burst] == 0) queue[due++] = burst;
            }
            for (int place = due / 2; place-- > 0;) Sink(place);
        }

        /// <summary>
        /// Bursts that fall due read the vectors, and are already on their way at the step's end. What is left out is
        /// where the designer put it. Facing is the gunner's direction, for a pattern that is relative.
        /// </summary>
        public void Advance(double seconds, Vec3? from = null, Vec3? aim = null, Vec3? facing = null)
        {
            if (!(seconds >= 0) || double.IsInfinity(Time + seconds)) return;
            Time += seconds;
            DropEnded();
            while (due > 0 && NextTime(queue[0]) <= Now + Slack)
            {
                int burst = queue[0];
                double time = NextTime(burst), period = pattern.Periods[burst];
                // Of a long step, only the last round can still be in flight.
                double last = period > 0 ? Math.Floor((Now + Slack - pattern.Times[burst]) / period) : 0;
                bool fires = last <= rounds[burst];
                if (fires) Fire(burst, from, aim, facing);
                rounds[burst] = fires ? rounds[burst] + 1 : last;
                if (!(NextTime(burst) > time)) queue[0] = queue[--due];
                Sink(0);
            }
        }

        /// <summary>Writes x, y and z of each shot in flight, oldest first, as far as they fit. Gives how many shots that is.</summary>
        public int Positions(Span<float> floats)
        {
            if (removed > 0) DropEnded();
            int count = Math.Min(Count, floats.Length / 3);
            FiredShot.Place(pattern, fired.AsSpan(head, count), shots.AsSpan(head, count), Now, floats);
            return count;
        }

        /// <summary>That shot hit something. All indices hold until the next Advance or Positions.</summary>
        public void Remove(int index)
        {
            if (!Has(index)) return;
            ends[head + index] = double.NegativeInfinity;
            pastRemoved = Math.Max(pastRemoved, head + index + 1);
            removed++;
        }

        /// <summary>Which of the track's copies that shot is. It stays the same while the shot flies, and no other has it.</summary>
        public int Copy(int index) => index >= 0 && index < tail - head ? shots[head + index] : 0;

        /// <summary>The seconds since that shot was fired.</summary>
        public double Age(int index) => Has(index) ? Now - FiredAt(head + index) : 0;

        /// <summary>With what the channels do to it. Not visible if there is no such shot.</summary>
        public TrackPose Pose(int index)
        {
            if (!Has(index)) return default;
            int shot = Copy(index);
            return Track.Copy(shot).ShotPose(MomentOf(shot), latest[shot / pattern.Count].leaving);
        }

        /// <summary>A shot's numbers for one of the track's channels, such as "opacity".</summary>
        public ChannelValue Read(TrackChannel channel, int index) =>
            Has(index) ? channel.OfKeys(MomentOf(Copy(index)).Time, Copy(index)) : default;

        bool Has(int index) => index >= 0 && index < tail - head && ends[head + index] > double.NegativeInfinity;

        double NextTime(int burst) => pattern.Times[burst] + rounds[burst] * pattern.Periods[burst];

        double FiredAt(int slot) => latest[shots[slot] / pattern.Count].time;

        Moment MomentOf(int shot)
        {
            TrackCopy shape = pattern.Shapes[pattern.ShapeOf[shot]];
            return new Moment(shape, Math.Clamp((Now - latest[shot / pattern.Count].time) * pattern.Speeds[shot], 0, shape.Duration));
        }

        bool Precedes(int burst, int other) =>
            NextTime(burst) == NextTime(other) ? burst < other : NextTime(burst) < NextTime(other);

        void Sink(int place)
        {
            for (int child = 2 * place + 1; child < due; place = child, child = 2 * place + 1)
            {
                if (child + 1 < due && Precedes(queue[child + 1], queue[child])) child++;
                if (Precedes(queue[place], queue[child])) return;
                (queue[place], queue[child]) = (queue[child], queue[place]);
            }
        }

        void Move(int from, int to) => (fired[to], shots[to], ends[to]) = (fired[from], shots[from], ends[from]);

        void DropEnded()
        {
            double cutoff = Now - Slack;
            // Past those that were removed or are old enough, none can have ended.
            int kept = Math.Max(head, pastRemoved);
            while (kept < tail && FiredAt(kept) + shortest < cutoff) kept++;
            for (int slot = kept; slot-- > head;)
            {
                if (ends[slot] >= cutoff && --kept != slot) Move(slot, kept);
            }
            (head, removed, pastRemoved) = (kept, 0, 0);
        }

        // A copy's flight that has only its last instant left gives way to its next.
        void DropEarlierFlights(int burst)
        {
            for (int slot = head; slot < tail && FiredAt(slot) <= latest[burst].time; slot++)
            {
                if (shots[slot] / pattern.Count == burst) Remove(slot - head);
            }
            DropEnded();
        }

        void Fire(int burst, Vec3? from, Vec3? aim, Vec3? facing)
        {
            if (rounds[burst] > 0 && pattern.Periods[burst] <= longest + 2 * Slack) DropEarlierFlights(burst);
            double time = NextTime(burst);
            Step conversion = pattern.Conversion;
            Leaving designed = pattern.Read(burst, rounds[burst]), leaving = designed;
            if (from?.IsUsable == true) leaving.Muzzle = conversion?.OwnPoint(from.Value) ?? from.Value;
            if (aim?.IsUsable == true) leaving.Target = conversion?.OwnPoint(aim.Value) ?? aim.Value;
            if (facing?.IsUsable == true && pattern.Relative)
            {
                Vec3 direction = conversion?.OwnOffset(facing.Value) ?? facing.Value;
                leaving.Facing = direction.IsZero ? 0 : pattern.YawOf(direction / direction.Length);
            }
            pattern.TakeAim(ref leaving);
            // Fired otherwise, a shot no longer meets the obstacle that stopped it in the preview.
            bool stops = (leaving.Muzzle - designed.Muzzle).Length <= AsDesigned
                && (!pattern.Aims || (leaving.Target - designed.Target).Length <= AsDesigned)
                && Math.Abs(Math.Sin((leaving.Facing - designed.Facing) / 2)) <= 5e-4;
            latest[burst] = (time, leaving);
            if (tail + pattern.Count > shots.Length)
            {
                for (int slot = head; slot < tail; slot++) Move(slot, slot - head);
                (head, tail) = (0, tail - head);
            }
            for (int shot = burst * pattern.Count; shot < (burst + 1) * pattern.Count && tail < shots.Length; shot++)
            {
                double life = stops ? pattern.Lives[shot] : pattern.Wholes[shot];
                if (time + life < Now - Slack) continue;
                (fired[tail], shots[tail], ends[tail]) = (new FiredShot(pattern, shot, leaving, time, life), shot, time + life);
                tail++;
            }
        }
    }
}
