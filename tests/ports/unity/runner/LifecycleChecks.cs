using System.Linq;
using System.Reflection;
using Arcline;
using UnityEditor;
using UnityEngine;
using static ComponentChecks;

/// <summary>The component as Unity's editor treats it: filled in by the inspector, and kept between play modes.</summary>
static class LifecycleChecks
{
    const BindingFlags Private = BindingFlags.NonPublic | BindingFlags.Instance | BindingFlags.Static;
    static TextAsset asset;

    public static void Run(string clip)
    {
        asset = new TextAsset(clip);
        PlacedAtOnce();
        PlayModeAgain();
        ChangedInTheInspector();
        HiddenColliders();
        Repaints(clip);
    }

    static void Inspect(ArclinePlayer player, string field, object value) =>
        typeof(ArclinePlayer).GetField(field, Private).SetValue(player, value);

    static ArclinePlayer InScene(string track)
    {
        var player = new GameObject().AddComponent<ArclinePlayer>();
        player.transform.position = new Vector3(-7, -7, -7);
        Inspect(player, "clip", asset);
        Inspect(player, "track", track);
        return player;
    }

    static void EnterPlayMode(ArclinePlayer player)
    {
        foreach (MethodInfo method in typeof(ArclinePlayer).GetMethods(Private)
            .Where(each => each.IsDefined(typeof(RuntimeInitializeOnLoadMethodAttribute))))
            method.Invoke(null, null);
        Message(player, "OnEnable")();
    }

    static void CheckAt(Transform body, string track, double time, string what, int copy = 0) =>
        Check.Near(body.position.ToArcline(), asset.ToClip().Track(track).Position(time, copy), 1e-4, what);

    static void PlacedAtOnce()
    {
        ArclinePlayer player = InScene("patrol");
        EnterPlayMode(player);
        CheckAt(player.transform, "patrol", 0, "placed when it is enabled");
        player.playOnStart = false;
        Message(player, "Start")();
        Frames(player, 8);
        CheckAt(player.transform, "patrol", 0, "a setting made between OnEnable and Start");

        player.Load(asset, "shell");
        var model = player.gameObject.AddComponent<Renderer>();
        Frames(player, 1);
        Check.That(model.forceRenderingOff, "a model that is added before the first frame is hidden too");
        Gunner.FireAt(player, new Vector3(1, 2, 3), new Vector3(9, 0, 0));
        Check.Near(player.transform.position.ToArcline(), new Vec3(1, 2, 3), 1e-4, "at the muzzle once it is fired");

        Debug.TestLog.Clear();
        EnterPlayMode(new GameObject().AddComponent<ArclinePlayer>());
        Check.That(Debug.TestLog.Count == 0, "no error before a script could give it a clip");
    }

    static void PlayModeAgain()
    {
        foreach (bool destroyed in new[] { true, false })
        {
            ArclinePlayer player = InScene("shell");
            var renderer = player.gameObject.AddComponent<Renderer>();
            int finishes = 0;
            for (int session = 1; session <= 2; session++)
            {
                EnterPlayMode(player);
                if (destroyed || session == 1) player.onFinished.AddListener(() => finishes++);
                Check.That(player.Player.Time == 0 && renderer.forceRenderingOff, "each play mode begins afresh");
                CheckAt(player.transform, "shell", 0, "without the last one's retargeting");
                player.Retarget(new Vector3(5, 5, 5), new Vector3(9, 9, 9));
                Frames(player, 40);
                Check.That(finishes == session, "one finish in each play mode");
                if (!destroyed) continue;
                Message(player, "OnDestroy")();
                Check.That(!renderer.forceRenderingOff, "shown again for editing");
            }
        }
    }

    static void ChangedInTheInspector()
    {
        ArclinePlayer player = InScene("patrol");
        EnterPlayMode(player);
        Frames(player, 4);
        Inspect(player, "track", "wave");
        Frames(player, 9);
        CheckAt(player.transform, "wave", 2.25, "another track");
        player.copies = new[] { new GameObject().transform };
        Frames(player, 1);
        CheckAt(player.copies[0], "wave", 2.5, "a copy that joins while it plays", 1);
        Inspect(player, "clip", new TextAsset("{"));
        Check.That(player.Player == null, "another clip");
    }

    static void HiddenColliders()
    {
        ArclinePlayer player = InScene("shell");
        var ball = player.gameObject.AddComponent<Collider>();
        var disc = player.gameObject.AddComponent<Collider2D>();
        var unused = player.gameObject.AddComponent<Collider>();
        unused.enabled = false;
        EnterPlayMode(player);
        Check.That(!ball.enabled && !disc.enabled, "nothing hits a hidden object");
        Frames(player, 12);
        Check.That(ball.enabled && disc.enabled && !unused.enabled, "the game's own colliders, once it shows");
        player.hideColliders = false;
        Frames(player, 40);
        Check.That(ball.enabled, "colliders that are asked to stay");
    }

    static void Repaints(string clip)
    {
        Application.isEditor = true;
        var file = new TextAsset("{");
        var inspector = new ArclinePlayerEditor();
        inspector.serializedObject.TestClip.objectReferenceValue = file;
        inspector.serializedObject.TestTrack.stringValue = "patrol";
        string Painted()
        {
            EditorGUILayout.TestHelp = "";
            for (int i = 0; i < 5; i++) inspector.OnInspectorGUI();
            return EditorGUILayout.TestHelp;
        }
        Check.That(Painted().Contains("damaged") && file.TestReads == 1, "a damaged clip is read once");
        file.TestText = clip;
        typeof(ClipImportWatcher).GetMethod("OnPostprocessAllAssets", Private).Invoke(null, new object[4]);
        Check.That(Painted() == "" && file.TestReads == 2, "and once more when it is exported again");
        Application.isEditor = false;
    }
}
