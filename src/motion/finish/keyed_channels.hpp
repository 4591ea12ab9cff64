#pragma once

#include "motion/core/motion.hpp"

namespace arcline::motion {

/// The track's own channels and lens, over those that the motion has already. Its own come first in the list,
/// in the document's order, and replace others of the same name.
std::shared_ptr<const Channels> layOwnChannels(const Motion& motion);

/// No channels, and the lens that these poses have.
std::shared_ptr<const Channels> lensOfPoses(std::shared_ptr<const Poser> poser);

} // namespace arcline::motion
