#include "motion/agent/stepping.hpp"
#include "motion/build/solvers.hpp"
#include "motion/core/single_pass.hpp"

#include <algorithm>

namespace arcline::motion {
namespace {

void moveStart(Motion& motion, const Vec3& position) {
    if (motion.track->as<doc::Agent>()->position == position) return;
    const auto moved = std::make_shared<doc::Track>(*motion.track);
    moved->as<doc::Agent>()->position = position;
    motion.track = moved;
}

// The place at which it is meant to come to rest.
const doc::Place* destinationOf(const doc::Agent& agent) {
    const auto found = std::ranges::find_if(agent.behaviours, [](const doc::Behaviour& behaviour) {
        return behaviour.enabled && behaviour.type == Steering::Arrive;
    });
    return found != agent.behaviours.end() && found->target ? &*found->target : nullptr;
}

} // namespace

void solve(const doc::Agent& agent, doc::Stage stage, Draft& draft, Drafts& drafts) {
    Motion& motion = draft.motion;
    if (stage == doc::Stage::Timing) {
        draft.earlyTiming = singlePass(*motion.track, motion.anchor, agent.duration);
        if (agent.tie.linked())
            moveStart(motion, drafts.siteOf(agent.tie).position(draft.earlyTiming.clock.start));
    } else if (stage == doc::Stage::Rotation) {
        motion.tiedEnds = {drafts.anchorOf(&agent.tie), drafts.anchorOf(destinationOf(agent))};
    } else if (stage == doc::Stage::Position) {
        drafts.agents.run(drafts.scene.indexOf(motion.track->id), [&](std::size_t track) {
            Draft& other = drafts.at(track);
            return AgentStepping::Draft{other.motion, other.timing(), other.earlier};
        });
    }
}

} // namespace arcline::motion
