// Puts things on the ground.
#pragma once

#include "editor/editor.hpp"
#include "editor/scenery/drape.hpp"

namespace arcline::editor {

// Each of these is one undo step.
void drapeSelection(Editor& editor, const Drape& settings);
/// Each selected handle on its own; a whole item until its lowest part touches. Where there is no scenery,
/// the ground is the grid.
void dropSelection(Editor& editor);

} // namespace arcline::editor
