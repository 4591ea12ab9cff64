using System;
using System.Text.Json.Nodes;
using Arcline;
using UnityEngine;
using static Conformance;

static class GunChecks
{
    public static void Run(JsonNode cases)
    {
        foreach (JsonNode scene in cases["random"].AsArray())
        {
            Clip clip = Clip.Parse((string)scene["clip"]);
            foreach (JsonNode want in scene["tracks"].AsArray()) CheckCrowd(clip.Track((string)want["name"]), want["crowd"]);
        }
        string boss = (string)cases["inputs"]["bossClip"];
        Check.That(ErrorOf(() => new Gun(Clip.Parse(boss).Track("boss"))).Contains("not an emitter"), "a path as a gun");
        CheckComponent(boss);
        CheckHail(Clip.Parse((string)cases["inputs"]["hailClip"]).Track("hail"));
    }

    static Vec3 PlaceOf(JsonNode list, int index) =>
        new Vec3((double)list[3 * index], (double)list[3 * index + 1], (double)list[3 * index + 2]);

    static void CheckPlaces(float[] floats, int count, JsonNode want)
    {
        Check.That(3 * count == want.AsArray().Count, want.GetPath());
        for (int i = 0; i < Math.Min(count, want.AsArray().Count / 3); i++)
            Check.Near(new Vec3(floats[3 * i], floats[3 * i + 1], floats[3 * i + 2]), PlaceOf(want, i), 0.001, want.GetPath());
    }

    static void CheckCrowd(Track track, JsonNode crowd)
    {
        foreach (JsonNode want in crowd["all"].AsArray())
        {
            var floats = new float[want["positions"].AsArray().Count];
            double time = (double)want["time"];
            Check.AllocatesNothing(() => track.Positions(time, floats), "all copies");
            CheckPlaces(floats, track.Positions(time, floats), want["positions"]);
        }
        foreach (JsonNode steps in crowd["guns"].AsArray())
        {
            var gun = new Gun(track);
            var floats = new float[3 * gun.Capacity];
            foreach (JsonNode step in steps.AsArray())
            {
                Vec3? Given(string key) => step[key] == null ? null : Vector(step[key]);
                gun.Advance((double)step["seconds"], Given("from"), Given("aim"), Given("facing"));
                if (step["remove"] != null) gun.Remove((int)step["remove"]);
                CheckPlaces(floats, gun.Positions(floats), step["positions"]);
                for (int index = 0; index < step["copies"].AsArray().Count; index++)
                {
                    Check.That(gun.Copy(index) == (int)step["copies"][index], step.GetPath());
                    Check.Near(gun.Pose(index).Position, PlaceOf(step["positions"], index), 0.001, step.GetPath());
                }
            }
        }
    }

    // Many shots of scattered speeds, on a way with corners.
    static void CheckHail(Track track)
    {
        var gun = new Gun(track);
        var floats = new float[3 * gun.Capacity];
        Vec3 At(int index) => new Vec3(floats[3 * index], floats[3 * index + 1], floats[3 * index + 2]);
        for (int step = 0; step < 8; step++)
        {
            gun.Advance(0.27);
            int count = gun.Positions(floats);
            Check.That(count > 100, "hail is in flight");
            for (int index = 0; index < count; index++) Check.Near(At(index), gun.Pose(index).Position, 2e-4, "a shot of hail");
            Check.AllocatesNothing(() => track.Positions(gun.Time, floats), "all hail");
            for (int copy = 0; copy < gun.Capacity; copy++) Check.Near(At(copy), track.Position(gun.Time, copy), 2e-4, "a copy of hail");
        }
    }

    static void CheckComponent(string clip)
    {
        var script = new GameObject().AddComponent<ArclineGun>();
        (script.mesh, script.material, script.hitRadius) = (new Mesh(), new Material(), 0.2f);
        (script.muzzle, script.target) = (new GameObject().transform, new GameObject().transform);
        script.target.position = new Vector3(-7, 0, 0);
        int hits = 0;
        script.onHit.AddListener(place => hits += (place.ToArcline() - new Vec3(-7, 0, 0)).Length <= 0.2 ? 1 : 100);
        script.Load(new TextAsset(clip), "aimed-fan");
        Action frame = ComponentChecks.Message(script, "LateUpdate");
        Check.AllocatesNothing(frame, "a gun's frame");
        Check.That(Graphics.TestCount == 10, "one call draws both bursts");
        Matrix4x4 middle = Graphics.TestMatrices[2];
        Check.Near(new Vec3(middle.m03, middle.m13, middle.m23), new Vec3(-3, 0, 0), 1e-4, "the middle shot");
        Check.Near(new Vec3(middle.m02, middle.m12, middle.m22), new Vec3(-1, 0, 0), 1e-4, "its front");
        // They go 1.5 in a frame, and are never near the target at the end of one.
        for (int i = 0; i < 5; i++) frame();
        Check.That(hits == 2 && script.Gun.Count == 8, "the middle shots hit");
    }
}
