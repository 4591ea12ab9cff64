#include "editor/picking.hpp"

namespace arcline::editor {
namespace {

// How far along a segment its nearest point is, from 0 to 1.
double nearestShare(const Vec2& from, const Vec2& to, const Vec2& pixel) {
    const double squared = glm::dot(to - from, to - from);
    return squared > 0 ? std::clamp(glm::dot(pixel - from, to - from) / squared, 0.0, 1.0) : 0;
}

} // namespace

const PlacedHandle* pickHandle(const std::vector<PlacedHandle>& handles, const Camera& camera,
                               const Vec2& pixel) {
    const Camera::Lens lens(camera);
    const PlacedHandle* best = nullptr;
    double nearest = handleReach;
    for (const PlacedHandle& placed : handles) {
        const std::optional<Vec2> seen = lens.project(placed.position);
        const double distance = seen ? glm::distance(*seen, pixel) : infinity;
        if (distance > nearest + 1e-6) continue;
        nearest = distance;
        best = &placed;
    }
    return best;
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
    const Camera::Lens lens(camera);
    CurveHit best;
    const Trace::Vertex* last = &trace.vertices.front();
    std::optional<Vec2> from = lens.project(last->position);
    for (const Trace::Vertex& vertex : trace.vertices) {
        const std::optional<Vec2> to = lens.project(vertex.position);
        if (from && to) {
            const double share = nearestShare(*from, *to, pixel);
            const double distance = glm::distance(glm::mix(*from, *to, share), pixel);
            if (distance < best.pixels)
                best = {Id::None, std::lerp(last->time, vertex.time, share), distance};
        }
        from = to;
        last = &vertex;
    }
    return best;
}

std::optional<CurveHit> pickCurve(const Scene& scene, const Traces& traces, const Camera& camera,
                                  const Vec2& pixel, Id except) {
    std::optional<CurveHit> best;
    for (const auto& track : scene.document.tracks) {
        if (track->hidden || track->id == except) continue;
        CurveHit hit = nearestOn(traces.of(track->id), camera, pixel);
        hit.track = track->id;
        if (hit.pixels < (best ? best->pixels : lineReach)) best = hit;
    }
    return best;
}

Id pickObstacle(const Scene& scene, const Camera& camera, const Vec2& pixel) {
    const Ray ray = camera.rayThrough(pixel);
    double nearest = 1e3 * camera.distance;
    const double from = camera.flat() ? -nearest : 0; // A flat view also shows what is behind the eye.
    Id best = Id::None;
    for (std::size_t i = 0; i < scene.solids.size(); ++i) {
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
