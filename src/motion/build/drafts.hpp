// A scene while it is being built.
#pragma once

#include "document/model/dependencies.hpp"
#include "motion/build/build.hpp"
#include "motion/core/facing.hpp"

namespace arcline::motion {

class AgentStepping;

struct Draft {
    Motion motion; ///< If it is kept, this has only its track until `Drafts` hands it out.
    std::shared_ptr<const Motion> kept; ///< From the previous scene, if the change did not reach it.
    const Motion* earlier = nullptr;    ///< In the previous scene.
    Timing earlyTiming;                 ///< Of a track whose timing is known before its trajectory.
    std::size_t stagesDone = 0;

    const Timing& timing() const { return motion.trajectory ? motion.timing() : earlyTiming; }
    void fail(Status status) { motion.status = std::move(status); }
};

/// What solving one track may read of the others.
struct Drafts {
    std::vector<Draft>& all;  ///< In the order of the document's tracks.
    const SolvedScene& scene; ///< All but its motions.
    const BuildOptions& options;
    AgentStepping& agents;

    Draft& at(std::size_t index) const {
        Draft& draft = all[index];
        if (draft.kept && !draft.motion.trajectory) draft.motion = *draft.kept;
        return draft;
    }
    Draft& of(doc::Id id) const { return at(scene.indexOf(id)); }
    bool flat() const { return scene.document.plane == doc::Plane::XY; }

    Site siteOf(const doc::Place& place) const {
        if (!place.linked()) return {place.offset};
        const Motion& other = of(place.track).motion;
        return {place.offset, other.trajectory, place.offset == Vec3(0) ? nullptr : other.poser};
    }

    /// Null unless the place is on an anchor that has been solved.
    std::shared_ptr<const Anchor> anchorOf(const doc::Place* place) const {
        if (!place || !place->linked() || !of(place->track).motion.track->as<doc::Anchor>()) return nullptr;
        return of(place->track).motion.tiedEnds.from;
    }

    template <class Body>
    Facing facingOf(const Body& body) const {
        return {body.facing.mode, siteOf(body.facing.target), body.spin, flat()};
    }
};

} // namespace arcline::motion
