using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Threading;
using Arcline;
using UnityEditor;
using UnityEngine;

/// <summary>
/// Uses the package as a game does, on the stand-ins. Takes the package's folder and one to write in, and prints the
/// name of a recording.
/// </summary>
static class Game
{
    // Along X at 2 a second, and back at the start each second.
    const string Belt = @"{""format"": ""arcline-clip"", ""version"": 1, ""tracks"": [
        {""name"": ""belt"", ""start"": 0, ""duration"": 1, ""loop"": ""repeat"", ""visible"": ""always"",
         ""position"": {""times"": [0,1], ""values"": [0,0,0, 2,0,0], ""in"": [2,0,0, 2,0,0], ""out"": [2,0,0, 2,0,0]},
         ""customChannels"": [{""name"": ""glow"", ""width"": 3, ""times"": [0,0.5], ""values"": [0,1,0, 1,1,0],
                               ""in"": [2,0,0, 2,0,0], ""out"": [2,0,0, 2,0,0]}]}]}";

    static void Main(string[] arguments)
    {
        string project = Path.Combine(arguments[1], "studio/game");
        Application.dataPath = Directory.CreateDirectory(Path.Combine(project, "Assets")).FullName;
        Application.isEditor = true;
        Resources.TestAssets["mortar.clip"] =
            new TextAsset(File.ReadAllText(Path.Combine(arguments[0], "Samples~/Mortar/Resources/mortar.clip.json")));
        Expect(PlayMortar(frame => frame % 12 == 10 && frame >= 22).StartsWith("Won"), "well timed shots win");
        Expect(PlayMortar(frame => frame % 12 == 4).StartsWith("Lost"), "badly timed shots lose");
        CheckRigidbody();
        CheckRigidbody2D();
        CheckChannels();
        if (!OperatingSystem.IsWindows()) CheckSourceMenu(project);
        Record();
        Console.WriteLine(Record());
    }

    static void Expect(bool holds, string what)
    {
        if (!holds) throw new InvalidOperationException($"failed: {what}\n{string.Join("\n", Debug.TestLog)}");
    }

    static void Send(Component component, string message, int times = 1)
    {
        MethodInfo method = component.GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.NonPublic);
        for (int i = 0; i < times; i++) method.Invoke(component, null);
    }

    static string PlayMortar(Func<int, bool> fires)
    {
        var game = new GameObject().AddComponent<MortarGame>();
        Send(game, "Start");
        for (int frame = 0; frame < 100; frame++)
        {
            GUILayout.TestPressed = fires(frame) ? "Fire" : null;
            Send(game, "OnGUI");
            Send(game, "Update");
            Send(game.Shell, "Update");
        }
        return GUILayout.TestLabel;
    }

    static ArclinePlayer BeltWith<T>(out T body) where T : Component
    {
        var player = new GameObject().AddComponent<ArclinePlayer>();
        body = player.gameObject.AddComponent<T>();
        player.moveRigidbody = true;
        player.Load(new TextAsset(Belt), "belt");
        return player;
    }

    static bool Near(float? actual, double expected) => Math.Abs((actual ?? float.NaN) - expected) < 1e-5;

    static void CheckRigidbody()
    {
        ArclinePlayer player = BeltWith(out Rigidbody body);
        Send(player, "Update");
        Send(player, "FixedUpdate", 10);
        Expect(body.isKinematic && Near(body.TestSweptTo?.x, 0.4), "a body is swept in physics steps only");
        Expect(player.transform.position.x == 0, "its transform is left to physics");

        Send(player, "FixedUpdate", 40);
        body.TestSweptTo = null;
        Send(player, "FixedUpdate");
        Expect(body.TestSweptTo == null && Near(body.position.x, 0.04), "it is not swept back when its track repeats");
        player.Player.Seek(0.5);
        Send(player, "FixedUpdate");
        Expect(body.TestSweptTo == null && Near(body.position.x, 1.04), "nor after a seek");

        player.moveRigidbody = false;
        Send(player, "Update");
        Expect(!body.isKinematic && Near(player.transform.position.x, 1.54), "the mode can be left");
    }

    static void CheckRigidbody2D()
    {
        ArclinePlayer player = BeltWith(out Rigidbody2D body);
        Send(player, "FixedUpdate", 5);
        Expect(body.bodyType == RigidbodyType2D.Kinematic && Near(body.TestSweptTo?.x, 0.2), "a 2D body is swept");
        Send(player, "OnDestroy");
        Expect(body.bodyType == RigidbodyType2D.Dynamic, "and given back");

        player = BeltWith(out Collider _);
        Send(player, "FixedUpdate", 5);
        Expect(Near(player.transform.position.x, 0.2) && Debug.TestLog.Last().Contains("add a Rigidbody"), "no body");
    }

    static void CheckChannels()
    {
        var player = new GameObject().AddComponent<ArclinePlayer>();
        player.Load(new TextAsset(Belt), "belt");
        Send(player, "OnValidate");
        var numbers = new List<float>();
        Color color = default;
        player.channels.Single(row => row.channel == "glow").onNumber.AddListener(numbers.Add);
        player.channels[0].onColor.AddListener(given => color = given);
        Send(player, "OnValidate");
        Send(player, "Start");
        Send(player, "Update", 4);
        Expect(numbers.SequenceEqual(new[] { 0, 0.5f, 1 }), "a channel is sent at the start, and when it changes");
        Expect((color.r, color.g, color.b, color.a) == (1, 1, 0, 1), "and as a colour");
    }

    [System.Runtime.Versioning.UnsupportedOSPlatform("windows")]
    static void CheckSourceMenu(string project)
    {
        string design = Directory.CreateDirectory(Path.Combine(project, "../my design")).FullName;
        string Document(string name, string clip)
        {
            File.WriteAllText(Path.Combine(design, name),
                $@"{{""format"": ""arcline"", ""exports"": [{{""file"": ""../game/Assets/{clip}""}}]}}");
            return Path.Combine(design, name);
        }
        string other = Document("a.json", "other.json"), listing = Document("b.json", "belt.clip.json");
        string program = Path.Combine(design, "editor"), opened = program + ".opened";
        File.WriteAllText(program, "#!/bin/sh\nprintf %s \"$1\" >\"$0.new\" && mv \"$0.new\" \"$0.opened\"\n");
        File.SetUnixFileMode(program, UnixFileMode.UserRead | UnixFileMode.UserExecute);
        string Open(string clip, params string[] answers)
        {
            foreach (string answer in answers) EditorUtility.TestOpened.Enqueue(answer);
            Selection.activeObject = new TextAsset(Belt) { TestPath = $"Assets/{clip}" };
            Expect(SourceMenu.IsClipSelected(), "the menu item is offered for a clip");
            File.Delete(opened);
            SourceMenu.OpenSelected();
            Expect(SpinWait.SpinUntil(() => File.Exists(opened), 100_000), "the editor starts");
            return File.ReadAllText(opened);
        }
        EditorPrefs.SetString("Arcline.Program", Path.Combine(design, "moved away"));
        Expect(Open("belt.clip.json", program) == listing, "the document that lists the clip is found");
        Expect(Open("unlisted.json", other) == other && Open("unlisted.json") == other, "any other is asked for once");
    }

    static string Record()
    {
        var recorder = new GameObject().AddComponent<ArclineRecorder>();
        (recorder.name, recorder.scale, Time.timeAsDouble) = ("hero/1", 100, 50);
        Send(recorder, "OnEnable");
        for (float time = 0; time <= 2; time += 0.125f)
        {
            (Time.timeAsDouble, recorder.transform.position) = (50 + time, new Vector3(time / 50, time * time / 100, 0));
            Send(recorder, "LateUpdate", 2);
        }
        int before = Directory.GetFiles(Path.GetDirectoryName(Application.dataPath), "*.csv", SearchOption.AllDirectories).Length;
        Send(recorder, "OnDisable");
        Expect(recorder.WrittenFile.EndsWith($"Recordings/hero_1-{before + 1}.csv"), "each recording has its own file");
        return recorder.WrittenFile;
    }
}
