#include "motion/build/solvers.hpp"
#include "motion/feed/feed_track.hpp"

namespace arcline::motion {

void solve(const doc::Feed& feed, doc::Stage stage, Draft& draft, Drafts& drafts) {
    Motion& motion = draft.motion;
    if (stage != doc::Stage::Timing) return;
    const Trajectory* source = feed.source ? drafts.of(feed.source->track).motion.trajectory.get() : nullptr;
    Expected<Reports> reports = reportsOf(*motion.track, motion.anchor, source, drafts.scene.document.plane);
    if (!reports) return draft.fail({Status::Kind::Unsolvable, reports.error().message});
    const auto played =
        FeedTrajectory::play(*motion.track, motion.anchor, feed, std::move(*reports), drafts.flat());
    motion.trajectory = played;
    motion.poser = poseFeed(played);
}

} // namespace arcline::motion
