#pragma once

#include <functional>
#include <string>
#include <string_view>

namespace arcline::ui {

/// Breaks lines at spaces and between Chinese characters, but never before closing punctuation or after
/// opening punctuation. A word that does not fit on a line is left whole.
std::string withLineBreaks(std::string_view text, const std::function<bool(std::string_view)>& fits);

} // namespace arcline::ui
