#pragma once

#include <optional>
#include <string_view>

namespace arcline {

/// Takes the longest finite number from the front, so "1.5.5" gives 1.5 and leaves ".5". Under any locale.
std::optional<double> takeNumber(std::string_view& text);

} // namespace arcline
