#include "editor/edits/transform_set.hpp"

#include "document/fields/links.hpp"
#include "editor/scenery/scenery_handling.hpp"
#include "editor/session/locks.hpp"
#include "motion/camera/camera.hpp"
#include "motion/launch/launch.hpp"

namespace arcline::editor {
namespace {

using Kind = Handle::Kind;

Bounds boundsOfItem(const SolvedScene& scene, Id item) {
    Bounds bounds;
    const motion::Motion* motion = scene.find(item);
    if (!motion) {
        if (const doc::Obstacle* obstacle = scene.document.findObstacle(item)) bounds.add(obstacle->center);
    } else if (const auto* path = motion->track->as<doc::Path>()) {
        for (const doc::Point& point : path->points)
            bounds.add(point.position);
    } else if (const auto* agent = motion->track->as<doc::Agent>()) {
        bounds.add(agent->position);
    } else if (const auto* feed = motion->track->as<doc::Feed>()) {
        for (const FeedFix& fix : feed->fixes)
            bounds.add(fix.position);
    } else if (motion->track->as<doc::Instance>()) {
        constexpr int steps = 32;
        for (int i = 0; i <= steps; ++i)
            bounds.add(motion->position(motion->clock().start + motion->clock().duration * i / steps));
    } else {
        const auto add = [&](const doc::Place& place, std::size_t /*index*/) {
            if (!place.linked()) bounds.add(place.offset);
        };
        std::visit([&](const auto& body) { doc::forEachPlace(body, add); }, motion->track->body);
    }
    return bounds;
}

void addWholeItems(TransformSet& transformSet, const SolvedScene& scene, const Selection& selection) {
    for (const Id item : selection.items) {
        const Bounds bounds = boundsOfItem(scene, item);
        if (bounds.empty() || isLocked(scene, item)) continue;
        const motion::Placement placement = transformSet.inPlace.on(item);
        transformSet.bounds.add(placement.of(bounds.low));
        transformSet.bounds.add(placement.of(bounds.high));
        transformSet.active = placement.of((bounds.low + bounds.high) / 2.0);
        transformSet.parts.push_back({{Kind::Whole, item}, transformSet.active});
    }
    transformSet.onlyTurns = transformSet.empty();
    for (const Id item : selection.items) {
        const motion::Motion* rig = scene.find(item);
        if (!transformSet.onlyTurns || !rig || !rig->track->traits().rig || rig->track->locked ||
            scene.document.plane == doc::Plane::XY)
            continue;
        const std::optional<motion::CameraFrame> seen = motion::cameraAt(*rig, rig->clock().start);
        transformSet.active = seen ? seen->centre : rig->position(rig->clock().start);
        transformSet.bounds.add(transformSet.active);
        transformSet.parts.push_back({{Kind::Whole, item}, transformSet.active});
    }
    transformSet.selected = transformSet.parts.size();
}

// `cores` are sorted by x, so that only a slice of them is near enough to matter.
double nearestWithin(const std::vector<Vec3>& cores, const Vec3& point, double radius) {
    double nearest = radius;
    for (auto core = std::ranges::lower_bound(cores, point.x - radius, {}, [](const Vec3& v) { return v.x; });
         core != cores.end() && core->x < point.x + nearest; ++core)
        nearest = std::min(nearest, glm::distance(*core, point));
    return nearest;
}

} // namespace

bool isPlace(const Handle& handle) {
    const Kind kind = handle.kind;
    return kind == Kind::Point || kind == Kind::From || kind == Kind::To || kind == Kind::Place ||
           kind == Kind::Origin || kind == Kind::Spawn || kind == Kind::Goal || kind == Kind::Fix ||
           kind == Kind::Center;
}

double falloff(double distance, double radius) {
    const double share = std::clamp(1 - distance / radius, 0.0, 1.0);
    return share * share * (3 - 2 * share);
}

TransformSet TransformSet::of(const SolvedScene& scene, const Selection& selection,
                              const std::vector<PlacedHandle>& placed, double softRadius,
                              const InPlace& inPlace) {
    TransformSet transformSet;
    transformSet.inPlace = inPlace;
    if (const doc::Scenery* row = scene.document.findScenery(selection.scenery); row && !row->hidden) {
        transformSet.active = gripOf(scene, *row);
        transformSet.bounds.add(transformSet.active);
        transformSet.parts.push_back({{Kind::Whole, row->id}, transformSet.active});
    }
    if (!selection.handle) {
        addWholeItems(transformSet, scene, selection);
        return transformSet;
    }
    std::vector<Handle> chosen = selection.handles();
    std::ranges::sort(chosen);
    const auto isChosen = [&](const Handle& handle) { return std::ranges::binary_search(chosen, handle); };
    std::vector<Vec3> cores;
    std::optional<Vec3> active;
    for (const PlacedHandle& one : placed) {
        const Handle& handle = one.handle;
        const bool ridesOnPoint = (handle.kind == Kind::In || handle.kind == Kind::Out) &&
                                  isChosen({Kind::Point, handle.owner, handle.index});
        if (!one.isFree() || ridesOnPoint || !isChosen(handle)) continue;
        transformSet.parts.push_back({handle, one.position});
        transformSet.bounds.add(one.position);
        if (handle == selection.handle) active = one.position;
        if (handle.kind == Kind::Point && softRadius > 0) cores.push_back(one.position);
    }
    if (transformSet.empty()) return transformSet;
    transformSet.selected = transformSet.parts.size();
    transformSet.active = active.value_or(transformSet.parts.back().position);

    std::ranges::sort(cores, {}, [](const Vec3& v) { return v.x; });
    for (const PlacedHandle& one : placed) {
        if (cores.empty() || one.handle.kind != Kind::Point || one.attached || isChosen(one.handle)) continue;
        const double weight = falloff(nearestWithin(cores, one.position, softRadius), softRadius);
        if (weight > 0) transformSet.parts.push_back({one.handle, one.position, weight});
    }
    std::ranges::stable_sort(transformSet.parts, {}, [](const Part& part) { return part.handle.owner; });
    return transformSet;
}

Vec3 TransformSet::pivot(Pivot kind) const {
    return kind == Pivot::Centre ? centre() : kind == Pivot::Active ? active : Vec3(0);
}

} // namespace arcline::editor
