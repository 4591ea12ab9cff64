// What the speed graph shows of a path besides its curve.
#pragma once

#include "motion/path/schedule.hpp"
#include "ui/timeline/canvas.hpp"

namespace arcline::ui {

/// Those of the selected track, if it has a drive.
const std::vector<motion::LimitSpan>& selectedLimits(const editor::Editor& editor);
/// The colour of the limit that holds at a scene time, or `otherwise`.
Rgba limitColorAt(const std::vector<motion::LimitSpan>& limits, const motion::Clock& clock, double time,
                  Rgba otherwise);
/// The points' handles, and the names of the limits along the foot of the graph at `floor`.
void paintSpeedDots(const Canvas& canvas, const motion::Motion& motion, double floor, Rgba color);

} // namespace arcline::ui
