#include "document/types/types.hpp"

namespace arcline::doc {

// clang-format off
Traits traitsOf(const Feed& feed, const Track& /*track*/) {
    return {.hasObject = true, .still = false, .radius = 0, .visible = Visible::Always,
            .rig = nullptr, .facing = nullptr, .hasGait = true, .points = feed.fixes.size(),
            .allowsCopies = false, .duration = {}, .stepped = false, .meetsObstacles = false, .meetsScenery = false,
            .sources = {}, .replays = Id::None, .carrier = Id::None};
}
// clang-format on

Expected<void> checkBody(const Feed& feed, const Track& /*track*/) {
    if (feed.fixes.empty() && !feed.source)
        return Failure{R"(it has no fixes. Give it at least one, or a "source")"};
    if (!feed.fixes.empty() && feed.source)
        return Failure{R"(it has both "fixes" and "source". Remove one of them)"};
    return {};
}

void addLinks(const Feed& feed, Links& links) {
    if (feed.source) links.need(Stage::Timing, feed.source->track, Stage::Position);
}

Place homeOf(const Feed& feed) {
    return {feed.fixes.empty() ? Vec3(0) : feed.fixes[0].position};
}

} // namespace arcline::doc
