// A steering agent, for a game to step itself.
#pragma once

#include <glm/vec3.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace arcline {

enum class Steering { Seek, Flee, Arrive, Pursue, Evade, Follow, Wander, Separate, Avoid };

/// One of the forces that steer an agent.
struct BehaviourSettings {
    Steering type = Steering::Seek;
    bool enabled = true;
    double weight = 1;
    std::optional<double> maxSpeed{};  ///< In place of the agent's.
    std::uint64_t seed = 0;            ///< Wander.
    double range = 2;                  ///< Separate.
    double seeAhead = 5;               ///< Avoid: the feeler's length.
    double gain = 10;                  ///< Avoid: the force on a hit.
    std::vector<std::string> layers{}; ///< Avoid: empty for all obstacles.
    bool operator==(const BehaviourSettings&) const = default;
};

/// How an agent's body moves.
struct AgentBody {
    glm::dvec3 position{0}; ///< Where it starts, at rest.
    double heading = 0;     ///< Degrees about Y at the start.
    double maxSpeed = 4;
    double maxForce = 20;
    double mass = 1;
    double forceInterval = 0.2; ///< Seconds between decisions.
    double turnBlend = 0.5;     ///< The share of the angle to its velocity that its heading closes each step.
    bool planar = true;
    bool stopWhenIdle = false;
    /// For a game in the XY plane, in place of `heading`: degrees from +X towards +Y at the start.
    std::optional<double> flatHeading{};
    bool operator==(const AgentBody&) const = default;
};

/// All that a document says of an agent, but for its behaviours' targets.
struct AgentSettings {
    AgentBody body{};
    double radius = 0.5;
    std::vector<BehaviourSettings> behaviours{};
    bool operator==(const AgentSettings&) const = default;
};

} // namespace arcline
