#pragma once

#include <filesystem>
#include <vector>

namespace arcline::editor {

/// The documents last opened or saved, newest first, kept in the user's configuration folder.
class RecentFiles {
public:
    /// An empty `folder` keeps the list in memory only.
    explicit RecentFiles(std::filesystem::path folder);

    const std::vector<std::filesystem::path>& files() const { return files_; }
    void add(const std::filesystem::path& file);

private:
    void load();

    std::filesystem::path folder_;
    std::vector<std::filesystem::path> files_;
};

} // namespace arcline::editor
