// What the channels `opacity` and `color` make of an object.
#pragma once

#include "motion/core/motion.hpp"
#include "view/pen.hpp"

namespace arcline::view {

struct Look {
    std::optional<Vec3> color{}; ///< From 0 to 1.
    double opacity = 1;

    static Look of(const motion::Motion& motion, double time, std::size_t copy);
    /// For the default object, whose track's colour gives way to the channel's.
    Rgba on(Rgba plain) const;
};

} // namespace arcline::view
