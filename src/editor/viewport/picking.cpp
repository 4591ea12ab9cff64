#include "editor/viewport/picking.hpp"

namespace arcline::editor {
namespace {

// How far along a segment its nearest point is, from 0 to 1.
double nearestShare(const Vec2& from, const Vec2& to, const Vec2& pixel) {
    const double squared = glm::dot(to - from, to - from);
    return squared > 0 ? std::clamp(glm::dot(pixel - from, to - from) / squared, 0.0, 1.0) : 0;
}

// Improves on `best` with the lines from vertex `first` to `last`.
void approach(CurveHit& best, const Trace& trace, std::size_t first, std::size_t last,
              const Camera::Lens& lens, const Vec2& pixel) {
    const Trace::Vertex* before = &trace.vertices[first];
    std::optional<Vec2> from = lens.project(before->position);
    for (std::size_t i = first; i <= std::min(last, trace.vertices.size() - 1); ++i) {
        const Trace::Vertex& vertex = trace.vertices[i];
        const std::optional<Vec2> to = lens.project(vertex.position);
        if (from && to && !vertex.jumped) {
            const double share = nearestShare(*from, *to, pixel);
            const double distance = glm::distance(glm::mix(*from, *to, share), pixel);
            if (distance < best.pixels)
                best = {Id::None, std::lerp(before->time, vertex.time, share), distance};
        }
        from = to;
        before = &vertex;
    }
}

struct NearestHandle {
    Camera::Lens lens;
    Vec2 pixel;
    const PlacedHandle* best = nullptr;
    double pixels = handleReach;

    template <class Wanted>
    void among(const std::vector<PlacedHandle>& handles, Wanted wanted) {
        for (const PlacedHandle& placed : handles) {
            const std::optional<Vec2> seen = lens.project(placed.position);
            // An anchor comes before what is tied to it.
            const double distance =
                seen ? glm::distance(*seen, pixel) + (placed.attached ? 0.25 : 0) : infinity;
            if (distance > pixels + 1e-6 || !wanted(placed.handle)) continue;
            pixels = distance;
            best = &placed;
        }
    }
};

bool isOpen(const Traces::Entry& entry) {
    return !entry.motion->track->hidden && !entry.motion->track->locked;
}

// Liang and Barsky's clipping: the share of the line that is within each pair of sides must overlap.
bool crosses(const PixelBox& box, const Vec2& from, const Vec2& to) {
    double enter = 0;
    double leave = 1;
    for (int axis = 0; axis < 2; ++axis) {
        const double step = to[axis] == from[axis] ? 1e-12 : to[axis] - from[axis];
        const double a = (box.low[axis] - from[axis]) / step;
        const double b = (box.high[axis] - from[axis]) / step;
        enter = std::max(enter, std::min(a, b));
        leave = std::min(leave, std::max(a, b));
    }
    return enter <= leave;
}

bool mayTouch(const Camera::Lens& lens, const Bounds& bounds, const PixelBox& box) {
    return lens.mayReach(bounds, (box.low + box.high) / 2.0,
                         std::max(box.high.x - box.low.x, box.high.y - box.low.y) / 2);
}

} // namespace

double pixelsTo(const PlacedHandle& placed, const Camera& camera, const Vec2& pixel) {
    const std::optional<Vec2> seen = camera.lens().project(placed.position);
    return seen ? glm::distance(*seen, pixel) : infinity;
}

const PlacedHandle* pickHandle(const std::vector<PlacedHandle>& handles, const Camera& camera,
                               const Vec2& pixel, Handle::Kind kind) {
    NearestHandle nearest{camera.lens(), pixel};
    nearest.among(handles,
                  [kind](const Handle& handle) { return kind == Handle::Kind::None || handle.kind == kind; });
    return nearest.best;
}

const PlacedHandle* pickPlace(const Traces& traces, const Camera& camera, const Vec2& pixel,
                              const std::function<bool(const Handle&)>& wanted) {
    NearestHandle nearest{camera.lens(), pixel};
    for (const auto& entry : traces.all()) {
        if (nearest.lens.mayReach(entry->bounds, pixel, nearest.pixels + 1) && !entry->motion->track->hidden)
            nearest.among(entry->places, [&](const Handle& handle) { return !wanted || wanted(handle); });
    }
    return nearest.best;
}

const GizmoPart* pickGizmo(const std::vector<GizmoPart>& parts, const Camera& camera, const Vec2& pixel) {
    const Camera::Lens lens(camera);
    const GizmoPart* best = nullptr;
    double nearest = lineReach + 1; // Enough to cover a square's inside from its edges.
    for (const GizmoPart& part : parts) {
        for (std::size_t i = 1; i < part.outline.size(); ++i) {
            const auto from = lens.project(part.outline[i - 1]);
            const auto to = lens.project(part.outline[i]);
            const double distance =
                from && to ? glm::distance(glm::mix(*from, *to, nearestShare(*from, *to, pixel)), pixel)
                           : infinity;
            if (distance >= nearest) continue;
            nearest = distance;
            best = &part;
        }
    }
    return best;
}

CurveHit nearestOn(const Trace& trace, const Camera& camera, const Vec2& pixel) {
    CurveHit best;
    approach(best, trace, 0, trace.vertices.size(), camera.lens(), pixel);
    return best;
}

std::optional<CurveHit> pickCurve(const Traces& traces, const Camera& camera, const Vec2& pixel, Id except,
                                  Id selected) {
    const Camera::Lens lens(camera);
    CurveHit best{.pixels = lineReach};
    for (const auto& entry : traces.all()) {
        if (!lens.mayReach(entry->bounds, pixel, lineReach) || !isOpen(*entry) ||
            entry->motion->track->id == except)
            continue;
        // A sequence lies right on its parts, and is what a click there means, unless one is being edited.
        const doc::Track& track = *entry->motion->track;
        const double handicap = !track.part ? 0 : track.id == selected ? -1.5 : 1.5;
        CurveHit own{.pixels = best.pixels - handicap};
        for (std::size_t run = 0; run < entry->runs.size(); ++run) {
            if (lens.mayReach(entry->runs[run], pixel, own.pixels))
                approach(own, entry->trace, run * Traces::runLength, (run + 1) * Traces::runLength, lens,
                         pixel);
        }
        if (!entry->base.vertices.empty())
            approach(own, entry->base, 0, entry->base.vertices.size(), lens, pixel);
        if (own.pixels < best.pixels - handicap) best = {track.id, own.time, own.pixels + handicap};
    }
    return best.track == Id::None ? std::nullopt : std::optional(best);
}

std::vector<Handle> placesInside(const SolvedScene& scene, const Selection& selection, const Traces& traces,
                                 const Camera& camera, const PixelBox& box) {
    const Camera::Lens lens(camera);
    std::vector<Handle> inside;
    for (const auto& entry : traces.all()) {
        const doc::Track& track = *entry->motion->track;
        const bool ofFeed = track.as<doc::Feed>() && selection.has(track.id);
        if (!isOpen(*entry) || !(ofFeed || mayTouch(lens, entry->bounds, box))) continue;
        const auto fixes =
            ofFeed ? placeHandles(scene, Selection::of(track.id), camera) : std::vector<PlacedHandle>();
        for (const PlacedHandle& placed : ofFeed ? fixes : entry->places) {
            const std::optional<Vec2> seen = lens.project(placed.position);
            if (seen && box.holds(*seen) && placed.handle.kind != Handle::Kind::Marker)
                inside.push_back(placed.handle);
        }
    }
    return inside;
}

std::vector<Id> itemsInside(const SolvedScene& scene, const Traces& traces, const Camera& camera,
                            const PixelBox& box) {
    const Camera::Lens lens(camera);
    std::vector<Id> inside;
    for (const auto& entry : traces.all()) {
        if (!isOpen(*entry) || !mayTouch(lens, entry->bounds, box)) continue;
        std::optional<Vec2> from;
        for (const Trace::Vertex& vertex : entry->trace.vertices) {
            const std::optional<Vec2> to = lens.project(vertex.position);
            if (to && crosses(box, from.value_or(*to), *to)) {
                inside.push_back(entry->motion->track->id);
                break;
            }
            from = to;
        }
    }
    for (const doc::Obstacle& obstacle : scene.document.obstacles) {
        if (obstacle.hidden || obstacle.locked) continue;
        if (const auto seen = lens.project(obstacle.center); seen && box.holds(*seen))
            inside.push_back(obstacle.id);
    }
    return inside;
}

Id pickObstacle(const SolvedScene& scene, const Camera& camera, const Vec2& pixel) {
    const Ray ray = camera.rayThrough(pixel);
    double nearest = 1e3 * camera.distance;
    const double from = camera.flat() ? -nearest : 0; // A flat view also shows what is behind the eye.
    Id best = Id::None;
    for (std::size_t i = 0; i < scene.solids.size(); ++i) {
        if (scene.document.obstacles[i].hidden || scene.document.obstacles[i].locked) continue;
        const double slack =
            2 * camera.lens().unitsPerPixel(scene.solids[i].center); // For a thin wall seen edge-on.
        const auto hit = scene.solids[i].firstContact({ray.origin, ray.direction}, slack, from, nearest);
        if (!hit || *hit == from) continue;
        nearest = *hit;
        best = scene.document.obstacles[i].id;
    }
    return best;
}

} // namespace arcline::editor
