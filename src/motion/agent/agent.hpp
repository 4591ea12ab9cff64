#pragma once

#include "motion/core/motion.hpp"

namespace arcline::motion {

/// What an agent last decided.
struct AgentDecision {
    struct Feeler {
        Vec3 from{0};
        Vec3 to{0}; ///< Where it ends, or where it hits.
        bool hit = false;
    };
    std::vector<Vec3> forces; ///< Weighted, one for each behaviour of the track; zero for those switched off.
    std::vector<Feeler> feelers;
};

/// None unless the motion is an agent that has been stepped, and is running at that time.
std::optional<AgentDecision> agentAt(const Motion& motion, double sceneTime);

/// An editable path, of few points, that stays within `tolerance` of a track's first pass and keeps its
/// timing at those points. Times are after the track's start.
doc::Path fitPath(const Motion& motion, double tolerance);

} // namespace arcline::motion
