#pragma once

#include "checks/checks.hpp"

namespace arcline::checks {

/// Appends the stretches in which a solved track, or a copy of it, overlaps an obstacle.
void checkCollisions(const motion::SolvedScene& scene, const motion::Motion& motion,
                     const std::atomic<bool>* stop, std::vector<Finding>& findings);

} // namespace arcline::checks
