// What makes a build incremental.
#pragma once

#include "motion/build/allowance.hpp"
#include "motion/build/drafts.hpp"

namespace arcline::motion {

/// Finishes each draft whose track is the same object as in `previous`, was solved and not stale there, and
/// needs only drafts that are kept too. `scene` is the one being built.
void keepUnreached(std::vector<Draft>& drafts, const SolvedScene& scene, const SolvedScene& previous,
                   const doc::Dependencies& dependencies, const Allowance& allowance);

} // namespace arcline::motion
