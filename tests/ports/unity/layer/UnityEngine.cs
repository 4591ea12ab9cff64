// Stand-ins for the Unity types that the package uses, with the signatures of Unity's scripting reference and
// just enough behaviour to run the component. Members that begin with Test are not Unity's.
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;
        public Vector3(float x, float y, float z) => (this.x, this.y, this.z) = (x, y, z);
    }

    public struct Quaternion
    {
        public float x, y, z, w;
        public Quaternion(float x, float y, float z, float w) => (this.x, this.y, this.z, this.w) = (x, y, z, w);

        public static Quaternion identity => new Quaternion(0, 0, 0, 1);

        public static Quaternion operator *(Quaternion lhs, Quaternion rhs)
        {
            var product = lhs.TestValue * rhs.TestValue;
            return new Quaternion(product.X, product.Y, product.Z, product.W);
        }

        // About Z first, then X, then Y.
        public static Quaternion Euler(float x, float y, float z)
        {
            const float radians = MathF.PI / 180;
            var q = System.Numerics.Quaternion.CreateFromYawPitchRoll(y * radians, x * radians, z * radians);
            return new Quaternion(q.X, q.Y, q.Z, q.W);
        }

        public System.Numerics.Quaternion TestValue => new System.Numerics.Quaternion(x, y, z, w);
    }

    public struct Color
    {
        public float r, g, b, a;
        public Color(float r, float g, float b, float a) => (this.r, this.g, this.b, this.a) = (r, g, b, a);
        public static Color operator *(Color a, Color b) => new Color(a.r * b.r, a.g * b.g, a.b * b.b, a.a * b.a);
        public static Color cyan => default;
    }

    public class Object
    {
        public string name { get; set; } = "";
    }

    public class TextAsset : Object
    {
        public string TestText;
        public string TestPath = "";
        public int TestReads;

        public TextAsset(string text) => TestText = text;

        public string text
        {
            get
            {
                TestReads++;
                return TestText;
            }
        }
    }

    public sealed class GameObject : Object
    {
        public readonly List<Component> TestComponents = new List<Component>();

        public GameObject() => transform = AddComponent<Transform>();
        public Transform transform { get; }
        public bool activeSelf { get; private set; } = true;
        public void SetActive(bool value) => activeSelf = value;
        public static GameObject CreatePrimitive(PrimitiveType type) => new GameObject();

        public T AddComponent<T>() where T : Component
        {
            var component = Activator.CreateInstance<T>();
            component.gameObject = this;
            TestComponents.Add(component);
            return component;
        }
    }

    public class Component : Object
    {
        public GameObject gameObject { get; internal set; }
        public Transform transform => gameObject.transform;
        public T[] GetComponentsInChildren<T>(bool includeInactive) => gameObject.TestComponents.OfType<T>().ToArray();
        public bool TryGetComponent<T>(out T component) =>
            (component = gameObject.TestComponents.OfType<T>().FirstOrDefault()) != null;
    }

    public class MonoBehaviour : Component { }

    public class Collider : Component
    {
        public bool enabled { get; set; } = true;
    }

    public class Collider2D : Component
    {
        public bool enabled { get; set; } = true;
    }

    public class Renderer : Component
    {
        public bool enabled { get; set; } = true;
        public bool forceRenderingOff { get; set; }
        public Material[] sharedMaterials { get; set; }
    }

    public sealed class SpriteRenderer : Renderer
    {
        public bool flipX { get; set; }
        public Color color { get; set; } = new Color(1, 1, 1, 1);
    }

    public sealed class Camera : Component
    {
        public bool orthographic { get; set; }
        public float orthographicSize { get; set; }
        public float fieldOfView { get; set; }
    }

    public class Transform : Component
    {
        public Vector3 position { get; set; }
        public Quaternion rotation { get; set; } = new Quaternion(0, 0, 0, 1);
        public Vector3 localScale { get; set; } = new Vector3(1, 1, 1);

        public Matrix4x4 localToWorldMatrix => Matrix4x4.TRS(position, rotation, localScale);

        readonly List<Transform> children = new List<Transform>();
        public Transform parent { get; private set; }
        public int childCount => children.Count;
        public Transform GetChild(int index) => children[index];
        public int GetSiblingIndex() => parent?.children.IndexOf(this) ?? 0;

        public void TestPlace(Transform under, Vector3 at)
        {
            (parent, position) = (under, at);
            under.children.Add(this);
        }

        public void SetPositionAndRotation(Vector3 position, Quaternion rotation) =>
            (this.position, this.rotation) = (position, rotation);

        public Vector3 TransformPoint(Vector3 point)
        {
            var turned = System.Numerics.Vector3.Transform(new System.Numerics.Vector3(point.x, point.y, point.z),
                rotation.TestValue);
            return new Vector3(turned.X + position.x, turned.Y + position.y, turned.Z + position.z);
        }

        public Vector3 InverseTransformPoint(Vector3 point)
        {
            var offset = new System.Numerics.Vector3(point.x - position.x, point.y - position.y, point.z - position.z);
            var turned = System.Numerics.Vector3.Transform(offset,
                System.Numerics.Quaternion.Inverse(rotation.TestValue));
            return new Vector3(turned.X, turned.Y, turned.Z);
        }
    }

    public static class Graphics
    {
        public static Matrix4x4[] TestMatrices;
        public static int TestCount;

        public static void DrawMeshInstanced(Mesh mesh, int submeshIndex, Material material, Matrix4x4[] matrices, int count) =>
            (TestMatrices, TestCount) = (matrices, count <= 1023 ? count : throw new ArgumentOutOfRangeException(nameof(count)));
    }

    public sealed class HideInInspector : Attribute { }

    public static class Application
    {
        public static bool isEditor { get; set; }
        public static string dataPath { get; set; } = "";
        public static string persistentDataPath => dataPath;
    }

    public static class Time
    {
        public static float deltaTime => 0.25f;
        public static float fixedDeltaTime => 0.02f;
        public static double timeAsDouble { get; set; }
        public static float realtimeSinceStartup { get; set; }
    }

    public static class Debug
    {
        public static readonly List<string> TestLog = new List<string>();
        public static void Log(object message) => TestLog.Add($"{message}");
        public static bool isDebugBuild { get; set; }
        public static void LogWarning(object message, Object context) => Log(message);
        public static void LogError(object message, Object context) => Log(message);
    }

    public static class Resources
    {
        public static readonly Dictionary<string, Object> TestAssets = new Dictionary<string, Object>();
        public static T Load<T>(string path) where T : Object => TestAssets.GetValueOrDefault(path) as T;
    }

    public static class Gizmos
    {
        public static readonly List<Vector3> TestLineEnds = new List<Vector3>();
        public static Color color { get; set; }
        public static void DrawLine(Vector3 from, Vector3 to) => TestLineEnds.Add(to);
        public static void DrawWireSphere(Vector3 center, float radius) { }
    }

    public sealed class SerializeField : Attribute { }

    public enum RuntimeInitializeLoadType { SubsystemRegistration }

    public sealed class RuntimeInitializeOnLoadMethodAttribute : Attribute
    {
        public RuntimeInitializeOnLoadMethodAttribute(RuntimeInitializeLoadType loadType) { }
    }

    public sealed class TooltipAttribute : Attribute
    {
        public TooltipAttribute(string tooltip) { }
    }

    public sealed class AddComponentMenu : Attribute
    {
        public AddComponentMenu(string menuName) { }
    }
}

namespace UnityEngine.Events
{
    public delegate void UnityAction();
    public delegate void UnityAction<T0>(T0 arg0);
    public delegate void UnityAction<T0, T1, T2>(T0 arg0, T1 arg1, T2 arg2);

    public class UnityEvent
    {
        UnityAction listeners;
        public void AddListener(UnityAction call) => listeners += call;
        public void RemoveAllListeners() => listeners = null;
        public void Invoke() => listeners?.Invoke();
    }

    public class UnityEvent<T0>
    {
        UnityAction<T0> listeners;
        public void AddListener(UnityAction<T0> call) => listeners += call;
        public void RemoveAllListeners() => listeners = null;
        public int GetPersistentEventCount() => 0;
        public void Invoke(T0 arg0) => listeners?.Invoke(arg0);
    }

    public class UnityEvent<T0, T1, T2>
    {
        UnityAction<T0, T1, T2> listeners;
        public void AddListener(UnityAction<T0, T1, T2> call) => listeners += call;
        public void RemoveAllListeners() => listeners = null;
        public void Invoke(T0 arg0, T1 arg1, T2 arg2) => listeners?.Invoke(arg0, arg1, arg2);
    }
}
