#pragma once

#include "motion/core/motion.hpp"
#include "view/pen.hpp"

namespace arcline::view {

/// For a selected missile, at the playhead or the nearest end of its flight: the tightest turn that it can
/// make towards its target, and how near it has to come. Nothing for any other track.
void drawMissileGuides(Pen& pen, std::vector<Label>& labels, const motion::Motion& missile, double time,
                       Rgba color);

} // namespace arcline::view
