// A checksum inside a text file, which tells whether anyone has edited it since it was written.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace arcline::exchange {

/// 64-bit FNV-1a.
std::uint64_t hashOf(std::string_view bytes);

/// Without what a checkout or a text editor changes unasked: carriage returns and a byte order mark.
std::string plainText(std::string_view bytes);

/// Holds the checksum's place in a text that is being written.
inline constexpr std::string_view blankChecksum = "0000000000000000";

/// Fills in the blank that follows the first `label`.
std::string withChecksum(std::string text, std::string_view label);
/// Whether the text has a checksum after `label`, and still matches it.
bool matchesChecksum(std::string_view bytes, std::string_view label);

} // namespace arcline::exchange
