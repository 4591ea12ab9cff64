#pragma once

#include "motion/core/channels.hpp"
#include "motion/instance/instance.hpp"

namespace arcline::motion {

/// The source's channels and lens as an instance plays them, with `rotation` mirrored if it is. Null for
/// null.
std::shared_ptr<const Channels> replayChannels(std::shared_ptr<const InstanceTrajectory> trajectory,
                                               std::shared_ptr<const Channels> source);

} // namespace arcline::motion
