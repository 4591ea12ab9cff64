#pragma once

#include "motion/motion.hpp"

#include <array>

namespace arcline::view {

enum class Quantity { Speed, Height, Acceleration };
inline constexpr std::array allQuantities{Quantity::Speed, Quantity::Height, Quantity::Acceleration};

/// Acceleration is its size within a smooth piece; a corner's jump in velocity does not show in it.
double measure(const motion::Motion& motion, Quantity quantity, double sceneTime);

/// A quantity at even times, with a range to draw it in.
struct Graph {
    std::vector<double> values;
    double lowest = 0;
    double highest = 0;

    static Graph of(const motion::Motion& motion, Quantity quantity, double from, double to, int steps);
};

} // namespace arcline::view
