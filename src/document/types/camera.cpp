#include "document/types/types.hpp"

namespace arcline::doc {

// clang-format off
Traits traitsOf(const Camera& camera, const Track& /*track*/) {
    return {.hasObject = false, .still = false, .radius = 0, .visible = Visible::Always,
            .rig = &camera, .facing = nullptr, .hasGait = false, .points = 0,
            .allowsCopies = false, .duration = camera.duration,
            .stepped = true, .meetsObstacles = false, .meetsScenery = false,
            .sources = camera.targets, .replays = Id::None, .carrier = Id::None};
}
// clang-format on

Expected<void> checkBody(const Camera& camera, const Track& /*track*/) {
    if (camera.targets.empty())
        return Failure{"it has no targets. Name at least one track for it to keep in view"};
    return {};
}

void addLinks(const Camera& camera, Links& links) {
    for (const Id target : camera.targets) {
        if (!camera.duration) links.need(Stage::Timing, target, Stage::Timing);
        links.need(Stage::Position, target, Stage::Position);
    }
}

Place homeOf(const Camera& /*camera*/) {
    return {};
}

} // namespace arcline::doc
