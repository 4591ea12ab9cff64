#pragma once

#include "motion/finish/finish.hpp"

namespace arcline::motion {

/// After its position is solved. Nothing changes for a track without modifiers.
void modifyTrajectory(Motion& motion, const Finishing& finishing);
/// After its rotation is.
void modifyPoser(Motion& motion);

} // namespace arcline::motion
