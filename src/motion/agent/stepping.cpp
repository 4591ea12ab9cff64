#include "motion/agent/stepping.hpp"

#include "motion/agent/crowd.hpp"

#include <algorithm>

namespace arcline::motion {
namespace {

std::shared_ptr<const Trail> earlierTrail(const AgentStepping::Draft& draft) {
    const auto* earlier = draft.earlier ? draft.earlier->solvedAs<AgentTrajectory>().get() : nullptr;
    if (earlier && !earlier->trail()->decisions.empty()) return earlier->trail();
    return std::make_shared<const Trail>(standingTrail(std::get<doc::Agent>(draft.motion.track->body)));
}

Crowd::Aim aimOf(const doc::Behaviour& behaviour, const doc::Dependencies& dependencies,
                 const AgentStepping::DraftAt& draftAt,
                 const std::unordered_map<std::size_t, std::size_t>& places) {
    if (!behaviour.enabled) return {};
    if (behaviour.type == Steering::Follow)
        return {.course = draftAt(dependencies.indexOf(behaviour.track)).motion.course()};
    if (!behaviour.needsTarget()) return {};
    const doc::Place target = behaviour.target.value_or(doc::Place{});
    if (!target.linked()) return {{target.offset}};
    const std::size_t index = dependencies.indexOf(target.track);
    if (const auto place = places.find(index); place != places.end()) return {{target.offset}, place->second};
    const Motion& other = draftAt(index).motion;
    return {{target.offset, other.trajectory, target.offset == Vec3(0) ? nullptr : other.poser}};
}

} // namespace

AgentStepping::AgentStepping(const doc::Document& document, const doc::Dependencies& dependencies,
                             const BuildOptions& options)
    : document_(document), dependencies_(dependencies), options_(options) {}

void AgentStepping::expect(const doc::Track& track) {
    if (const auto* agent = track.as<doc::Agent>()) expected_ += stepCount(*agent);
}

bool AgentStepping::proceed(double stepsDone) {
    done_ += stepsDone;
    // The last of the progress is left for the tracks that come after the agents.
    if (options_.progress && done_ > 0) *options_.progress = 0.99 * done_ / expected_;
    return options_.simulate && !(options_.stop && *options_.stop);
}

void AgentStepping::run(std::size_t leader, const DraftAt& draftAt) {
    std::vector<std::size_t> group = dependencies_.groupLedBy(leader);
    if (group.empty()) return;
    const bool sideOn = document_.plane == doc::Plane::XY;
    std::vector<Trail> trails;
    if (!draftAt(leader).motion.stale && proceed(0)) {
        // By name, so that reordering the document changes no run.
        const auto nameOf = [&](std::size_t track) -> auto& { return document_.tracks[track]->name; };
        std::ranges::sort(group, {}, nameOf);
        std::unordered_map<std::size_t, std::size_t> places;
        for (std::size_t i = 0; i < group.size(); ++i)
            places[group[i]] = i;

        if (!obstacles_) obstacles_ = obstaclesOf(document_);
        Crowd crowd{.obstacles = document_.obstacles.empty() ? nullptr : &*obstacles_, .sideOn = sideOn};
        for (const std::size_t index : group) {
            const doc::Track& track = *draftAt(index).motion.track;
            crowd.members.push_back({&track, draftAt(index).timing.clock.start});
            for (const doc::Behaviour& behaviour : std::get<doc::Agent>(track.body).behaviours)
                crowd.members.back().aims.push_back(aimOf(behaviour, dependencies_, draftAt, places));
        }
        std::vector<std::size_t> bystanders;
        for (const doc::Task& needed : dependencies_.needs({leader, doc::Stage::Position})) {
            if (needed.stage == doc::Stage::Position && document_.tracks[needed.track]->as<doc::Agent>())
                bystanders.push_back(needed.track);
        }
        std::ranges::sort(bystanders, {}, nameOf);
        bystanders.erase(std::unique(bystanders.begin(), bystanders.end()), bystanders.end());
        for (const std::size_t index : bystanders)
            crowd.bystanders.push_back(draftAt(index).motion.trajectory);
        trails = simulate(crowd, [this](double steps) { return proceed(steps); });
    }
    for (std::size_t i = 0; i < group.size(); ++i) {
        const Draft draft = draftAt(group[i]);
        draft.motion.stale = trails.empty();
        const auto trajectory = std::make_shared<const AgentTrajectory>(
            draft.timing,
            trails.empty() ? earlierTrail(draft) : std::make_shared<Trail>(std::move(trails[i])));
        draft.motion.trajectory = trajectory;
        draft.motion.poser = poseAgent(trajectory, sideOn);
    }
}

} // namespace arcline::motion
