using System;
using System.Linq;
using UnityEngine;
using UnityEngine.Events;

namespace Arcline
{
    /// <summary>How an object shows which way it faces. All but the first are for sprites drawn facing right.</summary>
    public enum FacingMode { Rotation3D, Angle, Flip, FlipAndTilt }

    /// <summary>Moves its object along one track of a clip.</summary>
    [AddComponentMenu("Arcline/Arcline Player")]
    public class ArclinePlayer : MonoBehaviour
    {
        /// <summary>The marker's name, its data, and the index of the copy that passed it.</summary>
        [Serializable]
        public class MarkerEvent : UnityEvent<string, string, int> { }

        [Serializable]
        public class MarkerAction
        {
            public string marker;
            public UnityEvent action = new UnityEvent();
        }

        [Serializable]
        public class AnchorTarget
        {
            public string anchor;
            public Transform target;
        }

        [SerializeField, Tooltip("A file written by: arcline export FILE --to clip --axes unity")]
        TextAsset clip;
        [SerializeField]
        string track = "";
        // From the project's folder, for following the file while the game runs.
        [SerializeField, HideInInspector]
        string clipPath = "";

        [Tooltip("The clip's origin and axes. Empty for the world's. Not this object, nor a child of it.")]
        public Transform origin;
        [Tooltip("The objects for copies 1, 2 and so on. This object is copy 0.")]
        public Transform[] copies = Array.Empty<Transform>();
        [Tooltip("The objects that stand for the clip's anchors, by name. Ends that are tied to one follow it.")]
        public AnchorTarget[] anchors = Array.Empty<AnchorTarget>();
        [Tooltip("For a sprite: Angle turns it, Flip mirrors it when it heads left, and Flip And Tilt does both.")]
        public FacingMode facing;
        [Tooltip("For a sprite, if the clip is not from a 2D document: XY is seen from the side, and XZ from above.")]
        public SpritePlane plane;
        [Tooltip("Switches off the colliders of a hidden object, so that nothing hits what cannot be seen.")]
        public bool hideColliders = true;
        [Tooltip("Moves the object's Rigidbody or Rigidbody 2D in physics steps, so that it pushes and carries others.")]
        public bool moveRigidbody;
        public bool playOnStart = true;
        [Tooltip("Below 0 it plays in reverse.")]
        public float speed = 1;
        public MarkerEvent onMarker = new MarkerEvent();
        [Tooltip("What to do at one marker, by its name.")]
        public MarkerAction[] markerActions = Array.Empty<MarkerAction>();
        [Tooltip("Where the track's channels go, such as to a light's intensity. They are those of copy 0.")]
        public ChannelEvents[] channels = Array.Empty<ChannelEvents>();
        public UnityEvent onFinished = new UnityEvent();

        // Without a scene reload Unity keeps this very object, with its fields, for the next play mode.
        static int currentSession = 1;

        ClipPlayer player;
        Clip playedClip;
        string reloadProblem;
        double placedTime;
        SpritePlane? clipPlane;
        Body[] bodies = Array.Empty<Body>();
        // Unity keeps private fields when it reloads scripts, but it cannot keep the player.
        [NonSerialized]
        int loadedSession;
        [NonSerialized]
        TextAsset loadedClip;
        [NonSerialized]
        string loadedTrack;
        [NonSerialized]
        bool loadedPlaying, updated, finished;

        /// <summary>For Seek, Time and poses. Null if the clip or the track could not be loaded.</summary>
        public ClipPlayer Player
        {
            get
            {
                if (loadedSession != currentSession || clip != loadedClip || track != loadedTrack) Load(clip, track);
                return player;
            }
        }

        /// <summary>Begins a new playback, and places the objects. Logs an error if it cannot.</summary>
        public void Load(TextAsset asset, string trackName)
        {
            Unload();
            if (asset != clip) clipPath = "";
            (clip, track) = (loadedClip, loadedTrack) = (asset, trackName);
            NoteClipPath();
            (loadedSession, loadedPlaying) = (currentSession, playOnStart);
            try
            {
                player = new ClipPlayer(FindTrack());
                playedClip = clip.ToClip();
                clipPlane = playedClip.Plane;
            }
            catch (ClipException error)
            {
                Debug.LogError($"Arcline on {name}: {error.Message}", this);
                return;
            }
            player.MarkerPassed += OnMarkerPassed;
            if (!playOnStart) player.Pause();
            Place();
        }

        internal SpritePlane ShownPlane => clipPlane ?? plane;

        public void Play() => Player?.Play();
        public void Pause() => Player?.Pause();

        /// <summary>Plays from the track's own start, without the wait before it.</summary>
        public void Restart()
        {
            Player?.Seek(Player.Track.Copy().Start);
            finished = false;
            Play();
            Place();
        }

        /// <summary>Bends the pass to go between two places in the world.</summary>
        public void Retarget(Vector3 from, Vector3 to)
        {
            Player?.Retarget(ToClip(from), ToClip(to));
            PlaceUnlessStepping();
        }

        /// <summary>Retargets the ends that are tied to an anchor, which is at this place in the world.</summary>
        public bool MoveAnchor(string anchor, Vector3 position)
        {
            bool tied = Player != null && player.MoveAnchor(anchor, ToClip(position));
            PlaceUnlessStepping();
            return tied;
        }

        Track FindTrack() => TrackOf(clip, track);

        internal static int CurrentSession => currentSession;

        internal static Track TrackOf(TextAsset clip, string track) =>
            clip != null ? clip.ToClip().ForUnity().Track(track)
                : throw new ClipException("there is no clip. Drag one into its Clip field.");

        Vec3 ToClip(Vector3 world) => (origin != null ? origin.InverseTransformPoint(world) : world).ToArcline();

        Vector3 ToWorld(Vec3 point) => origin != null ? origin.TransformPoint(point.ToUnity()) : point.ToUnity();

        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        static void BeginSession() => currentSession++;

        void Unload()
        {
            ReleaseBodies();
            foreach (ChannelEvents each in channels) each.Forget();
            (player, loadedSession, updated, finished) = (null, 0, false, false);
        }

        void ReleaseBodies()
        {
            foreach (Body body in bodies)
            {
                // A flip of an earlier session has been undone with the rest of the scene.
                if (loadedSession == currentSession) body?.Release();
                else body?.Show(true);
            }
            bodies = Array.Empty<Body>();
        }

        // What is wrong with a newer clip is told once, and the old motion plays on.
        void Reload()
        {
            try
            {
                clip.FollowFile(clipPath);
                if (clip.ToClip() == playedClip) return;
                playedClip = clip.ToClip();
                player.Replace(FindTrack());
                (clipPlane, reloadProblem) = (playedClip.Plane, null);
                ReleaseBodies();
            }
            catch (ClipException error)
            {
                if (error.Message != reloadProblem)
                    Debug.LogWarning($"Arcline on {name} keeps its old motion: {error.Message}", this);
                reloadProblem = error.Message;
            }
        }

        void NoteClipPath()
        {
#if UNITY_EDITOR
            clipPath = clip != null ? UnityEditor.AssetDatabase.GetAssetPath(clip) : "";
#endif
        }

        // The copies may have been changed since, in the inspector or by a script.
        void MatchBodies()
        {
            int count = Math.Min(player.Track.CopyCount, copies.Length + 1);
            for (int copy = count; copy < bodies.Length; copy++) bodies[copy]?.Release();
            Array.Resize(ref bodies, count);
            for (int copy = 0; copy < count; copy++)
            {
                Transform moved = copy == 0 ? transform : copies[copy - 1];
                if (ReferenceEquals(bodies[copy]?.Transform, moved)) continue;
                bodies[copy]?.Release();
                bodies[copy] = moved != null ? new Body(moved) : null;
            }
        }

        // A body that is under way gets there in its next step, and so goes on carrying.
        void PlaceUnlessStepping()
        {
            if (!moveRigidbody || !updated) Place();
        }

        // The track itself has jumped since the objects were last placed, as an open path does when it repeats.
        bool HasJumped(int copy, in TrackPose now)
        {
            TrackPose then = player.PoseAt(placedTime, copy);
            double reach = Math.Max(then.Velocity.Length, now.Velocity.Length) * Math.Abs(player.Time - placedTime);
            return (now.Position - then.Position).Length > 2 * reach + 0.01;
        }

        void Place(bool sweep = false)
        {
            if (player == null) return;
            foreach (AnchorTarget each in anchors)
            {
                if (each.target != null) player.MoveAnchor(each.anchor, ToClip(each.target.position));
            }
            MatchBodies();
            TrackChannel color = player.Track.FindChannel("color"), opacity = player.Track.FindChannel("opacity");
            for (int copy = 0; copy < bodies.Length; copy++)
            {
                TrackPose pose = player.Pose(copy);
                bodies[copy]?.Place(this, ToWorld(pose.Position), pose, player.Track.Copy(copy).HasScale,
                    sweep && !HasJumped(copy, pose));
                if (color != null || opacity != null) bodies[copy]?.Tint(TintOf(color, opacity, copy));
            }
            placedTime = player.Time;
        }

        // A listener may load something else.
        void SendChannels()
        {
            foreach (ChannelEvents each in channels)
            {
                if (player != null) each.Send(player);
            }
        }

        Color TintOf(TrackChannel color, TrackChannel opacity, int copy)
        {
            float Share(double number) => (float)Math.Clamp(number, 0, 1);
            ChannelValue given = color?.Read(player.Time, copy) ?? default;
            double alpha = (color?.Width == 4 ? given.W : 1) * (opacity?.Value(player.Time, copy) ?? 1);
            return color?.Width >= 3 ? new Color(Share(given.X), Share(given.Y), Share(given.Z), Share(alpha))
                : new Color(1, 1, 1, Share(alpha));
        }

        // Offers a row for each anchor and channel of the track, so that nobody has to type its name.
        void OnValidate()
        {
            NoteClipPath();
            try
            {
                Track chosen = FindTrack();
                string[] tied = new[] { chosen.FromAnchor?.Name, chosen.ToAnchor?.Name }.OfType<string>().ToArray();
                AnchorTarget[] given = anchors.Where(each => each.target != null).ToArray();
                anchors = tied.Union(given.Select(each => each.anchor))
                    .Select(wanted => given.FirstOrDefault(each => each.anchor == wanted)
                        ?? new AnchorTarget { anchor = wanted })
                    .ToArray();
                // While it plays, scripts may be listening to any row.
                ChannelEvents[] wired = channels.Where(each => each.IsWired || player != null).ToArray();
                channels = chosen.Channels.Select(each => each.Name).Union(wired.Select(each => each.channel))
                    .SelectMany(wanted => wired.Where(each => each.channel == wanted)
                        .DefaultIfEmpty(new ChannelEvents { channel = wanted }))
                    .ToArray();
            }
            catch (ClipException)
            {
                // The inspector says why.
            }
        }

        // A script that has just added the component has had no chance to give it a clip.
        void OnEnable()
        {
            if (clip != null && Player != null) Place();
        }

        // Whatever made the object may have changed its settings after OnEnable.
        void Start()
        {
            if (clip == null || Player == null) return;
            if (playOnStart && !loadedPlaying) player.Play();
            if (!playOnStart && loadedPlaying) player.Pause();
            Place();
            SendChannels();
        }

        // Also called when play mode ends. Scripts add their listeners again in the next.
        void OnDestroy()
        {
            Unload();
            onMarker.RemoveAllListeners();
            onFinished.RemoveAllListeners();
            foreach (MarkerAction each in markerActions) each.action.RemoveAllListeners();
            foreach (ChannelEvents each in channels) each.RemoveAllListeners();
        }

        void Update()
        {
            if (!moveRigidbody) Step(Time.deltaTime);
        }

        void FixedUpdate()
        {
            if (moveRigidbody) Step(Time.fixedDeltaTime);
        }

        void Step(float seconds)
        {
            if (Player == null) return;
            // Other scripts may have added a model or a camera as they started.
            if (!updated) ReleaseBodies();
            updated = true;
            Track played = player.Track;
            if (Debug.isDebugBuild) Reload();
            bool sweep = moveRigidbody && player.Track == played && player.Time == placedTime;
            player.Speed = speed;
            player.Advance(seconds);
            // A marker's listener may have loaded something else.
            if (player == null) return;
            Place(sweep);
            bool justFinished = player.Playing && player.Finished && !finished;
            finished = player.Finished && (finished || justFinished);
            SendChannels();
            if (justFinished) onFinished.Invoke();
        }

        void OnMarkerPassed(Marker marker, int copy, double time)
        {
            onMarker.Invoke(marker.Name, marker.Data, copy);
            foreach (MarkerAction each in markerActions)
            {
                if (each.marker == marker.Name) each.action.Invoke();
            }
        }

        void OnDrawGizmosSelected()
        {
            const int steps = 256;
            ClipPlayer shown;
            try
            {
                shown = player ?? new ClipPlayer(FindTrack());
            }
            catch (ClipException)
            {
                return; // The inspector says why.
            }
            TrackCopy pass = shown.Track.Copy();
            Vector3 At(double seconds) => ToWorld(shown.PoseAt(pass.Start + seconds).Position);
            Gizmos.color = Color.cyan;
            for (int i = 0; i < steps; i++)
                Gizmos.DrawLine(At(pass.Duration * i / steps), At(pass.Duration * (i + 1) / steps));
            foreach (Marker marker in pass.Markers) Gizmos.DrawWireSphere(At(marker.Time), 0.15f);
        }
    }
}
