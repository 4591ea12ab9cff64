// Text that reads and writes the same under every locale. All strings are UTF-8.
#pragma once

#include "base/message.hpp"

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

namespace arcline {

/// The shortest digits that read back as exactly this number.
std::string exactNumber(double value);
/// At most `decimals` places, without trailing zeros.
std::string roundedNumber(double value, int decimals = 4);
/// The number that `roundedNumber` spells.
double roundTo(double value, int decimals);
/// A finite number with a decimal point, and nothing else but spaces around it.
std::optional<double> parseNumber(std::string_view text);

std::string_view trimmed(std::string_view text);
/// The candidate that is fewest edits away, ignoring case.
std::string_view nearestWord(std::string_view word, std::span<const std::string_view> candidates);

std::filesystem::path pathFromUtf8(std::string_view text);
std::string utf8(const std::filesystem::path& path);

/// Joins text and numbers for an id, a file or the command line; fractions are rounded for reading. What the
/// editor may show is a Message instead.
template <class... Parts>
std::string concat(const Parts&... parts) {
    std::string text;
    const auto append = [&text]<class Part>(const Part& part) {
        if constexpr (std::is_floating_point_v<Part>)
            text += roundedNumber(part);
        else if constexpr (std::is_integral_v<Part>)
            text += std::to_string(part);
        else if constexpr (std::is_same_v<Part, Message>)
            text += part.english();
        else
            text += part;
    };
    (append(parts), ...);
    return text;
}

} // namespace arcline
