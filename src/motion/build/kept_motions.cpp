#include "motion/build/kept_motions.hpp"

#include "document/model/agent_groups.hpp"

#include <algorithm>
#include <utility>

namespace arcline::motion {
namespace {

// Which of the things that a track may meet, other than tracks, are as they were.
struct Unchanged {
    bool obstacles, gravity, scenery;

    Unchanged(const SolvedScene& was, const SolvedScene& now)
        : obstacles(was.document.obstacles == now.document.obstacles),
          gravity(was.document.gravity() == now.document.gravity()),
          scenery(was.meshes == now.meshes && was.document.handedness == now.document.handedness &&
                  was.document.scenery == now.document.scenery) {}

    bool covers(const doc::Track& track) const {
        if (obstacles && gravity && scenery) return true;
        const doc::Launch* launch = track.as<doc::Launch>();
        const doc::Traits traits = track.traits();
        return (obstacles || !traits.meetsObstacles) && (scenery || !traits.meetsScenery) &&
               (gravity || !launch || !launch->usesDocumentGravity());
    }
};

// An agent that separates may have seen any other, also one that is gone or that it no longer reads.
bool dropSeparating(std::vector<Draft>& drafts, const SolvedScene& scene, const SolvedScene& previous) {
    const auto wasLost = [&](const auto& earlier) {
        if (!std::holds_alternative<doc::Agent>(earlier->body)) return false;
        const auto index = scene.findIndex(earlier->id);
        return !index || !drafts[*index].kept;
    };
    if (std::ranges::none_of(previous.document.tracks, wasLost)) return false;
    bool dropped = false;
    for (Draft& draft : drafts) {
        if (doc::separates(*draft.motion.track) && std::exchange(draft.kept, nullptr)) dropped = true;
    }
    return dropped;
}

} // namespace

void keepUnreached(std::vector<Draft>& drafts, const SolvedScene& scene, const SolvedScene& previous,
                   const doc::Dependencies& dependencies, const Allowance& allowance) {
    const bool comparable = previous.document.plane == scene.document.plane && !dependencies.fault();
    const Unchanged unchanged(previous, scene);
    for (std::size_t i = 0; i < drafts.size(); ++i) {
        Draft& draft = drafts[i];
        const bool unmoved = i < previous.motions.size() && previous.document.tracks[i] == draft.motion.track;
        const std::optional<std::size_t> was = unmoved ? i : previous.findIndex(draft.motion.track->id);
        if (!was) continue;
        const std::shared_ptr<const Motion>& earlier = previous.motions[*was];
        draft.earlier = earlier.get();
        if (comparable && earlier->track == draft.motion.track && earlier->status.solved() &&
            !earlier->stale && unchanged.covers(*earlier->track) && allowance.check(i))
            draft.kept = earlier;
    }
    // Tracks may need each other, so one pass in order is not always enough.
    for (bool changed = true; std::exchange(changed, false);) {
        changed = dropSeparating(drafts, scene, previous);
        for (const doc::Task& task : dependencies.order()) {
            const auto isNew = [&](const doc::Task& needed) { return !drafts[needed.track].kept; };
            if (!drafts[task.track].kept || std::ranges::none_of(dependencies.needs(task), isNew)) continue;
            drafts[task.track].kept.reset();
            changed = true;
        }
    }
    for (Draft& draft : drafts) {
        if (draft.kept) draft.stagesDone = doc::stageCount;
    }
}

} // namespace arcline::motion
