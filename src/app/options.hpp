#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace arcline::app {

struct Options {
    std::filesystem::path file;
    std::filesystem::path screenshot;
    std::filesystem::path record;
    std::optional<std::string> camera;
    std::optional<std::pair<double, double>> range;
    std::optional<double> fps;
    std::optional<bool> guides;
    bool force = false;
    std::optional<double> time;
    std::optional<float> scale;
    std::string language;
    std::optional<std::pair<int, int>> size; ///< In device pixels.

    /// It makes a file and exits, and neither reads nor writes the user's settings.
    bool isUnattended() const { return !screenshot.empty() || !record.empty(); }
};

/// The options, or the exit status if the program is done already: after --help, --version or bad usage.
std::variant<Options, int> parseOptions(const std::vector<std::string>& arguments);

} // namespace arcline::app
