#pragma once

#include "motion/launch/launch.hpp"

namespace arcline::motion {

/// Flies the `flight` of a path that has no pieces yet among obstacles, solid scenery and the launch's floor.
void addRebounds(FlightPath& flightPath, const doc::Track& track, std::size_t copy, const SolvedScene& scene);

} // namespace arcline::motion
