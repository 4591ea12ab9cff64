using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.Json.Nodes;
using Arcline;
using UnityEngine;

static class ReloadChecks
{
    public static void Run(JsonNode clips)
    {
        (string older, string newer) = ((string)clips[0], (string)clips[1]);
        CheckReplace(Clip.Parse(older), Clip.Parse(newer));
        DirectoryInfo project = Directory.CreateTempSubdirectory();
        Debug.isDebugBuild = true;
        CheckComponent(project, older, newer);
        Debug.isDebugBuild = false;
        Debug.TestLog.Clear();
        project.Delete(true);
    }

    static void CheckReplace(Clip older, Clip newer)
    {
        var lap = new ClipPlayer(older.Track("lap")) { Speed = 2 };
        var times = new List<double>();
        lap.MarkerPassed += (_, _, time) => times.Add(time);
        lap.Advance(4.5);
        lap.Replace(newer.Track("lap"));
        Check.Near(lap.Pose().Position, new Vec3(0, 0, 8), 1e-3, "a replaced lap");
        lap.Advance(1);
        Check.That(times.SequenceEqual(new double[] { 1, 5, 9, 11 }), "a replaced lap's markers");

        var shot = new ClipPlayer(older.Track("shot"));
        shot.MoveAnchor("hud", new Vec3(7, 7, 7));
        shot.Replace(newer.Track("shot"));
        Check.Near(shot.PoseAt(0).Position, new Vec3(5, 0, 0), 1e-3, "the end that the game left alone");
        Check.Near(shot.PoseAt(2).Position, new Vec3(7, 7, 7), 1e-3, "the end on the game's anchor");
    }

    static void CheckComponent(DirectoryInfo project, string older, string newer)
    {
        Application.dataPath = project.CreateSubdirectory("Assets").FullName;
        string file = Path.Combine(Application.dataPath, "level.clip.json");
        File.WriteAllText(file, older);
        var script = new GameObject().AddComponent<ArclinePlayer>();
        script.Load(new TextAsset(older) { TestPath = "Assets/level.clip.json" }, "lap");
        Action update = ComponentChecks.Message(script, "Update");
        void Frames(int count)
        {
            for (int i = 0; i < count; i++, Time.realtimeSinceStartup += Time.deltaTime) update();
        }

        Debug.TestLog.Clear();
        Frames(30);
        File.WriteAllText(file, newer.Substring(0, 200));
        Frames(5);
        Check.That(Debug.TestLog.Count == 1 && Debug.TestLog[0].Contains("keeps its old motion"), "one warning");
        Check.Near(script.transform.position.ToArcline(), new Vec3(7.5, 0, 0), 1e-3, "the old motion plays on");
        File.WriteAllText(file, newer);
        Frames(1);
        Check.Near(script.transform.position.ToArcline(), new Vec3(0, 0, 8), 1e-3, "the new motion, at the same time");
    }
}
