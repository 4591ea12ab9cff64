#include "editor/folders/folder_edits.hpp"

#include "document/model/folders.hpp"
#include "editor/edits/track_edits.hpp"
#include "export/files/saved_exports.hpp"

namespace arcline::editor {
namespace {

// The copy of a folder of one colour is of one colour too: that of its first track.
void keepFolderColor(doc::Document& document, const doc::Document& before, const FolderMove& copied) {
    std::vector<Id> tracks = itemsIn(document, copied.to);
    std::erase_if(tracks, [&](Id item) { return !document.find(item); });
    if (tracks.empty() || !colorOfFolder(before, copied.from)) return;
    const std::optional<doc::Color> color = document.find(tracks.front())->color;
    for (const Id track : tracks)
        document.edit(track).color = color;
}

} // namespace

std::optional<std::string> FolderMove::of(std::string_view path) const {
    if (!doc::isWithin(path, from)) return std::nullopt;
    return doc::pathInFolder(to, path.substr(std::min(from.size() + 1, path.size())));
}

void setFolder(doc::Document& document, Id item, const std::string& folder) {
    if (folderOf(document, item) == folder) return;
    (document.find(item) ? document.edit(item).group : document.editObstacle(item).group) = folder;
}

std::string freeFolder(const doc::Document& document, const std::string& wish,
                       std::span<const FolderMove> planned) {
    return firstFree(wish, [&](std::string_view path) {
        return !itemsIn(document, path).empty() || std::ranges::count(planned, path, &FolderMove::to) > 0;
    });
}

std::vector<std::string> separateCopies(doc::Document& document, const doc::Document& before,
                                        const std::vector<Id>& copies,
                                        const std::vector<std::string>& folders) {
    std::vector<FolderMove> moves;
    std::vector<std::string> made;
    for (const std::string& folder : folders) {
        made.push_back(freeFolder(before, folder, moves));
        moves.push_back({folder, made.back()});
    }
    for (const Id copy : copies) {
        const std::string was = folderOf(document, copy);
        for (const FolderMove& move : moves) {
            if (const std::optional<std::string> path = move.of(was)) setFolder(document, copy, *path);
        }
    }
    for (const FolderMove& move : moves)
        keepFolderColor(document, before, move);
    return made;
}

void followFoldersInExports(doc::Document& document, const doc::Document& before,
                            std::span<const FolderMove> moves) {
    const Expected<exchange::SavedExports> list = exchange::readExports(document.exports);
    if (!list) return;
    std::vector<exchange::SavedExport> kept;
    for (exchange::SavedExport entry : list->entries) {
        std::vector<std::string>& groups = entry.request.groups;
        std::vector<std::string>& tracks = entry.request.tracks;
        const bool hadGroups = !groups.empty();
        for (const std::string& group : std::exchange(groups, {})) {
            std::string now = group;
            for (const FolderMove& move : moves)
                now = move.of(doc::folderPath(group)).value_or(now);
            if (doc::checkGroups(document, {&now, 1}) || !doc::checkGroups(before, {&group, 1})) {
                groups.push_back(now);
                continue;
            }
            for (const Id item : itemsIn(before, doc::folderPath(group))) {
                const doc::Track* track = document.find(item);
                if (track && std::ranges::count(tracks, track->name) == 0) tracks.push_back(track->name);
            }
        }
        if (!hadGroups || !groups.empty() || !tracks.empty()) kept.push_back(std::move(entry));
    }
    if (kept != list->entries) document.exports = exchange::writeExports(kept);
}

} // namespace arcline::editor
