// Declarations of the Unity editor types that the inspector uses. It is only compiled against them.
using System;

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

    public abstract class SerializedObject
    {
        public abstract void Update();
        public abstract SerializedProperty FindProperty(string propertyPath);
        public abstract bool ApplyModifiedProperties();
    }

    public class Editor : UnityEngine.Object
    {
        public SerializedObject serializedObject { get; }
        public virtual void OnInspectorGUI() { }
        protected static void DrawPropertiesExcluding(SerializedObject obj, params string[] propertyToExclude) { }
    }

    public static class EditorGUILayout
    {
        public static bool PropertyField(SerializedProperty property) => false;
        public static int Popup(string label, int selectedIndex, string[] displayedOptions) => selectedIndex;
        public static void HelpBox(string message, MessageType type) { }
    }
}
