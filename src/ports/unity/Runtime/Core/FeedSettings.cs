namespace Arcline
{
    public enum FeedMethod { Chase, Buffered }

    public enum Gait { Idle, Walk, Run }

    /// <summary>About Y an object's front is +Z. About Z, for a 2D game, it is +X.</summary>
    public enum Turning { AboutY, AboutZ }

    /// <summary>What a FeedSmoother shows at one instant.</summary>
    public struct FeedPose
    {
        public Vec3 Position, Velocity;
        public Quat Rotation;
        public Gait Gait;
        /// <summary>False before the first fix, and after the timeout.</summary>
        public bool Visible;
        /// <summary>It has passed its last fix and is guessing.</summary>
        public bool Predicted;
    }

    /// <summary>The keys of a feed track.</summary>
    public sealed class FeedSettings
    {
        public FeedMethod Method;
        public bool Predict, FaceTarget = true;
        public double Interval = 1, Delay = 1, PredictLimit = 2, WalkSpeed = 0.1, RunSpeed = 2.5;
        /// <summary>0 for never.</summary>
        public double SnapDistance, DeadZone, Timeout;

        /// <summary>Those of a feed in a document's text. Throws a ClipException.</summary>
        public static FeedSettings Read(string document, string name)
        {
            var track = new TrackKeys(document, name, "feed");
            var read = new FeedSettings { Method = (FeedMethod)track.Choice("method", "chase", "buffered") };
            read.Predict = track.Flag("predict") ?? read.Predict;
            read.FaceTarget = track.Flag("faceTarget") ?? read.FaceTarget;
            read.Interval = track.Number("interval") ?? read.Interval;
            read.Delay = track.Number("delay") ?? read.Delay;
            read.PredictLimit = track.Number("predictLimit") ?? read.PredictLimit;
            read.WalkSpeed = track.Number("walkSpeed") ?? read.WalkSpeed;
            read.RunSpeed = track.Number("runSpeed") ?? read.RunSpeed;
            read.SnapDistance = track.Number("snapDistance") ?? read.SnapDistance;
            read.DeadZone = track.Number("deadZone") ?? read.DeadZone;
            read.Timeout = track.Number("timeout") ?? read.Timeout;
            return read;
        }

        internal FeedSettings Copy() => (FeedSettings)MemberwiseClone();
    }
}
