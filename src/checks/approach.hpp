// How near a launch comes to what it passes.
#pragma once

#include "motion/build/build.hpp"

namespace arcline::checks {

struct Approach {
    std::string name; ///< Of the obstacle or the scenery, as a finding has it.
    double gap = 0;   ///< From the body's surface. 0 or less for a collision.
    Vec3 body{0};     ///< The two points between which it is measured.
    Vec3 surface{0};
};

/// For each obstacle and solid mesh that a copy of a solved launch passes, or those of one name: the nearest
/// that it comes and goes again. So where it starts, bounces and ends does not count.
std::vector<Approach> approachesOf(const motion::SolvedScene& scene, const motion::Motion& launch,
                                   std::size_t copy, std::optional<std::string_view> only = {});

} // namespace arcline::checks
