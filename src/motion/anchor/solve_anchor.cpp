#include "motion/build/solvers.hpp"
#include "motion/core/single_pass.hpp"

namespace arcline::motion {

void solve(const doc::Anchor& anchor, doc::Stage stage, Draft& draft, Drafts& drafts) {
    if (stage != doc::Stage::Timing) return;
    Motion& motion = draft.motion;
    motion.trajectory = standStill(drafts.siteOf(anchor.position).position(motion.anchor),
                                   singlePass(*motion.track, motion.anchor, 0));
    motion.tiedEnds.from = motion.tiedEnds.to = std::make_shared<const Anchor>(
        Anchor{motion.track->name, motion.position(0), motion.track->bodyRadius()});
    motion.poser = neverTurn(motion.trajectory);
}

} // namespace arcline::motion
