#pragma once

#include "curves/vector.hpp"

namespace arcline::curves {

inline Quat aboutAxis(const Vec3& unitAxis, double radians) {
    return {std::cos(radians / 2), unitAxis * std::sin(radians / 2)};
}

/// Degrees, composed as qY * qX * qZ.
Quat fromEuler(const Vec3& degrees);

/// Turns +Z to the unit vector `forward`, and +X as near to `right` as that allows.
Quat fromForwardAndRight(const Vec3& forward, const Vec3& right);

/// The same with the upright right vector, at a fraction of the cost. `forward` is not vertical.
inline Quat facingUpright(const Vec3& forward) {
    // Yaw, then pitch, each from its half angle: that of (x, y) lies along (r + x, y), and along (y, r - x).
    // The sum of the two, signed alike, never cancels.
    const double level = groundLength(forward);
    const Vec2 yaw(level + forward.z + std::abs(forward.x),
                   std::copysign(level - forward.z, forward.x) + forward.x);
    const Vec2 pitch(1 + level, -forward.y);
    const double scale = 1 / std::sqrt(glm::dot(yaw, yaw) * glm::dot(pitch, pitch));
    return Quat(yaw.x * pitch.x, yaw.x * pitch.y, yaw.y * pitch.x, -yaw.y * pitch.y) * scale;
}

/// The horizontal right vector of an upright object; `fallback` when it faces straight up or down.
inline Vec3 uprightRight(const Vec3& forward, const Vec3& fallback = unitX) {
    const double level = groundLength(forward);
    return level > 1e-12 ? Vec3(forward.z, 0, -forward.x) * (1 / level) : fallback;
}

/// `v` after the smallest rotation from one unit vector to another. A reversal turns about `v` itself.
Vec3 transport(const Vec3& v, const Vec3& from, const Vec3& to);

/// Radians from `a` to `b` about the unit vector `axis`, in [-pi, pi].
double signedAngle(const Vec3& a, const Vec3& b, const Vec3& axis);

/// From one direction to another: a tilt towards the unit vector `axis`, then a turn about it.
Quat turnWithoutRoll(const Vec3& from, const Vec3& to, const Vec3& axis);

/// Radians of the smallest rotation from one orientation to the other.
double angleBetween(const Quat& a, const Quat& b);

} // namespace arcline::curves
