// A document's tracks and obstacles by folder, in the order in which the list and the timeline show them.
#pragma once

#include "editor/session/session.hpp"

namespace arcline::editor {

/// A folder, a track or an obstacle.
struct TreeRow {
    Id item = Id::None;   ///< None for a folder.
    std::string folder{}; ///< A folder's own path; of an item, the folder that it is in.
    std::size_t depth = 0;
    std::size_t end = 0; ///< The first row after it that is not inside it.

    bool isFolder() const { return item == Id::None; }
    bool isSame(const TreeRow& other) const {
        return item == other.item && (!isFolder() || folder == other.folder);
    }
};

/// Each folder stands where its first track or obstacle would, and is followed by all that it holds.
std::vector<TreeRow> treeOf(const doc::Document& document);

/// All that is in a folder or below it: obstacles, then tracks.
std::vector<Id> itemsIn(const doc::Document& document, std::string_view folder);
Selection selectionOfFolder(const doc::Document& document, const std::string& folder);
/// The selected folder, if nothing else is selected.
std::optional<std::string> selectedFolder(const Session& session);
/// Of a track or an obstacle.
std::string folderOf(const doc::Document& document, Id item);

/// None unless all its tracks have the same.
std::optional<doc::Color> colorOfFolder(const doc::Document& document, std::string_view folder);

/// What the tracks of a folder have in common. Its switches and its colour are nothing but theirs.
struct FolderSummary {
    std::vector<Id> tracks{};
    std::size_t items = 0;
    bool hidden = false;
    bool locked = false;
    bool failed = false; ///< Any has no solution.
    std::optional<doc::Color> color{};
};
FolderSummary summaryOf(const SolvedScene& scene, std::string_view folder);

} // namespace arcline::editor
