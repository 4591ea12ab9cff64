#include "motion/agent/stepping.hpp"
#include "motion/build/solvers.hpp"
#include "motion/core/single_pass.hpp"

namespace arcline::motion {

void solve(const doc::Agent& agent, doc::Stage stage, Draft& draft, Drafts& drafts) {
    Motion& motion = draft.motion;
    if (stage == doc::Stage::Timing) {
        draft.earlyTiming = singlePass(*motion.track, motion.anchor, agent.duration);
    } else if (stage == doc::Stage::Position) {
        drafts.agents.run(drafts.scene.indices.at(motion.track->id), [&](std::size_t track) {
            Draft& other = drafts.all[track];
            return AgentStepping::Draft{other.motion, other.timing(), other.earlier};
        });
    }
}

} // namespace arcline::motion
