using System;
using System.Linq;
using UnityEditor;
using UnityEngine;

namespace Arcline
{
    /// <summary>Shows the clip's tracks as a dropdown, or what is wrong with the clip.</summary>
    [CustomEditor(typeof(ArclinePlayer))]
    public class ArclinePlayerEditor : Editor
    {
        public override void OnInspectorGUI()
        {
            serializedObject.Update();
            SerializedProperty clip = serializedObject.FindProperty("clip");
            EditorGUILayout.PropertyField(clip);
            var asset = clip.objectReferenceValue as TextAsset;
            if (asset != null) ChooseTrack(asset, serializedObject.FindProperty("track"));
            DrawPropertiesExcluding(serializedObject, "m_Script", "clip", "track");
            serializedObject.ApplyModifiedProperties();
            if (asset == null || !GUILayout.Button("Open in Arcline")) return;
            SourceMenu.Open(asset);
            GUIUtility.ExitGUI(); // A file panel leaves the inspector's layout unfinished.
        }

        static void ChooseTrack(TextAsset asset, SerializedProperty track)
        {
            try
            {
                Clip clip = asset.ToClip().ForUnity();
                string[] names = clip.Tracks.Select(each => each.Name).ToArray();
                // In a popup a slash would open a submenu.
                string[] labels = names.Select(each => each.Replace('/', '\u2215')).ToArray();
                int current = track.stringValue == "" && names.Length > 0 ? 0 : Array.IndexOf(names, track.stringValue);
                int chosen = EditorGUILayout.Popup("Track", current, labels);
                if (chosen >= 0) track.stringValue = names[chosen];
                clip.Track(track.stringValue);
            }
            catch (ClipException error)
            {
                EditorGUILayout.HelpBox(error.Message, MessageType.Error);
            }
        }
    }
}
