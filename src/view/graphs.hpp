#pragma once

#include "motion/build/build.hpp"

#include <array>

namespace arcline::view {

enum class Quantity { Speed, Height, Acceleration, Size };
/// A camera shows its size in place of its height.
std::array<Quantity, 3> quantitiesOf(const motion::Motion& motion);

/// Acceleration is its size within a smooth piece. `jumpsOf` has what lies between the pieces.
double measure(const motion::Motion& motion, Quantity quantity, double sceneTime);

/// A change of velocity that takes no time, as at a corner, a bounce or an instant stop.
struct Jump {
    double time = 0;
    double change = 0;     ///< The length of the difference.
    bool intended = false; ///< The track begins, ends or starts over there.
};
/// Those between two scene times at which the object is shown, in order.
std::vector<Jump> jumpsOf(const motion::SolvedScene& scene, const motion::Motion& motion, double from,
                          double to);

/// A quantity at even times, with its range over the track's first pass to draw it in.
struct Graph {
    std::vector<double> values;
    double lowest = 0;
    double highest = 0;
    double peak = -infinity; ///< The greatest value. The range also holds 0.

    static Graph of(const motion::Motion& motion, Quantity quantity, double from, double to, int steps);
};

} // namespace arcline::view
