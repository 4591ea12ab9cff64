// A route's pieces. Each is a chord with a cubic bulge across it, so that its shape owes nothing to the
// track's timing, and its parameter is close to its distance.
#pragma once

#include "motion/core/trajectory.hpp"

namespace arcline::motion {

/// How far a stretch may be from the track.
inline constexpr double routeTolerance = 1e-5;

struct Stretch {
    Vec3 from{0};
    Vec3 chord{0};
    Vec3 bulge{0};
    Vec3 skew{0};

    Vec3 at(double u) const { return from + u * (chord + (1 - u) * (bulge + u * skew)); }
    Vec3 slope(double u) const { return chord + (1 - 2 * u) * bulge + u * (2 - 3 * u) * skew; }
    Vec3 bend(double u) const { return (2 - 6 * u) * skew - 2.0 * bulge; }
    double lengthTo(double u) const;
};

/// Of copy 0's first pass, in order. None has a length of 0. A jump is a straight one.
std::vector<Stretch> stretchesOf(const Trajectory& trajectory);

} // namespace arcline::motion
