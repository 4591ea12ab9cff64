#include "document/types/missile.hpp"

#include "document/model/dependencies.hpp"

namespace arcline::doc {

// clang-format off
Traits traitsOf(const Missile& missile, const Track& /*track*/) {
    return {.hasObject = true, .still = false, .radius = 0, .visible = Visible::During,
            .rig = nullptr, .facing = &missile.facing, .hasGait = false, .points = 0,
            .allowsCopies = true, .duration = {}, .stepped = true, .meetsObstacles = false, .meetsScenery = false,
            .sources = {}, .replays = Id::None, .carrier = Id::None};
}
// clang-format on

Expected<void> checkBody(const Missile& /*missile*/, const Track& track) {
    if (track.end)
        return Failure{R"(a missile cannot be placed by "end", which depends on its chase. Use "start")"};
    return {};
}

void addLinks(const Missile& missile, Links& links) {
    links.need(Stage::Timing, missile.from);
    links.need(Stage::Timing, missile.target);
}

Place homeOf(const Missile& missile) {
    return missile.from;
}

} // namespace arcline::doc
