#pragma once

#include "curves/spline.hpp"

#include <vector>

namespace arcline::curves {

/// A horizontal right vector along a spline that jumps only where the direction does. Away from the
/// vertical it is the upright one or its opposite; the stretches near the vertical are found once, here.
class LevelFrames {
public:
    LevelFrames(const Spline& spline, bool closed);

    /// `direction` is the spline's own at `parameter`, on `side`.
    Vec3 right(double parameter, Side side, const Vec3& direction) const;
    /// For an object that strays from the spline, heading `forward` where the frame has `right` and
    /// `direction`.
    Vec3 rightBeside(const Vec3& right, const Vec3& direction, const Vec3& forward) const;

    /// The spline never passes the vertical.
    bool alwaysUpright() const { return passages_.empty(); }

    /// A stretch across which the right vector is blended, or a corner (of no extent) that rights the object.
    struct Passage {
        double from = 0;
        double to = 0;
        Vec3 entry = unitX;
        double twist = 0;      ///< Radians about Y from entry to exit.
        bool inverted = false; ///< After it.
    };

private:
    std::vector<Passage> passages_;
};

} // namespace arcline::curves
