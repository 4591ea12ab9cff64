#pragma once

#include "motion/core/motion.hpp"

namespace arcline::motion {

/// Times into a copy's pass, ascending from 0 to its duration, between which a channel is one smooth piece.
/// They include `others`.
std::vector<double> channelBreaks(const Motion& motion, std::size_t copy, std::size_t channel,
                                  std::vector<double> others = {});

/// The same for the whole pose: its trajectory, and the channels that act.
std::vector<double> poseBreaks(const Motion& motion, std::size_t copy);

} // namespace arcline::motion
