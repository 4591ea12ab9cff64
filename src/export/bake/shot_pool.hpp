// An emitter's shots as the few nodes that can show them all, one flight after another.
#pragma once

#include "export/bake/timeline.hpp"

namespace arcline::exchange {

/// One firing of a shot, as far as it lies in the animation's range.
struct PooledFlight {
    std::size_t shot = 0;
    clip::TimeRange times; ///< Since the range began.
};

/// Gives a flight's keys, from the animation's beginning to the flight's end.
using BakeFlight = std::function<Actor(const PooledFlight&)>;

/// The motion is an emitter's. Incomplete if the budget runs out.
std::vector<Actor> poolShots(const motion::Motion& motion, clip::TimeRange range, const BakeFlight& bake,
                             clip::Budget& budget);

/// A pool's node's scale, which is 0 while it is hidden, for a format that cannot hide it otherwise.
clip::Channel scaleThatHides(const Actor& actor, double length);

} // namespace arcline::exchange
