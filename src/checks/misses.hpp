#pragma once

#include "checks/checks.hpp"

namespace arcline::checks {

/// As in the file, or as in the inspector.
enum class Naming { Keys, Labels };

/// Appends a finding if a missile, any copy of it or an emitter's shot of it does not reach its target: why,
/// and a tuning that hits.
void checkMisses(const motion::SolvedScene& scene, const motion::Motion& motion,
                 const std::atomic<bool>* stop, std::vector<Finding>& findings);

/// The keys in which a remedy differs, such as `turnRate 400`.
Message describeRemedy(const MissileTuning& was, const MissileTuning& remedy, Naming naming = Naming::Keys);

} // namespace arcline::checks
