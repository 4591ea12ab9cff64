// Lists of any length, at the cost of the rows that can be seen.
#pragma once

#include "ui/widgets/widgets.hpp"

#include <functional>

namespace arcline::ui {

/// From one `listRow` to the next, at the present spacing.
float listPitch();
/// Calls `draw` for the rows in view, and leaves room for the rest. Each row must be `pitch` high.
void visibleRows(std::size_t count, float pitch, const std::function<void(std::size_t)>& draw);
/// The same for rows that differ in height, and fill their window. Until a row has been seen it counts as
/// `pitch`.
void visibleUnevenRows(std::size_t count, float pitch, const std::function<void(std::size_t)>& draw);
/// Scrolls the present window as little as it takes to show a row. `header` is the height of what covers its
/// top.
void revealRow(std::size_t row, float pitch, float header = 0);

/// Says what would be in the present window, and how to get it there.
void emptyPanel(std::string_view title, std::string_view advice);

} // namespace arcline::ui
