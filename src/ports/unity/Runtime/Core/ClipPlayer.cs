using System;

namespace Arcline
{
    /// <summary>A marker that a copy has passed at a scene time.</summary>
    public delegate void MarkerHandler(Marker marker, int copy, double time);

    /// <summary>One playback of a track. Only making one allocates.</summary>
    public sealed class ClipPlayer
    {
        readonly Crossings[] pending;
        readonly double first, last = double.NegativeInfinity;
        bool fresh = true;
        Vec3 startShift, extraShift;

        /// <summary>Begins playing at scene time 0, or earlier if the track or a marker is earlier.</summary>
        public ClipPlayer(Track track)
        {
            Track = track ?? throw new ArgumentNullException(nameof(track));
            pending = new Crossings[track.CopyCount];
            foreach (TrackCopy copy in track.Copies)
            {
                first = Math.Min(first, copy.Start);
                last = Math.Max(last, copy.Loops ? double.PositiveInfinity : copy.Start + copy.Duration);
                if (copy.Markers.Count == 0) continue;
                first = Math.Min(first, copy.Start + copy.Markers[0].Time);
                last = Math.Max(last, copy.Start + copy.Markers[copy.Markers.Count - 1].Time);
            }
            Time = first;
        }

        /// <summary>Raised by Advance for each marker passed, in the order of play and then of the copies.</summary>
        public event MarkerHandler MarkerPassed;

        public Track Track { get; }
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
            Array.Clear(pending, 0, pending.Length);
        }

        /// <summary>Moves time on unless paused.</summary>
        public void Advance(double seconds)
        {
            double from = Time, step = seconds * Speed;
            if (!Playing || !double.IsFinite(from + step)) return;
            // In reverse it sets off at once, however long it has rested at its end.
            Time = step >= 0 ? from + step : Math.Max(Math.Min(from, last) + step, Math.Min(from, first));
            for (int copy = 0; copy < pending.Length && MarkerPassed != null; copy++)
                pending[copy] = new Crossings(Track.Copies[copy], from, Time, fresh);
            fresh = false;
            while (MarkerPassed != null)
            {
                int next = -1;
                for (int copy = 0; copy < pending.Length; copy++)
                {
                    if (pending[copy].Marker != null && (next < 0 || pending[copy].Precedes(pending[next])))
                        next = copy;
                }
                if (next < 0) return;
                Crossings passed = pending[next];
                pending[next].Next();
                MarkerPassed(passed.Marker, next, passed.Time);
            }
        }

        public TrackPose Pose(int copy = 0) => PoseAt(Time, copy);

        /// <summary>At any scene time, retargeted.</summary>
        public TrackPose PoseAt(double time, int copy = 0)
        {
            TrackCopy own = Track.Copy(copy), leader = Track.Copy();
            var at = new Moment(own, time);
            TrackPose pose = own.PoseAt(at, out Vec3 travel);
            pose.Position += startShift + extraShift * (own.Duration > 0 ? at.Time / own.Duration : 1);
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
            TrackCopy leader = Track.Copy();
            startShift = from - Track.Position(leader.Start);
            extraShift = to - Track.Position(leader.Start + leader.Duration) - startShift;
        }
    }
}
