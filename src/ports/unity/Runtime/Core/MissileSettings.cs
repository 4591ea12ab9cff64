namespace Arcline
{
    /// <summary>How a missile is fired and flies.</summary>
    public sealed class MissileSettings
    {
        public double Speed = 10, Acceleration, HitRadius = 0.5;
        /// <summary>Degrees a second.</summary>
        public double TurnRate = 180;
        /// <summary>Seconds before it begins to turn, and after which it has missed.</summary>
        public double Delay, Duration = 10;
        public double? MaxSpeed;
        /// <summary>It heads for where they would first meet.</summary>
        public bool Lead;
        public Vec3 From;
        /// <summary>Zero: at the target.</summary>
        public Vec3 Direction;
        /// <summary>What it turns about when the target is right behind it.</summary>
        public Vec3 TurnAxis = new Vec3(0, 1, 0);
        /// <summary>The scene time of its firing, for a target that is a function of time.</summary>
        public double Start;

        public MissileSettings Clone() => (MissileSettings)MemberwiseClone();

        /// <summary>
        /// Those of a missile in a document's text, but for its place and time. Throws a ClipException.
        /// </summary>
        public static MissileSettings Read(string document, string name)
        {
            var track = new TrackKeys(document, name, "missile");
            MissileSettings read = Read(track);
            if (track.IsFlat) read.TurnAxis = new Vec3(0, 0, 1);
            return read;
        }

        /// <summary>From a clip's "missile".</summary>
        internal static MissileSettings Read(Field entry)
        {
            var keys = new TrackKeys(entry);
            MissileSettings read = Read(keys);
            read.From = keys.Vector("from") ?? read.From;
            read.TurnAxis = keys.Vector("turnAxis") ?? read.TurnAxis;
            read.Start = keys.Number("start") ?? read.Start;
            return read;
        }

        static MissileSettings Read(TrackKeys keys)
        {
            var read = new MissileSettings { MaxSpeed = keys.Number("maxSpeed") };
            read.Speed = keys.Number("speed") ?? read.Speed;
            read.TurnRate = keys.Number("turnRate") ?? read.TurnRate;
            read.Delay = keys.Number("delay") ?? read.Delay;
            read.Acceleration = keys.Number("acceleration") ?? read.Acceleration;
            read.Lead = keys.Flag("lead") ?? read.Lead;
            read.HitRadius = keys.Number("hitRadius") ?? read.HitRadius;
            read.Duration = keys.Number("duration") ?? read.Duration;
            read.Direction = keys.Vector("direction") ?? read.Direction;
            return read;
        }
    }
}
