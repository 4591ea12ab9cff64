#include <arcline/steering.hpp>

#include "curves/rotation.hpp"
#include "motion/agent/behaviours.hpp"
#include "motion/agent/heading.hpp"

#include <algorithm>

namespace arcline {
namespace {

constexpr double stepSeconds = 1.0 / Agent::stepsPerSecond;

Vec3 limited(const Vec3& v, double most) {
    const double squared = lengthSquared(v);
    if (!std::isfinite(squared)) return Vec3(0);
    return squared > most * most ? v * (most / std::sqrt(squared)) : v;
}

const Surroundings::Target* targetOf(const Surroundings& surroundings, std::size_t behaviour) {
    if (behaviour >= surroundings.targets.size()) return nullptr;
    const Surroundings::Target& target = surroundings.targets[behaviour];
    return isFinite(target.position + target.velocity) ? &target : nullptr;
}

// To the nearest place that the agent is heading for.
std::optional<Vec3> offsetToGoal(const Agent& agent, const Surroundings& surroundings) {
    const std::vector<BehaviourSettings>& behaviours = agent.settings().behaviours;
    std::optional<Vec3> nearest;
    for (std::size_t i = 0; i < behaviours.size(); ++i) {
        const BehaviourSettings& behaviour = behaviours[i];
        const bool approaches = behaviour.type == Steering::Seek || behaviour.type == Steering::Arrive ||
                                behaviour.type == Steering::Pursue;
        const Surroundings::Target* target = targetOf(surroundings, i);
        if (!approaches || !behaviour.enabled || behaviour.weight <= 0 || !target) continue;
        const Vec3 offset = motion::Steerer{agent, behaviour, surroundings}.offsetTo(target->position);
        if (!nearest || lengthSquared(offset) < lengthSquared(*nearest)) nearest = offset;
    }
    return nearest;
}

} // namespace

Obstacles::Obstacles(std::span<const Obstacle> obstacles)
    : field_(std::make_shared<const motion::ObstacleField>(obstacles)) {}

Agent::Agent(AgentSettings settings)
    : settings_(std::move(settings)), position_(settings_.body.position),
      forward_(motion::firstDirection(settings_.body)), forces_(settings_.behaviours.size(), Vec3(0)),
      memories_(settings_.behaviours.size(), -1) {
    for (const BehaviourSettings& behaviour : settings_.behaviours) {
        if (behaviour.enabled && behaviour.type == Steering::Avoid)
            feelers_.push_back({position_, position_});
    }
}

void Agent::step(const Surroundings& surroundings) noexcept {
    const AgentBody& body = settings_.body;
    sideOn_ = surroundings.sideOn;
    if (decidesNext()) decide(surroundings);
    ++steps_;

    velocity_ = limited(velocity_ + force_ / body.mass * stepSeconds, body.maxSpeed);
    if (body.planar) velocity_.y = 0;
    if (body.stopWhenIdle && force_ == Vec3(0)) velocity_ = Vec3(0);
    if (surroundings.obstacles && surroundings.obstacles->field_) {
        motion::ObstacleField::Ball ball{position_, velocity_, settings_.radius, body.planar};
        surroundings.obstacles->field_->move(ball, stepSeconds);
        position_ = ball.position;
        velocity_ = ball.velocity;
    } else {
        position_ += velocity_ * stepSeconds;
    }
    // What is left of a velocity at rest is rounding, and has no direction worth facing.
    if (const double speed = glm::length(velocity_); speed > 1e-6)
        forward_ = motion::turnTowards(forward_, velocity_ / speed, body.turnBlend, sideOn_);
}

void Agent::decide(const Surroundings& surroundings) {
    // At the first step on or after each multiple of the interval, so that rounding never adds up.
    const double interval = settings_.body.forceInterval * stepsPerSecond;
    nextDecision_ = interval > 1 ? (std::floor((steps_ + 1e-6) / interval) + 1) * interval - 1e-6 : 0;

    const motion::ObstacleField* field =
        surroundings.obstacles ? surroundings.obstacles->field_.get() : nullptr;
    auto feeler = feelers_.begin();
    const auto forceOf = [&](std::size_t index) {
        const motion::Steerer steerer{*this, settings_.behaviours[index], surroundings};
        const Surroundings::Target* target = targetOf(surroundings, index);
        const Vec3 none(0);
        switch (steerer.behaviour.type) {
        case Steering::Seek: return target ? steerer.seek(target->position) : none;
        case Steering::Flee: return target ? steerer.flee(target->position) : none;
        case Steering::Arrive: return target ? steerer.arrive(*target) : none;
        case Steering::Pursue: return target ? steerer.pursue(*target) : none;
        case Steering::Evade: return target ? steerer.evade(*target) : none;
        case Steering::Follow: return target ? steerer.follow(*target, memories_[index]) : none;
        case Steering::Wander: return steerer.wander(steps_ * stepSeconds);
        case Steering::Separate: return steerer.separate();
        case Steering::Avoid: return steerer.avoid(field, offsetToGoal(*this, surroundings), *feeler++);
        }
        return none;
    };
    Vec3 sum(0);
    for (std::size_t i = 0; i < forces_.size(); ++i) {
        if (!settings_.behaviours[i].enabled) continue;
        const Vec3 force = forceOf(i) * settings_.behaviours[i].weight;
        forces_[i] = isFinite(force) ? force : Vec3(0);
        sum += forces_[i];
    }
    force_ = limited(sum, settings_.body.maxForce);
}

Pose Agent::pose() const noexcept {
    return {position_, velocity_, motion::rotationFacing(forward_, sideOn_)};
}

} // namespace arcline
