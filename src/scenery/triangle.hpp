#pragma once

#include "curves/solid.hpp"

#include <array>

namespace arcline::scenery {

struct Triangle {
    std::array<Vec3, 3> corners;
    Vec3 normal; ///< Of unit length, out of its front.

    /// None if it has no area. The front is where the corners run anticlockwise in right-handed axes.
    static std::optional<Triangle> of(const Vec3& a, const Vec3& b, const Vec3& c);

    /// How far in front of its plane a point is.
    double side(const Vec3& point) const { return glm::dot(point - corners[0], normal); }
    /// From either side, so never negative.
    curves::Solid::Clearance clearance(const Vec3& point) const;
};

} // namespace arcline::scenery
