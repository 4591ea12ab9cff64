// What the inspector says besides its rows: the usual next steps, and why a track has failed or misses.
#pragma once

#include "ui/inspector/sections.hpp"

namespace arcline::ui {

/// A line of buttons, for a path or a launch.
void nextSteps(const Inspected& inspected);
/// What its object is drawn as, and whether it has a cone of vision.
void standInRow(const Inspected& inspected);

/// Over the inspector's foot, so that no row moves when it comes or goes. After the last row.
void failureNotice(const Inspected& inspected);

} // namespace arcline::ui
