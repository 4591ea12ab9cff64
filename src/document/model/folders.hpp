// The `group` of a track or an obstacle is a folder's path, such as "wave 1/left". A folder exists while
// something is in it.
#pragma once

#include "base/expected.hpp"
#include "document/model/model.hpp"

namespace arcline::doc {

/// Without empty names, or spaces around the slashes. Empty for the top level.
std::string folderPath(std::string_view group);
/// Both paths are as `folderPath` gives them. A folder is within itself, and all is within the top level.
bool isWithin(std::string_view path, std::string_view folder);
/// The same for text as it was typed, and any of several folders.
bool isInAny(std::string_view group, std::span<const std::string> folders);

std::string_view parentFolder(std::string_view path);
std::string_view folderName(std::string_view path);
std::string pathInFolder(std::string_view folder, std::string_view name);

/// Fails, with a whole sentence, unless each of these holds a track.
Expected<void> checkGroups(const Document& document, std::span<const std::string> groups);

} // namespace arcline::doc
