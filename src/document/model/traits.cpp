// What each type of track has. A type without its function here does not compile, nor one that skips a trait.
#include "document/model/model.hpp"

namespace arcline::doc {
namespace {

// clang-format off
Traits traitsOf(const Path& path, const Track& track) {
    return {.hasObject = true, .radius = 0, .visible = track.copies ? Visible::During : Visible::Always,
            .rig = nullptr, .facing = &path.facing, .hasGait = false, .points = path.points.size(),
            .allowsCopies = true, .duration = {}, .stepped = false, .meetsObstacles = false, .meetsScenery = false,
            .sources = {}, .replays = Id::None, .carrier = Id::None};
}

Traits traitsOf(const Launch& launch, const Track& /*track*/) {
    const bool stops = launch.stopAt.has_value();
    return {.hasObject = true, .radius = 0, .visible = Visible::During,
            .rig = nullptr, .facing = &launch.facing, .hasGait = false, .points = 0,
            .allowsCopies = true, .duration = launch.bounces || stops ? std::nullopt : launch.duration,
            .stepped = false, .meetsObstacles = stops, .meetsScenery = stops,
            .sources = {}, .replays = Id::None, .carrier = Id::None};
}

Traits traitsOf(const Instance& instance, const Track& /*track*/) {
    return {.hasObject = true, .radius = 0, .visible = {},
            .rig = nullptr, .facing = nullptr, .hasGait = false, .points = 0,
            .allowsCopies = false, .duration = {}, .stepped = false, .meetsObstacles = false, .meetsScenery = false,
            .sources = {&instance.of, 1}, .replays = instance.of, .carrier = instance.parent};
}

Traits traitsOf(const Camera& camera, const Track& /*track*/) {
    return {.hasObject = false, .radius = 0, .visible = Visible::Always,
            .rig = &camera, .facing = nullptr, .hasGait = false, .points = 0,
            .allowsCopies = false, .duration = camera.duration,
            .stepped = true, .meetsObstacles = false, .meetsScenery = false,
            .sources = camera.targets, .replays = Id::None, .carrier = Id::None};
}

Traits traitsOf(const Agent& agent, const Track& /*track*/) {
    return {.hasObject = true, .radius = 0.5, .visible = Visible::Always,
            .rig = nullptr, .facing = nullptr, .hasGait = false, .points = 0,
            .allowsCopies = false, .duration = agent.duration,
            .stepped = true, .meetsObstacles = true, .meetsScenery = false,
            .sources = {}, .replays = Id::None, .carrier = Id::None};
}

Traits traitsOf(const Feed& feed, const Track& /*track*/) {
    return {.hasObject = true, .radius = 0, .visible = Visible::Always,
            .rig = nullptr, .facing = nullptr, .hasGait = true, .points = feed.fixes.size(),
            .allowsCopies = false, .duration = {}, .stepped = false, .meetsObstacles = false, .meetsScenery = false,
            .sources = {}, .replays = Id::None, .carrier = Id::None};
}
// clang-format on

} // namespace

Traits Track::traits() const {
    return std::visit([&](const auto& own) { return traitsOf(own, *this); }, body);
}

} // namespace arcline::doc
