#include "import/numerals.hpp"

#include "base/encoding.hpp"
#include "base/text.hpp"
#include "import/scan.hpp"

#include <algorithm>
#include <string>

namespace arcline::importer {
namespace {

// In ASCII, with every kind of space or apostrophe as a space.
std::string plain(std::string_view cell) {
    std::string text;
    for (const char32_t code : codePoints(cell)) {
        if (code == U'−' || code == U'–')
            text += '-';
        else if (code == U'\u00A0' || code == U'\u202F' || code == U'\u2009' || code == U'\u3000' ||
                 code == U'\'' || code == U'’')
            text += ' ';
        else if (code > 0xFF00 && code < 0xFF5F)
            text += static_cast<char>(code - 0xFEE0);
        else if (code != U'°' && code != U'\u200B' && code != U'\uFEFF')
            text += code < 0x80 ? static_cast<char>(code) : '?';
    }
    return text;
}

std::optional<double> readWith(std::string_view text, char mark, char grouper) {
    const std::size_t first = text.find_first_of("+-") == 0 ? 1 : 0;
    const std::size_t whole = std::min({text.find(mark), text.find_first_of("eE"), text.size()});
    std::string digits(text.substr(0, first));
    for (std::size_t at = first; at < text.size(); ++at) {
        if (text[at] != grouper && text[at] != ' ') {
            digits += text[at] == mark ? '.' : text[at];
            continue;
        }
        // Groups are of three, after one to three digits that do not begin with 0.
        const bool grouped = at > first && at < whole && (whole - at) % 4 == 0 && text[first] != '0' &&
                             (at - first <= 3 || !isDigit(text[at - 4]));
        if (!grouped || (whole - at > 4 && text[at + 4] != text[at]) ||
            text.find_first_of("eE") != std::string_view::npos)
            return std::nullopt;
    }
    return parseNumber(digits);
}

} // namespace

std::optional<Numeral> parseNumeral(std::string_view cell) {
    // A comma at its end parts it from the next, or "1, 2.5" would be two cells parted by a space.
    if (cell.empty() || cell.size() > 400 || isLetter(cell[0]) || cell.ends_with(',')) return std::nullopt;
    if (const std::optional<double> value = parseNumber(cell)) { // Nearly every cell, so it is kept quick.
        const std::size_t point = cell.find('.');
        if (point == std::string_view::npos) return Numeral{{value, value}};
        if (cell.size() - point != 4) return Numeral{{value, std::nullopt}};
    }
    const std::string ascii = plain(cell);
    std::string_view text = trimmed(ascii);
    if (text.ends_with('f')) text.remove_suffix(1);
    // A spreadsheet's accounting styles.
    const std::string spelt = text.starts_with('(') && text.ends_with(')')
                                  ? concat("-", text.substr(1, text.size() - 2))
                              : text.ends_with('-') ? concat("-", text.substr(0, text.size() - 1))
                                                    : std::string(text);
    const Numeral numeral{{readWith(spelt, '.', ','), readWith(spelt, ',', '.')}};
    return numeral.values[0] || numeral.values[1] ? std::optional(numeral) : std::nullopt;
}

int hemisphereOf(std::string_view cell, Role role) {
    const std::string word = lowered(trimmed(cell));
    if (isOneOf(word, role == Role::Latitude ? "n north" : "e east")) return 1;
    return isOneOf(word, role == Role::Latitude ? "s south" : "w west") ? -1 : 0;
}

std::optional<double> parseDegrees(std::string_view cell, Role role) {
    if (cell.size() > 48) return std::nullopt;
    std::string text;
    bool marked = false;
    for (const char32_t code : codePoints(cell)) {
        const bool mark = std::u32string_view(U"°º˚'′’\"″”").find(code) != std::u32string_view::npos;
        marked = marked || mark;
        text += mark || code == U'\u00A0' ? ' '
                : code == U'−'            ? '-'
                : code == ','             ? '.'
                : code < 0x80             ? static_cast<char>(code)
                                          : '?';
    }
    std::string_view rest = trimmed(text);
    const std::string_view before(rest.begin(), std::ranges::find_if_not(rest, isLetter));
    rest.remove_prefix(before.size());
    const bool negative = take(rest, "-");
    double degrees = 0;
    int fields = 0;
    for (double part = 1; fields < 3 && (skipAny(rest, " "), !rest.empty()) && isDigit(rest[0]);
         part /= 60, ++fields) {
        const std::optional<double> number = takeNumber(rest);
        if (!number || (fields > 0 && *number > 60)) return std::nullopt;
        degrees += *number * part;
    }
    const std::string side = concat(before, trimmed(rest));
    const int sign = hemisphereOf(side, role);
    // "N5" is a name, "5 s" a time, and "1 2" two cells.
    const bool plausible =
        side.empty() ? marked && fields > 1
                     : sign != 0 && (marked || (side[0] < 'a' && (before.empty() || fields > 1 ||
                                                                  text.find('.') != std::string::npos)));
    if (fields == 0 || !plausible) return std::nullopt;
    return negative || sign < 0 ? -degrees : degrees;
}

} // namespace arcline::importer
