#pragma once

#include "curves/vector.hpp"
#include "document/model/model.hpp"

#include <glm/mat4x4.hpp>

namespace arcline::importer {

/// An affine transform. Those of 2D files leave z alone.
using Placement = glm::dmat4;

/// From the images of the x and y axes and of the origin.
Placement planar(const Vec2& x, const Vec2& y, const Vec2& origin);
inline Placement shifting(const Vec2& by) {
    return planar({1, 0}, {0, 1}, by);
}
inline Placement scaling(const Vec2& by) {
    return planar({by.x, 0}, {0, by.y}, Vec2(0));
}
/// Drawings and 2D scenes have y pointing down.
inline const Placement yUpwards = scaling({1, -1});

bool mirrors(const Placement& placement);
/// Moves a path's points and handles, and rounds away the noise that this leaves in the last digits.
void place(doc::Path& path, const Placement& placement);

} // namespace arcline::importer
