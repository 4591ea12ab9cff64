// How the limits that hold a driven path back are shown, in the view, the graph and the inspector alike.
#pragma once

#include "motion/path/speed_profile.hpp"
#include "view/layers.hpp"

namespace arcline::view {

struct LimitLook {
    const char* name;
    Rgba color;
};
LimitLook lookOf(motion::Limit limit);

/// The top of the scale by which a selected path with speeds or a drive is tinted; 0 for any other track.
double tintedUpTo(const motion::Motion& motion);

/// Names each stretch of a driven path, and marks where one gives way to the next.
void drawDriveLimits(Pen& pen, Labels& labels, const motion::Motion& motion);

} // namespace arcline::view
