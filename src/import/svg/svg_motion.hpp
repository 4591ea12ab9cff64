// The ways in which an SVG element can travel: animateMotion, an animated translation, and CSS's offset-path.
#pragma once

#include "import/svg/outline.hpp"
#include "import/svg/svg_style.hpp"

namespace arcline::importer {

/// A timed path, in the coordinates of the element's parent.
struct Journey {
    doc::Path path;
    double start = 0;
};

/// Whether an animation element is one that `followAnimation` reads.
bool isTravel(pugi::xml_node animation);
/// `route` holds the shape that its `mpath` names, if any. Gives one journey for each sub-path, and reports
/// what is lost.
std::vector<Journey> followAnimation(Job& job, pugi::xml_node animation, Outline route);
/// Along the `route` that the element's `offset-path` gives, timed by its `animation`.
std::vector<Journey> followOffsetPath(Job& job, const Style& style, Outline route);

} // namespace arcline::importer
