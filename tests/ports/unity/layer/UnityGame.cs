// Stand-ins for the Unity types that Rigidbody mode and the sample game use, in the manner of UnityEngine.cs.
namespace UnityEngine
{
    public enum PrimitiveType { Sphere, Capsule, Cylinder, Cube }

    public enum RigidbodyType2D { Dynamic, Kinematic, Static }

    public struct Vector2
    {
        public float x, y;
        public static implicit operator Vector2(Vector3 v) => new Vector2 { x = v.x, y = v.y };
    }

    public class Rigidbody : Component
    {
        public Vector3? TestSweptTo;

        public bool isKinematic { get; set; }
        public Vector3 position { get; set; }
        public Quaternion rotation { get; set; }
        public void MovePosition(Vector3 position) => TestSweptTo = position;
        public void MoveRotation(Quaternion rot) => rotation = rot;
    }

    public sealed class Rigidbody2D : Component
    {
        public Vector2? TestSweptTo;

        public RigidbodyType2D bodyType { get; set; }
        public Vector2 position { get; set; }
        public void MovePosition(Vector2 position) => TestSweptTo = position;
        public void MoveRotation(Quaternion rotation) { }
        public void SetRotation(Quaternion rotation) { }
    }

    public static class GUIUtility
    {
        public static void ExitGUI() { }
    }

    public static class GUILayout
    {
        public static string TestPressed, TestLabel;

        public static bool Button(string text) => text == TestPressed;
        public static void Label(string text) => TestLabel = text;
    }
}
