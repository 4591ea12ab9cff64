using System;
using UnityEngine;
using UnityEngine.Events;

namespace Arcline
{
    /// <summary>Fires an emitter of a clip, and draws its shots by instancing, without an object for each.</summary>
    [AddComponentMenu("Arcline/Arcline Gun")]
    public class ArclineGun : MonoBehaviour
    {
        /// <summary>Where the shot was, in the world.</summary>
        [Serializable]
        public class HitEvent : UnityEvent<Vector3> { }

        // The most that Unity draws in one call.
        const int BatchSize = 1023;

        [SerializeField, Tooltip("A file written by: arcline export FILE --to clip --axes unity")]
        TextAsset clip;
        [SerializeField]
        string track = "";

        [Tooltip("The clip's origin and axes. Empty for the world's.")]
        public Transform origin;
        [Tooltip("Where the shots leave. Empty for where the designer put it.")]
        public Transform muzzle;
        [Tooltip("What an aimed pattern is fired at, and what shots hit. Empty for the designer's aim.")]
        public Transform target;
        [Tooltip("A shot that comes this near the target is removed and raises On Hit. 0 for never.")]
        public float hitRadius;
        public Mesh mesh;
        [Tooltip("It needs Enable GPU Instancing.")]
        public Material material;
        public float size = 1;
        [Tooltip("Turns and scales each shot as in the preview. Round shots do not need it, and are far faster without.")]
        public bool turnShots = true;
        public bool playOnStart = true;
        public float speed = 1;
        public HitEvent onHit = new HitEvent();
        public UnityEvent onFinished = new UnityEvent();

        readonly Matrix4x4[] batch = new Matrix4x4[BatchSize];
        Gun gun;
        float[] floats;
        Vector3 front;
        // Unity keeps private fields when it reloads scripts, but it cannot keep the gun.
        [NonSerialized]
        (TextAsset clip, string track, int session) loaded;
        [NonSerialized]
        bool firing;

        /// <summary>For positions and for removing shots. Null if the clip or the track could not be loaded.</summary>
        public Gun Gun
        {
            get
            {
                if (loaded != (clip, track, ArclinePlayer.CurrentSession)) Load(clip, track);
                return gun;
            }
        }

        /// <summary>Logs an error if it cannot.</summary>
        public void Load(TextAsset asset, string trackName)
        {
            (clip, track, gun, firing) = (asset, trackName, null, false);
            loaded = (clip, track, ArclinePlayer.CurrentSession);
            try
            {
                gun = new Gun(ArclinePlayer.TrackOf(clip, track));
            }
            catch (ClipException error)
            {
                Debug.LogError($"Arcline on {name}: {error.Message}", this);
                return;
            }
            floats = new float[3 * gun.Capacity];
            front = clip.ToClip().Plane == SpritePlane.XY ? new Vector3(1, 0, 0) : new Vector3(0, 0, 1);
            if (playOnStart) Fire();
        }

        /// <summary>Begins the pattern again. Shots in flight vanish.</summary>
        public void Fire()
        {
            Gun?.Restart();
            firing = gun != null;
        }

        /// <summary>No more bursts fire; shots in flight go on.</summary>
        public void CeaseFire() => Gun?.CeaseFire();

        static double Dot(Vec3 a, Vec3 b) => a.X * b.X + a.Y * b.Y + a.Z * b.Z;

        Vec3 ToClip(Vector3 world) => (origin != null ? origin.InverseTransformPoint(world) : world).ToArcline();

        Vector3 PositionOf(int index) => new Vector3(floats[3 * index], floats[3 * index + 1], floats[3 * index + 2]);

        Vector3 ToWorld(Vector3 point) => origin != null ? origin.TransformPoint(point) : point;

        // Also called when play mode ends. Scripts add their listeners again in the next.
        void OnDestroy()
        {
            onHit.RemoveAllListeners();
            onFinished.RemoveAllListeners();
        }

        // After the gunner and the target have moved.
        void LateUpdate()
        {
            if (Gun == null || !firing) return;
            Vec3? from = muzzle != null ? ToClip(muzzle.position) : (Vec3?)null;
            Vec3? aim = target != null ? ToClip(target.position) : (Vec3?)null;
            gun.Advance(Time.deltaTime * speed, from, aim, muzzle != null ? ToClip(muzzle.TransformPoint(front)) - from : null);
            if (target != null && hitRadius > 0) FindHits(gun, aim.Value);
            // A listener may have loaded something else.
            if (gun == null) return;
            if (mesh != null && material != null) Draw();
            if (!gun.Finished) return;
            firing = false;
            onFinished.Invoke();
        }

        // Along the way that each shot came in this frame, so that a fast one does not pass through.
        void FindHits(Gun fired, Vec3 aim)
        {
            double seconds = Time.deltaTime * speed, reach = hitRadius + fired.TopSpeed * seconds;
            for (int index = 0, count = fired.Positions(floats); index < count && fired == gun; index++)
            {
                Vec3 gap = aim - PositionOf(index).ToArcline();
                if (Dot(gap, gap) > reach * reach) continue;
                TrackPose pose = fired.Pose(index);
                Vec3 back = pose.Velocity * -Math.Min(seconds, fired.Age(index));
                double share = back.Length == 0 ? 0 : Math.Clamp(Dot(gap, back) / Dot(back, back), 0, 1);
                if (!pose.Visible || (gap - back * share).Length > hitRadius) continue;
                fired.Remove(index);
                onHit.Invoke(ToWorld((pose.Position + back * share).ToUnity()));
            }
        }

        void Draw()
        {
            Matrix4x4 plain = Matrix4x4.TRS(default, Quaternion.identity, new Vector3(size, size, size));
            Matrix4x4 toWorld = origin != null ? origin.localToWorldMatrix : default;
            bool placed = origin != null;
            for (int index = 0, count = gun.Positions(floats); index < count; index++)
            {
                Matrix4x4 matrix = plain;
                if (turnShots)
                {
                    TrackPose pose = gun.Pose(index);
                    matrix = Matrix4x4.TRS(default, pose.Rotation.ToUnity(), (pose.Scale * size).ToUnity());
                }
                (matrix.m03, matrix.m13, matrix.m23) = (floats[3 * index], floats[3 * index + 1], floats[3 * index + 2]);
                int filled = index % BatchSize + 1;
                batch[filled - 1] = placed ? toWorld * matrix : matrix;
                if (filled == BatchSize || index == count - 1) Graphics.DrawMeshInstanced(mesh, 0, material, batch, filled);
            }
        }
    }
}
