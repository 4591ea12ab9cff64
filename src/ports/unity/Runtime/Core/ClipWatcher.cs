using System;
using System.IO;

namespace Arcline
{
    /// <summary>
    /// Notices a clip's file changing, for tuning while the game runs. It has no thread: the game polls it.
    /// </summary>
    public sealed class ClipWatcher
    {
        readonly FileInfo file;
        (DateTime, long) stamp;

        /// <summary>The file counts as unchanged from now on. It need not exist.</summary>
        public ClipWatcher(string path)
        {
            file = new FileInfo(path);
            if (file.Exists) stamp = (file.LastWriteTimeUtc, file.Length);
        }

        /// <summary>
        /// The new clip, once for each change; else null. Throws a ClipException, also once, if it cannot be read,
        /// as when it is half written. A file that is missing has not changed.
        /// </summary>
        public Clip Poll()
        {
            file.Refresh();
            if (!file.Exists) return null;
            (DateTime, long) now = (file.LastWriteTimeUtc, file.Length);
            if (now == stamp) return null;
            string text;
            try
            {
                // Sharing it lets the editor replace it meanwhile.
                using var reader = new StreamReader(
                    file.Open(FileMode.Open, FileAccess.Read, FileShare.ReadWrite | FileShare.Delete));
                text = reader.ReadToEnd();
            }
            catch (Exception error) when (error is IOException || error is UnauthorizedAccessException)
            {
                return null; // It is being replaced, and the next poll finds it.
            }
            stamp = now;
            return Clip.Parse(text);
        }
    }
}
