#include "motion/agent/trail.hpp"

#include "motion/agent/agent.hpp"
#include "motion/agent/heading.hpp"

#include <algorithm>

namespace arcline::motion {
namespace {

class AgentPoser final : public Poser {
public:
    AgentPoser(std::shared_ptr<const AgentTrajectory> trajectory, bool sideOn)
        : trajectory_(std::move(trajectory)), sideOn_(sideOn) {}

    Pose pose(const Moment& moment) const override {
        const State state = trajectory_->state(moment);
        const AgentTrajectory::Between at = trajectory_->between(moment.time);
        const Vec3 forward = turnTowards(at.from.forward, at.to.forward, at.share, sideOn_);
        if (!moment.backward) return {state.position, state.velocity, rotationFacing(forward, sideOn_)};
        return {state.position, state.velocity, rotationFacing(-forward, sideOn_)};
    }

private:
    std::shared_ptr<const AgentTrajectory> trajectory_;
    bool sideOn_;
};

} // namespace

AgentTrajectory::Between AgentTrajectory::between(double time) const {
    const std::vector<Trail::Step>& steps = trail_->steps;
    const double count = std::clamp(time * Agent::stepsPerSecond, 0.0, static_cast<double>(steps.size() - 1));
    const auto index = static_cast<std::size_t>(count);
    return {index, steps[index], steps[std::min(index + 1, steps.size() - 1)],
            count - static_cast<double>(index)};
}

State AgentTrajectory::state(const Moment& moment) const {
    const Between at = between(moment.time);
    const Vec3 position = at.from.position + (at.to.position - at.from.position) * at.share;
    if (moment.resting) return {position};
    return {position, (at.from.velocity + (at.to.velocity - at.from.velocity) * at.share) * moment.rate()};
}

double AgentTrajectory::length() const {
    const Between last = between(timing().clock.duration);
    double total = last.share * glm::distance(last.from.position, last.to.position);
    for (std::size_t i = 0; i < last.index; ++i)
        total += glm::distance(trail_->steps[i].position, trail_->steps[i + 1].position);
    return total;
}

std::vector<double> AgentTrajectory::breaks(std::size_t /*copy*/) const {
    const double duration = timing().clock.duration;
    std::vector<double> times{0};
    for (std::size_t i = 1; i < trail_->steps.size(); ++i) {
        const double time = static_cast<double>(i) / Agent::stepsPerSecond;
        if (time < duration - 1e-9) times.push_back(time);
    }
    times.push_back(duration);
    return times;
}

std::shared_ptr<const Poser> poseAgent(std::shared_ptr<const AgentTrajectory> trajectory, bool sideOn) {
    return std::make_shared<AgentPoser>(std::move(trajectory), sideOn);
}

std::optional<AgentDecision> agentAt(const Motion& motion, double sceneTime) {
    const auto* trajectory = motion.solvedAs<AgentTrajectory>().get();
    const Moment moment = motion.clock().at(sceneTime);
    if (!trajectory || moment.resting || trajectory->trail()->decisions.empty()) return std::nullopt;
    const Trail& trail = *trajectory->trail();
    const std::size_t forces = trail.forces.size() / trail.decisions.size();
    const std::size_t feelers = trail.feelers.size() / trail.decisions.size();
    // A stale trail may be of other behaviours.
    if (forces != std::get<doc::Agent>(motion.track->body).behaviours.size()) return std::nullopt;

    const std::size_t step = trajectory->between(moment.time + 1e-9).index;
    const auto index =
        static_cast<std::size_t>(std::ranges::upper_bound(trail.decisions, step) - trail.decisions.begin()) -
        1;
    const auto own = std::span(trail.forces).subspan(index * forces, forces);
    AgentDecision decision{{own.begin(), own.end()}, {}};
    for (const Agent::Feeler& feeler : std::span(trail.feelers).subspan(index * feelers, feelers))
        decision.feelers.push_back({feeler.from, feeler.to, feeler.hit});
    return decision;
}

} // namespace arcline::motion
