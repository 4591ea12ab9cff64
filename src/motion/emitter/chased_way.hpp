// The way of shots that are missiles: each leaves along its heading, and chases the target on its own.
#pragma once

#include "motion/build/drafts.hpp"
#include "motion/emitter/pattern.hpp"

namespace arcline::motion {

/// Gives each of the pattern's shots its own shape, seconds and markers. A faster shot is a faster missile.
Expected<void> addChasedWay(Pattern& pattern, const doc::Track& emitter, const doc::Track& missile,
                            const Drafts& drafts);

} // namespace arcline::motion
