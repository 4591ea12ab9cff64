// What can be taken hold of in a track's timeline row, and what moving it does.
#pragma once

#include "editor/session/session.hpp"

namespace arcline::editor {

struct TimeHandle {
    enum class Kind {
        Bar,
        Start,
        End,
        Arrival,   ///< `index` is the point.
        Departure, ///< The end of that point's wait.
        Marker,    ///< `index` is into the solved markers, built-in ones included.
        Block,     ///< `index` is a modifier that acts for a while, from `time`.
        BlockEnd,
        Step, ///< A block of a sequence, and then its grips. `index` is the step.
        StepEnd,
        StepRepeat,
        StepBlend,
    };
    Kind kind = Kind::Bar;
    Id track = Id::None;
    std::size_t index = 0;
    double time = 0;     ///< Scene time.
    bool own = true;     ///< An arrival that is pinned, or a marker that can be moved.
    std::string name{};  ///< What another track calls this instant: "start", "end" or the marker's name.
    bool raised = false; ///< On the thin bar above a sequence's blocks.

    bool isOnStep() const { return kind >= Kind::Step; }
    bool isOnBlock() const { return kind == Kind::Block || kind == Kind::BlockEnd; }
    bool isSame(const TimeHandle& other) const {
        return kind == other.kind && track == other.track && index == other.index;
    }
};

/// All but the bar itself. A path of very many points shows only its pinned arrivals and its waits.
std::vector<TimeHandle> timeHandlesOf(const motion::Motion& motion);

/// The modifier whose block lies over a scene time; of several, the last.
std::optional<TimeHandle> blockAt(const motion::Motion& motion, double time);

/// Any solved track that lasts.
bool canStretch(const motion::Motion& motion);

/// Moves a handle of `scene` to a scene time. A bar goes by its start, and an end stretches the track.
void moveTimeHandle(doc::Document& document, const SolvedScene& scene, const TimeHandle& timeHandle,
                    double time);

/// The index of a marker handle among its track's own markers.
std::size_t ownMarkerIndex(const doc::Track& track, const TimeHandle& timeHandle);

} // namespace arcline::editor
