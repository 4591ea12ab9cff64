#pragma once

#include "checks/checks.hpp"

namespace arcline::checks {

/// Appends a finding if a missile, or any copy of it, does not reach its target: why, and a tuning that hits.
void checkMisses(const motion::Motion& motion, const std::atomic<bool>* stop, std::vector<Finding>& findings);

/// The keys in which a remedy differs, such as `turnRate 400`.
Message describeRemedy(const MissileTuning& was, const MissileTuning& remedy);

} // namespace arcline::checks
