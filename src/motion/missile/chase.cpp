#include "motion/missile/chase.hpp"

#include "document/model/limits.hpp"
#include "motion/core/single_pass.hpp"

#include <algorithm>

namespace arcline::motion {
namespace {

constexpr double chaseRate = Missile::stepsPerSecond;

std::vector<Marker> markersOfChase(const doc::Track& track, const Chase& chase) {
    std::vector<Marker> markers = singlePass(track, 0, chase.duration()).markers;
    if (chase.outcome() == Missile::State::Hit)
        markers.push_back({std::string(doc::hitMarker), chase.duration(), {}});
    sortByTime(markers);
    return markers;
}

Timing timedByChases(Timing timing, const doc::Track& track, const std::vector<Chase>& copies) {
    timing.clock.duration = copies[0].duration();
    timing.markers = markersOfChase(track, copies[0]);
    timing.own.clear();
    for (std::size_t copy = 1; copy < copies.size(); ++copy)
        timing.own.push_back({copies[copy].duration(), markersOfChase(track, copies[copy])});
    return timing;
}

class MissilePoser final : public Poser {
public:
    MissilePoser(std::shared_ptr<const MissileTrajectory> trajectory, Facing facing)
        : trajectory_(std::move(trajectory)), facing_(std::move(facing)) {}

    Pose pose(const Moment& moment) const override {
        const State state = trajectory_->state(moment);
        Heading heading = trajectory_->chase(moment.copy).heading(moment.time, moment.side);
        if (moment.backward) heading = {-heading.forward, -heading.right};
        return {state.position, state.velocity, facing_.rotation(moment, state.position, heading, 0)};
    }

    bool onlyMovesAndTurns() const override { return true; }
    const Facing* facing() const override { return &facing_; }
    std::shared_ptr<const Poser> refaced(const Facing& facing) const override {
        return std::make_shared<MissilePoser>(trajectory_, facing);
    }

private:
    std::shared_ptr<const MissileTrajectory> trajectory_;
    Facing facing_;
};

} // namespace

Missile flyMissile(const MissileSettings& settings, const Site& target,
                   const std::function<void(const Missile&)>& afterStep) {
    Missile missile(settings);
    const auto way = [&](double time) { return target.position(time); };
    for (int step = 1; missile.state() == Missile::State::Flying && step <= doc::longestRun * chaseRate;
         ++step) {
        missile.advance(step / chaseRate - missile.time(), way);
        if (afterStep) afterStep(missile);
    }
    return missile;
}

Chase::Chase(const MissileSettings& settings, const Site& target)
    : settings_(settings), corners_{settings.from} {
    const Missile flown = flyMissile(settings, target, [&](const Missile& missile) {
        // A hit at the very beginning of a step adds none.
        if (corners_.size() > 1 &&
            missile.time() <= static_cast<double>(corners_.size() - 1) / chaseRate + 1e-9)
            return;
        corners_.push_back(missile.position());
        lastVelocity_ = missile.direction() * missile.speed();
        if (missile.speed() > 0 || lastDirection_ == Vec3(0)) lastDirection_ = missile.direction();
        if (firstRight_ == Vec3(0)) firstRight_ = curves::uprightRight(missile.direction(), Vec3(0));
    });
    if (firstRight_ == Vec3(0)) firstRight_ = unitX;
    outcome_ = flown.state();
    duration_ = flown.time();
    corners_.shrink_to_fit();
}

std::size_t Chase::stepAt(double time, Side side) const {
    const double step = std::floor(time * chaseRate + (side == Side::After ? 1e-9 : -1e-9));
    return static_cast<std::size_t>(std::clamp(step, 0.0, static_cast<double>(corners_.size() - 2)));
}

Vec3 Chase::velocityIn(std::size_t step) const {
    return step + 2 == corners_.size() ? lastVelocity_ : (corners_[step + 1] - corners_[step]) * chaseRate;
}

State Chase::state(double time, Side side) const {
    const std::size_t step = stepAt(time, side);
    const Vec3 velocity = velocityIn(step);
    return {corners_[step] + velocity * (time - static_cast<double>(step) / chaseRate), velocity};
}

Heading Chase::heading(double time, Side side) const {
    const Vec3 forward = directionOr(velocityIn(stepAt(time, side)), lastDirection_);
    return {forward, curves::uprightRight(forward, firstRight_)};
}

double Chase::length() const {
    double total = 0;
    for (std::size_t i = 1; i < corners_.size(); ++i)
        total += glm::distance(corners_[i - 1], corners_[i]);
    return total;
}

// A straight run at one speed is one piece.
std::vector<double> Chase::breaks() const {
    std::vector<double> times{0};
    Vec3 run = velocityIn(0);
    for (std::size_t step = 1; step + 1 < corners_.size(); ++step) {
        if (glm::distance(velocityIn(step), run) <= 1e-9 * glm::length(run)) continue;
        times.push_back(static_cast<double>(step) / chaseRate);
        run = velocityIn(step);
    }
    if (duration_ > times.back()) times.push_back(duration_);
    return times;
}

MissileTrajectory::MissileTrajectory(const doc::Track& track, Timing timing, std::vector<Chase> copies,
                                     Site target)
    : Trajectory(timedByChases(std::move(timing), track, copies)), copies_(std::move(copies)),
      target_(std::move(target)) {}

MissileTuning hurriedTuning(MissileTuning tuning, double speed) {
    tuning.speed *= speed;
    tuning.turnRate *= speed;
    tuning.acceleration *= speed * speed;
    if (tuning.maxSpeed) *tuning.maxSpeed *= speed;
    tuning.delay /= speed;
    tuning.duration /= speed;
    return tuning;
}

MissileSettings MissileTrajectory::settingsWith(const MissileTuning& tuning, std::size_t copy) const {
    MissileSettings settings = chase(copy).settings();
    static_cast<MissileTuning&>(settings) = hurriedTuning(tuning, timing().copy(copy).speed);
    return settings;
}

State MissileTrajectory::state(const Moment& moment) const {
    const State now = chase(moment.copy).state(moment.time, moment.side);
    return {now.position, moment.resting ? Vec3(0) : now.velocity * moment.rate()};
}

std::shared_ptr<const Poser> poseMissile(std::shared_ptr<const MissileTrajectory> trajectory, Facing facing) {
    return std::make_shared<MissilePoser>(std::move(trajectory), std::move(facing));
}

std::optional<TurningCircle> TurningCircle::of(const MissileSettings& settings, const State& missile,
                                               const Vec3& target) {
    const double speed = glm::length(missile.velocity);
    if (speed == 0 || settings.turnRate <= 0) return std::nullopt;
    const Vec3 forward = missile.velocity / speed;
    const Vec3 sight = directionOr(target - missile.position, forward);
    const Vec3 side = sight - forward * glm::dot(sight, forward);
    const Vec3 inward = glm::length(side) > 1e-6 ? glm::normalize(side)
                                                 : directionOr(glm::cross(settings.turnAxis, forward), unitX);
    const double radius = speed / toRadians(settings.turnRate);
    return TurningCircle{missile.position + inward * radius, inward, radius};
}

} // namespace arcline::motion
