#pragma once

#include "motion/core/motion.hpp"

#include <span>

namespace arcline::exchange {

/// `count` + 1 even scene times over a copy's first pass, both ends included.
std::vector<double> evenTimes(const motion::Motion& motion, int count, std::size_t copy = 0);

/// A computed number for a file or a report: to nine decimals, which hides rounding noise.
Json tidy(double value);
Json tidy(const Vec3& value);
/// The same as {"x", "y", "z"}, which Unity's JsonUtility reads as a Vector3.
Json tidyObject(const Vec3& value);

/// Fails if the `points` export of these tracks would be too large to be of use.
Expected<void> checkPointCount(std::span<const motion::Motion* const> motions);

} // namespace arcline::exchange
