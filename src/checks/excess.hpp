#pragma once

#include "checks/cuts.hpp"
#include "checks/tally.hpp"

#include <span>

namespace arcline::checks {

/// Each is the rate of something: position, velocity, and the direction faced (in degrees).
enum class Quantity { Speed, Acceleration, TurnRate };

struct Limit {
    Quantity quantity;
    double value;
};

/// The stretches, between the first cut and the last and at a loop's seam, in which a copy is over a limit.
/// Gives up after the beginning of the first if `tally` will only count this copy.
std::vector<Stretch> findExcess(const motion::SolvedScene& scene, const motion::Motion& motion,
                                std::size_t copy, std::span<const Cut> cuts, const Limit& limit,
                                const Tally& tally, const std::atomic<bool>* stop);

} // namespace arcline::checks
