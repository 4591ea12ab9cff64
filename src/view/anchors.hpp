#pragma once

#include "view/layers.hpp"

namespace arcline::view {

/// Its emblem, its radius, and a line to the corner that it is pinned to.
void drawAnchor(Pen& pen, const editor::SolvedScene& scene, const motion::Motion& anchor, Rgba color);
/// A dashed line for each of a track's ties, in the colour of what it is tied to.
void drawTies(Pen& pen, const editor::SolvedScene& scene, const motion::Motion& motion, bool selected);

} // namespace arcline::view
