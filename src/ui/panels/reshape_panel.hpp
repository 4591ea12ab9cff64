#pragma once

#include "editor/editor.hpp"

namespace arcline::ui {

/// The settings of the open path operation, if any. They lie over the inspector, so they hide nothing of the
/// view.
void drawReshapePanel(editor::Editor& editor);

} // namespace arcline::ui
