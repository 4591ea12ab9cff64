// Compiled alone: a pose runs through here, and in a batch g++ inlines less of it.
#include "curves/carried_frames.hpp"
#include "curves/level_frames.hpp"
#include "curves/rotation.hpp"
#include "motion/path/path.hpp"

#include <algorithm>

namespace arcline::motion {
namespace {

template <class Frames>
class PathPoser final : public Poser {
public:
    PathPoser(std::shared_ptr<const PathTrajectory> trajectory, Facing facing)
        : trajectory_(std::move(trajectory)), path_(trajectory_->course()->path()),
          frames_(trajectory_->course()->spline, path_.closed), facing_(std::move(facing)),
          upright_(frames_.alwaysUpright() && facing_.followsTravel()), lapEnd_(path_.lapEnd()),
          blends_(path_.closing || std::ranges::any_of(path_.points, [](const doc::Point& point) {
                      return point.roll != 0 || point.scale.value != Vec3(1);
                  })) {}

    Pose pose(const Moment& moment) const override {
        const PathTrajectory::Travel travel = trajectory_->travel(moment);
        Pose pose{travel.state.position, travel.state.velocity};
        const Vec3 forward = travel.turned ? -travel.forward : travel.forward;
        double roll = 0;
        if (blends_) {
            const curves::Spot& spot = travel.blend;
            const doc::Point& from = path_.points[spot.segment];
            const doc::Point& to =
                spot.segment < path_.points.size() - 1 ? path_.points[spot.segment + 1] : lapEnd_;
            roll = toRadians(std::lerp(from.roll, to.roll, spot.u));
            pose.scale = glm::mix(from.scale.value, to.scale.value, spot.u);
        }
        if (path_.bank > 0 && !facing_.flat) roll += bankAngle(moment, pose.position, rightOf(travel));
        if (upright_ && forward.y * forward.y < 0.999)
            pose.rotation = facing_.rolledAndSpun(curves::facingUpright(forward), moment, roll);
        else
            pose.rotation = facing_.rotation(moment, pose.position, {forward, rightOf(travel)}, roll);
        return pose;
    }

    bool onlyMovesAndTurns() const override {
        return std::ranges::all_of(path_.points,
                                   [](const doc::Point& point) { return point.scale.value == Vec3(1); });
    }
    const Facing* facing() const override { return &facing_; }
    std::shared_ptr<const Poser> refaced(const Facing& facing) const override {
        return std::make_shared<PathPoser>(trajectory_, facing);
    }

private:
    Vec3 rightOf(const PathTrajectory::Travel& travel) const {
        if (upright_) return curves::uprightRight(travel.turned ? -travel.forward : travel.forward);
        Vec3 right = frames_.right(travel.spot.parameter(), travel.side, travel.tangent);
        if (travel.forward != travel.tangent)
            right = frames_.rightBeside(right, travel.tangent, travel.forward);
        return travel.turned ? -right : right;
    }

    // The lean of a coordinated turn. Curvature jumps at a spline's points, so the acceleration is taken as a
    // second difference over half a second, which is continuous.
    double bankAngle(const Moment& moment, const Vec3& position, const Vec3& right) const {
        const Clock clock = trajectory_->timing().clockOf(moment.copy);
        const double window = std::min(0.25, clock.duration / 16);
        if (window <= instant) return 0;
        const bool wraps = path_.closed && clock.loop == Loop::Repeat;
        const auto placeAt = [&](double time) {
            Moment other = moment;
            other.time = wraps ? time - clock.duration * std::floor(time / clock.duration)
                               : std::clamp(time, 0.0, clock.duration);
            return trajectory_->place(other);
        };
        const Vec3 acceleration =
            (placeAt(moment.time - window) + placeAt(moment.time + window) - 2.0 * position) /
            (window * window);
        // At an open end the lean fades out, so a ping-pong's turn and a loop's seam are level.
        const double fade =
            wraps ? 1
                  : hermiteEase(
                        std::min({moment.time / window, (clock.duration - moment.time) / window, 1.0}), 0, 0)
                        .value;
        return -path_.bank * fade * std::atan(glm::dot(onGround(acceleration), right) / doc::earthGravity);
    }

    std::shared_ptr<const PathTrajectory> trajectory_;
    const doc::Path& path_;
    Frames frames_;
    Facing facing_;
    bool upright_; // The direction alone gives the rotation.
    doc::Point lapEnd_;
    bool blends_;
};

} // namespace

std::shared_ptr<const Poser> posePath(std::shared_ptr<const PathTrajectory> trajectory, Facing facing) {
    if (trajectory->course()->path().up == doc::Up::Carried)
        return std::make_shared<PathPoser<curves::CarriedFrames>>(std::move(trajectory), std::move(facing));
    return std::make_shared<PathPoser<curves::LevelFrames>>(std::move(trajectory), std::move(facing));
}

} // namespace arcline::motion
