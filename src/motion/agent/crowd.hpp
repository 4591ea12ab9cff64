// Steps a document's agents with the live class, and records them.
#pragma once

#include "document/model/model.hpp"
#include "motion/agent/trail.hpp"

#include <functional>

namespace arcline::motion {

struct Course;

/// Agents that read each other, and all else that they need.
struct Crowd {
    /// What one behaviour steers by.
    struct Aim {
        Site site{};
        std::optional<std::size_t> member{}; ///< In place of the site's track, which is not solved yet.
        const Course* course = nullptr;      ///< To follow.
    };
    struct Member {
        const doc::Track* track;
        double start;
        std::vector<Aim> aims{}; ///< One for each behaviour.
    };
    std::vector<Member> members{};
    std::vector<std::shared_ptr<const Trajectory>> bystanders{}; ///< Solved agents to keep away from.
    const Obstacles* obstacles = nullptr;
    bool sideOn = false;
};

/// A trail for each member. `proceed` is told now and then how many more steps are done; once it gives false,
/// the result is empty.
std::vector<Trail> simulate(const Crowd& crowd, const std::function<bool(double steps)>& proceed);

/// The trail of an agent that has not been stepped.
Trail standingTrail(const doc::Agent& agent);

/// How many steps cover an agent's duration.
double stepCount(const doc::Agent& agent);

Obstacles obstaclesOf(const doc::Document& document);

} // namespace arcline::motion
