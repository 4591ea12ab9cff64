#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace arcline::editor {

/// A few strings, newest first, kept in the user's configuration folder and shared by all windows.
class SavedList {
public:
    /// An empty `folder` keeps the list in memory only.
    SavedList(const std::filesystem::path& folder, const char* name, std::size_t most);

    const std::vector<std::string>& items() const { return items_; }
    bool has(const std::string& item) const;
    void add(const std::string& item);

private:
    void load();

    std::filesystem::path folder_;
    const char* name_;
    std::size_t most_;
    std::vector<std::string> items_;
};

} // namespace arcline::editor
