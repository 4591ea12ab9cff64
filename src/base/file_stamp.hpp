#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

namespace arcline {

/// Tells one state of a file from the next without reading it.
struct FileStamp {
    std::filesystem::file_time_type written;
    std::uintmax_t size = 0;
    /// Another write could still get the same time: MinGW gives whole seconds, and FAT even ones.
    bool unsure = false;
    bool operator==(const FileStamp&) const = default;
};

/// None if the file is missing.
std::optional<FileStamp> stampOf(const std::filesystem::path& file);

} // namespace arcline
