#include "motion/build/solvers.hpp"
#include "motion/finish/channel_poser.hpp"
#include "motion/instance/instance.hpp"
#include "motion/instance/instance_channels.hpp"

namespace arcline::motion {

void solve(const doc::Instance& instance, doc::Stage stage, Draft& draft, Drafts& drafts) {
    Motion& motion = draft.motion;
    const Draft& source = drafts.of(instance.of);
    if (stage == doc::Stage::Timing) {
        Expected<Timing> timing = instanceTiming(*motion.track, motion.anchor, source.timing());
        if (timing)
            draft.earlyTiming = std::move(*timing);
        else
            draft.fail({Status::Kind::Invalid, timing.error().message});
    } else if (stage == doc::Stage::Position) {
        if (instance == doc::Instance{.of = instance.of, .reverse = instance.reverse}) {
            motion.tiedEnds = source.motion.tiedEnds;
            if (instance.reverse) std::swap(motion.tiedEnds.from, motion.tiedEnds.to);
        }
        Site carrier;
        if (instance.parent != doc::Id::None)
            carrier = {Vec3(0), drafts.of(instance.parent).motion.trajectory,
                       drafts.of(instance.parent).motion.poser};
        motion.trajectory = std::make_shared<InstanceTrajectory>(std::move(draft.earlyTiming), instance,
                                                                 source.motion.trajectory, carrier);
    } else {
        const auto replayed = std::static_pointer_cast<const InstanceTrajectory>(motion.trajectory);
        motion.poser = poseInstance(replayed, withoutChannels(source.motion.poser), drafts.flat());
        motion.channels = replayChannels(replayed, source.motion.channels);
    }
}

} // namespace arcline::motion
