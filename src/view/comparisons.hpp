#pragma once

#include "view/layers.hpp"

namespace arcline::view {

/// Tracks as they were: the pinned ones, and those that an open operation is changing. Also another
/// variant's.
void drawComparisons(Pen& pen, Labels& labels, const editor::Editor& editor);

/// The arrowhead that stands for an object. `flat` is for the XY plane.
void drawDart(Pen& pen, const editor::Camera::Lens& lens, const Pose& pose, double pixels, Rgba color,
              bool flat);

} // namespace arcline::view
