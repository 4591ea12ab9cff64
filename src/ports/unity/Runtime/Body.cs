using UnityEngine;

namespace Arcline
{
    /// <summary>An object that an ArclinePlayer moves.</summary>
    sealed class Body
    {
        readonly Transform transform;
        readonly Renderer[] renderers;
        readonly Collider[] colliders;
        readonly Collider2D[] flatColliders;
        // Of both kinds, in that order: those that hiding has switched off.
        readonly bool[] switchedOff;
        readonly Camera camera;
        readonly SpriteRenderer picture;
        PhysicsBody physics;
        Color? untinted;
        SpritePose sprite = new SpritePose(SpritePlane.XY, SpriteAxes.Unity);
        bool visible = true, solid = true, flipped;

        public Body(Transform transform)
        {
            this.transform = transform;
            renderers = transform.GetComponentsInChildren<Renderer>(true);
            colliders = transform.GetComponentsInChildren<Collider>(true);
            flatColliders = transform.GetComponentsInChildren<Collider2D>(true);
            switchedOff = new bool[colliders.Length + flatColliders.Length];
            transform.TryGetComponent(out camera);
            transform.TryGetComponent(out picture);
        }

        public Transform Transform => transform;

        public void Place(ArclinePlayer settings, Vector3 position, in TrackPose pose, bool scales, bool sweep)
        {
            if (transform == null) return; // The game has destroyed it.
            Quaternion rotation = Turn(settings.facing, settings.ShownPlane, pose);
            if (settings.origin != null) rotation = settings.origin.rotation * rotation;
            UsePhysics(settings.moveRigidbody);
            Move(position, settings.facing == FacingMode.Flip ? (Quaternion?)null : rotation, sweep);
            Flip(sprite.Flipped && (settings.facing == FacingMode.Flip || settings.facing == FacingMode.FlipAndTilt));
            if (scales) transform.localScale = Mirrored(pose.Scale.ToUnity(), flipped && picture == null);
            if (camera != null) SetLens(pose);
            Show(pose.Visible);
            MakeSolid(pose.Visible || !settings.hideColliders);
        }

        void Move(Vector3 position, Quaternion? rotation, bool sweep)
        {
            if (sweep && physics != null && physics.Sweep(position, rotation)) return;
            if (rotation == null) transform.position = position;
            else transform.SetPositionAndRotation(position, rotation.Value);
            physics?.Jump(position, transform.rotation);
        }

        void UsePhysics(bool wanted)
        {
            if (!wanted) physics?.Release();
            physics = wanted ? physics ?? new PhysicsBody(transform) : null;
        }

        /// <summary>Multiplies a sprite's own colour.</summary>
        public void Tint(Color tint)
        {
            if (picture == null) return;
            untinted ??= picture.color;
            picture.color = untinted.Value * tint;
        }

        // The aspect is left to the game's window.
        void SetLens(in TrackPose pose)
        {
            if (pose.Size > 0) camera.orthographicSize = (float)pose.Size;
            if (pose.Fov > 0) camera.fieldOfView = (float)pose.Fov;
            // A clip without an aspect does not tell a perspective rig from an orthographic one.
            if (pose.Aspect > 0) camera.orthographic = !(pose.Fov > 0);
        }

        /// <summary>Undoes the hiding, the flip and the tint, and gives a rigid body back to physics.</summary>
        public void Release()
        {
            if (picture != null && untinted != null) picture.color = untinted.Value;
            Show(true);
            MakeSolid(true);
            UsePhysics(false);
            if (transform != null) Flip(false);
        }

        Quaternion Turn(FacingMode facing, SpritePlane plane, in TrackPose pose)
        {
            if (facing == FacingMode.Rotation3D) return pose.Rotation.ToUnity();
            if (sprite.Plane != plane) sprite = new SpritePose(plane, SpriteAxes.Unity);
            sprite.Follow(pose);
            // In XZ the picture lies on the ground, with its top towards +Z.
            return Quaternion.Euler(plane == SpritePlane.XZ ? 90 : 0, 0,
                (float)(facing == FacingMode.Angle ? sprite.Angle : sprite.Tilt));
        }

        // It toggles, so a picture that was drawn facing left and is flipped in the scene works too.
        void Flip(bool flip)
        {
            if (flip == flipped) return;
            flipped = flip;
            if (picture != null) picture.flipX = !picture.flipX;
            else transform.localScale = Mirrored(transform.localScale, true);
        }

        static Vector3 Mirrored(Vector3 scale, bool mirror) => mirror ? new Vector3(-scale.x, scale.y, scale.z) : scale;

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

        void MakeSolid(bool wanted)
        {
            if (wanted == solid) return;
            solid = wanted;
            int index = 0;
            foreach (Collider each in colliders)
            {
                if (each != null) each.enabled = Switched(each.enabled, ref switchedOff[index]);
                index++;
            }
            foreach (Collider2D each in flatColliders)
            {
                if (each != null) each.enabled = Switched(each.enabled, ref switchedOff[index]);
                index++;
            }
        }

        // A collider that the game had switched off stays off.
        bool Switched(bool enabled, ref bool byHiding)
        {
            if (!solid) byHiding = enabled;
            return solid && (enabled || byHiding);
        }
    }
}
