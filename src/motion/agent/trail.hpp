#pragma once

#include "motion/core/trajectory.hpp"

#include <arcline/steering.hpp>

namespace arcline::motion {

/// An agent's run, step by step.
struct Trail {
    struct Step {
        Vec3 position{0};
        Vec3 velocity{0};
        Vec3 forward = unitZ;

        static Step of(const Agent& agent) { return {agent.position(), agent.velocity(), agent.forward()}; }
    };
    std::vector<Step> steps; ///< The first is where it starts.

    std::vector<std::size_t> decisions{}; ///< The steps at which it decided.
    std::vector<Vec3> forces{};           ///< The same number for each decision.
    std::vector<Agent::Feeler> feelers{}; ///< Likewise.
};

/// Plays a trail. Position, velocity and heading each blend evenly from one step to the next, so none of them
/// ever exceeds what the agent did.
class AgentTrajectory final : public Trajectory {
public:
    /// A trail that is shorter than the timing rests at its end.
    AgentTrajectory(Timing timing, std::shared_ptr<const Trail> trail)
        : Trajectory(std::move(timing)), trail_(std::move(trail)) {}

    const std::shared_ptr<const Trail>& trail() const { return trail_; }

    /// The step that a time into the pass follows, the next, and the share of the way between them.
    struct Between {
        std::size_t index;
        const Trail::Step& from;
        const Trail::Step& to;
        double share;
    };
    Between between(double time) const;

    State state(const Moment& moment) const override;
    double length() const override;
    std::vector<double> breaks(std::size_t copy) const override;

private:
    std::shared_ptr<const Trail> trail_;
};

std::shared_ptr<const Poser> poseAgent(std::shared_ptr<const AgentTrajectory> trajectory, bool sideOn);

} // namespace arcline::motion
