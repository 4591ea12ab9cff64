#include "document/model/limits.hpp"
#include "motion/build/solvers.hpp"
#include "motion/core/firings.hpp"
#include "motion/core/scatter.hpp"
#include "motion/missile/chase.hpp"

namespace arcline::motion {
namespace {

void chaseAll(const doc::Missile& missile, std::shared_ptr<const CopyLayout> layout, Draft& draft,
              const Drafts& drafts) {
    Motion& motion = draft.motion;
    const doc::Track& track = *motion.track;
    Timing timing{{motion.anchor}};
    timing.addCopies(std::move(layout));
    const Site from = drafts.siteOf(missile.from);
    const Site target = drafts.siteOf(missile.target);
    motion.trajectory.reset();
    if (missile.at &&
        static_cast<double>(timing.copies) * missile.duration * Missile::stepsPerSecond > doc::mostSteps)
        return draft.fail({Status::Kind::Unsolvable, describeManyChases(timing.copies)});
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
    motion.tiedEnds = {drafts.anchorOf(&missile.from), drafts.anchorOf(&missile.target)};
    motion.trajectory =
        std::make_shared<MissileTrajectory>(track, std::move(timing), std::move(chases), target);
}

} // namespace

Message describeManyChases(std::size_t count) {
    return Message(
        R"(its {0} missiles would take more than {1} steps, at 60 a second each. Fire fewer, or shorten their "duration")",
        count, doc::mostSteps);
}

const MissileTrajectory* chasesOf(const Motion& motion) {
    return motion.solvedAs<MissileTrajectory>().get();
}

void solve(const doc::Missile& missile, doc::Stage stage, Draft& draft, Drafts& drafts) {
    Motion& motion = draft.motion;
    if (stage == doc::Stage::Rotation)
        motion.poser = poseMissile(std::static_pointer_cast<const MissileTrajectory>(motion.trajectory),
                                   drafts.facingOf(missile));
    if (stage != doc::Stage::Timing) return;

    const auto solveWith = [&](std::shared_ptr<const CopyLayout> layout) {
        chaseAll(missile, std::move(layout), draft, drafts);
    };
    const std::optional<doc::Plane> plane = drafts.scene.document.plane;
    if (missile.at)
        solveForEachFiring(motion, drafts.siteOf(missile.from), drafts.siteOf(missile.target), plane,
                           solveWith);
    else
        solveWith(layOut(motion.track->copies, plane));
}

} // namespace arcline::motion
