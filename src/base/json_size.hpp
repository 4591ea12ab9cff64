// Measures JSON text without building anything, so that a file over a limit costs no memory.
#pragma once

#include "base/expected.hpp"

#include <optional>
#include <span>
#include <string_view>

namespace arcline {

/// Fails if UTF-8 text is over `largestFile` or `mostValues`. The error is a cause without the file's name.
Expected<void> checkSize(std::string_view text);

/// The keys of the lists and objects around a value, from the outermost in.
using KeyTrail = std::span<const std::string_view>;

/// The line on which the values that `counts` accepts come to more than `most`. Text that is not JSON is
/// counted as far as it goes, and left for the parser to refuse.
std::optional<int> lineOver(std::string_view text, std::size_t most, bool (*counts)(KeyTrail));

} // namespace arcline
