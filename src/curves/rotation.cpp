#include "curves/rotation.hpp"

#include <glm/gtc/quaternion.hpp>

namespace arcline::curves {

Quat fromEuler(const Vec3& degrees) {
    return aboutAxis(unitY, toRadians(degrees.y)) * aboutAxis(unitX, toRadians(degrees.x)) *
           aboutAxis(unitZ, toRadians(degrees.z));
}

Quat fromForwardAndRight(const Vec3& forward, const Vec3& right) {
    Vec3 up = glm::cross(forward, right);
    if (lengthSquared(up) < 1e-18) up = glm::cross(forward, uprightRight(forward));
    up = glm::normalize(up);
    return glm::quat_cast(glm::dmat3(glm::cross(up, forward), up, forward));
}

Vec3 transport(const Vec3& v, const Vec3& from, const Vec3& to) {
    // For v at right angles to `from`, the rotation equals a reflection in the plane normal to the bisector.
    const Vec3 bisector = from + to;
    const double squared = lengthSquared(bisector);
    const Vec3 moved = squared < 1e-4 ? v : v - bisector * (2 * glm::dot(v, bisector) / squared);
    return directionOr(moved - to * glm::dot(moved, to), v);
}

double signedAngle(const Vec3& a, const Vec3& b, const Vec3& axis) {
    return std::atan2(glm::dot(glm::cross(a, b), axis), glm::dot(a, b));
}

double angleBetween(const Quat& a, const Quat& b) {
    const Quat turn = glm::conjugate(a) * b;
    return 2 * std::atan2(glm::length(Vec3(turn.x, turn.y, turn.z)), std::abs(turn.w));
}

Quat turnWithoutRoll(const Vec3& from, const Vec3& to, const Vec3& axis) {
    // By the half-angle formulas, from a cosine and a sine that share any positive factor.
    const auto about = [](const Vec3& pivot, double cosine, double sine) {
        const double length = std::sqrt(cosine * cosine + sine * sine);
        if (length == 0) return noRotation;
        const Vec2 half =
            glm::normalize(cosine >= 0 ? Vec2(length + cosine, sine)
                                       : Vec2(std::abs(sine), std::copysign(length - cosine, sine)));
        return Quat(half.x, pivot * half.y);
    };
    const Vec2 rise(glm::dot(from, axis), glm::dot(to, axis));
    const Vec3 levelFrom = from - axis * rise.x;
    const Vec3 levelTo = to - axis * rise.y;
    const Vec2 run(glm::length(levelFrom), glm::length(levelTo));
    const Vec3 heading = directionOr(run.x < 1e-4 ? levelTo : levelFrom, Vec3(0));
    if (heading == Vec3(0)) return noRotation;
    return about(axis, glm::dot(heading, levelTo), glm::dot(glm::cross(heading, levelTo), axis)) *
           about(glm::cross(heading, axis), run.x * run.y + rise.x * rise.y, run.x * rise.y - rise.x * run.y);
}

} // namespace arcline::curves
