#pragma once

#include "checks/sweep.hpp"
#include "checks/tally.hpp"
#include "scenery/placed.hpp"

namespace arcline::checks {

/// How far a body may sink into a mesh and still only touch it. Wider than for obstacles, since vertices are
/// floats and points placed on them are rounded.
inline constexpr double meshSkin = 0.01;

/// When a ball on the way collides with a mesh, which has no inside and is also the ground that tracks walk
/// on:
/// - its centre passes through a face, or sinks more than a step into a floor;
/// - it overlaps a wall or a ceiling, other than one that it starts or ends on;
/// - it grazes the ground, without starting, landing or ending on it.
std::vector<Stretch> meshOverlaps(std::span<const Hop> way, const scenery::Placed& mesh, double radius,
                                  const std::atomic<bool>* stop = nullptr);

} // namespace arcline::checks
