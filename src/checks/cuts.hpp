// Which scene times of a track are looked at, and where among them its motion may change abruptly.
#pragma once

#include "motion/build/build.hpp"

#include <atomic>

namespace arcline::checks {

inline bool stopped(const std::atomic<bool>* stop) {
    return stop && stop->load(std::memory_order_relaxed);
}

/// A scene time at which the motion may stop being smooth.
struct Cut {
    double time = 0;
    /// A track begins, ends or is put back to its start here, so a sudden change is meant.
    bool intended = false;
};

/// Ascending from `from` to `to`, both included: those of a copy, and of the tracks that carry it or that it
/// looks at.
std::vector<Cut> cutsBetween(const motion::SolvedScene& scene, const motion::Motion& motion, std::size_t copy,
                             double from, double to);

/// A track that is looked at matters to the facing alone.
enum class Aspect { Position, Facing };

/// The cuts over all that a copy shows: its first pass, or more when other tracks move or turn it. Empty if
/// it is never visible.
std::vector<Cut> cutsWhileShown(const motion::SolvedScene& scene, const motion::Motion& motion,
                                std::size_t copy, Aspect aspect);

/// Whether every copy is copy 0 moved by a fixed offset and delayed.
bool copiesAreRigid(const motion::SolvedScene& scene, const motion::Motion& motion);

/// Whether it has a parent or looks at a place.
bool isSteered(const motion::SolvedScene& scene, const motion::Motion& motion);

/// Whether it goes in straight steps, sixty a second.
bool isStepped(const motion::SolvedScene& scene, const motion::Motion& motion);

} // namespace arcline::checks
