#pragma once

#include "base/expected.hpp"

#include <filesystem>
#include <optional>
#include <string_view>

namespace arcline {

/// Replaces a file all at once or not at all: writes beside it, syncs, then renames. Follows a symbolic link
/// and keeps the file's permissions. A failure names the file and the cause.
Expected<void> writeFileSafely(const std::filesystem::path& file, std::string_view bytes);

/// Removes the temporary files that writes left in a folder by being killed, once they are a day old.
void removeLeftovers(const std::filesystem::path& folder);

/// Where a write to `file` would land: absolute, with every link followed, whether or not it exists yet.
std::filesystem::path destinationOf(const std::filesystem::path& file);

/// Whether two paths lead to the same existing file.
bool isSameFile(const std::filesystem::path& a, const std::filesystem::path& b);

} // namespace arcline
