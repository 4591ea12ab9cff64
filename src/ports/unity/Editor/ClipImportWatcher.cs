using UnityEditor;

namespace Arcline
{
    /// <summary>A file that is exported again stays the same TextAsset, so only an import tells of the change.</summary>
    public class ClipImportWatcher : AssetPostprocessor
    {
        static void OnPostprocessAllAssets(string[] imported, string[] deleted, string[] moved, string[] movedFrom) =>
            UnityConversions.AssetsChanged();
    }
}
