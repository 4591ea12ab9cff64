// Taking text apart from the front, without copies and under any locale.
#pragma once

#include "base/numbers.hpp"

#include <string>
#include <string_view>

namespace arcline::importer {

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}
constexpr bool isLetter(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

std::string lowered(std::string_view text);
/// Whether `word` is one of `words`, which are parted by spaces.
bool isOneOf(std::string_view word, std::string_view words);

void skipAny(std::string_view& text, std::string_view characters);
/// Removes `prefix` if the text begins with it.
bool take(std::string_view& text, std::string_view prefix);
/// What comes before the next `end`, which is removed too; all of the text if there is none.
std::string_view takeUntil(std::string_view& text, char end);
/// Skips white space, then takes what comes before the next.
std::string_view takeWord(std::string_view& text);

} // namespace arcline::importer
