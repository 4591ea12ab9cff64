// Stand-ins for the Unity editor types that the inspector uses. Members that begin with Test are not Unity's.
using System;
using System.Collections.Generic;

namespace UnityEditor
{
    public enum MessageType { None, Info, Warning, Error }

    public class CustomEditor : Attribute
    {
        public CustomEditor(Type inspectedType) { }
    }

    public class SerializedProperty
    {
        public UnityEngine.Object objectReferenceValue { get; set; }
        public string stringValue { get; set; }
    }

    public class SerializedObject
    {
        public readonly SerializedProperty TestClip = new SerializedProperty(), TestTrack = new SerializedProperty();

        public void Update() { }
        public SerializedProperty FindProperty(string propertyPath) => propertyPath == "clip" ? TestClip : TestTrack;
        public bool ApplyModifiedProperties() => false;
    }

    public class AssetPostprocessor { }

    public class AssetImporter
    {
        static readonly Dictionary<string, AssetImporter> All = new Dictionary<string, AssetImporter>();

        public string userData { get; set; } = "";
        public void SaveAndReimport() { }
        public static AssetImporter GetAtPath(string path) => All[path] = All.GetValueOrDefault(path) ?? new AssetImporter();
    }

    public static class EditorPrefs
    {
        static readonly Dictionary<string, string> All = new Dictionary<string, string>();

        public static string GetString(string key, string defaultValue) => All.GetValueOrDefault(key, defaultValue);
        public static void SetString(string key, string value) => All[key] = value;
    }

    public static class AssetDatabase
    {
        public static string GetAssetPath(UnityEngine.Object asset) => ((UnityEngine.TextAsset)asset).TestPath;
    }

    public class Editor : UnityEngine.Object
    {
        public SerializedObject serializedObject { get; } = new SerializedObject();
        public virtual void OnInspectorGUI() { }
        protected static void DrawPropertiesExcluding(SerializedObject obj, params string[] propertyToExclude) { }
    }

    public static class EditorGUILayout
    {
        public static string TestHelp;

        public static bool PropertyField(SerializedProperty property) => false;
        public static int Popup(string label, int selectedIndex, string[] displayedOptions) => selectedIndex;
        public static void HelpBox(string message, MessageType type) => TestHelp = message;
    }
}
