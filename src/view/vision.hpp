#pragma once

#include "editor/editor.hpp"
#include "view/pen.hpp"

namespace arcline::view {

/// Each cone of vision, as a fan at its object's feet that ends where its sight does.
void drawVision(Pen& pen, const editor::Editor& editor);

} // namespace arcline::view
