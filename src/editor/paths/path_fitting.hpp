#pragma once

#include "curves/vector.hpp"
#include "document/model/model.hpp"

#include <vector>

namespace arcline::editor {

/// A cubic path of few points that stays within `tolerance` of a freehand stroke, and keeps its corners.
/// The stroke is not empty; one that never moves gives a single point.
doc::Path fitStroke(const std::vector<Vec3>& stroke, double tolerance);

} // namespace arcline::editor
