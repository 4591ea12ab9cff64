#pragma once

#include "ui/inspector/sections.hpp"

namespace arcline::ui {

/// A moving picture of each preset, which gives the emitter that pattern when it is clicked.
void patternTiles(const Inspected& inspected);

} // namespace arcline::ui
