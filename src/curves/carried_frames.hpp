#pragma once

#include "curves/spline.hpp"

#include <vector>

namespace arcline::curves {

/// A rotation-minimising frame along a spline, upright at its start. On a closed spline the twist left over
/// after a lap is taken out evenly along the way.
class CarriedFrames {
public:
    CarriedFrames(const Spline& spline, bool closed);

    /// `direction` is the spline's own at `parameter`, on `side`.
    Vec3 right(double parameter, Side side, const Vec3& direction) const;
    /// For an object that strays from the spline, heading `forward` where the frame has `right` and
    /// `direction`.
    static Vec3 rightBeside(const Vec3& right, const Vec3& direction, const Vec3& forward);

    static bool alwaysUpright() { return false; }

private:
    struct Key {
        double parameter;
        Vec3 direction;
        Vec3 up;
        double twist = 0; // Radians about the direction.
    };
    void addKey(double parameter, const Vec3& direction, double twist);
    void addKeys(const Cubic& segment, double offset, double from, double to, const Vec3& last, int depth);

    std::vector<Key> keys_;
};

} // namespace arcline::curves
