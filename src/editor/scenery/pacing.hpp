// Gives a new path the pace of the person or the car that it is drawn as.
#pragma once

#include "editor/session/session.hpp"

#include <map>

namespace arcline::editor {

/// A document cannot say whether its 5 seconds were chosen, so this follows the session to know.
class Pacing {
public:
    /// Once a frame.
    void watch(const Session& session);

    /// Call it before the track gets the shape. False, and nothing changes, unless that shape has a pace and
    /// the track is a path that was made since the document opened and never timed by hand.
    bool pace(doc::Track& track, doc::Prop shape, const doc::Document& document) const;

private:
    bool isNew(Id track) const { return !std::ranges::binary_search(opened_, track); }

    std::weak_ptr<const SolvedScene> seen_;
    std::vector<Id> opened_;            // Sorted.
    std::map<Id, std::size_t> timedAt_; // The undo step in which each new path was first timed.
};

/// What to say once a track has been given that shape's pace.
Message describePace(doc::Prop shape, const doc::Document& document);

} // namespace arcline::editor
