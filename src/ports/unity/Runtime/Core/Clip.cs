using System;
using System.Collections.Generic;
using System.Linq;

namespace Arcline
{
    /// <summary>A clip that cannot be read, or a track that it does not have.</summary>
    public sealed class ClipException : Exception
    {
        public ClipException(string message) : base(message) { }

        internal static ClipException Damaged(string cause) =>
            new ClipException($"the clip is damaged: {cause}. Export it again.");
    }

    /// <summary>
    /// An exported clip's tracks. It never changes, so any number of players and threads may share it.
    /// </summary>
    public sealed class Clip
    {
        const int Version = 3, DeepestParts = 1000, MostSteps = 20_000, MostShots = 2_000_000;

        readonly List<Track> tracks = new List<Track>();
        readonly List<Anchor> anchors = new List<Anchor>();
        // The copies of each.
        readonly List<IReadOnlyList<TrackCopy>> parts = new List<IReadOnlyList<TrackCopy>>();
        int shots;

        Clip() { }

        public IReadOnlyList<Track> Tracks => tracks;
        /// <summary>Those among its tracks, and those to which an end of one is tied.</summary>
        public IReadOnlyList<Anchor> Anchors => anchors;
        /// <summary>The --axes that it was exported with. Null if it does not say, as the first release's do not.</summary>
        public SpriteAxes? Axes { get; private set; }
        /// <summary>Of a 2D document.</summary>
        public SpritePlane? Plane { get; private set; }
        /// <summary>A 2D document's screen frame, in the clip's units.</summary>
        public (double Width, double Height)? Frame { get; private set; }

        /// <summary>Throws a ClipException if there is none of that name.</summary>
        public Track Track(string name) =>
            tracks.Find(track => track.Name == name) ?? throw new ClipException(
                $"the clip has no track named \"{name}\". It has: "
                + string.Join(", ", tracks.Select(track => track.Name)));

        /// <summary>Reads a clip's text. Throws a ClipException that says what is wrong and what to do.</summary>
        public static Clip Parse(string json)
        {
            var root = JsonParser.Parse(json) as Dictionary<string, object> ?? new Dictionary<string, object>();
            root.TryGetValue("format", out object format);
            root.TryGetValue("version", out object version);
            if ("arcline".Equals(format))
                throw new ClipException(
                    "this is a document, not a clip. Export it with: arcline export FILE --to clip -o OUT");
            if (!"arcline-clip".Equals(format))
                throw new ClipException("this is not a clip: its \"format\" is not \"arcline-clip\".");
            if (version as double? > Version)
                throw new ClipException(
                    $"the clip has version {version}, newer than this player's {Version}. Update the player.");
            if (!(version is double number) || number < 1 || number % 1 != 0)
                throw ClipException.Damaged("\"version\" is not a version");
            var file = new Field(root, "");
            var clip = new Clip();
            if (file["axes"].Present)
                clip.Axes = (SpriteAxes)file["axes"].Choice("document", "unity", "godot", "three", "unreal", "screen");
            if (file["plane"].Present) clip.Plane = (SpritePlane)file["plane"].Choice("xy", "xz");
            if (file["frame"].Present) clip.Frame = (file["frame"].Numbers(2)[0], file["frame"].Numbers(2)[1]);
            foreach (Field entry in file["anchors"].OptionalItems()) clip.anchors.Add(new Anchor(entry));
            foreach (Field entry in file["parts"].OptionalItems())
            {
                TrackCopy part = clip.ReadCopy(entry);
                clip.parts.Add(clip.ShotsOf(entry, part) ?? new[] { part });
            }
            foreach (Field entry in file["tracks"].Items()) clip.Add(entry);
            return clip;
        }

        void Add(Field entry)
        {
            var track = new Track { Name = entry["name"].Text(), Data = entry["data"].Text("") };
            if (entry["missile"].Present) track.Missile = MissileSettings.Read(entry["missile"]);
            track.FromAnchor = Anchor.Named(entry["fromAnchor"], anchors);
            track.ToAnchor = Anchor.Named(entry["toAnchor"], anchors);
            TrackCopy own = ReadCopy(entry);
            Field copies = entry["copies"];
            int count = copies.Present ? copies["count"].Whole(1) : 1;
            double interval = copies.Present ? copies["interval"].Number() : 0;
            double[] offsets = copies.Present ? copies["offsets"].Numbers(3 * count) : new double[3];
            TrackCopy[] fired = ShotsOf(entry, own);
            if (fired != null) track.Copies.AddRange(fired);
            for (int k = 0; k < count && fired == null; k++)
                track.Copies.Add(own.Moved(k * interval,
                    new Vec3(offsets[3 * k], offsets[3 * k + 1], offsets[3 * k + 2])));
            track.Channels = own.Custom.Select((_, i) => new TrackChannel(track, i)).ToArray();

            int index = entry["copy"].Present ? entry["copy"].Whole(0) : 0;
            if (index == 0) tracks.Add(track);
            else if (count == 1 && fired == null && FollowsLastTrack(own, index)) tracks.Last().Copies.Add(own);
            else throw ClipException.Damaged($"{entry.Path}: this copy does not follow the one before it");
        }

        bool FollowsLastTrack(TrackCopy added, int index)
        {
            List<TrackCopy> group = tracks.LastOrDefault()?.Copies;
            Loop LoopOf(TrackCopy copy) => copy.Period > 0 ? Loop.Once : copy.Loop;
            if (group?.Count != index || LoopOf(added) != LoopOf(group[0]) || group[0].Pattern != null) return false;
            return added.HasChannelsOf(group[0]);
        }

        // Null unless the entry is an emitter.
        TrackCopy[] ShotsOf(Field entry, TrackCopy keys)
        {
            if (!entry["pattern"].Present) return null;
            var pattern = new Pattern(entry["pattern"], keys, parts, ReadCopy);
            keys.Cost = (pattern.Cost.depth, keys.Cost.steps + pattern.Cost.steps);
            CheckCost(entry, keys);
            shots += pattern.Speeds.Length;
            if (shots > MostShots) throw ClipException.Damaged($"{entry.Path}: there are too many shots");
            return Enumerable.Range(0, pattern.Speeds.Length).Select(pattern.CopyOf).ToArray();
        }

        static void CheckCost(Field entry, TrackCopy copy)
        {
            if (copy.Cost.depth > DeepestParts || copy.Cost.steps > MostSteps)
                throw ClipException.Damaged($"{entry.Path}: its parts are nested too deeply");
        }

        TrackCopy ReadCopy(Field entry)
        {
            double start = entry["start"].Number(), duration = entry["duration"].NotNegative();
            double loopFrom = entry["loopFrom"].Present ? entry["loopFrom"].NotNegative() : 0;
            if (loopFrom > 0 && loopFrom >= duration)
                throw ClipException.Damaged($"{entry["loopFrom"].Path}: expected a time in the pass");
            var copy = new TrackCopy
            {
                Start = start,
                Duration = duration,
                Loop = (Loop)entry["loop"].Choice("once", "repeat", "pingpong"),
                LoopFrom = loopFrom,
                Period = entry["period"].Present ? entry["period"].NotNegative() : 0,
                OnlyDuring = entry["visible"].Choice("always", "during") == 1,
                Markers = entry["markers"].OptionalItems()
                    .Select(item => new Marker { Name = item["name"].Text(), Time = item["time"].Number(),
                        Data = item["data"].Text("") })
                    .OrderBy(marker => marker.Time)
                    .ToArray(),
                Hidden = entry["hidden"].Present ? entry["hidden"].Times() : Array.Empty<double>(),
                Position = entry["position"].Channel(3),
                Rotation = new RotationChannel(entry, "rotation", duration),
                Channels = ReadChannels(entry).ToArray(),
                Custom = entry["customChannels"].OptionalItems()
                    .Select(item => (item["name"].Text(), item.Channel(item["width"].Whole(1, 4))))
                    .ToArray(),
                Aspect = entry["aspect"].NumberOr(0),
                HasScale = entry["scale"].Present,
                Steps = entry["steps"].OptionalItems().Select(item => new Step(item, duration, parts)).ToArray(),
                Front = entry["front"].Direction(),
                TurnAxis = entry["turnAxis"].Direction(),
            };
            foreach (Step step in copy.Steps)
            {
                (int depth, long steps) = step.Part?.Cost ?? (-1, 0);
                copy.Cost = (Math.Max(copy.Cost.depth, depth + 1), copy.Cost.steps + steps + 1);
                copy.Rides |= step.Rides;
                copy.HasScale |= step.Scales;
            }
            if (copy.Period > 0) copy.Loop = Loop.Repeat;
            CheckCost(entry, copy);
            return copy;
        }

        // A listed channel that this player does not know is ignored, as an unknown key is.
        static IEnumerable<(ChannelInfo, Channel)> ReadChannels(Field entry)
        {
            foreach (ChannelInfo info in ChannelInfo.All)
            {
                Field keys = !info.Listed ? entry[info.Name]
                    : entry["channels"].OptionalItems().FirstOrDefault(item => item["name"].Text() == info.Name);
                if (keys != null && keys.Present) yield return (info, keys.Channel(info.Width));
            }
        }
    }
}
