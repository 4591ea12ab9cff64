#include "document/types/anchor.hpp"

#include "document/model/dependencies.hpp"

namespace arcline::doc {

// clang-format off
Traits traitsOf(const Anchor& /*anchor*/, const Track& /*track*/) {
    return {.hasObject = true, .still = true, .radius = 0, .visible = Visible::Always,
            .rig = nullptr, .facing = nullptr, .hasGait = false, .points = 0,
            .allowsCopies = false, .duration = 0.0, .stepped = false, .meetsObstacles = false, .meetsScenery = false,
            .sources = {}, .replays = Id::None, .carrier = Id::None};
}
// clang-format on

Expected<void> checkBody(const Anchor& /*anchor*/, const Track& /*track*/) {
    return {};
}

void addLinks(const Anchor& anchor, Links& links) {
    links.need(Stage::Timing, anchor.position);
}

Place homeOf(const Anchor& anchor) {
    return anchor.position;
}

} // namespace arcline::doc
