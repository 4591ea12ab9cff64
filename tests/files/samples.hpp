#pragma once

#include "support/support.hpp"

#include <algorithm>
#include <vector>

namespace arcline::test {

/// The files of a folder of the checkout that are named NAME + `suffix`, with no other dot.
inline std::vector<std::filesystem::path> filesIn(std::string_view folder, std::string_view suffix) {
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator(sourceFile(folder))) {
        const std::string name = entry.path().filename().string();
        if (name.substr(std::min(name.find('.'), name.size())) == suffix) files.push_back(entry.path());
    }
    std::ranges::sort(files);
    REQUIRE(!files.empty());
    return files;
}

inline std::vector<std::filesystem::path> frozen(std::string_view suffix) {
    return filesIn("tests/fixtures/v1", suffix);
}

} // namespace arcline::test
