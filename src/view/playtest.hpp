#pragma once

#include "view/layers.hpp"

namespace arcline::view {

/// The hero, the live shots and the flashes of hits. After a run, its way and where it was hit.
void drawPlaytest(Pen& pen, const editor::Editor& editor);

} // namespace arcline::view
