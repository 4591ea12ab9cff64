#pragma once

#include "editor/editor.hpp"

namespace arcline::ui {

/// The usual first steps as buttons, in the list of a document that has no tracks yet.
void drawStarters(editor::Editor& editor);

} // namespace arcline::ui
