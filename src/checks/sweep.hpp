// Any track's motion as parabolas in time, for which contact and length have exact answers.
#pragma once

#include "checks/bounds.hpp"
#include "checks/cuts.hpp"

#include <algorithm>
#include <array>
#include <atomic>
#include <span>

namespace arcline::checks {

/// Motion between two scene times. The parabola's own time is 0 at `begins`.
struct Hop {
    double begins = 0;
    double ends = 0;
    curves::Parabola way;

    double seconds() const { return ends - begins; }
    /// The Bezier control points of a part, in the parabola's time. The part lies within their triangle.
    std::array<Vec3, 3> hull(double from, double to) const {
        const Vec3 first = way.position(from);
        return {first, first + way.velocityAt(from) * ((to - from) / 2), way.position(to)};
    }
    Bounds bounds() const;
};

/// The first that ends at or after that time, else the last.
inline const Hop& hopAt(std::span<const Hop> hops, double time) {
    return *std::partition_point(hops.begin(), hops.end() - 1,
                                 [&](const Hop& hop) { return hop.ends < time; });
}

/// A copy's way from the first cut to the last, in order. A launch without drag gives its own parabolas; any
/// other track is halved until they fit within `tolerance`. A jump leaves a gap, since nothing in between is
/// visited. With `regions`, the fit is that close only where the way comes near one of them.
std::vector<Hop> sweep(const motion::Motion& motion, std::size_t copy, std::span<const Cut> cuts,
                       double tolerance, const std::atomic<bool>* stop = nullptr,
                       std::span<const Bounds> regions = {});

} // namespace arcline::checks
