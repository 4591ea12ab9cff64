#pragma once

#include "editor/editor.hpp"

namespace arcline::ui {

/// At the top of the view: the score of the playtest, and after it, what to do with the run. Gives true if
/// the mouse is on it.
bool drawPlaytestBar(editor::Editor& editor);

} // namespace arcline::ui
