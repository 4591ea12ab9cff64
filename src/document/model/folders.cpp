#include "document/model/folders.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace arcline::doc {

std::string folderPath(std::string_view group) {
    std::string path;
    while (!group.empty()) {
        const std::size_t slash = std::min(group.find('/'), group.size());
        if (const std::string_view name = trimmed(group.substr(0, slash)); !name.empty())
            path.append(path.empty() ? "" : "/").append(name);
        group.remove_prefix(std::min(slash + 1, group.size()));
    }
    return path;
}

bool isWithin(std::string_view path, std::string_view folder) {
    return folder.empty() ||
           (path.starts_with(folder) && (path.size() == folder.size() || path[folder.size()] == '/'));
}

bool isInAny(std::string_view group, std::span<const std::string> folders) {
    return std::ranges::any_of(folders, [path = folderPath(group)](const std::string& folder) {
        return isWithin(path, folderPath(folder));
    });
}

std::string_view parentFolder(std::string_view path) {
    const std::size_t slash = path.rfind('/');
    return path.substr(0, slash == std::string_view::npos ? 0 : slash);
}

std::string_view folderName(std::string_view path) {
    return path.substr(path.rfind('/') + 1);
}

std::string pathInFolder(std::string_view folder, std::string_view name) {
    return concat(folder, folder.empty() || name.empty() ? "" : "/", name);
}

Expected<void> checkGroups(const Document& document, std::span<const std::string> groups) {
    if (groups.empty()) return {};
    std::vector<std::string> paths;
    for (const auto& track : document.tracks) {
        if (std::string path = folderPath(track->group); !path.empty()) paths.push_back(std::move(path));
    }
    for (const std::string& group : groups) {
        const std::string wanted = folderPath(group);
        if (wanted.empty()) return Failure{"the name of a group cannot be empty."};
        if (std::ranges::any_of(paths, [&](const std::string& path) { return isWithin(path, wanted); }))
            continue;
        std::vector<std::string_view> known;
        for (const std::string_view path : paths)
            known.insert(known.end(), {path.substr(0, path.find('/')), parentFolder(path), path});
        std::erase(known, "");
        return Failure{Message("no track is in the group {0}. {1}", inQuotes(group),
                               known.empty()
                                   ? "No track has a group."
                                   : Message("Did you mean {0}?", inQuotes(nearestWord(wanted, known))))};
    }
    return {};
}

} // namespace arcline::doc
