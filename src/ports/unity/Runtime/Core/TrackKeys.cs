using System.Collections;
using System.Linq;

namespace Arcline
{
    /// <summary>One track of a document, for the settings of a live class. A missing key gives null.</summary>
    sealed class TrackKeys
    {
        readonly Field track;

        public TrackKeys(string document, string name, string type)
        {
            var root = new Field(JsonParser.Parse(document), "document");
            IsFlat = root["plane"].Text("") == "xy";
            track = root["tracks"].Items()
                .FirstOrDefault(each => each["name"].Text() == name && each["type"].Text("") == type)
                ?? throw new ClipException($"The document has no {type} named \"{name}\". Check the name, and that "
                    + "this is the document itself and not an exported clip.");
        }

        /// <summary>The same keys where a clip holds them.</summary>
        public TrackKeys(Field keys) => track = keys;

        /// <summary>The document's plane is XY.</summary>
        public bool IsFlat { get; }

        public double? Number(string key) => track[key].Present ? track[key].Number() : (double?)null;

        public bool? Flag(string key) => track[key].Present ? track[key].Flag() : (bool?)null;

        public bool Says(string key, string word) => track[key].Is<string>() && track[key].Text() == word;

        public int Choice(string key, params string[] choices) => track[key].Choice(choices);

        public Vec3? Vector(string key)
        {
            Field given = track[key];
            if (!given.Present) return null;
            var axes = given.Is<IList>() ? given.Items() : new[] { given["x"], given["y"], given["z"] };
            double[] parts = axes.Select(part => part.Present ? part.Number() : 0).ToArray();
            return new Vec3(parts.ElementAtOrDefault(0), parts.ElementAtOrDefault(1), parts.ElementAtOrDefault(2));
        }
    }
}
