#pragma once

#include "editor/editor.hpp"
#include "view/pen.hpp"

namespace arcline::view {

/// A fading line behind each object, with a bead at even times.
void drawTrails(Pen& pen, const editor::Editor& editor);

} // namespace arcline::view
