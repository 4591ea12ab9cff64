#pragma once

#include "curves/vector.hpp"
#include "motion/launch/vertical.hpp"

#include <arcline/ballistics.hpp>

namespace arcline::motion {

struct Ends {
    Vec3 from;
    Vec3 to;
    double rise() const { return to.y - from.y; }
};

/// Where a shot would start and land for each flight time.
class Targeting {
public:
    Targeting() = default;
    Targeting(const Targeting&) = delete;
    Targeting& operator=(const Targeting&) = delete;
    virtual ~Targeting() = default;

    virtual Ends at(double duration) const = 0;
    /// Whether the ends depend on the flight time at all.
    virtual bool moves() const = 0;
};

/// arcline::solve with the ends taken from `targeting` instead of the shot.
Solution aim(const Shot& shot, const Targeting& targeting);

/// The flight with this vertical motion that joins the ends in `duration`.
Flight joinEnds(const Ends& ends, const Vertical& vertical, double duration, const Vec3& wind);

} // namespace arcline::motion
