#pragma once

#include "curves/cubic.hpp"

#include <span>
#include <vector>

namespace arcline::curves {

/// How far apart a Catmull-Rom curve's knots are: 1, the root of the distance, or the distance.
enum class Knots { Uniform, Centripetal, Chordal };

/// One segment between each two points, and one back to the first when `closed`. An open end uses its
/// mirrored neighbour; unless the knots are uniform, so does each side of a repeated point.
std::vector<Cubic> catmullRom(std::span<const Vec3> points, bool closed, Knots knots);

} // namespace arcline::curves
