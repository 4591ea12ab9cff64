#pragma once

#include "document/model/model.hpp"

#include <cstdint>

namespace arcline::motion {

/// Output number `index` (from 0) of SplitMix64 for a seed, computed directly.
std::uint64_t splitMix64(std::uint64_t seed, std::uint64_t index);

/// Where a track's copies are, from their index alone. Copy 0 is never moved.
class Scatter {
public:
    /// A radius scatters evenly over a disc in `plane`, or through a ball without one.
    Scatter(const std::optional<doc::Copies>& copies, std::optional<doc::Plane> plane);

    doc::Vec3 formation(std::size_t copy) const;
    doc::Vec3 seeded(std::size_t copy) const;

private:
    doc::Copies copies_;
    std::optional<doc::Plane> plane_;
};

} // namespace arcline::motion
