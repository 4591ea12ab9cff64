// Measures JSON text without building anything, so that a file over a limit costs no memory.
#pragma once

#include <arcline/result.hpp>

#include <optional>
#include <string_view>

namespace arcline {

/// Whether UTF-8 text is over `largestFile` or `mostValues`. The error is a cause without the file's name.
std::optional<Error> findOversize(std::string_view text);

/// Whether a document's UTF-8 text lists more than `mostPoints` points and fixes.
std::optional<Error> findPointsOverLimit(std::string_view text);

} // namespace arcline
