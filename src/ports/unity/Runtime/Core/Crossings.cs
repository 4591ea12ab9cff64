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
            double duration = pass.Duration;
            long near = duration > 0 ? (long)Math.Clamp((place.time - pass.Start) / duration, 0, MostLaps) : 0;
            var current = place;
            Marker = null;
            for (int rank = 0; rank < pass.Markers.Count; rank++)
            {
                double time = pass.Markers[rank].Time;
                // A marker at a ping-pong's turn is crossed every other lap, and rounding may cost one more.
                long last = pass.Loops && time >= 0 && time <= duration ? near + 3 : 0;
                for (long lap = Math.Max(last - 6, 0); lap <= last; lap++)
                {
                    bool backward = pass.Loop == Loop.PingPong && lap % 2 == 1;
                    double within = backward ? duration - time : time;
                    // The turn belongs to the lap before.
                    if (pass.Loop == Loop.PingPong && lap > 0 && within == 0) continue;
                    double local = within == duration ? (lap + 1) * duration : lap * duration + within;
                    var candidate = (pass.Start + local, lap, backward ? -rank : rank);
                    if (candidate.CompareTo(current) * way <= 0) continue;
                    if (Marker != null && place.CompareTo(candidate) * way <= 0) continue;
                    place = candidate;
                    Marker = pass.Markers[rank];
                }
            }
            if (way > 0 ? place.time > to : place.time < to) Marker = null;
        }
    }
}
