// Where to look at a motion that is known only by its poses.
#pragma once

#include <span>
#include <vector>

namespace arcline::clip {

/// A share from 0 to 1 within slice `index` of `count`. Uneven, so that no rhythm hides between the samples.
double jittered(int index, int count);

/// Ascending times strictly inside (0, duration): `count` spread over it, and two between each pair of hints.
std::vector<double> probeTimes(double duration, std::span<const double> hints, int count);

/// How many probes catch anything that lasts a frame or more; bounded for very long motion.
int probesFor(double duration);

} // namespace arcline::clip
