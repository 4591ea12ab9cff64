using System;
using System.Linq;
using System.Reflection;
using Arcline;
using UnityEngine;

/// <summary>The component and the manual's snippets on the stand-ins, where a frame lasts a quarter second.</summary>
static class ComponentChecks
{
    static TextAsset asset;

    public static void Run(string clip)
    {
        asset = new TextAsset(clip);
        Resources.TestAssets["level.clip"] = Resources.TestAssets["軌道.clip"] = asset;
        Snippets();
        ShellInAFrame();
        CoinToACounter();
        Copies();
        Errors();
    }

    public static Action Message(Component component, string name) =>
        component.GetType().GetMethod(name,
            BindingFlags.Instance | BindingFlags.NonPublic).CreateDelegate<Action>(component);

    public static void Frames(ArclinePlayer player, int count)
    {
        for (int i = 0; i < count; i++) Message(player, "Update")();
    }

    static ArclinePlayer Started<T>() where T : Component
    {
        T script = new GameObject().AddComponent<T>();
        Message(script, "Start")();
        script.TryGetComponent(out ArclinePlayer player);
        return player;
    }

    static void Snippets()
    {
        ArclinePlayer patrol = Started<PlayTrack>();
        Frames(patrol, 16);
        Check.Near(patrol.transform.position.ToArcline(), asset.ToClip().Track("patrol").Position(4), 1e-5,
            "the snippet");
        Frames(Started<PlayAwkwardTrack>(), 1);
        Check.That(Debug.TestLog.SequenceEqual(new[] { "lap", "gate", "Größe \"\\\n\t\u0001😀" }),
            "the snippets' markers");

        Vector3 velocity = Gunner.VelocityToHit(default, new Vector3(40, 0, 0));
        Check.Near(2 * velocity.x * velocity.y / 9.81, 40, 1e-4, "the range of the aimed shot");
    }

    static void ShellInAFrame()
    {
        var player = new GameObject().AddComponent<ArclinePlayer>();
        var renderer = player.gameObject.AddComponent<Renderer>();
        player.origin = new GameObject().transform;
        player.origin.SetPositionAndRotation(new Vector3(100, 0, 0),
            new Quaternion(0, MathF.Sqrt(0.5f), 0, MathF.Sqrt(0.5f)));
        int apexes = 0, finishes = 0;
        player.markerActions = new[] { new ArclinePlayer.MarkerAction { marker = "apex" } };
        player.markerActions[0].action.AddListener(() => apexes++);
        player.onFinished.AddListener(() => finishes++);
        player.Load(asset, "shell");
        Frames(player, 1);
        Check.That(renderer.forceRenderingOff, "hidden before its start");
        Frames(player, 11);
        Check.That(!renderer.forceRenderingOff, "shown in flight");
        Check.Near(player.transform.position.ToArcline(), new Vec3(105, 10.5, -15), 1e-4, "in the origin's frame");
        Quaternion q = player.transform.rotation;
        Vec3 travel = new Vec3(5, 1, -15);
        Check.Near(new Quat(q.x, q.y, q.z, q.w) * new Vec3(0, 0, 1), travel / travel.Length, 0.009, "its facing");
        Frames(player, 20);
        Gunner.FireAt(player, new Vector3(1, 1, 1), new Vector3(-9, 0, 4));
        Frames(player, 8);
        Check.Near(player.transform.position.ToArcline(), new Vec3(-9, 0, 4), 1e-4, "retargeted in the world");
        Check.That((apexes, finishes) == (2, 2), "one apex and one finish a flight");
        Message(player, "OnDrawGizmosSelected")();
        Check.Near(Gizmos.TestLineEnds.Last().ToArcline(), new Vec3(-9, 0, 4), 1e-4, "the drawn path's end");
    }

    static void CoinToACounter()
    {
        var player = new GameObject().AddComponent<ArclinePlayer>();
        player.Load(asset, "coin");
        Message(player, "OnValidate")();
        Check.That(player.anchors.Select(each => each.anchor).SequenceEqual(new[] { "chest", "counter" }),
            "a row for each anchor");
        player.anchors[1].target = new GameObject().transform;
        Frames(player, 2);
        player.anchors[1].target.SetPositionAndRotation(new Vector3(20, 30, 0), new Quaternion(0, 0, 0, 1));
        Frames(player, 6);
        Check.Near(player.transform.position.ToArcline(), new Vec3(20, 29, 0), 1e-4, "below the moved counter");
        player.Restart();
        Check.That(player.MoveAnchor("chest", new Vector3(1, 2, 3)) && !player.MoveAnchor("gate", default), "by name");
        Check.Near(player.transform.position.ToArcline(), new Vec3(1, 2, 3), 1e-4, "on the moved chest");
    }

    static void Copies()
    {
        var player = new GameObject().AddComponent<ArclinePlayer>();
        player.copies = new[] { null, new GameObject().transform };
        int heard = 0;
        player.onMarker.AddListener((marker, data, copy) => heard += copy);
        player.Load(asset, "wave");
        Action update = Message(player, "Update");
        Check.AllocatesNothing(() =>
        {
            player.Restart();
            for (int i = 0; i < 10; i++) update();
        }, "playing");
        Check.That(heard == 2 * 2 * (1 + 2 + 3), "each copy's markers");
        Check.Near(player.copies[1].position.ToArcline(), player.Player.Track.Position(2.5, 2), 1e-5, "copy 2");

        var camera = player.gameObject.AddComponent<Camera>();
        player.Load(asset, "t");
        Frames(player, 8);
        Check.Near(camera.orthographicSize, 9, 0.001, "a camera's size");
        player.Load(new TextAsset(@"{""format"": ""arcline-clip"", ""version"": 1, ""tracks"": [{""name"": ""t"",
            ""start"": 0, ""duration"": 1, ""loop"": ""once"", ""visible"": ""always"", ""markers"": [],
            ""position"": {""times"": [0], ""values"": [0,0,0], ""in"": [0,0,0], ""out"": [0,0,0]},
            ""channels"": [{""name"": ""fov"", ""times"": [0], ""values"": [35], ""in"": [0], ""out"": [0]}]}]}"), "t");
        Check.Near(camera.fieldOfView, 35, 0.001, "a camera's field of view");
    }

    public static void ChannelsAndLenses(string clip)
    {
        var text = new TextAsset(clip);
        var coin = new GameObject().AddComponent<ArclinePlayer>();
        var picture = coin.gameObject.AddComponent<SpriteRenderer>();
        picture.color = new Color(1, 0.5f, 1, 1);
        coin.Load(text, "coin");
        Frames(coin, 20);
        Check.Near(coin.transform.localScale.ToArcline(), new Vec3(2, 2, 2), 1e-5, "a scale channel");
        Check.That((picture.color.r, picture.color.g, picture.color.a) == (0, 0.25f, 0.25f), "a sprite's tint");
        Action update = Message(coin, "Update");
        Check.AllocatesNothing(() =>
        {
            update();
            coin.Player.Read("color");
        }, "reading channels");
        Check.That(coin.Player.Value("opacity") == 0.25, "a channel by name");
        Check.That(Conformance.ErrorOf(() => coin.Player.Value("colour")).Contains("color"), "a missing channel");

        var camera = coin.gameObject.AddComponent<Camera>();
        coin.Load(text, "map");
        Frames(coin, 8);
        Check.That(picture.color.g == 0.5f && picture.color.a == 1, "the tint is undone");
        Check.That(camera.orthographic && Math.Abs(camera.orthographicSize - 7) < 0.001, "an orthographic lens");
        coin.Load(text, "rail");
        Frames(coin, 7);
        Check.That(!camera.orthographic && Math.Abs(camera.fieldOfView - 47.5) < 0.001, "a zoom");
    }

    static void Errors()
    {
        var player = new GameObject().AddComponent<ArclinePlayer>();
        Debug.TestLog.Clear();
        Frames(player, 3);
        player.Load(new TextAsset("{"), "a");
        player.Restart();
        Frames(player, 3);
        Check.That(Debug.TestLog.Count == 2, "each fault is logged once");
        Check.That(Debug.TestLog[0].Contains("no clip") && Debug.TestLog[1].Contains("damaged"), "the faults");
    }
}
