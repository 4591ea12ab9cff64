#include "exchange/import/scan.hpp"

#include "document/text.hpp"

#include <algorithm>
#include <charconv>

namespace arcline::importer {
namespace {

std::optional<double> valueOf(std::string_view digits) {
#ifdef __cpp_lib_to_chars // Many times as fast as a stream, but missing from Apple's library.
    double value = 0;
    take(digits, "+");
    if (std::from_chars(digits.data(), digits.data() + digits.size(), value).ec == std::errc()) return value;
#endif
    return parseNumber(digits);
}

} // namespace

std::string lowered(std::string_view text) {
    std::string lower(text);
    for (char& c : lower)
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return lower;
}

bool isOneOf(std::string_view word, std::string_view words) {
    while (!words.empty()) {
        if (takeUntil(words, ' ') == word) return true;
    }
    return false;
}

void skipAny(std::string_view& text, std::string_view characters) {
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
}

bool take(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return false;
    text.remove_prefix(prefix.size());
    return true;
}

std::string_view takeUntil(std::string_view& text, char end) {
    const std::string_view before = text.substr(0, text.find(end));
    text.remove_prefix(std::min(before.size() + 1, text.size()));
    return before;
}

std::string_view takeWord(std::string_view& text) {
    skipAny(text, " \t\n");
    const std::string_view word = text.substr(0, text.find_first_of(" \t\n"));
    text.remove_prefix(word.size());
    return word;
}

std::optional<double> takeNumber(std::string_view& text) {
    const auto is = [&](std::size_t at, char one, char other) {
        return at < text.size() && (text[at] == one || text[at] == other);
    };
    const auto afterDigits = [&](std::size_t at) {
        while (at < text.size() && isDigit(text[at]))
            ++at;
        return at;
    };
    const std::size_t first = is(0, '+', '-') ? 1 : 0;
    std::size_t end = afterDigits(first);
    const bool point = is(end, '.', '.');
    if (point) end = afterDigits(end + 1);
    if (end == first + (point ? 1 : 0)) return std::nullopt;
    if (is(end, 'e', 'E')) {
        const std::size_t exponent = end + (is(end + 1, '+', '-') ? 2 : 1);
        if (afterDigits(exponent) > exponent) end = afterDigits(exponent);
    }
    const std::optional<double> value = valueOf(text.substr(0, end));
    if (value) text.remove_prefix(end);
    return value;
}

std::optional<double> wholeNumber(std::string_view text) {
    text = trimmed(text);
    const std::optional<double> value = takeNumber(text);
    return text.empty() ? value : std::nullopt;
}

} // namespace arcline::importer
