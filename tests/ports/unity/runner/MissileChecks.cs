using System.Text.Json.Nodes;
using Arcline;
using UnityEngine;
using static Conformance;

static class MissileChecks
{
    public static void Run(JsonNode cases)
    {
        foreach (JsonNode session in cases["missiles"].AsArray()) CheckChase(session);
        foreach (JsonNode clip in cases["missileClips"].AsArray()) CheckClip(Clip.Parse((string)clip));
        CheckComponent((string)cases["missileClips"][0]);
    }

    static void CheckChase(JsonNode session)
    {
        var missile = new Missile(MissileSettings.Read((string)session["document"], "live"));
        (Vec3 from, Vec3 target) = (Vector(session["from"]), Vector(session["target"]));
        Check.AllocatesNothing(() =>
        {
            missile.Fire(from, target);
            missile.Advance(1, from);
        }, "a missile");
        missile.Fire(from, target);
        foreach (JsonNode step in session["steps"].AsArray())
        {
            MissileState state = missile.Advance((double)step["seconds"], Vector(step["target"]));
            Check.That(state == Named<MissileState>((string)step["state"]), step.GetPath());
            Check.Near(missile.Position, Vector(step["position"]), 1e-6, step.GetPath());
            Check.Near(missile.Direction, Vector(step["direction"]), 1e-6, step.GetPath());
            Check.Near(missile.Time, (double)step["time"], 1e-6, step.GetPath());
        }
    }

    static void CheckClip(Clip clip)
    {
        (Track track, Track prey) = (clip.Track("missile"), clip.Track("prey"));
        var missile = new Missile(track);
        while (missile.Advance(0.07, time => prey.Position(time)) == MissileState.Flying)
            Check.Near(missile.Position, track.Position(track.Copy().Start + missile.Time), 0.002, "a clip's missile");
        Check.Near(missile.Time, track.Copy().Duration, 1e-4, "a clip's missile's hit");
        Check.That(ErrorOf(() => new Missile(prey)).Contains("not a missile"), "a path as a missile");
    }

    static void CheckComponent(string clip)
    {
        var script = new GameObject().AddComponent<ArclineMissile>();
        (script.clip, script.track, script.target) = (new TextAsset(clip), "missile", new GameObject().transform);
        script.target.position = new Vector3(-30, 0, 4);
        int hits = 0;
        script.onHit.AddListener(() => hits++);
        ComponentChecks.Message(script, "Start")();
        var frame = ComponentChecks.Message(script, "LateUpdate");
        Check.AllocatesNothing(frame, "a missile's frame");
        for (int i = 0; i < 60; i++) frame();
        Check.That(hits == 1, "one hit");
        Vec3 gap = script.target.position.ToArcline() - script.transform.position.ToArcline();
        Check.Near(gap.Length, 0.5, 1e-4, "the missile stops at its hit radius");
        Vec3 nose = script.Missile.PoseLike(script.clip.ToClip().Track("missile")).Rotation * new Vec3(0, 0, 1);
        Check.Near(nose, script.Missile.Direction, 1e-6, "the missile faces its travel");
    }
}
