// A sequence's steps laid out in time, with every repeat written out.
#pragma once

#include "document/model/model.hpp"
#include "motion/core/clock.hpp"

#include <functional>

namespace arcline::motion {

/// One pass of a step's track, or its wait. Times are seconds into the sequence's pass.
struct Play {
    std::size_t step = 0;
    /// The step whose track it shows: for a wait the one before, or at the very beginning the one after.
    std::size_t shows = 0;
    double begins = 0;
    double ends = 0;
    double blend = 0;
    double speed = 1;     ///< Of the step that it shows.
    bool reverse = false; ///< The same.

    bool waits() const { return shows != step; }
};

/// The timing of the track that a step names.
using TimingOf = std::function<const Timing&(doc::Id)>;

/// The seconds of one pass as a step plays it: there and back for a ping-pong.
double playedLength(const Clock& part);
/// In the order of play, by the seconds since a step of that track began at a speed of 1.
std::vector<Marker> markersPassed(const Timing& part, bool reverse);

/// The sequence has a step with a track.
std::vector<Play> playsOf(const doc::Sequence& sequence, const TimingOf& timingOf);

/// The play with which later laps begin: the first of the earliest step named `loopFrom`, else 0. None if
/// no step has that name.
std::optional<std::size_t> firstLooped(const doc::Sequence& sequence, std::span<const Play> plays,
                                       const doc::Document& document);

/// With a marker for each play, those of the steps' tracks, and the sequence's own.
Timing sequenceTiming(const doc::Track& track, double anchor, std::span<const Play> plays, std::size_t looped,
                      const TimingOf& timingOf, const doc::Document& document);

} // namespace arcline::motion
