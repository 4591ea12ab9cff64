using System;
using System.IO;
using UnityEngine;

namespace Arcline
{
    /// <summary>Records its object for as long as it is enabled, into a file that Arcline imports as a feed.</summary>
    [AddComponentMenu("Arcline/Arcline Recorder")]
    public class ArclineRecorder : MonoBehaviour
    {
        [Tooltip("The clip's origin and axes, as on the Arcline Player. Empty for the world's.")]
        public Transform origin;
        [Tooltip("Multiplies lengths: your pixels per unit, for a document in pixels.")]
        public float scale = 1;
        [Tooltip("Within the project's folder in the editor, and within the persistent data path in a build.")]
        public string folder = "Recordings";

        Recorder recorder;
        double began;

        /// <summary>Of the last recording. Each gets a new file.</summary>
        public string WrittenFile { get; private set; }

        void OnEnable() => (recorder, began) = (new Recorder(), Time.timeAsDouble);

        void LateUpdate()
        {
            Vector3 place = origin != null ? origin.InverseTransformPoint(transform.position) : transform.position;
            recorder.Add(Time.timeAsDouble - began, place.ToArcline() * scale);
        }

        void OnDisable()
        {
            if (recorder.Count == 0) return;
            try
            {
                string home = Application.isEditor ? Path.GetDirectoryName(Application.dataPath) : Application.persistentDataPath;
                string stem = Path.Combine(Directory.CreateDirectory(Path.Combine(home, folder)).FullName,
                    string.Join("_", name.Split(Path.GetInvalidFileNameChars())));
                int number = 1;
                while (File.Exists($"{stem}-{number}.csv")) number++;
                File.WriteAllText(WrittenFile = $"{stem}-{number}.csv", recorder.ToCsv());
                Debug.Log($"Arcline: recorded {recorder.Count} positions in {WrittenFile}");
            }
            catch (Exception error) when (error is IOException || error is UnauthorizedAccessException)
            {
                Debug.LogError($"Arcline on {name} could not keep its recording: {error.Message}", this);
            }
        }
    }
}
