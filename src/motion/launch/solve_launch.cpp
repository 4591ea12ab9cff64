#include "motion/build/solvers.hpp"
#include "motion/core/firings.hpp"
#include "motion/launch/launch.hpp"
#include "motion/launch/scenery_hits.hpp"

namespace arcline::motion {

void solve(const doc::Launch& launch, doc::Stage stage, Draft& draft, Drafts& drafts) {
    Motion& motion = draft.motion;
    if (stage == doc::Stage::Rotation)
        motion.poser = poseLaunch(std::static_pointer_cast<const LaunchTrajectory>(motion.trajectory),
                                  drafts.facingOf(launch));
    if (stage != doc::Stage::Timing) return;
    motion.tiedEnds = {drafts.anchorOf(&launch.from), drafts.anchorOf(launch.to ? &*launch.to : nullptr)};
    LaunchSetting setting{*motion.track,
                          motion.anchor,
                          drafts.siteOf(launch.from),
                          drafts.siteOf(launch.to.value_or(doc::Place{})),
                          drafts.scene,
                          drafts.scene.document.plane};
    const auto solveWith = [&](std::shared_ptr<const CopyLayout> layout) {
        setting.layout = std::move(layout);
        LaunchOutcome outcome = solveLaunch(setting);
        motion.trajectory = std::move(outcome.trajectory);
        motion.status = std::move(outcome.status);
    };
    if (launch.at)
        solveForEachFiring(motion, setting.from, setting.to, setting.plane.value_or(doc::Plane::XZ),
                           solveWith);
    else
        solveWith(nullptr);
    if (motion.trajectory) motion.status = statusAmongScenery(motion, drafts.scene);
    if (!motion.status.solved()) motion.trajectory.reset();
}

} // namespace arcline::motion
