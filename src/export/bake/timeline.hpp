// A scene as one animation, for formats whose engines play it with no code of ours.
#pragma once

#include "export/bake/actor_channels.hpp"
#include "export/bake/engine_keys.hpp"
#include "export/exporters.hpp"

namespace arcline::exchange {

struct ActorMarker : Marker {
    std::size_t copy = 0; ///< That passes it.
};

/// One copy of a track, or one node of an emitter's pool, in the job's axes. Times are seconds since the
/// range began.
struct Actor {
    const motion::Motion* motion = nullptr;
    std::size_t copy = 0;
    std::string name{};
    clip::Channel position{};
    clip::Channel rotation{};
    clip::Channel scale{}; ///< Empty when it is always 1.
    std::vector<double> hidden{};
    std::vector<ActorMarker> markers{};
    std::optional<ActorLens> lens{};
    std::vector<clip::CustomChannel> channels{}; ///< Their keys are linear, whatever the others' are.
    std::vector<std::size_t> shots{};            ///< The copies that a node of a pool shows, in turn.

    /// An anchor that stays as it is. It is left out of the animation, so that a game may move its node.
    bool standsStill() const;
};

struct Timeline {
    std::vector<Actor> actors;
    double length = 0;
    bool loops = false; ///< Played again and again, it goes where the scene goes.
};

/// Also gives `exported` its key count, errors and warnings.
Timeline bakeTimeline(Job& job, clip::Interpolation interpolation, Exported& exported);

/// Warns if single precision took the measured error past the tolerance.
void warnOfPrecision(const Job& job, Exported& exported);

} // namespace arcline::exchange
