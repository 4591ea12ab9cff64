#pragma once

#include "curves/roots.hpp"
#include "curves/solid.hpp"

#include <algorithm>

namespace arcline::curves {

/// Solid::firstContact for any convex shape that has a `clearance`.
template <class Convex>
std::optional<double> firstContact(const Convex& shape, const Parabola& way, double radius, double from,
                                   double to) {
    // A convex solid lies behind its nearest tangent plane, so going on to that plane never skips a contact,
    // and the steps converge as Newton's do.
    double time = from;
    for (int step = 0; step < 200 && time <= to; ++step) {
        const Vec3 point = way.position(time);
        const auto [distance, normal] = shape.clearance(point);
        const double gap = distance - radius;
        if (gap <= 1e-9 + 1e-14 * glm::length(point)) return time;
        const QuadraticRoots roots(glm::dot(normal, way.acceleration) / 2,
                                   glm::dot(normal, way.velocityAt(time)), gap);
        const auto* ahead = std::ranges::find_if(roots, [](double root) { return root > 0; });
        if (ahead == roots.end()) break;
        time += *ahead;
    }
    return std::nullopt;
}

} // namespace arcline::curves
