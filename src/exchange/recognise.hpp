#pragma once

#include <cstddef>
#include <string_view>

namespace arcline::exchange {

/// How much of a file `looksExported` needs.
inline constexpr std::size_t tellingBytes = 4096;

/// Whether a file that begins like this came from one of our exporters, in any format.
bool looksExported(std::string_view start);

} // namespace arcline::exchange
