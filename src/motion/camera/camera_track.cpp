#include "motion/camera/camera_track.hpp"

#include "base/text.hpp"
#include "curves/rotation.hpp"
#include "document/model/limits.hpp"
#include "motion/core/single_pass.hpp"

#include <arcline/camera_rig.hpp>

#include <algorithm>

namespace arcline::motion {
namespace {

// This keeps a camera within a few seconds' work.
constexpr double mostLooks = 1e8;

using Frames = std::vector<CameraFrame>;

std::size_t stepsIn(double seconds) {
    return static_cast<std::size_t>(std::ceil(seconds * cameraStepRate - 1e-9));
}

class CameraTrajectory final : public Trajectory {
public:
    CameraTrajectory(Timing timing, const CameraSettings& settings, std::shared_ptr<const Frames> frames)
        : Trajectory(std::move(timing)), settings_(settings), rotation_(curves::fromEuler(settings.rotation)),
          forward_(rotation_ * unitZ), frames_(std::move(frames)) {}

    const std::shared_ptr<const Frames>& frames() const { return frames_; }
    const Quat& rotation() const { return rotation_; }
    double aspect() const { return settings_.aspect; }
    double fov() const { return settings_.fov.value_or(0); }

    CameraFrame frameAt(const Moment& moment) const {
        const auto [from, to, share] = stepAt(moment);
        return {from.centre + (to.centre - from.centre) * share,
                from.goalCentre + (to.goalCentre - from.goalCentre) * share,
                std::lerp(from.size, to.size, share), std::lerp(from.goalSize, to.goalSize, share)};
    }

    State state(const Moment& moment) const override {
        const auto [from, to, share] = stepAt(moment);
        const Vec3 move = eyeOf(to) - eyeOf(from);
        return {eyeOf(from) + move * share, move * (cameraStepRate * moment.rate())};
    }

    double length() const override {
        const std::vector<double> times = breaks(0);
        double total = 0;
        for (std::size_t i = 1; i < times.size(); ++i)
            total += glm::distance(place({.time = times[i - 1]}), place({.time = times[i]}));
        return total;
    }

    std::vector<double> breaks(std::size_t /*copy*/) const override {
        std::vector<double> times;
        for (std::size_t step = 0; step < stepsIn(timing().clock.duration); ++step)
            times.push_back(static_cast<double>(step) / cameraStepRate);
        times.push_back(timing().clock.duration);
        return times;
    }

private:
    struct Step {
        const CameraFrame& from;
        const CameraFrame& to;
        double share;
    };

    Step stepAt(const Moment& moment) const {
        // A time that means a step's end may be rounded to either side of it.
        const double steps = moment.time * cameraStepRate;
        const double whole = std::max(std::floor(steps + (moment.side == Side::After ? 1e-9 : -1e-9)), 0.0);
        const std::size_t last = frames_->size() - 1;
        const std::size_t index = std::min(static_cast<std::size_t>(whole), last);
        return {(*frames_)[index], (*frames_)[std::min(index + 1, last)], steps - whole};
    }

    Vec3 eyeOf(const CameraFrame& frame) const {
        return frame.centre - forward_ * standBack(settings_, frame.size);
    }

    CameraSettings settings_;
    Quat rotation_;
    Vec3 forward_;
    std::shared_ptr<const Frames> frames_;
};

class CameraPoser final : public Poser {
public:
    explicit CameraPoser(std::shared_ptr<const CameraTrajectory> camera) : camera_(std::move(camera)) {}

    Pose pose(const Moment& moment) const override {
        const State state = camera_->state(moment);
        return {.position = state.position,
                .velocity = state.velocity,
                .rotation = camera_->rotation(),
                .size = camera_->frameAt(moment).size,
                .fov = camera_->fov(),
                .aspect = camera_->aspect()};
    }

private:
    std::shared_ptr<const CameraTrajectory> camera_;
};

std::shared_ptr<const Frames> film(const CameraSettings& settings, double start, std::size_t steps,
                                   std::span<const Trajectory* const> targets,
                                   const std::atomic<bool>* stop) {
    CameraRig rig(settings);
    std::vector<Vec3> positions(targets.size());
    Frames frames;
    frames.reserve(steps + 1);
    for (std::size_t step = 0; step <= steps; ++step) {
        if (stop && stop->load(std::memory_order_relaxed)) return nullptr;
        const double time = start + static_cast<double>(step) / cameraStepRate;
        std::ranges::transform(targets, positions.begin(),
                               [&](const Trajectory* target) { return target->position(time); });
        rig.step(positions, 1 / cameraStepRate);
        frames.push_back({rig.centre(), rig.goalCentre(), rig.size(), rig.goalSize()});
    }
    return std::make_shared<const Frames>(std::move(frames));
}

} // namespace

Expected<Timing> cameraTiming(const doc::Track& track, double anchor, std::span<const Clock> targets) {
    const doc::Camera& camera = *track.as<doc::Camera>();
    double covered = 0;
    for (const Clock& target : targets)
        covered = std::max(covered, track.end ? anchor - target.start : target.end() - anchor);
    const double duration = camera.duration.value_or(covered);
    const double longest = std::min(
        doc::longestRun, std::floor(mostLooks / cameraStepRate / static_cast<double>(camera.targets.size())));
    if (duration > longest)
        return Failure{Message(
            "it would run for {0} s, which is too long to step. Give it a \"duration\" of at most {1}",
            duration, longest)};
    return singlePass(track, anchor, duration);
}

std::shared_ptr<const Trajectory> stepCamera(const doc::Camera& camera, const Timing& timing,
                                             std::span<const Trajectory* const> targets,
                                             const std::atomic<bool>* stop) {
    auto frames = film(camera, timing.clock.start, stepsIn(timing.clock.duration), targets, stop);
    return frames ? std::make_shared<CameraTrajectory>(timing, camera, std::move(frames)) : nullptr;
}

std::shared_ptr<const Trajectory> holdCamera(const doc::Camera& camera, const Timing& timing,
                                             std::span<const Trajectory* const> targets,
                                             const Motion* earlier) {
    const auto* before = earlier ? earlier->solvedAs<CameraTrajectory>().get() : nullptr;
    return std::make_shared<CameraTrajectory>(
        timing, camera, before ? before->frames() : film(camera, timing.clock.start, 0, targets, nullptr));
}

std::shared_ptr<const Poser> poseCamera(const std::shared_ptr<const Trajectory>& trajectory) {
    return std::make_shared<CameraPoser>(std::static_pointer_cast<const CameraTrajectory>(trajectory));
}

std::optional<CameraFrame> cameraAt(const Motion& motion, double sceneTime) {
    const auto* camera = motion.solvedAs<CameraTrajectory>().get();
    return camera ? std::optional(camera->frameAt(motion.clock().at(sceneTime))) : std::nullopt;
}

} // namespace arcline::motion
