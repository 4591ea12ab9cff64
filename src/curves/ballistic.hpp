// Free flight: a constant acceleration, less a drag in proportion to the velocity.
#pragma once

#include "curves/vector.hpp"

#include <array>

namespace arcline::curves {

/// What some time under drag makes of a velocity and of an acceleration.
struct Decay {
    double coasted; ///< The distance for each unit of velocity: t without drag.
    double pushed;  ///< The distance for each unit of acceleration: t^2 / 2 without drag.
    double kept;    ///< The share of the velocity that is left.

    static Decay after(double time, double drag) {
        return drag == 0 ? Decay{time, time * time / 2, 1} : dragged(time, drag);
    }

private:
    static Decay dragged(double time, double drag);
};

/// Motion from time 0. Without drag it is a parabola.
struct Ballistic {
    Vec3 start{0}, velocity{0}, acceleration{0};
    double drag = 0;

    Vec3 position(double time) const {
        const Decay decay = Decay::after(time, drag);
        return start + decay.coasted * velocity + decay.pushed * acceleration;
    }
    Vec3 velocityAt(double time) const {
        const Decay decay = Decay::after(time, drag);
        return decay.kept * velocity + decay.coasted * acceleration;
    }
    /// The same motion, with its time 0 at `time`.
    Ballistic from(double time) const { return {position(time), velocityAt(time), acceleration, drag}; }
    /// The ends of a part, and between them the point where their tangents meet. It lies within that
    /// triangle.
    std::array<Vec3, 3> hull(double begins, double ends) const;
    /// Along the way, up to a time.
    double length(double time) const;
};

} // namespace arcline::curves
