// The way of shots that are missiles: each leaves along its heading, and chases the target on its own.
#pragma once

#include "motion/build/drafts.hpp"
#include "motion/emitter/pattern.hpp"

namespace arcline::motion {

/// Gives each of the pattern's shots its own shape, seconds and markers. A faster shot is a faster missile.
Expected<void> addChasedWay(Pattern& pattern, const doc::Track& emitter, const doc::Track& missile,
                            const Drafts& drafts);

class MissileTrajectory;
/// The flights of a missile track, or of an emitter's shots of one; else null.
const MissileTrajectory* anyChasesOf(const Motion& motion);

/// The track if it is a missile, or the missile that an emitter fires; else null.
const doc::Track* missileOf(const doc::Track& track, const doc::Document& document);

} // namespace arcline::motion
