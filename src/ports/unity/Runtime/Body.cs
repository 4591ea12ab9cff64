using UnityEngine;

namespace Arcline
{
    /// <summary>An object that an ArclinePlayer moves.</summary>
    sealed class Body
    {
        readonly Transform transform;
        readonly Renderer[] renderers;
        readonly Camera camera;
        bool visible = true;

        public Body(Transform transform)
        {
            this.transform = transform;
            renderers = transform.GetComponentsInChildren<Renderer>(true);
            transform.TryGetComponent(out camera);
        }

        public void Place(Vector3 position, Quaternion rotation, in TrackPose pose, bool scales)
        {
            if (transform == null) return; // The game has destroyed it.
            transform.SetPositionAndRotation(position, rotation);
            if (scales) transform.localScale = pose.Scale.ToUnity();
            if (pose.Size > 0 && camera != null) camera.orthographicSize = (float)pose.Size;
            Show(pose.Visible);
        }

        // Deactivating the object would stop the player's own Update, and "enabled" belongs to the game.
        public void Show(bool show)
        {
            if (show == visible) return;
            visible = show;
            foreach (Renderer renderer in renderers)
            {
                if (renderer != null) renderer.forceRenderingOff = !show;
            }
        }
    }
}
