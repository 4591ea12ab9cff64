#pragma once

#include "document/model/model.hpp"
#include "motion/core/copies.hpp"

#include <cstdint>

namespace arcline::motion {

/// Output number `index` (from 0) of SplitMix64 for a seed, computed directly.
inline std::uint64_t splitMix64(std::uint64_t seed, std::uint64_t index) {
    std::uint64_t z = seed + (index + 1) * 0x9E3779B97F4A7C15U;
    z = (z ^ z >> 30U) * 0xBF58476D1CE4E5B9U;
    z = (z ^ z >> 27U) * 0x94D049BB133111EBU;
    return z ^ z >> 31U;
}

/// Seeded offsets within a spread, from their index alone. The first is zero.
class Scatter {
public:
    /// A radius scatters evenly over a disc in `plane`, or through a ball without one.
    Scatter(const std::optional<doc::Copies>& copies, std::optional<doc::Plane> plane);

    doc::Vec3 seeded(std::size_t copy) const;

private:
    doc::Copies copies_;
    std::optional<doc::Plane> plane_;
};

/// What a track's `copies` ask for; null without them.
std::shared_ptr<const CopyLayout> layOut(const std::optional<doc::Copies>& copies,
                                         std::optional<doc::Plane> plane);

} // namespace arcline::motion
