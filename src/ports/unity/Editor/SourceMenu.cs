using System;
using System.ComponentModel;
using System.Diagnostics;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEditor;
using UnityEngine;

namespace Arcline
{
    /// <summary>Opens the document that a clip was exported from in Arcline's editor.</summary>
    public static class SourceMenu
    {
        const string Item = "Assets/Open in Arcline";
        const string ProgramKey = "Arcline.Program";
        const long LargestSearched = 20_000_000;
        static readonly string[] Generated = { "Library", "Temp", "Logs", "obj", "node_modules" };

        static string Project => Path.GetDirectoryName(Application.dataPath);

        [MenuItem(Item, true)]
        public static bool IsClipSelected() =>
            Selection.activeObject is TextAsset asset && asset.text.Contains("\"arcline-clip\"");

        [MenuItem(Item)]
        public static void OpenSelected() => Open((TextAsset)Selection.activeObject);

        public static void Open(TextAsset clip)
        {
            string document = DocumentOf(AssetDatabase.GetAssetPath(clip));
            if (document == "" || Start(EditorPrefs.GetString(ProgramKey, "arcline-editor"), document)) return;
            string program = EditorUtility.OpenFilePanel("Where is arcline-editor?", "", "");
            if (program == "") return;
            if (Start(program, document)) EditorPrefs.SetString(ProgramKey, program);
            else EditorUtility.DisplayDialog("Arcline did not start", $"{program} cannot be run.", "OK");
        }

        // The answer is kept in the clip's .meta file, from the project's folder, so a team is asked only once.
        static string DocumentOf(string assetPath)
        {
            AssetImporter importer = AssetImporter.GetAtPath(assetPath);
            string kept = Path.GetFullPath(Path.Combine(Project, importer.userData ?? ""));
            if (File.Exists(kept)) return kept;
            string clip = Path.GetFullPath(Path.Combine(Project, assetPath));
            string found = Search(Project, clip, 6) ?? Search(Path.GetDirectoryName(Project), clip, 1)
                ?? EditorUtility.OpenFilePanel($"Which document exports {Path.GetFileName(clip)}?", Project, "json");
            if (found == "") return found;
            if (!IsDocument(File.ReadAllText(found)))
            {
                EditorUtility.DisplayDialog("Not a document", "Choose the file that Arcline saves, not one that it exports.", "OK");
                return "";
            }
            importer.userData = Path.GetRelativePath(Project, found).Replace('\\', '/');
            importer.SaveAndReimport();
            return found;
        }

        static string Search(string folder, string clip, int depth)
        {
            try
            {
                return Directory.EnumerateFiles(folder, "*.json").FirstOrDefault(file => Exports(file, clip))
                    ?? Directory.EnumerateDirectories(folder)
                        .Where(inner => depth > 0 && !Generated.Contains(Path.GetFileName(inner)) && Path.GetFileName(inner)[0] != '.')
                        .Select(inner => Search(inner, clip, depth - 1)).FirstOrDefault(file => file != null);
            }
            catch (Exception error) when (error is IOException || error is UnauthorizedAccessException || error is ArgumentException)
            {
                return null; // The designer is asked instead.
            }
        }

        static bool IsDocument(string text) => Regex.IsMatch(text, @"""format""\s*:\s*""arcline""");

        static bool Exports(string file, string clip)
        {
            if (new FileInfo(file).Length > LargestSearched) return false;
            string text = File.ReadAllText(file);
            return IsDocument(text) && Regex.Matches(text, @"""file""\s*:\s*""([^""]+)""").Cast<Match>()
                .Any(listed => Path.GetFullPath(Path.Combine(Path.GetDirectoryName(file), listed.Groups[1].Value)) == clip);
        }

        static bool Start(string program, string document)
        {
            try
            {
                Process.Start(new ProcessStartInfo(program) { UseShellExecute = false, ArgumentList = { document } })?.Dispose();
                return true;
            }
            catch (Win32Exception)
            {
                return false;
            }
        }
    }
}
