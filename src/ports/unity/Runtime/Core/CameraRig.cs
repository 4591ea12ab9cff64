using System;

namespace Arcline
{
    /// <summary>The keys of a camera track. Sizes are half the view's height.</summary>
    public sealed class CameraSettings
    {
        /// <summary>Euler degrees.</summary>
        public Vec3 Rotation = new Vec3(40, 60, 0);
        public double Distance = 65, DampTime = 0.2, EdgeBuffer = 4, MinSize = 6.5, Aspect = 16.0 / 9;
        /// <summary>Of the point that it looks at; null follows the targets' mean.</summary>
        public double? Height = 0;
        public double? MaxSize;
        /// <summary>Vertical degrees. With it the camera moves back instead of growing.</summary>
        public double? Fov;

        /// <summary>Those of a camera in a document's text. Throws a ClipException.</summary>
        public static CameraSettings Read(string document, string name)
        {
            var track = new TrackKeys(document, name, "camera");
            var read = new CameraSettings { MaxSize = track.Number("maxSize"), Fov = track.Number("fov") };
            read.Rotation = track.Vector("rotation") ?? read.Rotation;
            read.Distance = track.Number("distance") ?? read.Distance;
            read.DampTime = track.Number("dampTime") ?? read.DampTime;
            read.EdgeBuffer = track.Number("edgeBuffer") ?? read.EdgeBuffer;
            read.MinSize = track.Number("minSize") ?? read.MinSize;
            read.Aspect = track.Number("aspect") ?? read.Aspect;
            read.Height = track.Says("height", "follow") ? null : track.Number("height") ?? read.Height;
            return read;
        }
    }

    /// <summary>Keeps targets in view, as a camera track does in the editor. A step allocates nothing.</summary>
    public sealed class CameraRig
    {
        // The size is the X of a vector, so that one spring serves both.
        Vec3 centre, centreRate, goalCentre, size, sizeRate, goalSize;
        bool placed;

        public CameraRig(CameraSettings settings)
        {
            Settings = settings;
            size = goalSize = new Vec3(settings.MinSize, 0, 0);
        }

        /// <summary>May be changed between steps, as the aspect is when a window is resized.</summary>
        public CameraSettings Settings { get; }
        /// <summary>The point that it looks at.</summary>
        public Vec3 Centre => centre;
        /// <summary>Half the height of the view at the centre: Unity's orthographicSize.</summary>
        public double Size => size.X;
        public Quat Rotation => Quat.FromEuler(Settings.Rotation);

        public Vec3 Position => centre - Rotation * new Vec3(0, 0,
            Settings.Fov is double fov ? Size / Math.Tan(Math.Max(fov, 1e-6) * Math.PI / 360) : Settings.Distance);

        /// <summary>Cuts to the targets, at rest.</summary>
        public void Reset(ReadOnlySpan<Vec3> targets)
        {
            placed = Aim(targets);
            (centre, centreRate, size, sizeRate) = (goalCentre, default, goalSize, default);
        }

        /// <summary>
        /// Takes one damping step towards the targets; the first is a cut. A target that is not finite is left out,
        /// and with none the goals stay as they were.
        /// </summary>
        public void Step(ReadOnlySpan<Vec3> targets, double seconds)
        {
            if (!placed)
            {
                Reset(targets);
                return;
            }
            Aim(targets);
            if (!(seconds > 0)) return;
            Damp(ref centre, ref centreRate, goalCentre, Math.Min(seconds, Vec3.Farthest));
            Damp(ref size, ref sizeRate, goalSize, Math.Min(seconds, Vec3.Farthest));
        }

        bool Aim(ReadOnlySpan<Vec3> targets)
        {
            (Vec3 sum, int count) = (default, 0);
            foreach (Vec3 target in targets)
                if (target.IsUsable) (sum, count) = (sum + target, count + 1);
            if (count == 0) return false;
            goalCentre = new Vec3(sum.X / count, Settings.Height ?? sum.Y / count, sum.Z / count);
            Quat rotation = Rotation;
            Vec3 right = rotation * new Vec3(1, 0, 0) / Math.Max(Settings.Aspect, 1e-9);
            Vec3 up = rotation * new Vec3(0, 1, 0);
            double reach = 0;
            foreach (Vec3 target in targets)
            {
                if (!target.IsUsable) continue;
                Vec3 offset = target - goalCentre;
                reach = Math.Max(reach, Math.Max(Math.Abs(Vec3.Dot(offset, right)), Math.Abs(Vec3.Dot(offset, up))));
            }
            double wanted = Math.Max(reach + Settings.EdgeBuffer, Settings.MinSize);
            goalSize = new Vec3(Math.Min(wanted, Settings.MaxSize ?? wanted), 0, 0);
            return true;
        }

        // A critically damped spring, with Unity's polynomial for the exponential so that the two agree.
        void Damp(ref Vec3 value, ref Vec3 rate, Vec3 goal, double seconds)
        {
            double omega = 2 / Settings.DampTime, x = omega * seconds;
            double decay = 1 / (1 + x + 0.48 * x * x + 0.235 * x * x * x);
            Vec3 gap = value - goal, push = (rate + gap * omega) * seconds, left = (gap + push) * decay;
            bool arrives = !(Settings.DampTime > 1e-9) || Vec3.Dot(gap, left) < 0;
            (value, rate) = arrives ? (goal, default) : (goal + left, (rate - push * omega) * decay);
        }
    }
}
