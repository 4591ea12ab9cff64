using System;
using System.Collections.Generic;
using System.Globalization;
using System.Linq;
using System.Text;

namespace Arcline
{
    /// <summary>
    /// Writes meshes as an OBJ file with its colours, and points as a JSON list. It takes Unity's
    /// world coordinates, and uses nothing of Unity.
    /// </summary>
    public sealed class LevelWriter
    {
        readonly StringBuilder body = new StringBuilder();
        readonly List<Vec3> colours = new List<Vec3>();
        int written, first;
        bool mirrored;

        public int Triangles { get; private set; }

        /// <summary>Starts an object. It is <paramref name="isMirrored"/> if its transform turns it inside out.</summary>
        public void AddObject(string name, IEnumerable<Vec3> vertices, bool isMirrored = false)
        {
            body.Append("o ").Append(string.Concat(name.Select(c => c <= ' ' || c == '\\' ? '_' : c))).Append('\n');
            first = written + 1;
            mirrored = isMirrored;
            foreach (Vec3 vertex in vertices)
            {
                // OBJ is right-handed. Unity's importer, and Arcline, negate x again.
                body.Append("v ").Append(Numbers(new Vec3(0 - vertex.X, vertex.Y, vertex.Z), " ")).Append('\n');
                written++;
            }
        }

        /// <summary>Three indices into the last object's vertices for each triangle, clockwise as in Unity.</summary>
        public void AddTriangles(IReadOnlyList<int> indices, Vec3 colour)
        {
            int material = colours.FindIndex(known => (known - colour).Length == 0);
            if (material < 0)
            {
                material = colours.Count;
                colours.Add(colour);
            }
            body.Append("usemtl colour").Append(material).Append('\n');
            for (int i = 0; i + 2 < indices.Count; i += 3, Triangles++)
            {
                body.Append("f ").Append(first + indices[i]);
                body.Append(' ').Append(first + indices[i + (mirrored ? 1 : 2)]);
                body.Append(' ').Append(first + indices[i + (mirrored ? 2 : 1)]).Append('\n');
            }
        }

        /// <summary>
        /// A terrain from its heights between 0 and 1, indexed [z, x]. Beyond 1025 a side, rows are skipped.
        /// </summary>
        public void AddTerrain(string name, float[,] heights, Vec3 corner, Vec3 size, Vec3 colour)
        {
            int last = heights.GetLength(0) - 1;
            int cells = Math.Min(last, 1024);
            var vertices = new List<Vec3>();
            var indices = new List<int>();
            for (int row = 0; row <= cells; row++)
            {
                for (int column = 0; column <= cells; column++)
                {
                    int z = row * last / cells, x = column * last / cells, near = vertices.Count, far = near + cells + 1;
                    vertices.Add(corner + new Vec3(size.X * x / last, size.Y * heights[z, x], size.Z * z / last));
                    if (row < cells && column < cells) indices.AddRange(new[] { near, far, far + 1, near, far + 1, near + 1 });
                }
            }
            AddObject(name, vertices);
            AddTriangles(indices, colour);
        }

        public string Obj(string mtlFileName) => $"mtllib {mtlFileName}\n{body}";

        public string Mtl() => string.Concat(colours.Select((colour, i) => $"newmtl colour{i}\nKd {Numbers(colour, " ")}\n"));

        /// <summary>A named list of points, which Arcline imports as a path into any document.</summary>
        public static string PointList(string name, IEnumerable<Vec3> points)
        {
            string quoted = string.Concat(name.Select(c => c < ' ' || c == '"' || c == '\\' ? $"\\u{(int)c:x4}" : c.ToString()));
            string rows = string.Join(",\n", points.Select(point => $"    [{Numbers(point, ", ")}]"));
            return $"{{\n  \"name\": \"{quoted}\",\n  \"handedness\": \"left\",\n  \"points\": [\n{rows}\n  ]\n}}\n";
        }

        static string Numbers(Vec3 v, string between) => Number(v.X) + between + Number(v.Y) + between + Number(v.Z);

        static string Number(double value) => value.ToString("0.#####", CultureInfo.InvariantCulture);
    }
}
