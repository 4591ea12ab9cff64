// When a track that is fired from another sets off: once, or at each occurrence of a marker for ever.
//
// What recurs is played by a fixed set of copies, each of which is fired again after its `Clock::period`.
#pragma once

#include "motion/core/rhythm.hpp"

#include <functional>

namespace arcline::motion {

struct Firing {
    double time = 0;
    double period = 0;      ///< It comes again this often; 0 if never.
    std::size_t source = 0; ///< The copy that fires.
};

/// The first occurrences of a copy's marker, in order. One that does not happen stands for the end.
void addOccurrences(const Timing& source, std::size_t copy, std::string_view marker,
                    std::vector<Firing>& firings);

/// How many laps of a firing to write out as copies.
struct Laps {
    double entrance = 0; ///< These are played once.
    double looped = 1;

    double count() const { return entrance + looped; }
};

/// The fewest that let a flight of `seconds` end before its copy is needed again.
Laps lapsToOutlast(const Firing& firing, double seconds);
/// The same for flights that are solved beforehand, and so recur only with all that they `read`. If that
/// does not come round in ten minutes or `most` laps, those are what loops.
Laps lapsToRepeat(const Firing& firing, double seconds, const Rhythm& read, double most);
/// One firing for each lap. Fine for a firing that does not recur.
void addLaps(const Firing& firing, const Laps& laps, std::vector<Firing>& firings);

/// For a track whose flights are solved beforehand, and that has an `at`. `solve` gives the motion its
/// trajectory with those copies, or else its status: the track's own `copies` again for each firing. Fails it
/// if they are too many.
void solveForEachFiring(Motion& motion, const Site& from, const Site& target, std::optional<doc::Plane> plane,
                        const std::function<void(std::shared_ptr<const CopyLayout>)>& solve);

/// Of a place on one copy of its track, for which the first pass counts as an entrance if it is turned
/// otherwise.
Rhythm rhythmOfPlace(const Site& site, std::size_t copy = 0);

} // namespace arcline::motion
