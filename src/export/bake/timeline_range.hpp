// Which scene times an animation covers, and whether it may loop. Both follow from how the tracks are put
// together, never from samples.
#pragma once

#include "export/bake/motion_span.hpp"
#include "motion/core/rhythm.hpp"

namespace arcline::exchange {

/// From 0, or an earlier marker, until all have made one pass and passed their markers.
clip::TimeRange defaultRangeOf(std::span<const motion::Motion* const> motions);

/// The seconds since the range began outside which a copy does not move, turn, appear or vanish.
clip::TimeRange activeTimesOf(const motion::Motion& motion, std::size_t copy, const clip::TimeRange& range);

/// Whether and when a scene comes round to what it was at the time `from`.
class Recurrence {
public:
    Recurrence(std::span<const motion::Motion* const> motions, double from);

    /// Whether all but the objects' own spins come round after this long.
    bool comesRound(double seconds) const;
    /// The track whose spin is furthest from a whole number of turns by then; null if none is off.
    const motion::Motion* brokenSpin(double seconds) const;
    /// Of the lengths between these that come round, the first that leaves spins least off. Else `shortest`.
    double bestLength(double shortest, double longest) const;

private:
    struct Spin {
        const motion::Motion* motion;
        double rate; ///< Degrees a second, about one axis.
        double degreesOff(double seconds) const;
    };
    const Spin* worstSpin(double seconds) const;

    double from_;
    bool loops_ = false;
    bool happensOnce_ = false; // Some marker from `from_` on never comes again.
    motion::Rhythm rhythm_;    // But for the spins' periods.
    std::vector<Spin> spins_;
};

} // namespace arcline::exchange
