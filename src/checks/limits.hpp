#pragma once

#include "checks/checks.hpp"

namespace arcline::checks {

/// Appends the stretches in which a solved track, or a copy of it, is over one of its `limits`.
void checkLimits(const motion::SolvedScene& scene, const motion::Motion& motion,
                 const std::atomic<bool>* stop, std::vector<Finding>& findings);

} // namespace arcline::checks
