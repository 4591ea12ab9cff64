using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.Json.Nodes;
using Arcline;

static class Conformance
{
    static Clip CheckScene(JsonNode cases)
    {
        Clip clip = Clip.Parse((string)cases["clip"]);
        Check.That(clip.Tracks.Count == cases["tracks"].AsArray().Count, "the number of tracks");
        foreach (JsonNode want in cases["tracks"].AsArray())
        {
            Track track = clip.Track((string)want["name"]);
            Check.That(track.Data == (string)want["data"] && track.CopyCount == (int)want["copies"], track.Name);
            foreach (JsonNode pose in want["poses"].AsArray())
            {
                (double time, int copy) = ((double)pose["time"], (int)pose["copy"]);
                CheckPose(track.Pose(time, copy), pose, $"{track.Name} at {time}");
                Check.Near(track.Position(time, copy), Vector(pose["position"]), 0.001, track.Name);
                Check.That(track.Channels.Count == pose["channels"].AsArray().Count, "the number of channels");
                foreach (JsonNode channel in pose["channels"].AsArray())
                {
                    ChannelValue got = track.Channel((string)channel["name"]).Read(time, copy);
                    foreach (var (number, wanted) in new[] { got.X, got.Y, got.Z, got.W }.Zip(channel["value"].AsArray()))
                        Check.Near(number, (double)wanted, 0.001, $"{channel["name"]} of {track.Name} at {time}");
                }
            }
            CheckPlayback(new ClipPlayer(track), want["playback"].AsArray());
        }
        return clip;
    }

    public static void Run(JsonNode cases)
    {
        Clip clip = CheckScene(cases);
        foreach (JsonNode scene in cases["random"].AsArray()) CheckScene(scene);
        Check.That(clip.Axes == SpriteAxes.Document && clip.Plane == null, "the clip's setting");
        Track rider = clip.Track("rider");
        Check.AllocatesNothing(() => rider.Pose(3.3, 1), "a composed pose");
        foreach (JsonNode shot in cases["shots"].AsArray()) CheckShot(shot);
        foreach (JsonNode damaged in cases["damaged"].AsArray())
            Check.That(ErrorOf(() => Clip.Parse((string)damaged["text"])).Contains((string)damaged["says"]),
                (string)damaged["says"]);
        Check.That(ErrorOf(() => clip.Track("petrol")).Contains("patrol"), "a missing track");
        CheckOrdinaryFiles((string)cases["clip"], clip.Tracks.Count);
        foreach (string duration in new[] { "1e-300", "1e-12", "1e-6", "1" }) CheckTinyLoop(duration);
        CheckManyMarkers();
    }

    public static void CheckFrozenClips(string folder)
    {
        string[] files = Directory.GetFiles(folder, "*.clip.json");
        Check.That(files.Length >= 5, "the frozen clips are there");
        foreach (string file in files)
        {
            Clip clip = Clip.Parse(File.ReadAllText(file));
            foreach (JsonNode want in JsonNode.Parse(File.ReadAllText(Path.ChangeExtension(file, "answers.json"))).AsArray())
            {
                if (want["marker"] != null) continue;
                TrackPose pose = clip.Track((string)want["track"]).Pose((double)want["time"], (int)want["copy"]);
                string what = $"{want["track"]} of {file} at {want["time"]}";
                Check.Near(pose.Position, Vector(want["position"]), 1e-8, what);
                // A quaternion and its negative are the same rotation.
                var rotation = new Quat((double)want["rotation"][0], (double)want["rotation"][1],
                    (double)want["rotation"][2], (double)want["rotation"][3]);
                foreach (Vec3 axis in new[] { new Vec3(0, 1, 0), new Vec3(0, 0, 1) })
                    Check.Near(pose.Rotation * axis, rotation * axis, 1e-8, what);
                Check.That(pose.Visible == (bool)want["visible"], what);
            }
        }
    }

    static void CheckOrdinaryFiles(string text, int tracks)
    {
        Check.That(Clip.Parse("\uFEFF" + text.Replace("\n", "\r\n")).Tracks.Count == tracks, "a mark and CRLF");
        Check.That(ErrorOf(() => Clip.Parse("{\n\"a\": 1 // one\n}")).Contains("line 2 is not valid JSON (remove the comment)"),
            "a comment");
        Check.That(ErrorOf(() => Clip.Parse("{\n\"a\": 1,\n}")).Contains("line 2 is not valid JSON (remove the comma"),
            "a trailing comma");
        Check.That(ErrorOf(() => Clip.Parse(text.Replace("\"start\": 0,", "\"start\": \"0\","))).Contains("without quotes"),
            "a quoted number");
        Check.That(ErrorOf(() => Clip.Parse("{\"a\": [1,\r\n<<<<<<< HEAD\r\n]}")).Contains("line 2 is a merge conflict"),
            "a merge conflict");
        Check.That(ErrorOf(() => Clip.Parse(new string('[', 1_000_000))).Contains("nested more than 64"), "deep nesting");
    }

    static void CheckManyMarkers()
    {
        string markers = string.Join(",", Enumerable.Range(1, 100_000).Select(time => $"{{\"name\": \"m\", \"time\": {time}}}"));
        var player = new ClipPlayer(Clip.Parse(@"{""format"": ""arcline-clip"", ""version"": 1, ""tracks"": [{""name"": ""t"",
            ""start"": 0, ""duration"": 100001, ""loop"": ""pingpong"", ""markers"": [" + markers + @"],
            ""position"": {""times"": [0], ""values"": [1,2,3], ""in"": [0,0,0], ""out"": [0,0,0]}}]}").Tracks[0]);
        int events = 0;
        player.MarkerPassed += (marker, copy, time) => events++;
        player.Advance(200_002);
        Check.That(events == 200_000, $"100,000 markers raised {events} events in two passes");
    }

    static void CheckTinyLoop(string duration)
    {
        Track track = Clip.Parse(@"{""format"": ""arcline-clip"", ""version"": 1, ""tracks"": [{""name"": ""t"",
            ""start"": 0, ""loop"": ""pingpong"", ""markers"": [{""name"": ""m"", ""time"": 0}], ""duration"": " + duration + @",
            ""position"": {""times"": [0], ""values"": [1,2,3], ""in"": [0,0,0], ""out"": [0,0,0]}}]}").Tracks[0];
        foreach (double step in new[] { 1e9, 1e300 })
        {
            var player = new ClipPlayer(track);
            int events = 0;
            player.MarkerPassed += (marker, copy, time) => events++;
            player.Advance(step);
            Check.That(events == 100_001, $"a loop of {duration} s raised {events} events in {step} s");
            Check.Near(player.Pose().Position, new Vec3(1, 2, 3), 0, "a tiny loop");
        }
    }

    public static Vec3 Vector(JsonNode list) => new Vec3((double)list[0], (double)list[1], (double)list[2]);

    public static T Named<T>(string name) where T : struct => Enum.Parse<T>(name, ignoreCase: true);

    public static string ErrorOf(Action action)
    {
        try
        {
            action();
            return "";
        }
        catch (ClipException error)
        {
            return error.Message;
        }
    }

    static void CheckPose(TrackPose pose, JsonNode want, string what)
    {
        Vec3 velocity = Vector(want["velocity"]), axis = Vector(want["rotation"]);
        Check.Near(pose.Position, Vector(want["position"]), 0.001, what);
        Check.Near(pose.Velocity, velocity, 0.05 + 0.02 * velocity.Length, $"{what}, velocity");
        Check.Near(pose.Scale, Vector(want["scale"]), 0.001, $"{what}, scale");
        Check.Near(pose.Size, (double)want["size"], 0.001, $"{what}, size");
        Check.That(pose.Visible == (bool)want["visible"], $"{what}, visible");
        Quat q = pose.Rotation;
        double cosine = Math.Abs(q.X * axis.X + q.Y * axis.Y + q.Z * axis.Z + q.W * (double)want["rotation"][3]);
        Check.Near(pose.Fov, (double)want["fov"], 0.001, $"{what}, fov");
        Check.Near(pose.Aspect, (double)want["aspect"], 0.001, $"{what}, aspect");
        Check.That(pose.Gait == Named<Gait>((string)want["gait"]), $"{what}, gait");
        Check.Near(Math.Acos(Math.Min(cosine, 1)) * 360 / Math.PI, 0, 0.5, $"{what}, degrees");
    }

    static void CheckPlayback(ClipPlayer player, JsonArray steps)
    {
        var heard = new List<(string name, string data, int copy, double time)>();
        player.MarkerPassed += (marker, copy, time) => heard.Add((marker.Name, marker.Data, copy, time));
        foreach (JsonNode step in steps)
        {
            string what = $"{player.Track.Name}: {step["do"]} to {step["time"]}";
            heard.Clear();
            switch ((string)step["do"])
            {
                case "advance": player.Advance((double)step["value"]); break;
                case "seek": player.Seek((double)step["value"]); break;
                case "speed": player.Speed = (double)step["value"]; break;
                case "pause": player.Pause(); break;
                case "play": player.Play(); break;
                case "moveAnchor":
                    Check.That(player.MoveAnchor((string)step["name"], Vector(step["to"])) == (bool)step["tied"], what);
                    break;
                default: player.Retarget(Vector(step["from"]), Vector(step["to"])); break;
            }
            Check.That(heard.Count == step["events"].AsArray().Count, $"{what}, the number of events");
            foreach (var (got, want) in heard.Zip(step["events"].AsArray()))
            {
                Check.That((got.name, got.data, got.copy)
                    == ((string)want["name"], (string)want["data"], (int)want["copy"]), what);
                Check.Near(got.time, (double)want["time"], 1e-9, what);
            }
            Check.Near(player.Time, (double)step["time"], 1e-9, what);
            Check.That(player.Finished == (bool)step["finished"], $"{what}, finished");
            CheckPose(player.Pose((int)step["pose"]["copy"]), step["pose"], what);
        }
    }

    static void CheckShot(JsonNode want)
    {
        JsonNode given = want["shot"];
        string what = given.ToJsonString();
        var shot = new Shot
        {
            From = Vector(given["from"]),
            To = Vector(given["to"]),
            TargetVelocity = Vector(given["targetVelocity"]),
            Wind = Vector(given["wind"]),
            Arc = Named<Arc>((string)given["arc"]),
            FallGravity = (double?)given["fallGravity"],
            Drag = (double)given["drag"],
            Gravity = (double?)given["gravity"],
            Duration = (double?)given["duration"],
            UpwardVelocity = (double?)given["upwardVelocity"],
            Apex = (double?)given["apex"],
            Angle = (double?)given["angle"],
            Speed = (double?)given["speed"],
            GroundSpeed = (double?)given["groundSpeed"],
        };
        Flight flight = default;
        Check.AllocatesNothing(() => flight = shot.Solve(), "solving");
        Check.That(flight.Miss == Named<Miss>((string)want["miss"]), what);
        Check.That(flight.Nearest?.Figure
            == (want["nearestFigure"] is JsonNode name ? Named<Figure>((string)name) : null), what);
        Check.Near(flight.Nearest?.Value ?? 0, (double?)want["nearestValue"] ?? 0, 1e-4, what);
        if (want["measures"] == null) return;
        foreach (var (figure, value) in want["measures"].AsObject())
            Check.Near(flight.Measure(Named<Figure>(figure)), (double)value, 1e-6 * (1 + Math.Abs((double)value)),
                what);
        Check.Near(flight.Position((double)want["time"]), Vector(want["position"]), 0.001, what);
        Check.Near(flight.Velocity((double)want["time"]), Vector(want["velocity"]), 0.001, what);
        foreach (JsonNode stepped in want["stepped"].AsArray())
            CheckStepped(flight, stepped, (double)want["time"], what);
    }

    static void CheckStepped(Flight flight, JsonNode want, double time, string what)
    {
        var engine = Named<PhysicsEngine>((string)want["engine"]);
        (double? step, double? damping) = ((double?)want["step"], (double?)want["damping"]);
        SteppedFlight? found = null;
        Check.AllocatesNothing(() => found = flight.ForPhysics(engine, step, damping), "correcting");
        Check.That(found.HasValue == (want["velocity"] != null), $"{what} in {engine}");
        if (!(found is SteppedFlight body)) return;
        Vec3 velocity = Vector(want["velocity"]);
        Check.Near(body.Damping, (double)want["chosenDamping"], 1e-9, $"{what} in {engine}");
        Check.Near(body.Velocity, velocity, 1e-5 * (1 + velocity.Length), $"{what} in {engine}");
        Check.Near(body.Position(time), Vector(want["position"]), 0.001, $"{what} in {engine}");
    }
}
