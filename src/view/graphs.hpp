#pragma once

#include "motion/motion.hpp"

#include <array>

namespace arcline::view {

enum class Quantity { Speed, Height, Acceleration, Size };
/// A camera shows its size in place of its height.
std::array<Quantity, 3> quantitiesOf(const motion::Motion& motion);

/// Acceleration is its size within a smooth piece; a corner's jump in velocity does not show in it.
double measure(const motion::Motion& motion, Quantity quantity, double sceneTime);

/// A quantity at even times, with its range over the track's first pass to draw it in.
struct Graph {
    std::vector<double> values;
    double lowest = 0;
    double highest = 0;

    static Graph of(const motion::Motion& motion, Quantity quantity, double from, double to, int steps);
};

} // namespace arcline::view
