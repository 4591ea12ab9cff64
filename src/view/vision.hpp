#pragma once

#include "editor/editor.hpp"
#include "view/pen.hpp"

namespace arcline::view {

/// From an object to the rim of its cone. `share` runs from 0 at one edge to 1 at the other.
Vec3 sightOfCone(const doc::Document& document, const Pose& pose, const doc::Vision& vision, double share);
/// Each cone of vision, as a fan at its object's feet that ends where its sight does.
void drawVision(Pen& pen, const editor::Editor& editor);

} // namespace arcline::view
