#pragma once

#include <arcline/result.hpp>

#include <string>
#include <string_view>

namespace arcline {

/// A text file's bytes as UTF-8 without a byte order mark. Reads the UTF-16 that Notepad and PowerShell
/// write.
Result<std::string> decodeText(std::string_view bytes);

void appendUtf8(char32_t codePoint, std::string& text);

/// The code points of UTF-8 text; a broken sequence gives U+FFFD.
std::u32string codePoints(std::string_view text);

} // namespace arcline
