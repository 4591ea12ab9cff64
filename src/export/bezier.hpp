#pragma once

#include "export/axes.hpp"
#include "motion/core/motion.hpp"

namespace arcline::exchange {

/// A point of a cubic Bezier path. Its handles are offsets from it.
struct BezierPoint {
    Vec3 position;
    Vec3 in{0};
    Vec3 out{0};
};

/// A path's exact curve. A closed one ends with its first position again.
std::vector<BezierPoint> bezierPointsOf(const motion::Course& course, const Axes& axes);

} // namespace arcline::exchange
