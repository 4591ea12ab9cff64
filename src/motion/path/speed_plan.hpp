// The timing of a path that has speeds at its points, or a drive.
#pragma once

#include "curves/spline.hpp"
#include "document/model/model.hpp"
#include "motion/path/leg.hpp"

#include "base/expected.hpp"

#include <array>
#include <optional>
#include <utility>

namespace arcline::motion {

/// Fails at the first key that times a path in another way, so that it cannot have speeds or a drive too.
Expected<void> checkRivalTiming(const doc::Path& path);
/// Two points with the speed 0 and no other speed between them, which only a drive gets from one to the
/// other. The second may be one past the last point of a closed path.
std::optional<std::array<std::size_t, 2>> findTwoStops(const doc::Path& path);

Expected<SpeedProfile> profileOf(const doc::Path& path, const curves::Spline& spline);
/// Cut wherever it comes to rest on a point. They point to `profile`.
std::vector<Leg> legsOf(const SpeedProfile& profile, const doc::Path& path, const curves::Spline& spline);

} // namespace arcline::motion
