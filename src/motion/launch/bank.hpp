// Finds the aim with which a launch comes off a wall and ends on its goal.
#pragma once

#include "motion/launch/launch.hpp"

namespace arcline::motion {

struct BankShot {
    Shot shot; ///< Its `to` is the goal.
    const doc::Track& track;
    std::size_t copy;
    const SolvedScene& scene;
};

/// Tries `guess` first, a place to aim at, and then headings ever farther from the launch's `bank`.
std::optional<FlightPath> bank(const BankShot& shot, const std::optional<Vec3>& guess);

} // namespace arcline::motion
