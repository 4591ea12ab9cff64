#include "document/model/limits.hpp"
#include "motion/build/solvers.hpp"
#include "motion/core/scatter.hpp"
#include "motion/missile/chase.hpp"

namespace arcline::motion {

const MissileTrajectory* chasesOf(const Motion& motion) {
    return motion.solvedAs<MissileTrajectory>().get();
}

void solve(const doc::Missile& missile, doc::Stage stage, Draft& draft, Drafts& drafts) {
    Motion& motion = draft.motion;
    if (stage == doc::Stage::Rotation)
        motion.poser = poseMissile(std::static_pointer_cast<const MissileTrajectory>(motion.trajectory),
                                   drafts.facingOf(missile));
    if (stage != doc::Stage::Timing) return;

    const doc::Track& track = *motion.track;
    Timing timing{{motion.anchor}};
    timing.addCopies(layOut(track.copies, drafts.scene.document.plane));
    const Site from = drafts.siteOf(missile.from);
    const Site target = drafts.siteOf(missile.target);
    std::vector<Chase> chases;
    chases.reserve(timing.copies);
    for (std::size_t copy = 0; copy < timing.copies; ++copy) {
        const double start = timing.clockOf(copy).start;
        const MissileSettings settings{hurriedTuning(missile, timing.copy(copy).speed),
                                       from.position(start) + timing.copy(copy).offset(),
                                       missile.direction.value_or(Vec3(0)), drafts.flat() ? unitZ : unitY,
                                       start};
        if (chases.emplace_back(settings, target).outcome() == Missile::State::Flying)
            return draft.fail(
                {Status::Kind::Unsolvable,
                 Message(
                     R"(it is still flying after {0} s, the longest that a missile is stepped. Shorten its "duration")",
                     doc::longestRun)});
    }
    motion.missile = std::make_shared<const MissileSettings>(chases[0].settings());
    motion.trajectory =
        std::make_shared<MissileTrajectory>(track, std::move(timing), std::move(chases), target);
}

} // namespace arcline::motion
