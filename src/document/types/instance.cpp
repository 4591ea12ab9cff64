#include "document/types/types.hpp"

namespace arcline::doc {

// clang-format off
Traits traitsOf(const Instance& instance, const Track& /*track*/) {
    return {.hasObject = true, .still = false, .radius = 0, .visible = {},
            .rig = nullptr, .facing = nullptr, .hasGait = false, .points = 0,
            .allowsCopies = false, .duration = {}, .stepped = false, .meetsObstacles = false, .meetsScenery = false,
            .sources = {&instance.of, 1}, .replays = instance.of, .carrier = instance.parent};
}
// clang-format on

Expected<void> checkBody(const Instance& /*instance*/, const Track& track) {
    if (track.copies) return Failure{R"(an instance takes its copies from its source. Move "copies" there)"};
    return {};
}

void addLinks(const Instance& instance, Links& links) {
    for (const Stage stage : {Stage::Timing, Stage::Position, Stage::Rotation})
        links.need(stage, instance.of, stage);
    if (instance.parent != Id::None) links.need(Stage::Position, instance.parent, Stage::Rotation);
}

Place homeOf(const Instance& instance) {
    return {instance.offset};
}

} // namespace arcline::doc
