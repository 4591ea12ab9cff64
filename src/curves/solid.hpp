#pragma once

#include "curves/ballistic.hpp"

#include <optional>

namespace arcline::curves {

/// Motion under constant acceleration, from time 0.
struct Parabola {
    Vec3 start{0}, velocity{0}, acceleration{0};

    Vec3 position(double time) const { return start + time * (velocity + (time / 2) * acceleration); }
    Vec3 velocityAt(double time) const { return velocity + time * acceleration; }
    // NOLINTNEXTLINE(google-explicit-constructor): it is one, without drag.
    operator Ballistic() const { return {start, velocity, acceleration}; }
};

/// A convex shape.
struct Solid {
    enum class Shape { Sphere, Cylinder, Box };
    Shape shape = Shape::Sphere;
    Vec3 center{0};
    Vec3 halfSize{1}; ///< A sphere's or an upright cylinder's radius is x.
    Quat rotation = noRotation;

    struct Clearance {
        double distance; ///< Negative inside.
        Vec3 normal;     ///< Out of the nearest surface.
    };
    Clearance clearance(const Vec3& point) const;

    /// The first time in [from, to] at which a ball on that way touches the solid; `from` if it does
    /// already. Exact, so nothing is too fast or too thin.
    std::optional<double> firstContact(const Ballistic& way, double radius, double from, double to) const;
};

} // namespace arcline::curves
