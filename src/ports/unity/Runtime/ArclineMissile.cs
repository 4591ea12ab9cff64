using UnityEngine;
using UnityEngine.Events;

namespace Arcline
{
    /// <summary>Flies its object at a target of the game's, as a missile track of a clip was tuned to.</summary>
    [AddComponentMenu("Arcline/Arcline Missile")]
    public class ArclineMissile : MonoBehaviour
    {
        [Tooltip("A file written by: arcline export FILE --to clip --axes unity")]
        public TextAsset clip;
        [Tooltip("The name of a missile in it.")]
        public string track = "";
        [Tooltip("What it chases. Without one, or once that is destroyed, it flies straight on.")]
        public Transform target;
        public bool fireOnStart = true;
        public UnityEvent onHit = new UnityEvent();
        public UnityEvent onMissed = new UnityEvent();

        Track tuned;

        /// <summary>Null until it is fired.</summary>
        public Missile Missile { get; private set; }

        Vec3 TargetPosition => target != null ? target.position.ToArcline() : new Vec3(double.NaN, 0, 0);

        /// <summary>From where the object is, in the designer's direction. Logs an error if it cannot.</summary>
        public void Fire() => Fire(null);

        /// <summary>The same, in a direction in the world.</summary>
        public void FireAlong(Vector3 direction) => Fire(direction.ToArcline());

        void Fire(Vec3? direction)
        {
            try
            {
                Track found = clip != null ? clip.ToClip().ForUnity().Track(track)
                    : throw new ClipException("there is no clip. Drag one into its Clip field.");
                if (found != tuned || Missile == null) (Missile, tuned) = (new Missile(found), found);
            }
            catch (ClipException error)
            {
                Missile = null;
                Debug.LogError($"Arcline on {name}: {error.Message}", this);
                return;
            }
            Missile.Fire(transform.position.ToArcline(), TargetPosition, direction);
            Place();
        }

        void Place()
        {
            TrackPose pose = Missile.PoseLike(tuned);
            transform.SetPositionAndRotation(pose.Position.ToUnity(), pose.Rotation.ToUnity());
        }

        void Start()
        {
            if (fireOnStart && Missile == null) Fire();
        }

        // After the target has moved in its own Update.
        void LateUpdate()
        {
            if (Missile == null || Missile.State != MissileState.Flying) return;
            MissileState state = Missile.Advance(Time.deltaTime, TargetPosition);
            Place();
            if (state == MissileState.Hit) onHit.Invoke();
            if (state == MissileState.Missed) onMissed.Invoke();
        }

        // Also called when play mode ends, after which Unity may keep this very object.
        void OnDestroy()
        {
            Missile = null;
            onHit.RemoveAllListeners();
            onMissed.RemoveAllListeners();
        }
    }
}
