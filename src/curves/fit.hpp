// Fitting cubic Beziers to a run of points.
#pragma once

#include "curves/cubic.hpp"

#include <optional>
#include <span>
#include <vector>

namespace arcline::curves {

struct CubicFit {
    Bezier bezier{};
    double error =
        0; ///< The farthest that the curve and the polyline through the points get from each other.
};

/// The one cubic from the first point to the last that passes nearest to those between, in order.
/// `leaving` and `arriving` are unit directions of travel; where there is none, the fit chooses it.
CubicFit fitCubic(std::span<const Vec3> points, const std::optional<Vec3>& leaving,
                  const std::optional<Vec3>& arriving);

struct FittedSegment {
    Bezier bezier{};
    double end = 0;          ///< Where on the polyline: 2.5 is halfway from its point 2 to its point 3.
    bool endsSmooth = false; ///< The next segment leaves in the direction in which this one arrives.
};

/// Few joined cubics that stay within `tolerance` of a polyline. Turns that are sharp at that scale stay
/// corners. Empty if the polyline has no length.
std::vector<FittedSegment> fitCubics(std::span<const Vec3> polyline, double tolerance);

/// The distance from a point to the straight piece between two others.
double distanceToChord(const Vec3& point, const Vec3& from, const Vec3& to);

/// The highest index in (`from`, `last`] that `holds`, by doubling and then bisecting. The one after `from`
/// is taken to hold.
template <class Predicate>
std::size_t farthestReach(std::size_t from, std::size_t last, Predicate holds) {
    std::size_t good = from + 1;
    std::size_t bad = last + 1;
    while (good + 1 < bad) {
        const std::size_t doubled = 2 * good - from;
        const std::size_t tried = bad <= last ? (good + bad) / 2 : doubled < last ? doubled : last;
        (holds(tried) ? good : bad) = tried;
    }
    return good;
}

} // namespace arcline::curves
