// What the fitter is given: one quantity as a function of time.
#pragma once

#include "clip/channel.hpp"

#include <functional>

namespace arcline::clip {

struct Signal {
    std::function<Vec4(double)> value;
    /// Just after a time. Without it, rates come from differences.
    std::function<Vec4(double)> rate{};
    bool isRotation = false;
    double duration = 0;
    /// Times this near each other are one instant.
    double tick = 1e-9;
    /// Ascending times, from 0 to the duration, at which it may bend or jump. It may do so elsewhere too.
    std::vector<double> hints{};
    /// A corner at a hint gets a key, as it does anyway with a `rate`.
    bool keyed = false;

    /// A length; for rotations an angle in degrees.
    double difference(const Vec4& a, const Vec4& b) const { return sizeOf(glm::length(miss(a, b))); }
    /// The same in two steps: the difference of the numbers, and what its length means. `wanted` is a value
    /// of the signal, so a rotation has length 1.
    Vec4 miss(const Vec4& shown, const Vec4& wanted) const {
        if (!isRotation || shown == wanted) return shown - wanted;
        const double squared = glm::dot(shown, shown);
        return shown * std::copysign(1 / std::sqrt(squared + 1e-300), glm::dot(shown, wanted)) - wanted;
    }
    double sizeOf(double miss) const;
    /// `other`, or for a rotation whichever of its two spellings is nearer to `reference`.
    double signNear(const Vec4& other, const Vec4& reference) const;
    /// The limit of the rate from one side.
    Vec4 rateBeside(double time, Side side) const;
};

enum class Interpolation {
    Hermite,
    Linear, ///< Straight between keys, and spherically for rotations.
};

/// What a player shows between two keys.
Vec4 between(const Key& from, const Key& to, double time, Interpolation interpolation, bool isRotation);

/// The largest difference between two keys' curve and the signal: from 13 samples a piece if they show it to
/// be smooth, else from 49, with each high peak climbed.
double worstError(const Signal& signal, const Key& from, const Key& to, Interpolation interpolation);

} // namespace arcline::clip
