#include "base/text.hpp"
#include "document/fields/choices.hpp"
#include "document/types/types.hpp"

namespace arcline::doc {

// clang-format off
Traits traitsOf(const Agent& agent, const Track& /*track*/) {
    return {.hasObject = true, .still = false, .radius = 0.5, .visible = Visible::Always,
            .rig = nullptr, .facing = nullptr, .hasGait = false, .points = 0,
            .allowsCopies = false, .duration = agent.duration,
            .stepped = true, .meetsObstacles = true, .meetsScenery = false,
            .sources = {}, .replays = Id::None, .carrier = Id::None};
}
// clang-format on

Expected<void> checkBody(const Agent& agent, const Track& /*track*/) {
    for (const Behaviour& behaviour : agent.behaviours) {
        const Message name = inQuotes(choiceOf(behaviour.type).key);
        if (behaviour.needsTarget() && !behaviour.target)
            return Failure{Message(R"(its behaviour {0} has no "target". Give it a place or a track)", name)};
        if (behaviour.type == Steering::Follow && behaviour.track == Id::None)
            return Failure{Message(R"(its behaviour {0} has no "track". Name the path to follow)", name)};
    }
    return {};
}

void addLinks(const Agent& agent, Links& links) {
    links.need(Stage::Timing, agent.tie);
    for (const Behaviour& behaviour : agent.behaviours) {
        if (!behaviour.enabled) continue;
        if (behaviour.needsTarget() && behaviour.target) links.need(Stage::Position, *behaviour.target);
        if (behaviour.type == Steering::Follow && behaviour.track != Id::None)
            links.need(Stage::Position, behaviour.track, Stage::Timing);
    }
}

Place homeOf(const Agent& agent) {
    return {agent.position};
}

} // namespace arcline::doc
