#pragma once

#include "motion/core/ease.hpp"

#include <span>
#include <vector>

namespace arcline::motion {

/// What keeps a driven object from going faster.
enum class Limit { None, TopSpeed, Acceleration, Braking, Cornering, PointCap };

/// A stretch of even acceleration, over which the square of the speed is linear in distance. One of no length
/// is a limit that holds at a single spot.
struct Ramp {
    double from = 0;
    double to = 0;
    double first = 0; ///< The square of the speed at `from`.
    double last = 0;
    Limit limit = Limit::None;

    double squareAt(double distance) const {
        return to > from ? std::lerp(first, last, (distance - from) / (to - from)) : last;
    }
};

/// Distance over the time spent moving, waits left out.
class SpeedProfile {
public:
    /// There is at least one ramp, and each begins where the one before ends.
    explicit SpeedProfile(std::vector<Ramp> ramps);

    std::span<const Ramp> ramps() const { return ramps_; }
    /// When a ramp begins; for one past the last, the time of them all.
    double timeOf(std::size_t ramp) const { return times_[ramp]; }

    /// The distance and the speed.
    Progress at(double time, Side side) const;
    double timeAt(double distance) const;
    double speedAt(double distance, Side side) const;

private:
    std::size_t rampAt(double distance, Side side) const;

    std::vector<Ramp> ramps_;
    std::vector<double> times_;
};

} // namespace arcline::motion
