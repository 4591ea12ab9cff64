using System;
using System.Linq;
using System.Text.Json.Nodes;
using Arcline;
using UnityEngine;
using static ComponentChecks;
using static Conformance;

static class SpriteChecks
{
    public static void Run(JsonNode cases)
    {
        JsonArray sprites = cases["sprites"].AsArray();
        foreach (JsonNode want in sprites) CheckPoses(want);
        TextAsset In(string plane) => new TextAsset(
            (string)sprites.First(each => (string)each["axes"] == "unity" && (string)each["plane"] == plane)["clip"]);
        SideOn(In("xy"));
        FromAbove(In("xz"));
        Debug.TestLog.Clear();
        var player = new GameObject().AddComponent<ArclinePlayer>();
        player.Load(new TextAsset((string)sprites.First(each => (string)each["axes"] == "godot")["clip"]), "walk");
        Check.That(player.Player == null && Debug.TestLog.Single().Contains("--axes unity"), "another engine's clip");
    }

    static void CheckPoses(JsonNode want)
    {
        Clip clip = Clip.Parse((string)want["clip"]);
        var sprite = new SpritePose(Named<SpritePlane>((string)want["plane"]), Named<SpriteAxes>((string)want["axes"]));
        foreach (JsonNode moment in want["moments"].AsArray())
        {
            string what = moment.GetPath();
            sprite.Follow(clip.Track("walk").Pose((double)moment["time"]));
            Check.Near(new Vec3(sprite.X, sprite.Y, 0), new Vec3((double)moment["x"], (double)moment["y"], 0),
                (double)want["tolerance"], what);
            Check.Near(sprite.Angle, (double)moment["angle"], 0.5, what);
            Check.Near(sprite.Tilt, (double)moment["tilt"], 0.5, what);
            Check.That(sprite.Flipped == (bool)moment["flipped"], what);
        }
        int FlipsOver(string track) => Enumerable.Range(0, 40 * 64 + 1).Count(frame =>
        {
            bool before = sprite.Flipped;
            sprite.Follow(clip.Track(track).Pose(frame / 64.0));
            return before != sprite.Flipped;
        });
        Check.That((FlipsOver("walk"), FlipsOver("left"), FlipsOver("hop")) == (2, 1, 0), want.GetPath());
        if (sprite.Plane == SpritePlane.XZ) Check.That(Math.Abs(sprite.Angle) >= 179.5, want.GetPath());
    }

    // At 8.5 s it is at (2, 4.5), and heads left and up along (-0.8, 0.6).
    static Transform HeadingLeft(ArclinePlayer player, TextAsset clip, FacingMode facing)
    {
        player.facing = facing;
        player.Load(clip, "walk");
        Frames(player, 34);
        return player.transform;
    }

    static Vec3 RightOf(Transform transform)
    {
        Quaternion q = transform.rotation;
        return new Quat(q.x, q.y, q.z, q.w) * new Vec3(1, 0, 0);
    }

    static void SideOn(TextAsset clip)
    {
        var player = new GameObject().AddComponent<ArclinePlayer>();
        player.transform.localScale = new Vector3(3, 3, 3);
        Transform body = HeadingLeft(player, clip, FacingMode.Flip);
        Check.Near(body.position.ToArcline(), new Vec3(2, 4.5, 0), 0.001, "a flipped object's place");
        Check.That((body.localScale.x, body.rotation.w) == (-3, 1), "a flip by scale, without a turn");

        var picture = player.gameObject.AddComponent<SpriteRenderer>();
        HeadingLeft(player, clip, FacingMode.Angle);
        Check.Near(RightOf(body), new Vec3(-0.8, 0.6, 0), 0.009, "the Z angle");
        Check.That(!picture.flipX && body.localScale.x == 3, "loading again undoes a flip");
        HeadingLeft(player, clip, FacingMode.FlipAndTilt);
        Check.Near(RightOf(body), new Vec3(0.8, -0.6, 0), 0.009, "the tilt");
        Check.That(picture.flipX && body.localScale.x == 3, "a flip by the renderer");
        Action update = Message(player, "Update");
        Check.AllocatesNothing(update, "a sprite's frame");
    }

    static void FromAbove(TextAsset clip)
    {
        var player = new GameObject().AddComponent<ArclinePlayer>();
        Transform body = HeadingLeft(player, clip, FacingMode.Angle);
        Check.Near(RightOf(body), new Vec3(-0.8, 0, 0.6), 0.009, "lying on the ground");
        player.origin = new GameObject().transform;
        player.origin.rotation = Quaternion.Euler(-90, 0, 0);
        HeadingLeft(player, clip, FacingMode.Angle);
        Check.Near(body.position.ToArcline(), new Vec3(2, 4.5, 0), 0.001, "stood up into a 2D game");
        Check.Near(RightOf(body), new Vec3(-0.8, 0.6, 0), 0.009, "its Z angle there");
        Check.Near(Math.Abs(body.rotation.x) + Math.Abs(body.rotation.y), 0, 1e-6, "about Z only");
    }
}
