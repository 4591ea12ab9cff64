#pragma once

#include "ui/timeline/canvas.hpp"

namespace arcline::ui {

/// As it is shown: "hover ×3".
std::string stepLabel(std::string_view name, const doc::SequenceStep& step);
/// A solved sequence's bar and blocks.
void paintStepBlocks(const Canvas& canvas, std::size_t row, Rgba color);
/// The items of a block's menu.
void stepMenu(editor::Editor& editor, const editor::TimeHandle& timeHandle);

} // namespace arcline::ui
