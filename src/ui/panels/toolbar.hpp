#pragma once

#include "editor/editor.hpp"

namespace arcline::ui {

/// The tools, in a column over the viewport's top left corner. True if the mouse is on it.
bool drawToolStrip(editor::Editor& editor);

} // namespace arcline::ui
