// What the live classes accept from a game.
#pragma once

#include "curves/vector.hpp"

namespace arcline::motion {

/// Beyond this, in units or seconds, a number is as good as infinite: sums and squares of it might be.
inline constexpr double farthest = 1e15;

inline bool isUsable(double value) {
    return std::abs(value) <= farthest;
}
inline bool isUsable(const Vec3& value) {
    return isUsable(value.x) && isUsable(value.y) && isUsable(value.z);
}

} // namespace arcline::motion
