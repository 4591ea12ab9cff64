#pragma once

#include "curves/solid.hpp"

namespace arcline::checks {

/// A box along the axes; empty to begin with.
struct Bounds {
    Vec3 low{infinity};
    Vec3 high{-infinity};

    static Bounds of(const curves::Solid& solid);
    bool empty() const { return low.x > high.x; }
    void add(const Vec3& point) { *this = {glm::min(low, point), glm::max(high, point)}; }
    void add(const Bounds& other) { *this = {glm::min(low, other.low), glm::max(high, other.high)}; }
    Bounds moved(const Vec3& by) const { return {low + by, high + by}; }
    Bounds grown(double margin) const { return {low - margin, high + margin}; }
    bool meets(const Bounds& other) const {
        return low.x <= other.high.x && low.y <= other.high.y && low.z <= other.high.z &&
               other.low.x <= high.x && other.low.y <= high.y && other.low.z <= high.z;
    }
};

} // namespace arcline::checks
