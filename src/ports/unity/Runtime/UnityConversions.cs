using System.IO;
using System.Runtime.CompilerServices;
using UnityEngine;

namespace Arcline
{
    /// <summary>Between Arcline's types and Unity's.</summary>
    public static class UnityConversions
    {
        sealed class Parsed
        {
            public string Text;
            public Clip Clip;
            public ClipException Error;
            public int Imports = -1;
            public ClipWatcher Watcher;
            public float NextPoll;
        }

        static readonly ConditionalWeakTable<TextAsset, Parsed> Clips = new ConditionalWeakTable<TextAsset, Parsed>();
        const float PollSeconds = 0.05f;
        static int imports;

        public static Vec3 ToArcline(this Vector3 v) => new Vec3(v.x, v.y, v.z);
        public static Vector3 ToUnity(this Vec3 v) => new Vector3((float)v.X, (float)v.Y, (float)v.Z);
        public static Quaternion ToUnity(this Quat q) => new Quaternion((float)q.X, (float)q.Y, (float)q.Z, (float)q.W);

        /// <summary>
        /// Read once for each asset; in the editor again when the file changes. Throws a ClipException.
        /// </summary>
        public static Clip ToClip(this TextAsset asset)
        {
            Parsed parsed = Clips.GetValue(asset, _ => new Parsed());
            if (parsed.Imports != imports) Read(asset, parsed);
            return parsed.Clip ?? throw parsed.Error;
        }

        /// <summary>The same clip. Throws a ClipException if it is in another engine's axes.</summary>
        public static Clip ForUnity(this Clip clip) =>
            clip.Axes == null || clip.Axes == SpriteAxes.Unity || clip.Axes == SpriteAxes.Document ? clip
                : throw new ClipException($"the clip has the axes \"{clip.Axes.ToString().ToLowerInvariant()}\", so it "
                    + "would play mirrored or turned. Export it again with Unity as the engine (--axes unity).");

        /// <summary>Makes ToClip look at each asset's text again. The editor calls it after every import.</summary>
        public static void AssetsChanged() => imports++;

        /// <summary>
        /// Makes ToClip follow the asset's file, which Unity itself imports only once it has the focus. The path is
        /// from the project's folder. Throws a ClipException once for each change that cannot be read.
        /// </summary>
        internal static void FollowFile(this TextAsset asset, string path)
        {
            if (string.IsNullOrEmpty(path) || !Clips.TryGetValue(asset, out Parsed parsed)) return;
            float now = Time.realtimeSinceStartup;
            // The clock starts again with each play mode.
            if (now < parsed.NextPoll && now >= parsed.NextPoll - PollSeconds) return;
            parsed.NextPoll = now + PollSeconds;
            parsed.Watcher ??= new ClipWatcher(InProject(path));
            parsed.Clip = parsed.Watcher.Poll() ?? parsed.Clip;
        }

        // The editor's data folder is in the project's, and so is a build's if it was put there.
        static string InProject(string path)
        {
            string folder = Application.dataPath;
            while (!string.IsNullOrEmpty(folder) && !File.Exists(Path.Combine(folder, path)))
                folder = Path.GetDirectoryName(folder);
            return Path.Combine(folder ?? Application.dataPath, path);
        }

        // Unity decodes the whole file at each use of "text".
        static void Read(TextAsset asset, Parsed parsed)
        {
            string text = asset.text;
            parsed.Imports = imports;
            if (text == parsed.Text) return;
            (parsed.Text, parsed.Clip) = (Application.isEditor ? text : null, null);
            try
            {
                parsed.Clip = Clip.Parse(text);
            }
            catch (ClipException error)
            {
                parsed.Error = error;
            }
        }
    }
}
