#include "motion/build/solvers.hpp"
#include "motion/launch/launch.hpp"
#include "motion/launch/scenery_hits.hpp"

namespace arcline::motion {

void solve(const doc::Launch& launch, doc::Stage stage, Draft& draft, Drafts& drafts) {
    Motion& motion = draft.motion;
    if (stage == doc::Stage::Rotation)
        motion.poser = poseLaunch(std::static_pointer_cast<const LaunchTrajectory>(motion.trajectory),
                                  drafts.facingOf(launch));
    if (stage != doc::Stage::Timing) return;
    LaunchOutcome outcome = solveLaunch({*motion.track, motion.anchor, drafts.siteOf(launch.from),
                                         drafts.siteOf(launch.to.value_or(doc::Place{})), drafts.scene,
                                         drafts.scene.document.plane});
    motion.trajectory = std::move(outcome.trajectory);
    motion.status = std::move(outcome.status);
    if (motion.trajectory) motion.status = statusAmongScenery(motion, drafts.scene);
    if (!motion.status.solved()) motion.trajectory.reset();
}

} // namespace arcline::motion
