// The vector types, and the few operations on them that glm lacks.
#pragma once

#include <glm/common.hpp>
#include <glm/ext/quaternion_double.hpp>
#include <glm/geometric.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>

#include <cmath>
#include <limits>
#include <numbers>

namespace arcline {

using Vec2 = glm::dvec2;
using Vec3 = glm::dvec3;
using Quat = glm::dquat;

inline constexpr double pi = std::numbers::pi;
inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline const Vec3 unitX{1, 0, 0};
inline const Vec3 unitY{0, 1, 0};
inline const Vec3 unitZ{0, 0, 1};
inline const Quat noRotation{1, 0, 0, 0};

constexpr double toRadians(double degrees) {
    return degrees * (pi / 180);
}
constexpr double toDegrees(double radians) {
    return radians * (180 / pi);
}

inline double lengthSquared(const Vec3& v) {
    return glm::dot(v, v);
}
inline Vec3 onGround(const Vec3& v) {
    return {v.x, 0, v.z};
}
inline double groundLength(const Vec3& v) {
    return std::sqrt(v.x * v.x + v.z * v.z);
}
inline bool isFinite(const Vec3& v) {
    return std::isfinite(v.x + v.y + v.z);
}

/// The unit vector along `v`, or `fallback` when `v` has no direction.
inline Vec3 directionOr(const Vec3& v, const Vec3& fallback) {
    const double squared = lengthSquared(v);
    return squared > 1e-60 ? v * (1 / std::sqrt(squared)) : fallback;
}

/// Which limit is meant where a quantity jumps.
enum class Side { Before, After };
constexpr Side opposite(Side side) {
    return side == Side::Before ? Side::After : Side::Before;
}

} // namespace arcline
