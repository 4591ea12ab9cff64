#pragma once

#include "motion/core/channels.hpp"
#include "motion/sequence/sequence.hpp"

namespace arcline::motion {

/// The channels and lens of the step being played. One that it lacks is held from the step before, or before
/// any has it, at its first value. `parts` has each step's, or null. Null if none has any.
std::shared_ptr<const Channels> sequenceChannels(std::shared_ptr<const SequenceTrajectory> trajectory,
                                                 std::vector<std::shared_ptr<const Channels>> parts,
                                                 bool flat);

} // namespace arcline::motion
