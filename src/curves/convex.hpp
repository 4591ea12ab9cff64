#pragma once

#include "curves/roots.hpp"
#include "curves/solid.hpp"

#include <algorithm>

namespace arcline::curves {

/// Solid::firstContact for any convex shape that has a `clearance`.
template <class Convex>
std::optional<double> firstContact(const Convex& shape, const Ballistic& way, double radius, double from,
                                   double to) {
    // A convex solid lies behind its nearest tangent plane, so going on to that plane never skips a contact,
    // and the steps converge as Newton's do.
    double time = from;
    for (int step = 0; step < 200 && time <= to; ++step) {
        const Vec3 point = way.position(time);
        const auto [distance, normal] = shape.clearance(point);
        const double gap = distance - radius;
        if (gap <= 1e-9 + 1e-14 * glm::length(point)) return time;
        const double leaving = glm::dot(normal, way.velocityAt(time));
        const double pull = glm::dot(normal, way.acceleration);
        if (leaving >= 0 && pull >= 0) break;
        // Under drag the acceleration fades. So all of one towards the plane counts, and none of one away.
        const double bend = way.drag == 0 ? pull : std::min(pull - way.drag * leaving, 0.0);
        const QuadraticRoots roots(bend / 2, leaving, gap);
        const auto* ahead = std::ranges::find_if(roots, [](double root) { return root > 0; });
        if (ahead == roots.end()) break;
        time += *ahead;
    }
    return std::nullopt;
}

} // namespace arcline::curves
