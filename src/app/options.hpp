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
    std::optional<double> time;
    std::optional<float> scale;
    std::string language;
    std::optional<std::pair<int, int>> size; ///< In device pixels.
};

/// The options, or the exit status if the program is done already: after --help, --version or bad usage.
std::variant<Options, int> parseOptions(const std::vector<std::string>& arguments);

} // namespace arcline::app
