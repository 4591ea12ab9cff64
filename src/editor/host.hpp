#pragma once

#include <filesystem>
#include <functional>
#include <string>

namespace arcline::editor {

/// What the editor needs of the program around it.
struct Host {
    std::filesystem::path configFolder{};
    std::function<void(const std::string&)> copyText = [](const std::string&) {};
    /// Asks for a frame. Called from any thread.
    std::function<void()> wake = [] {};
    std::function<std::string()> pasteText = [] { return std::string(); };
    /// For recovery copies. Like `configFolder`, it is empty when nothing is to be kept.
    std::filesystem::path stateFolder{};
};

} // namespace arcline::editor
