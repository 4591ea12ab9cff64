// Height under a gravity that may change after the top. `fall` is the factor on it from then on.
#pragma once

#include <optional>

namespace arcline::motion {

struct Vertical {
    double upward = 0; ///< The velocity at time 0.
    double gravity = 0;
    double fall = 1;

    /// When the top is passed: 0 if it falls from the start, infinite if it never turns down.
    double topTime() const;
    double height(double time) const;
    double velocity(double time) const;
    /// When it is at a height on its way down, for gravity above 0.
    std::optional<double> timeDownTo(double rise) const;

    /// The motions that have risen by `rise` after `duration`.
    static Vertical withGravity(double gravity, double fall, double rise, double duration);
    static Vertical withUpward(double upward, double fall, double rise, double duration);
};

/// The flight time, under a gravity of 1, with a top that is `apex` above the higher end. It goes as one over
/// the root of gravity.
double unitApexTime(double apex, double fall, double rise);

} // namespace arcline::motion
