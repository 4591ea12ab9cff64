using System.Collections.Generic;
using System.IO;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Arcline
{
    /// <summary>The menu items that take a level, and a path through it, to Arcline.</summary>
    public static class LevelMenu
    {
        const string SceneryItem = "Tools/Arcline/Export Selection as Scenery...";
        const string PathItem = "Tools/Arcline/Export Selection as Path...";
        static readonly Vec3 Grey = new Vec3(0.7, 0.7, 0.7);
        static readonly Vec3 Grass = new Vec3(0.55, 0.65, 0.5);

        [MenuItem(SceneryItem, true)]
        [MenuItem(PathItem, true)]
        public static bool HasSelection() => Selection.transforms.Length > 0;

        [MenuItem(SceneryItem)]
        public static void ExportScenery()
        {
            var level = new LevelWriter();
            // These are only the topmost of the selection, so nothing is written twice.
            foreach (Transform root in Selection.transforms) Add(level, root);
            if (level.Triangles == 0)
            {
                EditorUtility.DisplayDialog("Nothing to export", "Select objects that have a Mesh Renderer or a Terrain, or their parents.", "OK");
                return;
            }
            string file = EditorUtility.SaveFilePanel("Export scenery for Arcline", "", "level", "obj");
            if (file == "") return;
            string mtl = Path.ChangeExtension(file, "mtl");
            // The panel has asked only about the OBJ file.
            if (File.Exists(mtl) && !File.Exists(file)
                && !EditorUtility.DisplayDialog("Replace the materials?", $"{mtl} exists already.", "Replace", "Cancel"))
                return;
            File.WriteAllText(mtl, level.Mtl());
            File.WriteAllText(file, level.Obj(Path.GetFileName(mtl)));
            Debug.Log($"Arcline: wrote {level.Triangles} triangles to {file}");
        }

        /// <summary>The selected objects in the Hierarchy's order, or the children of the only one.</summary>
        [MenuItem(PathItem)]
        public static void ExportPath()
        {
            List<Transform> points = Selection.GetTransforms(SelectionMode.ExcludePrefab).OrderBy(PlaceInHierarchy, System.StringComparer.Ordinal).ToList();
            if (points.Count == 1) points = Enumerable.Range(0, points[0].childCount).Select(points[0].GetChild).ToList();
            if (points.Count < 2)
            {
                EditorUtility.DisplayDialog("Too few points", "Select two or more waypoints, or their parent.", "OK");
                return;
            }
            string name = points[0].parent != null ? points[0].parent.name : "path";
            string file = EditorUtility.SaveFilePanel("Export a path for Arcline", "", string.Join("_", name.Split(Path.GetInvalidFileNameChars())), "json");
            if (file == "") return;
            File.WriteAllText(file, LevelWriter.PointList(name, points.Select(point => point.position.ToArcline())));
            Debug.Log($"Arcline: wrote {points.Count} points to {file}");
        }

        static string PlaceInHierarchy(Transform item) =>
            item == null ? "" : $"{PlaceInHierarchy(item.parent)}{item.GetSiblingIndex():D8}";

        static void Add(LevelWriter level, Transform root)
        {
            var coarse = new HashSet<Renderer>();
            foreach (LODGroup group in root.GetComponentsInChildren<LODGroup>(false))
            {
                LOD[] levels = group.GetLODs();
                coarse.UnionWith(levels.Skip(1).SelectMany(lod => lod.renderers).Except(levels.Take(1).SelectMany(lod => lod.renderers)));
            }
            foreach (MeshRenderer renderer in root.GetComponentsInChildren<MeshRenderer>(false))
            {
                if (renderer.enabled && !coarse.Contains(renderer) && renderer.TryGetComponent(out MeshFilter filter) && filter.sharedMesh != null)
                    Add(level, renderer, filter.sharedMesh);
            }
            foreach (Terrain terrain in root.GetComponentsInChildren<Terrain>(false))
            {
                TerrainData data = terrain.terrainData;
                if (data == null) continue;
                float[,] heights = data.GetHeights(0, 0, data.heightmapResolution, data.heightmapResolution);
                level.AddTerrain(terrain.name, heights, terrain.transform.position.ToArcline(), data.size.ToArcline(), Grass);
            }
        }

        static void Add(LevelWriter level, MeshRenderer renderer, Mesh mesh)
        {
            Matrix4x4 toWorld = renderer.transform.localToWorldMatrix;
            level.AddObject(renderer.name, mesh.vertices.Select(vertex => toWorld.MultiplyPoint3x4(vertex).ToArcline()), toWorld.determinant < 0);
            Material[] materials = renderer.sharedMaterials;
            for (int part = 0; part < mesh.subMeshCount; part++)
            {
                if (mesh.GetTopology(part) == MeshTopology.Triangles || mesh.GetTopology(part) == MeshTopology.Quads)
                    level.AddTriangles(mesh.GetTriangles(part), ColourOf(materials.ElementAtOrDefault(part)));
            }
        }

        // The scriptable render pipelines use the first name, and the built-in one the second.
        static Vec3 ColourOf(Material material)
        {
            foreach (string property in new[] { "_BaseColor", "_Color" })
            {
                if (material == null || !material.HasProperty(property)) continue;
                Color colour = material.GetColor(property);
                return new Vec3(colour.r, colour.g, colour.b);
            }
            return Grey;
        }
    }
}
