#pragma once

#include "checks/checks.hpp"

namespace arcline::checks {

/// A zoom that does nothing, because it is for the other kind of lens.
void checkLens(const motion::Motion& motion, std::vector<Finding>& findings);

} // namespace arcline::checks
