#pragma once

#include "base/expected.hpp"

#include <string>
#include <string_view>

namespace arcline {

/// A text file's bytes as UTF-8 without a byte order mark. Reads the UTF-16 that Notepad and PowerShell
/// write.
Expected<std::string> decodeText(std::string_view bytes);

/// The same without a copy of text that is UTF-8 already. The result points into `bytes` or `storage`.
Expected<std::string_view> decodeText(std::string_view bytes, std::string& storage);

/// Whether every sequence is whole, as short as it can be, and a character.
bool isUtf8(std::string_view text);

void appendUtf8(char32_t codePoint, std::string& text);

/// The code points of UTF-8 text; a broken sequence gives U+FFFD.
std::u32string codePoints(std::string_view text);

} // namespace arcline
