#pragma once

#include "curves/vector.hpp"

#include <glm/vec4.hpp>

#include <vector>

namespace arcline::clip {

/// A time this near a key is on it.
inline constexpr double slack = 1e-10;

/// Wide enough for any channel: a size uses one number, a position three, a rotation all four.
using Vec4 = glm::dvec4;

inline Vec4 numbersOf(const Quat& rotation) {
    return {rotation.x, rotation.y, rotation.z, rotation.w};
}
/// Normalised; no rotation for all zeros.
Quat rotationOf(const Vec4& numbers);

struct Key {
    double time = 0;
    Vec4 value{0};
    Vec4 in{0}; ///< Rates a second, just before and just after.
    Vec4 out{0};
};

/// Keys in order of time. Two at one time make a jump.
using Channel = std::vector<Key>;

struct Sample {
    Vec4 value{0};
    Vec4 rate{0};
};

/// The cubic Hermite between two keys at different times.
Sample hermite(const Key& from, const Key& to, double time);

/// `side` chooses between the two values of a jump, and the two rates of a corner. At the ends and beyond
/// them the value is the first or last key's. The channel is not empty.
Sample evaluate(const Channel& channel, double time, Side side = Side::After);

} // namespace arcline::clip
