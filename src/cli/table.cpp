#include "cli/table.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace arcline::cli {
namespace {

std::size_t columnsOf(char32_t letter) {
    using Range = std::pair<char32_t, char32_t>;
    // Hangul, kana, Chinese characters, full-width forms and emoji.
    constexpr auto wide = std::to_array<Range>({{0x1100, 0x115F},
                                                {0x2E80, 0xA4CF},
                                                {0xAC00, 0xD7A3},
                                                {0xF900, 0xFAFF},
                                                {0xFF00, 0xFF60},
                                                {0x1F300, 0x3FFFF}});
    if (letter >= 0x300 && letter < 0x370) return 0; // An accent on the letter before.
    const auto holds = [&](const Range& range) { return letter >= range.first && letter <= range.second; };
    return std::ranges::any_of(wide, holds) ? 2 : 1;
}

std::size_t widthOf(std::string_view text) {
    std::size_t width = 0;
    for (std::size_t i = 0; i < text.size();) {
        const auto lead = static_cast<unsigned char>(text[i++]);
        const int bytes = std::countl_one(lead);
        char32_t letter = lead & (0x7FU >> bytes);
        for (int byte = 1; byte < bytes && i < text.size(); ++byte)
            letter = letter << 6U | (static_cast<unsigned char>(text[i++]) & 0x3FU);
        width += columnsOf(letter);
    }
    return width;
}

} // namespace

std::string printTable(const std::vector<Row>& rows) {
    std::vector<std::size_t> widths;
    for (const Row& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i + 1 < row.size(); ++i)
            widths[i] = std::max(widths[i], widthOf(row[i]));
    }
    std::string text;
    for (const Row& row : rows) {
        for (std::size_t i = 0; i < row.size(); ++i) {
            for (const char c : row[i])
                text += static_cast<unsigned char>(c) < 0x20 ? ' ' : c;
            if (i + 1 < row.size()) text.append(widths[i] - widthOf(row[i]) + 2, ' ');
        }
        text.erase(text.find_last_not_of(' ') + 1);
        text += '\n';
    }
    return text;
}

} // namespace arcline::cli
