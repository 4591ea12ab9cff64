// Changes to which folder things are in.
#pragma once

#include "editor/folders/folder_tree.hpp"

namespace arcline::editor {

/// A folder's old path and its new one. All that is inside goes along.
struct FolderMove {
    std::string from;
    std::string to;

    /// Where a path ends up; none if it is not within `from`.
    std::optional<std::string> of(std::string_view path) const;
};

void setFolder(doc::Document& document, Id item, const std::string& folder);
/// `wish`, or "wish 2" and so on if that folder exists, or is the goal of one of `planned`.
std::string freeFolder(const doc::Document& document, const std::string& wish,
                       std::span<const FolderMove> planned = {});

/// Gives copies of these folders' items folders of their own, where `before` has one of that path. The
/// result is the copies' folders.
std::vector<std::string> separateCopies(doc::Document& document, const doc::Document& before,
                                        const std::vector<Id>& copies,
                                        const std::vector<std::string>& folders);

/// Keeps the listed exports of groups working after an edit. They follow `moves`, and one whose folder is
/// gone names the tracks that were in it, or is dropped with the last of them.
void followFoldersInExports(doc::Document& document, const doc::Document& before,
                            std::span<const FolderMove> moves = {});

} // namespace arcline::editor
