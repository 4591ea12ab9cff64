// Which way an agent faces. `sideOn` means a game in the XY plane.
#pragma once

#include "curves/rotation.hpp"

#include <arcline/agent.hpp>

namespace arcline::motion {

inline Vec3 firstDirection(const AgentBody& body) {
    const double angle = toRadians(body.flatHeading.value_or(body.heading));
    return body.flatHeading ? Vec3(std::cos(angle), std::sin(angle), 0)
                            : Vec3(std::sin(angle), 0, std::cos(angle));
}

/// Closes a share of the angle between two unit vectors. An about-turn goes to the right.
inline Vec3 turnTowards(const Vec3& from, const Vec3& to, double share, bool sideOn) {
    const double cosine = glm::dot(from, to);
    const Vec3 across = to - from * cosine;
    const double sine = glm::length(across);
    if (sine < 1e-12 && cosine > 0) return to;
    const Vec3 side =
        sine < 1e-12 ? directionOr(glm::cross(sideOn ? unitZ : unitY, from), unitX) : across / sine;
    const double angle = share * std::atan2(sine, cosine);
    return glm::normalize(from * std::cos(angle) + side * std::sin(angle));
}

/// Upright; side-on, about Z alone with +X as the front.
inline Quat rotationFacing(const Vec3& forward, bool sideOn) {
    if (sideOn) return curves::aboutAxis(unitZ, std::atan2(forward.y, forward.x));
    return groundLength(forward) > 1e-9 ? curves::facingUpright(forward)
                                        : curves::fromForwardAndRight(forward, unitX);
}

} // namespace arcline::motion
