using System;

namespace Arcline
{
    /// <summary>A scene time as one copy of a track sees it. The instant a pass ends is that pass's last.</summary>
    readonly struct Moment
    {
        public readonly double Scene;
        /// <summary>Seconds of motion so far, over all passes.</summary>
        public readonly double Elapsed;
        /// <summary>Into the keys, from 0 to their duration.</summary>
        public readonly double Time;
        /// <summary>How often this copy was fired before.</summary>
        public readonly double Round;
        /// <summary>Rates are read just before the time.</summary>
        public readonly bool Before;
        public readonly bool Backward, Resting, Lapped;

        public Moment(TrackCopy clock, double sceneTime) : this()
        {
            Scene = sceneTime;
            Round = clock.Period > 0 ? clock.RoundAt(sceneTime) : 0;
            double start = clock.Start + Round * clock.Period;
            double duration = clock.Duration, lap = duration - clock.LoopFrom, local = sceneTime - start;
            // Times that mean the end of a pass, such as start + 3 * duration, land this near it.
            double near = Math.Min(1e-14 * (Math.Abs(sceneTime) + Math.Abs(start)), 1e-3 * lap);
            if (!(local > 0))
            {
                Resting = !(local >= -near) || duration == 0;
                return;
            }
            Time = local;
            if (local > duration + near)
            {
                Resting = !clock.Loops || clock.Period > 0 || double.IsInfinity(local / lap);
                double passes = Resting ? 0 : Math.Ceiling((local - clock.LoopFrom - near) / lap) - 1;
                Time = Math.Max(local - passes * lap, clock.LoopFrom);
                Lapped = passes > 0;
                Backward = clock.Loop == Loop.PingPong && passes % 2 == 1;
            }
            Elapsed = Resting ? duration : Math.Min(local, 1e100);
            bool atEnd = Time >= duration - near;
            if (atEnd) Time = duration;
            if (Backward) Time = clock.LoopFrom + (duration - Time);
            Before = atEnd != Backward;
            Time *= clock.Speed;
        }
    }
}
