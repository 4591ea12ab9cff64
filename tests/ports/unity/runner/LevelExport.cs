using System.IO;
using Arcline;
using UnityEditor;
using UnityEngine;

/// <summary>Runs the menu items on a small level. The test that starts this reads the files with `arcline`.</summary>
static class LevelExport
{
    public static void Run(string folder)
    {
        EditorUtility.TestFolder = folder;

        // A ramp that rises by 1 in 10 along x, from x = 0 to 20.
        var terrain = new GameObject().AddComponent<Terrain>();
        terrain.transform.position = new Vector3(0, 0, -5);
        terrain.terrainData = new TerrainData { TestHeights = new float[,] { { 0, 1 }, { 0, 1 } }, size = new Vector3(20, 2, 10) };

        // A mirrored wall at x = 12.5, from z = 1 to 4.
        var wall = new GameObject().AddComponent<MeshRenderer>();
        wall.name = "north wall\\";
        wall.transform.position = new Vector3(14, 0, 0);
        wall.transform.localScale = new Vector3(-1.5f, 1, 1);
        wall.sharedMaterials = new[] { new Material { color = new Color { r = 0.25f, g = 0.5f, b = 1 } } };
        wall.gameObject.AddComponent<MeshFilter>().sharedMesh = new Mesh
        {
            vertices = new[] { new Vector3(1, 0, 1), new Vector3(1, 9, 1), new Vector3(1, 9, 4), new Vector3(1, 0, 4) },
            triangles = new[] { 0, 1, 2, 0, 2, 3 },
        };
        Selection.TestChosen = new[] { terrain.transform, wall.transform };
        string materials = Path.Combine(folder, "level.mtl");
        File.WriteAllText(materials, "mine");
        LevelMenu.ExportScenery();
        Check.That(File.ReadAllText(materials) == "mine", "someone's materials stay when the answer is Cancel");
        File.Delete(materials);
        LevelMenu.ExportScenery();

        Transform route = new GameObject().transform;
        route.name = "巡逻 \"A\"";
        foreach (float x in new[] { 1.5f, 2.5f, 4 })
            new GameObject().transform.TestPlace(route, new Vector3(x, 1, -x));
        Selection.TestChosen = new[] { route.GetChild(2), route.GetChild(0), route.GetChild(1) };
        LevelMenu.ExportPath();
    }
}
