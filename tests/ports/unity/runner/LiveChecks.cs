using System.Linq;
using System.Text.Json.Nodes;
using Arcline;
using static Conformance;

static class LiveChecks
{
    public static void Run(JsonNode cases)
    {
        foreach (JsonNode session in cases["cameras"].AsArray()) CheckCamera(session);
        foreach (JsonNode session in cases["feeds"].AsArray()) CheckFeed(session);
        string document = (string)cases["feeds"][0]["document"];
        Check.That(ErrorOf(() => CameraSettings.Read(document, "live")).Contains("no camera named"), "wrong type");
    }

    static void CheckRotation(Quat q, JsonNode want, string what)
    {
        Check.Near(new Vec3(q.X, q.Y, q.Z), Vector(want), 1e-6, what);
        Check.Near(q.W, (double)want[3], 1e-6, what);
    }

    static void CheckCamera(JsonNode session)
    {
        var rig = new CameraRig(CameraSettings.Read((string)session["document"], "live"));
        CheckRotation(rig.Rotation, session["rotation"], "a camera's rotation");
        foreach (JsonNode step in session["steps"].AsArray())
        {
            Vec3[] targets = step["targets"].AsArray().Select(Vector).Append(new Vec3(0, double.NaN, 0)).ToArray();
            if ((bool)step["cut"]) rig.Reset(targets);
            else rig.Step(targets, (double)step["seconds"]);
            Check.Near(rig.Position, Vector(step["position"]), 1e-6, step.GetPath());
            Check.Near(rig.Centre, Vector(step["centre"]), 1e-6, step.GetPath());
            Check.Near(rig.Size, (double)step["size"], 1e-6, step.GetPath());
        }
        var pair = new[] { new Vec3(1, 2, 3), default };
        Check.AllocatesNothing(() => rig.Step(pair, 0.1), "a camera's step");
    }

    static void CheckFeed(JsonNode session)
    {
        var smoother = new FeedSmoother(FeedSettings.Read((string)session["document"], "live"),
            (bool)session["aboutZ"] ? Turning.AboutZ : Turning.AboutY);
        foreach (JsonNode step in session["steps"].AsArray())
        {
            (double now, string what) = ((double)step["now"], step.GetPath());
            Check.That(!smoother.Add(double.NaN, default, now), what);
            Check.That(!smoother.Add(now, new Vec3(double.NaN, 0, 0), now), what);
            if (step["fix"] != null)
                Check.That(smoother.Add((double)step["sent"], Vector(step["fix"]), now) == (bool)step["taken"], what);
            FeedPose pose = smoother.Pose(now);
            Check.Near(pose.Position, Vector(step["position"]), 1e-6, what);
            Check.Near(pose.Velocity, Vector(step["velocity"]), 1e-6, what);
            CheckRotation(pose.Rotation, step["rotation"], what);
            Check.That((pose.Gait, pose.Visible, pose.Predicted)
                == (Named<Gait>((string)step["gait"]), (bool)step["visible"], (bool)step["predicted"]), what);
        }
        Check.AllocatesNothing(() => smoother.Pose(1), "a feed's pose");
    }
}
