#pragma once

#include "editor/editor.hpp"

namespace arcline::ui {

/// Under a finding: the buttons that mend a launch's collision or an early start. Nothing for any other.
void mendingButtons(editor::Editor& editor, const checks::Finding& finding, float indent);

} // namespace arcline::ui
