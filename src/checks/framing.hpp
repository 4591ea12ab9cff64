#pragma once

#include "checks/checks.hpp"

namespace arcline::checks {

/// Appends a finding for each stretch, while a camera runs, in which a visible target is out of its picture.
void checkFraming(const motion::SolvedScene& scene, const motion::Motion& motion,
                  const std::atomic<bool>* stop, std::vector<Finding>& findings);

} // namespace arcline::checks
