#include "base/text.hpp"

#include "base/numbers.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numeric>
#include <vector>

namespace arcline {
namespace {

char lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

std::size_t editDistance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 0; j < b.size(); ++j) {
            const std::size_t replace = diagonal + (lower(letter) == lower(b[j]) ? 0 : 1);
            diagonal = row[j + 1];
            row[j + 1] = std::min({replace, row[j] + 1, diagonal + 1});
        }
    }
    return row.back();
}

} // namespace

std::string exactNumber(double value) {
    if (value == 0) return "0";
    std::array<char, 48> digits{};
    const bool plain = std::abs(value) >= 1e-6 && std::abs(value) < 1e15;
    const auto written = std::to_chars(digits.data(), digits.data() + digits.size(), value,
                                       plain ? std::chars_format::fixed : std::chars_format::scientific);
    return {digits.data(), written.ptr};
}

double roundTo(double value, int decimals) {
    const double scale = std::pow(10.0, decimals);
    return std::abs(value * scale) < 1e15 ? std::round(value * scale) / scale : value;
}

std::string roundedNumber(double value, int decimals) {
    return exactNumber(roundTo(value, decimals));
}

std::optional<double> parseNumber(std::string_view text) {
    text = trimmed(text);
    const std::optional<double> value = takeNumber(text);
    return text.empty() ? value : std::nullopt;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    const std::size_t first = text.find_first_not_of(spaces);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(spaces) - first + 1);
}

std::string_view nearestWord(std::string_view word, std::span<const std::string_view> candidates) {
    constexpr std::size_t longest = 64; // Bounds the cost; a longer word is no slip of the finger.
    const auto best = std::ranges::min_element(candidates, {}, [&](std::string_view candidate) {
        return editDistance(word.substr(0, longest), candidate.substr(0, longest));
    });
    return best == candidates.end() ? std::string_view() : *best;
}

std::filesystem::path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string utf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

} // namespace arcline
