// Stand-ins for the Unity types that the level menu uses, in the manner of UnityEngine.cs.
using System;
using System.Linq;

namespace UnityEngine
{
    public enum MeshTopology { Triangles, Quads, Lines }

    public struct Matrix4x4
    {
        // System.Numerics multiplies rows, and Unity columns.
        System.Numerics.Matrix4x4 rows;

        public float m02 => rows.M31;
        public float m12 => rows.M32;
        public float m22 => rows.M33;
        public float m03 { get => rows.M41; set => rows.M41 = value; }
        public float m13 { get => rows.M42; set => rows.M42 = value; }
        public float m23 { get => rows.M43; set => rows.M43 = value; }
        public float determinant => rows.GetDeterminant();

        public static Matrix4x4 TRS(Vector3 pos, Quaternion q, Vector3 s) => new Matrix4x4
        {
            rows = System.Numerics.Matrix4x4.CreateScale(s.x, s.y, s.z) * System.Numerics.Matrix4x4.CreateFromQuaternion(q.TestValue)
                * System.Numerics.Matrix4x4.CreateTranslation(pos.x, pos.y, pos.z),
        };

        public static Matrix4x4 operator *(Matrix4x4 lhs, Matrix4x4 rhs) => new Matrix4x4 { rows = rhs.rows * lhs.rows };

        public Vector3 MultiplyPoint3x4(Vector3 point)
        {
            var moved = System.Numerics.Vector3.Transform(new System.Numerics.Vector3(point.x, point.y, point.z), rows);
            return new Vector3(moved.X, moved.Y, moved.Z);
        }
    }

    public sealed class Mesh : Object
    {
        public int[] triangles { get; set; }
        public Vector3[] vertices { get; set; }
        public int subMeshCount => 1;
        public MeshTopology GetTopology(int submesh) => MeshTopology.Triangles;
        public int[] GetTriangles(int submesh) => triangles;
    }

    public class Material : Object
    {
        public Color color { get; set; }
        public bool HasProperty(string name) => name == "_Color";
        public Color GetColor(string name) => color;
    }

    public sealed class MeshFilter : Component
    {
        public Mesh sharedMesh { get; set; }
    }

    public class MeshRenderer : Renderer { }

    public struct LOD
    {
        public Renderer[] renderers;
    }

    public class LODGroup : Component
    {
        public LOD[] GetLODs() => new LOD[0];
    }

    public sealed class TerrainData : Object
    {
        public float[,] TestHeights;
        public int heightmapResolution => TestHeights.GetLength(0);
        public Vector3 size { get; set; }
        public float[,] GetHeights(int xBase, int yBase, int width, int height) => TestHeights;
    }

    public sealed class Terrain : Component
    {
        public TerrainData terrainData { get; set; }
    }
}

namespace UnityEditor
{
    using UnityEngine;

    public enum SelectionMode { Unfiltered, ExcludePrefab }

    [AttributeUsage(AttributeTargets.Method, AllowMultiple = true)]
    public sealed class MenuItem : Attribute
    {
        public MenuItem(string itemName, bool isValidateFunction = false) { }
    }

    public static class Selection
    {
        public static UnityEngine.Object activeObject { get; set; }
        public static Transform[] TestChosen = new Transform[0];
        public static Transform[] transforms => TestChosen.Where(item => !TestChosen.Contains(item.parent)).ToArray();
        public static Transform[] GetTransforms(SelectionMode mode) => TestChosen;
    }

    public static class EditorUtility
    {
        public static string TestFolder;
        public static readonly System.Collections.Generic.Queue<string> TestOpened = new System.Collections.Generic.Queue<string>();
        public static string OpenFilePanel(string title, string directory, string extension) => TestOpened.Dequeue();
        public static bool DisplayDialog(string title, string message, string ok, string cancel = "") => cancel == "";

        public static string SaveFilePanel(string title, string directory, string defaultName, string extension) =>
            System.IO.Path.Combine(TestFolder, extension == "json" ? "route.json" : $"{defaultName}.{extension}");
    }
}
