#pragma once

#include "curves/spline.hpp"
#include "document/model/model.hpp"
#include "motion/path/speed_profile.hpp"

namespace arcline::motion {

/// The fastest run that a path's `speed`, `drive` and points allow. Exact but for the bends' limit, which is
/// followed to within about 0.003% of the speed, and less closely beyond a thousand segments.
std::vector<Ramp> driveAlong(const doc::Path& path, const curves::Spline& spline);

} // namespace arcline::motion
