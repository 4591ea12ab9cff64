#include "motion/finish/own_axes.hpp"

#include "motion/core/parts.hpp"
#include "motion/launch/launch.hpp"
#include "motion/missile/chase.hpp"

#include <algorithm>

namespace arcline::motion {
namespace {

// Turned in every pass as in the first.
class Onward final : public Poser {
public:
    explicit Onward(std::shared_ptr<const Poser> poser) : poser_(std::move(poser)) {}

    Pose pose(const Moment& moment) const override {
        Moment first = moment;
        first.backward = first.returning = first.lapped = false;
        Pose pose = poser_->pose(first);
        if (moment.backward) pose.velocity = -pose.velocity;
        return pose;
    }
    const Facing* facing() const override { return poser_->facing(); }
    std::shared_ptr<const Poser> refaced(const Facing& facing) const override {
        return std::make_shared<Onward>(poser_->refaced(facing));
    }

private:
    std::shared_ptr<const Poser> poser_;
};

// The core with another poser, inside its instances again.
Site reassembled(const Parts& parts, std::shared_ptr<const Poser> poser, bool carried, bool flat) {
    Site site{Vec3(0), parts.core, std::move(poser)};
    for (const Parts::Level& level : parts.levels) {
        const auto instance = std::make_shared<const InstanceTrajectory>(
            level.instance->timing(), level.instance->instance(), site.trajectory,
            carried ? level.instance->carrier() : Site{});
        site = {Vec3(0), instance, poseInstance(instance, site.poser, flat)};
    }
    return site;
}

AxesCurve axesCurveOf(const Site& site, const Quat& intoFrame, std::size_t copy) {
    const Trajectory& way = *site.trajectory;
    const Clock clock = way.timing().clockOf(copy);
    const auto momentAt = [&](double time) {
        return Moment{.time = time,
                      .side = time < clock.duration ? Side::After : Side::Before,
                      .needsVelocity = false,
                      .elapsed = time,
                      .scene = clock.start + time,
                      .copy = copy};
    };
    const bool wraps = clock.loop == Loop::Repeat &&
                       glm::distance(way.place(momentAt(0)), way.place(momentAt(clock.duration))) <= 1e-5;
    return {[&](double time) { return intoFrame * site.poser->pose(momentAt(time)).rotation; },
            way.breaks(copy), wraps};
}

} // namespace

OwnAxes::OwnAxes(const Site& unmodified, const std::optional<Site>& target, bool flat) : flat_(flat) {
    const Parts parts = takeApart(unmodified);
    std::shared_ptr<const Poser> unspun = parts.poser;
    Facing facing = parts.facing() ? *parts.facing() : Facing{};
    if (parts.facing()) {
        facing.spin = Vec3(0);
        if (target) facing.target = *target;
        unspun = parts.poser->refaced(facing);
    }
    if (facing.mode == doc::Facing::Mode::LookAt) {
        frame_ = reassembled(parts, std::make_shared<Onward>(unspun), true, flat);
        return;
    }
    canSteer_ = facing.mode == doc::Facing::Mode::Along;
    if (std::ranges::any_of(parts.levels,
                            [](const auto& level) { return level.instance->carrier().moves(); })) {
        Parts still = parts;
        still.core = standStill(Vec3(0), parts.core->timing());
        frame_ = reassembled(still, neverTurn(still.core), true, flat);
        intoFrame_ =
            glm::conjugate(reassembled(still, neverTurn(still.core), false, flat).poser->pose({}).rotation);
    }
    const Site alone = reassembled(parts, unspun, false, flat);
    travel_ = alone.trajectory;
    const Timing& timing = travel_->timing();
    const bool eachTurnsAlone = dynamic_cast<const LaunchTrajectory*>(parts.core.get()) ||
                                dynamic_cast<const MissileTrajectory*>(parts.core.get());
    for (std::size_t copy = 0; copy < (eachTurnsAlone ? timing.copies : 1); ++copy)
        curves_.push_back(axesCurveOf(alone, intoFrame_, copy));
}

AxesCurve::Turning OwnAxes::at(const Moment& moment) const {
    if (curves_.empty()) return {noRotation, Vec3(0)};
    const bool shared = curves_.size() == 1;
    const double speed = shared ? travel_->timing().copy(moment.copy).speed : 1;
    const AxesCurve::Turning turning = curves_[shared ? 0 : moment.copy].at(moment.time * speed);
    return {turning.rotation, turning.spin * (speed * moment.rate())};
}

std::optional<Quat> OwnAxes::steering(Moment moment, const Vec3& own, const Vec3& world) const {
    // As for the axes, a sequence's steps ride as they do in its first pass.
    moment.scene = travel_->timing().clockOf(moment.copy).start + moment.time;
    moment.sceneRate = moment.rate();
    const Quat outOfFrame = glm::conjugate(intoFrame_);
    const Vec3 inPlane = flat_ ? Vec3(1, 1, 0) : Vec3(1);
    const Vec3 travel = travel_->state(moment).velocity * inPlane;
    const Vec3 steered = travel + (outOfFrame * own + world) * inPlane;
    if (lengthSquared(steered) < 1e-12) return std::nullopt;
    // At a stop, the way that it sets off or arrives. A sequence's front may be spun away from that.
    const auto front = [&] {
        Moment near = moment;
        near.time = std::clamp(moment.time + (moment.side == Side::After ? 1e-6 : -1e-6), 0.0,
                               travel_->timing().clockOf(moment.copy).duration);
        if (const Vec3 next = travel_->state(near).velocity * inPlane; lengthSquared(next) > 1e-18)
            return glm::normalize(next);
        return outOfFrame * at(moment).rotation * (flat_ ? unitX : unitZ) * (moment.backward ? -1.0 : 1.0);
    };
    const Vec3 from = lengthSquared(travel) > 1e-18 ? glm::normalize(travel) : front();
    const Quat turn = curves::turnWithoutRoll(from, steered, flat_ ? unitZ : unitY);
    return frame_.moves() ? intoFrame_ * turn * outOfFrame : turn;
}

} // namespace arcline::motion
