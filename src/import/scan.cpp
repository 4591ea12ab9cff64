#include "import/scan.hpp"

#include <algorithm>

namespace arcline::importer {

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

} // namespace arcline::importer
