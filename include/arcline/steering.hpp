// A steering agent that a game steps itself. A document's agent tracks are recordings of this class.
#pragma once

#include <arcline/agent.hpp>
#include <arcline/track.hpp>

#include <memory>
#include <span>

namespace arcline {

namespace motion {
class ObstacleField;
}

/// A solid that agents steer round and cannot enter.
struct Obstacle {
    enum class Shape { Sphere, Cylinder, Box };
    Shape shape = Shape::Sphere;
    glm::dvec3 center{0};
    double radius = 1;               ///< Of a sphere or an upright cylinder.
    double height = 2;               ///< Of a cylinder.
    glm::dvec3 size{1};              ///< A box's full edge lengths.
    glm::dquat rotation{1, 0, 0, 0}; ///< Of a box.
    std::string layer{};
};

/// Obstacles sorted into a grid, for any number of agents and threads to share. Immutable, and cheap to copy.
class Obstacles {
public:
    explicit Obstacles(std::span<const Obstacle> obstacles);

private:
    friend class Agent;
    std::shared_ptr<const motion::ObstacleField> field_;
};

/// What an agent knows of the world during one step. Nothing here is kept after the step.
struct Surroundings {
    struct Target {
        glm::dvec3 position{0};
        glm::dvec3 velocity{0};
        std::span<const glm::dvec3> path{}; ///< Follow: points joined by straight lines.
        bool closed = false;                ///< Follow: the path is lapped.
    };
    struct Neighbour {
        glm::dvec3 position{0};
        std::uint64_t id = 0;
    };

    /// In the order of the behaviours. One that needs a target, and has none or no finite one, adds no force.
    std::span<const Target> targets{};
    /// At least the agents within range of `separate`.
    std::span<const Neighbour> neighbours{};
    /// This agent's own: a neighbour that has it is skipped. Ids decide which way agents on one spot part.
    std::uint64_t id = 0;
    const Obstacles* obstacles = nullptr;
    bool sideOn = false; ///< The game is played in the XY plane, so "sideways" is about Z instead of Y.
};

class Agent {
public:
    static constexpr int stepsPerSecond = 60;

    /// What an `avoid` behaviour felt.
    struct Feeler {
        glm::dvec3 from{0};
        glm::dvec3 to{0}; ///< Where it ends, or where the body would touch an obstacle.
        bool hit = false;
    };

    explicit Agent(AgentSettings settings);

    /// Moves on by a sixtieth of a second. Never allocates.
    void step(const Surroundings& surroundings = {}) noexcept;
    /// Whether the next step chooses a new force. Only such a step reads targets and neighbours.
    bool decidesNext() const noexcept { return steps_ >= nextDecision_; }

    const AgentSettings& settings() const noexcept { return settings_; }
    const glm::dvec3& position() const noexcept { return position_; }
    const glm::dvec3& velocity() const noexcept { return velocity_; }
    /// The unit vector that it faces along.
    const glm::dvec3& forward() const noexcept { return forward_; }
    Pose pose() const noexcept;

    /// Of the last decision: each behaviour's weighted force, before their sum is limited.
    std::span<const glm::dvec3> forces() const noexcept { return forces_; }
    /// Of the last decision: one for each `avoid` that is switched on.
    std::span<const Feeler> feelers() const noexcept { return feelers_; }

private:
    void decide(const Surroundings& surroundings);

    AgentSettings settings_;
    glm::dvec3 position_;
    glm::dvec3 velocity_{0};
    glm::dvec3 forward_;
    glm::dvec3 force_{0};
    double steps_ = 0;
    double nextDecision_ = 0;
    bool sideOn_ = false;
    std::vector<glm::dvec3> forces_;
    std::vector<double> memories_; // A number that each behaviour keeps between decisions.
    std::vector<Feeler> feelers_;
};

} // namespace arcline
