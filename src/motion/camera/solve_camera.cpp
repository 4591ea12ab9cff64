#include "motion/build/solvers.hpp"
#include "motion/camera/camera_track.hpp"
#include "motion/finish/keyed_channels.hpp"

namespace arcline::motion {

void solve(const doc::Camera& camera, doc::Stage stage, Draft& draft, Drafts& drafts) {
    Motion& motion = draft.motion;
    if (stage == doc::Stage::Timing) {
        std::vector<Clock> clocks;
        for (const doc::Id target : camera.targets)
            clocks.push_back(drafts.of(target).timing().clock);
        if (Expected<Timing> timing = cameraTiming(*motion.track, motion.anchor, clocks))
            draft.earlyTiming = std::move(*timing);
        else
            draft.fail({Status::Kind::Unsolvable, timing.error().message});
    } else if (stage == doc::Stage::Position) {
        std::vector<const Trajectory*> targets;
        for (const doc::Id target : camera.targets)
            targets.push_back(drafts.of(target).motion.trajectory.get());
        if (drafts.options.simulate && !motion.stale)
            motion.trajectory = stepCamera(camera, draft.earlyTiming, targets, drafts.options.stop);
        motion.stale |= !motion.trajectory;
        if (motion.stale) motion.trajectory = holdCamera(camera, draft.earlyTiming, targets, draft.earlier);
        motion.poser = poseCamera(motion.trajectory);
        motion.channels = lensOfPoses(motion.poser);
    }
}

} // namespace arcline::motion
