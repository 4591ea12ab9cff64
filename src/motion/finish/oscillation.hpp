// The two shapes of a modifier, as functions of the number of cycles gone.
#pragma once

#include "motion/core/scatter.hpp"
#include "motion/core/trajectory.hpp"

#include <algorithm>
#include <array>

namespace arcline::motion {

/// The sine and the cosine of that many whole turns, within 1e-11. Less than half the cost of the library's,
/// which a pose would mostly be spent on: Taylor series of the half angle, doubled.
inline Vec2 sineAndCosine(double cycles) {
    constexpr double rounder = 0x1.8p52;
    const double half = pi * std::clamp(cycles - ((cycles + rounder) - rounder), -0.5, 0.5);
    const double square = half * half;
    const auto series = [square](const std::array<double, 8>& terms) {
        const double fourth = square * square;
        const auto pair = [&](std::size_t i) { return terms[i] + terms[i + 1] * square; };
        return pair(0) + fourth * pair(2) + fourth * fourth * (pair(4) + fourth * pair(6));
    };
    const double sine = half * series({1, -1.0 / 6, 1.0 / 120, -1.0 / 5040, 1.0 / 362'880, -1.0 / 39'916'800,
                                       1.0 / 6'227'020'800, -1.0 / 1'307'674'368'000});
    const double cosine =
        1 - square * series({1.0 / 2, -1.0 / 24, 1.0 / 720, -1.0 / 40'320, 1.0 / 3'628'800,
                             -1.0 / 479'001'600, 1.0 / 87'178'291'200, -1.0 / 20'922'789'888'000});
    return {2 * sine * cosine, cosine * cosine - sine * sine};
}

/// A cubic B-spline through seeded knots, so it stays within ±1 and its acceleration never jumps.
struct Noise {
    /// With this many it crosses zero about as often as a wave does.
    static constexpr int knotsInCycle = 4;

    std::uint64_t seed = 0;
    std::int64_t knotsInLap = 0; ///< It repeats after these, unless there are none.
    bool startsAtZero = false;

    /// With its rate for each cycle.
    State at(double cycles) const;
};

} // namespace arcline::motion
