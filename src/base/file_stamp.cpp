#include "base/file_stamp.hpp"

#include <chrono>

namespace arcline {

std::optional<FileStamp> stampOf(const std::filesystem::path& file) {
    std::error_code problem;
    const std::filesystem::file_time_type written = std::filesystem::last_write_time(file, problem);
    if (problem) return std::nullopt;
    const bool unsure = written == std::chrono::floor<std::chrono::seconds>(written) &&
                        std::filesystem::file_time_type::clock::now() < written + std::chrono::seconds(2);
    return FileStamp{written, std::filesystem::file_size(file, problem), unsure};
}

} // namespace arcline
