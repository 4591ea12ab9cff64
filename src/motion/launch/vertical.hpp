// Height under drag and a gravity that may change after the top.
#pragma once

#include <optional>

namespace arcline::motion {

struct Vertical {
    double upward = 0; ///< The velocity at time 0.
    double gravity = 0;
    double fall = 1; ///< The factor on gravity from the top on.
    double drag = 0;

    /// When the top is passed: 0 if it falls from the start, infinite if it never turns down.
    double topTime() const;
    double height(double time) const;
    double velocity(double time) const;

    // These three are for gravity above 0.
    /// When it is at a height on its way down.
    std::optional<double> timeDownTo(double rise) const;
    /// The upward velocity whose top is at that height.
    double upwardToReach(double top) const;
    /// The flight time with a top that is `apex` above the higher end, whatever `upward` is.
    double timeOver(double apex, double rise) const;

    /// The same motion with what is named changed, so that it has risen by `rise` after `duration`.
    Vertical solvedForUpward(double rise, double duration) const;
    Vertical solvedForGravity(double rise, double duration) const;
    Vertical solvedForBoth(double apex, double rise, double duration) const;
};

} // namespace arcline::motion
