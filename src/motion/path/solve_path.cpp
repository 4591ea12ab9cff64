#include "motion/build/solvers.hpp"
#include "motion/path/path.hpp"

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

} // namespace

void solve(const doc::Path& path, doc::Stage stage, Draft& draft, Drafts& drafts) {
    Motion& motion = draft.motion;
    if (stage == doc::Stage::Rotation)
        motion.poser = posePath(std::static_pointer_cast<const PathTrajectory>(motion.trajectory),
                                drafts.facingOf(path));
    if (stage != doc::Stage::Timing) return;
    if (const std::shared_ptr<const Course> course = planCourse(draft)) {
        const double start = motion.track->end ? motion.anchor - course->schedule.duration() : motion.anchor;
        motion.trajectory = std::make_shared<PathTrajectory>(course, start, drafts.scene.document.plane);
    }
}

} // namespace arcline::motion
