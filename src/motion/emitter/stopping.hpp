#pragma once

#include "motion/build/build.hpp"
#include "motion/emitter/emitter.hpp"
#include "motion/emitter/played_way.hpp"

namespace arcline::motion {

/// Ends each shot at its first hit on an obstacle or on solid scenery, and tells what that is. Each goes the
/// `played` way, unless the pattern has its own already.
std::vector<ShotStop> stopShots(Pattern& pattern, const Played& played, const doc::Track& track,
                                const SolvedScene& scene);

} // namespace arcline::motion
