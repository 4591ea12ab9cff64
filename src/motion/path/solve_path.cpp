#include "motion/build/solvers.hpp"
#include "motion/path/path.hpp"
#include "motion/path/tied_points.hpp"

namespace arcline::motion {
namespace {

std::shared_ptr<const Course> planCourse(Draft& draft) {
    const auto* earlier = draft.earlier ? draft.earlier->solvedAs<PathTrajectory>().get() : nullptr;
    if (earlier && earlier->course()->track == draft.motion.track) return earlier->course();
    Expected<Course> course = Course::plan(draft.motion.track, earlier ? earlier->course().get() : nullptr);
    if (course) return std::make_shared<const Course>(std::move(*course));
    const bool bySpeed = draft.motion.track->as<doc::Path>()->variesSpeed();
    draft.fail({bySpeed ? Status::Kind::Contradictory : Status::Kind::Invalid, course.error().message});
    return nullptr;
}

double startOf(const Motion& motion, const Course& course) {
    return motion.track->end ? motion.anchor - course.schedule.duration() : motion.anchor;
}

std::shared_ptr<const Course> planTiedCourse(Draft& draft, const Drafts& drafts) {
    constexpr int mostRounds = 100;
    constexpr double exact = 1e-8;
    constexpr double nearEnough = 1e-3; // Once the rounds are spent.
    TiedPoints points(draft.motion, drafts);
    for (int round = 1; round <= mostRounds; ++round) {
        std::shared_ptr<const Course> course = planCourse(draft);
        if (!course) return nullptr;
        const double start = startOf(draft.motion, *course);
        if (points.miss(*course, start) <= (round < mostRounds ? exact : nearEnough)) return course;
        points.approach(*course, start);
    }
    draft.fail({Status::Kind::Unsolvable,
                "a tied point never meets its track. Change the path's speed or its arrival time"});
    return nullptr;
}

} // namespace

void solve(const doc::Path& path, doc::Stage stage, Draft& draft, Drafts& drafts) {
    Motion& motion = draft.motion;
    if (stage == doc::Stage::Rotation)
        motion.poser = posePath(std::static_pointer_cast<const PathTrajectory>(motion.trajectory),
                                drafts.facingOf(path));
    if (stage != doc::Stage::Timing) return;
    const std::shared_ptr<const Course> course =
        path.ties.empty() ? planCourse(draft) : planTiedCourse(draft, drafts);
    if (!course) return;
    motion.trajectory =
        std::make_shared<PathTrajectory>(course, startOf(motion, *course), drafts.scene.document.plane);
    motion.tiedEnds = {drafts.anchorOf(path.tieOf(0)),
                       drafts.anchorOf(path.tieOf(path.closed ? 0 : path.points.size() - 1))};
}

} // namespace arcline::motion
