#include "motion/core/trajectory.hpp"

namespace arcline::motion {
namespace {

class Still final : public Trajectory {
public:
    Still(const Vec3& position, Timing timing) : Trajectory(std::move(timing)), position_(position) {}
    State state(const Moment& /*moment*/) const override { return {position_}; }
    double length() const override { return 0; }
    std::vector<double> breaks(std::size_t /*copy*/) const override {
        const double duration = timing().clock.duration;
        return duration > 0 ? std::vector{0.0, duration} : std::vector{0.0};
    }

private:
    Vec3 position_;
};

class Unturned final : public Poser {
public:
    explicit Unturned(std::shared_ptr<const Trajectory> trajectory) : trajectory_(std::move(trajectory)) {}
    Pose pose(const Moment& moment) const override {
        const State state = trajectory_->state(moment);
        return {state.position, state.velocity};
    }
    bool onlyMovesAndTurns() const override { return true; }

private:
    std::shared_ptr<const Trajectory> trajectory_;
};

} // namespace

Vec3 Trajectory::positionByClock(double sceneTime) const noexcept {
    return place(timing_.clock.at(sceneTime));
}

Pose Site::pose(double sceneTime, bool needsVelocity) const {
    Moment moment = trajectory->timing().clock.at(sceneTime);
    moment.needsVelocity = needsVelocity;
    return poser->pose(moment);
}

Vec3 Site::position(double sceneTime) const {
    if (!trajectory) return offset;
    if (!poser) return trajectory->position(sceneTime);
    const Pose frame = pose(sceneTime, false);
    return frame.position + frame.rotation * offset;
}

Vec3 Site::velocity(double sceneTime) const {
    return trajectory ? trajectory->state(trajectory->timing().clock.at(sceneTime)).velocity : Vec3(0);
}

std::shared_ptr<const Trajectory> standStill(const Vec3& position, double start) {
    return standStill(position, Timing{{start}});
}

std::shared_ptr<const Trajectory> standStill(const Vec3& position, Timing timing) {
    return std::make_shared<Still>(position, std::move(timing));
}

std::shared_ptr<const Poser> neverTurn(std::shared_ptr<const Trajectory> trajectory) {
    return std::make_shared<Unturned>(std::move(trajectory));
}

} // namespace arcline::motion
