using System;

namespace Arcline
{
    /// <summary>Walks through one copy's marker crossings between two scene times.</summary>
    struct Crossings
    {
        // Beyond this a double cannot tell laps apart.
        const double MostLaps = 1L << 50;

        readonly TrackCopy pass;
        readonly double to;
        readonly int way;
        // Orders crossings. No query changes it, so none is missed or told twice.
        (double time, long lap, int rank) place;

        /// <summary>Null once there are no more.</summary>
        public Marker Marker { get; private set; }
        public double Time => place.time;

        public Crossings(TrackCopy pass, double from, double to, bool includesFrom) : this()
        {
            (this.pass, this.to) = (pass, to);
            way = to >= from ? 1 : -1;
            place = (from, way > 0 == includesFrom ? -1 : long.MaxValue, 0);
            Next();
        }

        /// <summary>By how many seconds of play it comes before the other.</summary>
        public double Lead(in Crossings other) => (other.Time - Time) * way;

        public void Next()
        {
            double length = pass.MarkedDuration - pass.LoopFrom, looping = place.time - pass.Start - pass.LoopFrom;
            long near = length > 0 ? (long)Math.Clamp(looping / length, 0, MostLaps) : 0;
            var current = place;
            Marker = null;
            // A marker at a ping-pong's turn is crossed every other lap, and rounding may cost one more.
            long last = pass.Loops ? near + 3 : 0;
            for (long lap = 0; lap <= last; lap = Math.Max(lap + 1, last - 6)) Search(lap, current);
            if (way > 0 ? place.time > to : place.time < to) Marker = null;
        }

        // Bisects one lap's markers, in the order of play, for a nearer crossing than the nearest so far.
        void Search(long lap, (double, long, int) current)
        {
            double duration = pass.MarkedDuration, from = pass.LoopFrom, length = duration - from, end = (lap + 1) * length;
            bool pingPong = pass.Loop == Loop.PingPong, backward = pingPong && lap % 2 == 1;
            for (int low = 0, high = pass.Markers.Count; low < high;)
            {
                int middle = low + (high - low) / 2, rank = backward ? pass.Markers.Count - 1 - middle : middle;
                double time = pass.Markers[rank].Time, within = backward ? duration - time : time - from;
                bool later = false;
                if (lap > 0 && (time < from || time > duration))
                    later = time < from == backward; // A marker outside the loop comes only once.
                else if (lap == 0 || !pingPong || within != 0) // The turn belongs to the lap before.
                {
                    double local = lap == 0 ? time : from + (within == length ? end : Math.Min(lap * length + within, end));
                    var candidate = (pass.Start + local, lap, backward ? -rank : rank);
                    bool ahead = candidate.CompareTo(current) * way > 0;
                    later = ahead == way > 0;
                    if (ahead && (Marker == null || place.CompareTo(candidate) * way > 0))
                        (place, Marker) = (candidate, pass.Markers[rank]);
                }
                if (later) high = middle;
                else low = middle + 1;
            }
        }
    }
}
