#include "document/types/types.hpp"

#include <algorithm>

namespace arcline::doc {

// clang-format off
Traits traitsOf(const Path& path, const Track& track) {
    return {.hasObject = true, .still = false, .radius = 0, .visible = track.copies ? Visible::During : Visible::Always,
            .rig = nullptr, .facing = &path.facing, .hasGait = false, .points = path.points.size(),
            .allowsCopies = true, .duration = {}, .stepped = false, .meetsObstacles = false, .meetsScenery = false,
            .sources = {}, .replays = Id::None, .carrier = Id::None};
}
// clang-format on

Expected<void> checkBody(const Path& path, const Track& /*track*/) {
    if (path.points.empty()) return Failure{"it has no points. Give it at least one"};
    if (path.closing && !path.closed) return Failure{"only a closed path can have a closing point"};
    if (path.duration && path.speed)
        return Failure{R"(it has both "duration" and "speed". Remove one of them)"};
    if (path.points.front().arrive.value_or(0) != 0)
        return Failure{
            R"(point 0 is reached at the start, so its "arrive" can only be 0. Use its "wait" or the track's "start")"};
    return {};
}

void addLinks(const Path& path, Links& links) {
    for (const Tie& tie : path.ties)
        links.need(Stage::Timing, tie.place);
}

Place homeOf(const Path& path) {
    return {path.points.empty() ? Vec3(0) : path.points[0].position};
}

const Place* Path::tieOf(std::size_t point) const {
    const auto found = std::ranges::lower_bound(ties, points[point].id, {}, &Tie::point);
    return found != ties.end() && found->point == points[point].id ? &found->place : nullptr;
}

void Path::setTie(std::size_t point, Place place) {
    Id& id = points[point].id;
    if (id == Id::None) id = newId();
    auto found = std::ranges::lower_bound(ties, id, {}, &Tie::point);
    if (found != ties.end() && found->point == id) found = ties.erase(found);
    if (place.linked()) ties.insert(found, {id, std::move(place)});
}

} // namespace arcline::doc
