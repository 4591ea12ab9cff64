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

/// Whether it is a path, or an instance of one that nothing carries.
bool hasCurve(const motion::Motion& motion);

struct Curve {
    std::vector<BezierPoint> points; ///< As `bezierPointsOf` gives them.
    bool closed = false;
};
/// Of a motion that has one.
Curve curveOf(const motion::Motion& motion, const Axes& axes);

} // namespace arcline::exchange
