#pragma once

#include "motion/agent/obstacle_field.hpp"

namespace arcline::motion {

/// One behaviour of an agent at a decision. Each function gives a force before its weight.
struct Steerer {
    using Target = Surroundings::Target;

    const Agent& agent;
    const BehaviourSettings& behaviour;
    const Surroundings& surroundings;

    Vec3 seek(const Vec3& target) const;
    Vec3 flee(const Vec3& target) const;
    Vec3 arrive(const Target& target) const;
    Vec3 pursue(const Target& target) const;
    Vec3 evade(const Target& target) const;
    /// `progress` is kept between decisions: 1.5 is halfway along the path's second line. Negative at first.
    Vec3 follow(const Target& target, double& progress) const;
    Vec3 wander(double time) const;
    Vec3 separate() const;
    /// `goal` is the offset to where the agent is heading, if anywhere.
    Vec3 avoid(const ObstacleField* obstacles, const std::optional<Vec3>& goal, Agent::Feeler& feeler) const;

    const AgentBody& body() const { return agent.settings().body; }
    double speed() const { return behaviour.maxSpeed.value_or(body().maxSpeed); }
    /// From the agent to a point, less the height that a planar agent cannot gain.
    Vec3 offsetTo(const Vec3& point) const;
    Vec3 up() const { return surroundings.sideOn ? unitZ : unitY; }
    Vec3 right() const { return directionOr(glm::cross(up(), agent.forward()), unitX); }
    /// The unit vector, across its heading, that leads away from an obstacle's centre on the side of a hit.
    Vec3 sideOf(const Vec3& fromCenter, const std::optional<Vec3>& goal) const;
    /// Seconds in which a firm behaviour corrects its velocity: too long to overshoot between decisions.
    double response() const;
    /// The speed from which it can come gently to rest within a distance.
    double approachSpeed(double distance) const;
};

} // namespace arcline::motion
