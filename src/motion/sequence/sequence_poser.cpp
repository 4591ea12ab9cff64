#include "motion/sequence/sequence.hpp"

#include <glm/ext/quaternion_common.hpp>

#include <algorithm>
#include <tuple>

namespace arcline::motion {

SequencePoser::SequencePoser(std::shared_ptr<const SequenceTrajectory> trajectory,
                             std::vector<std::shared_ptr<const Poser>> parts)
    : trajectory_(std::move(trajectory)), parts_(std::move(parts)) {
    // Asking a long path takes a walk through its points, so each is asked once.
    std::vector<std::shared_ptr<const Poser>> distinct = parts_;
    std::ranges::sort(distinct);
    distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());
    plain_ =
        std::ranges::all_of(distinct, [](const auto& part) { return !part || part->onlyMovesAndTurns(); });
}

Pose SequencePoser::turned(const SequenceTrajectory::Cue& cue) const {
    Pose pose = partOf(cue.play)->pose(cue.moment);
    // A track may turn at once as it sets off. In a step, that would show for a single instant.
    if (cue.moment.time == 0 && trajectory_->partOf(cue.play)->timing().clock.duration > nearJoin) {
        Moment under = cue.moment;
        under.time = nearJoin;
        pose.rotation = partOf(cue.play)->pose(under).rotation;
    }
    pose.rotation = cue.placement.turn * pose.rotation;
    return pose;
}

Pose SequencePoser::pose(const Moment& moment) const {
    const SequenceTrajectory::Cue cue(*trajectory_, moment);
    Pose pose = turned(cue);
    const State state = trajectory_->shown(cue, moment, {pose.position, pose.velocity});
    pose.position = state.position;
    pose.velocity = state.velocity;
    if (const auto fade = trajectory_->fadeAt(cue.play, moment)) {
        const Pose last = turned(trajectory_->edgeOf(fade->from, Side::Before, moment));
        const Pose first = turned(trajectory_->edgeOf(cue.play, Side::After, moment));
        pose.rotation *=
            glm::slerp(noRotation, glm::conjugate(first.rotation) * last.rotation, fade->weight());
        pose.scale += (last.scale - first.scale) * fade->weight();
    }
    // At the instant of a change these are the same there and back, as a channel's value is.
    if (!plain_ && moment.returning && moment.backward && moment.side == Side::Before) {
        Moment onward = moment;
        onward.side = Side::After;
        onward.backward = false;
        const Pose later = this->pose(onward);
        std::tie(pose.scale, pose.gait, pose.size, pose.fov, pose.aspect) =
            std::tie(later.scale, later.gait, later.size, later.fov, later.aspect);
    }
    return pose;
}

} // namespace arcline::motion
