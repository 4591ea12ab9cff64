#pragma once

#include "checks/checks.hpp"

namespace arcline::checks {

/// Appends a finding for each time that a copy of this track meets a copy of one in its `hits`.
void checkHits(const motion::SolvedScene& scene, const motion::Motion& motion, const std::atomic<bool>* stop,
               std::vector<Finding>& findings);

} // namespace arcline::checks
