using System;

namespace Arcline
{
    /// <summary>A marker that a copy has passed at a scene time.</summary>
    public delegate void MarkerHandler(Marker marker, int copy, double time);

    /// <summary>One playback of a track. Only making one, or replacing its track, allocates.</summary>
    public sealed class ClipPlayer
    {
        enum Aimed { Nothing, End, Anchor }

        Crossings[] pending;
        // Begins with a heap of the copies that have an event to raise.
        int[] queue;
        int queued;
        long mostEvents;
        double first, last;
        bool fresh = true;
        (Aimed what, Vec3 position) fromAim, toAim;
        Vec3 startShift, extraShift;

        /// <summary>Begins playing at scene time 0, or earlier if the track or a marker is earlier.</summary>
        public ClipPlayer(Track track)
        {
            Replace(track);
            Time = first;
        }

        /// <summary>
        /// Goes on with a newer version of the track. The time, speed, pause, retargeting and listeners stay. It raises
        /// no marker and repeats none.
        /// </summary>
        public void Replace(Track track)
        {
            Track = track ?? throw new ArgumentNullException(nameof(track));
            pending = new Crossings[track.CopyCount];
            queue = new int[track.CopyCount];
            (queued, mostEvents, first, last) = (0, 100_000, 0, double.NegativeInfinity);
            foreach (TrackCopy copy in track.Copies)
            {
                mostEvents += copy.Markers.Count;
                first = Math.Min(first, copy.Start);
                last = Math.Max(last, copy.Loops ? double.PositiveInfinity : copy.Start + copy.Duration);
                if (copy.Markers.Count == 0) continue;
                first = Math.Min(first, copy.Start + copy.Markers[0].Time);
                last = Math.Max(last, copy.Start + copy.Markers[copy.Markers.Count - 1].Time);
            }
            Bend();
        }

        /// <summary>
        /// Raised by Advance for each marker passed, in the order of play and then of the copies. A step raises at
        /// most 100,000 more than one pass of every copy has, so a tiny loop cannot hang a game.
        /// </summary>
        public event MarkerHandler MarkerPassed;

        public Track Track { get; private set; }
        /// <summary>Scene time.</summary>
        public double Time { get; private set; }
        /// <summary>Scene seconds for each second given to Advance. Below 0 it plays in reverse.</summary>
        public double Speed { get; set; } = 1;
        public bool Playing { get; private set; } = true;
        /// <summary>
        /// Whether nothing more will happen in the direction of play. A loop never finishes forwards.
        /// </summary>
        public bool Finished => Speed < 0 ? Time <= first : Time >= last;

        public void Play() => Playing = true;
        public void Pause() => Playing = false;

        /// <summary>
        /// Jumps without events, and drops those not yet raised. A marker at that very time comes with the next step.
        /// </summary>
        public void Seek(double time)
        {
            if (!double.IsFinite(time)) return;
            Time = time;
            fresh = true;
            queued = 0;
        }

        /// <summary>Moves time on unless paused.</summary>
        public void Advance(double seconds)
        {
            double from = Time, step = seconds * Speed;
            if (!Playing || !double.IsFinite(from + step)) return;
            // In reverse it sets off at once, however long it has rested at its end.
            Time = step >= 0 ? from + step : Math.Max(Math.Min(from, last) + step, Math.Min(from, first));
            queued = 0;
            for (int copy = 0; copy < pending.Length && MarkerPassed != null; copy++)
            {
                pending[copy] = new Crossings(Track.Copies[copy], from, Time, fresh);
                if (pending[copy].Marker != null) queue[queued++] = copy;
            }
            for (int place = queued / 2; place-- > 0;) Sink(place);
            fresh = false;
            for (long raised = 0; raised < mostEvents && queued > 0 && MarkerPassed != null; raised++)
            {
                int copy = queue[0];
                Crossings passed = pending[copy];
                pending[copy].Next();
                if (pending[copy].Marker == null) queue[0] = queue[--queued];
                Sink(0);
                MarkerPassed(passed.Marker, copy, passed.Time);
            }
        }

        // Moves a copy down the heap until none below it comes sooner.
        void Sink(int place)
        {
            int copy = queue[place];
            for (int child = 2 * place + 1; child < queued; place = child, child = 2 * place + 1)
            {
                if (child + 1 < queued && Precedes(queue[child + 1], queue[child])) child++;
                if (!Precedes(queue[child], copy)) break;
                queue[place] = queue[child];
            }
            queue[place] = copy;
        }

        bool Precedes(int copy, int other)
        {
            double lead = pending[copy].Lead(pending[other]);
            return lead > 0 || (lead == 0 && copy < other);
        }

        public TrackPose Pose(int copy = 0) => PoseAt(Time, copy);

        /// <summary>The first number of one of its track's channels, now.</summary>
        public double Value(string channel, int copy = 0) => Read(channel, copy).X;

        /// <summary>All that channel's numbers.</summary>
        public ChannelValue Read(string channel, int copy = 0) => Track.Channel(channel).Read(Time, copy);

        /// <summary>At any scene time, retargeted.</summary>
        public TrackPose PoseAt(double time, int copy = 0)
        {
            TrackCopy own = Track.Copy(copy), leader = Track.Copy();
            var at = new Moment(own, time);
            TrackPose pose = own.PoseAt(at, out Vec3 travel);
            pose.Position += startShift + extraShift * (own.Duration > 0 ? at.Time / own.Speed / own.Duration : 1);
            if (extraShift.IsZero || own.Duration == 0) return pose;
            travel += extraShift / (at.Backward ? -own.Duration : own.Duration);
            if (!at.Resting) pose.Velocity = travel;
            if (!leader.Front.IsZero && !leader.TurnAxis.IsZero && travel.Length > 1e-6)
                pose.Rotation = pose.Rotation.Steered(leader.Front, travel, leader.TurnAxis);
            return pose;
        }

        /// <summary>
        /// Bends the pass so that copy 0 goes between these ends in the same time; other copies bend as much.
        /// A plain launch becomes the exact arc of the same gravity. What faces its travel turns with it.
        /// </summary>
        public void Retarget(Vec3 from, Vec3 to)
        {
            (fromAim, toAim) = ((Aimed.End, from), (Aimed.End, to));
            Bend();
        }

        /// <summary>
        /// Retargets each end that is tied to the anchor of that name, which is now at this position; the other end
        /// stays as it is. False if neither is tied to it.
        /// </summary>
        public bool MoveAnchor(string name, Vec3 position)
        {
            bool movesStart = name != null && Track.FromAnchor?.Name == name;
            bool movesEnd = name != null && Track.ToAnchor?.Name == name;
            if (movesStart) fromAim = (Aimed.Anchor, position);
            if (movesEnd) toAim = (Aimed.Anchor, position);
            Bend();
            return movesStart || movesEnd;
        }

        void Bend()
        {
            Vec3 ShiftOf((Aimed what, Vec3 position) aim, Anchor anchor, double time) =>
                aim.what == Aimed.End ? aim.position - Track.Position(time)
                    : aim.what == Aimed.Anchor && anchor != null ? aim.position - anchor.Position : default;
            TrackCopy leader = Track.Copy();
            startShift = ShiftOf(fromAim, Track.FromAnchor, leader.Start);
            extraShift = ShiftOf(toAim, Track.ToAnchor, leader.Start + leader.Duration) - startShift;
        }
    }
}
