using UnityEngine;

namespace Arcline
{
    /// <summary>The Rigidbody or Rigidbody2D of an object that an ArclinePlayer moves. It is kinematic meanwhile.</summary>
    sealed class PhysicsBody
    {
        readonly Rigidbody deep;
        readonly Rigidbody2D flat;
        readonly bool wasKinematic;
        readonly RigidbodyType2D formerType;

        public PhysicsBody(Transform transform)
        {
            if (transform.TryGetComponent(out deep))
                (wasKinematic, deep.isKinematic) = (deep.isKinematic, true);
            else if (transform.TryGetComponent(out flat))
                (formerType, flat.bodyType) = (flat.bodyType, RigidbodyType2D.Kinematic);
            else
                Debug.LogWarning($"Arcline on {transform.name}: add a Rigidbody or a Rigidbody 2D, or the object "
                    + "will not push or carry anything.", transform);
        }

        /// <summary>Moves there during the next physics step, which pushes and carries. False if there is no body.</summary>
        public bool Sweep(Vector3 position, Quaternion? rotation)
        {
            if (deep != null)
            {
                deep.MovePosition(position);
                if (rotation != null) deep.MoveRotation(rotation.Value);
            }
            else if (flat != null)
            {
                flat.MovePosition(position);
                if (rotation != null) flat.MoveRotation(rotation.Value);
            }
            return deep != null || flat != null;
        }

        /// <summary>Is there at once, so that nothing on the way is flung aside.</summary>
        public void Jump(Vector3 position, Quaternion rotation)
        {
            if (deep != null) (deep.position, deep.rotation) = (position, rotation);
            if (flat == null) return;
            flat.position = position;
            flat.SetRotation(rotation);
        }

        public void Release()
        {
            if (deep != null) deep.isKinematic = wasKinematic;
            if (flat != null) flat.bodyType = formerType;
        }
    }
}
