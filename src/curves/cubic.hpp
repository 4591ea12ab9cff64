#pragma once

#include "curves/vector.hpp"

#include <array>

namespace arcline::curves {

/// The four control points of a cubic Bezier.
using Bezier = std::array<Vec3, 4>;

/// The two halves of a Bezier cut at parameter `u`; together they have its shape.
std::array<Bezier, 2> split(const Bezier& bezier, double u);

/// One segment, a + b*u + c*u^2 + d*u^3 for u in [0, 1]. Every kind of curve reduces to these exactly.
struct Cubic {
    Vec3 a{0}, b{0}, c{0}, d{0};

    static Cubic line(const Vec3& from, const Vec3& to);
    static Cubic quadratic(const Vec3& from, const Vec3& control, const Vec3& to);
    /// From the ends and the derivatives there.
    static Cubic hermite(const Vec3& from, const Vec3& leaving, const Vec3& arriving, const Vec3& to);

    Vec3 position(double u) const { return (a + u * b) + (u * u) * (c + u * d); }
    Vec3 derivative(double u) const { return b + u * (2.0 * c + (3 * u) * d); }
    Vec3 secondDerivative(double u) const { return 2.0 * c + (6 * u) * d; }
    Bezier bezier() const;

    bool isPoint() const { return b == Vec3(0) && c == Vec3(0) && d == Vec3(0); }
    /// The unit direction of travel. Where the derivative vanishes, its limit from `side`.
    Vec3 direction(double u, Side side) const;
    /// Five-point Gauss-Legendre: exact to rounding only over a range in which the speed varies gently.
    double shortLength(double from, double to) const;

    bool operator==(const Cubic&) const = default;
};

} // namespace arcline::curves
