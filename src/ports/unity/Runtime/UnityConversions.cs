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
        }

        static readonly ConditionalWeakTable<TextAsset, Parsed> Clips = new ConditionalWeakTable<TextAsset, Parsed>();

        public static Vec3 ToArcline(this Vector3 v) => new Vec3(v.x, v.y, v.z);
        public static Vector3 ToUnity(this Vec3 v) => new Vector3((float)v.X, (float)v.Y, (float)v.Z);
        public static Quaternion ToUnity(this Quat q) => new Quaternion((float)q.X, (float)q.Y, (float)q.Z, (float)q.W);

        /// <summary>
        /// Read once for each asset; in the editor again when the file changes. Throws a ClipException.
        /// </summary>
        public static Clip ToClip(this TextAsset asset)
        {
            Parsed parsed = Clips.GetValue(asset, _ => new Parsed());
            if (parsed.Clip != null && !Application.isEditor) return parsed.Clip;
            string text = asset.text;
            if (text != parsed.Text) parsed.Clip = Clip.Parse(text);
            parsed.Text = Application.isEditor ? text : null;
            return parsed.Clip;
        }
    }
}
