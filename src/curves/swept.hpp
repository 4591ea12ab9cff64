// When two balls that move in straight lines are in touch, however fast they pass.
#pragma once

#include "curves/vector.hpp"

#include <algorithm>
#include <optional>

namespace arcline::curves {

/// Shares of a move, from 0 to 1.
struct Shares {
    double from;
    double to;
};

/// The way from one body to the other changes evenly from `first` to `last`. Gives the part of that move in
/// which it is no longer than `reach`, the sum of their radii.
inline std::optional<Shares> sweptTouch(const Vec3& first, const Vec3& last, double reach) {
    const Vec3 move = last - first;
    const double squared = lengthSquared(move);
    const double nearest = squared > 0 ? -glm::dot(first, move) / squared : 0;
    const double room = reach * reach - lengthSquared(first + move * nearest);
    if (!(room >= 0)) return std::nullopt;
    const double half = squared > 0 ? std::sqrt(room / squared) : 1;
    if (nearest - half > 1 || nearest + half < 0) return std::nullopt;
    return Shares{std::max(nearest - half, 0.0), std::min(nearest + half, 1.0)};
}

} // namespace arcline::curves
