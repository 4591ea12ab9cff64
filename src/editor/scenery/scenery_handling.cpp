#include "editor/scenery/scenery_handling.hpp"

#include "artwork/library.hpp"
#include "editor/edits/rounding.hpp"

namespace arcline::editor {

Id pickScenery(const SolvedScene& scene, const Camera& camera, const Vec2& pixel) {
    Ray ray = camera.rayThrough(pixel);
    if (camera.flat()) ray.origin = ray.at(-100 * camera.distance); // It also shows what is behind the eye.
    Id best = Id::None;
    double reach = infinity;
    for (const doc::Scenery& row : scene.document.scenery) {
        const auto placed =
            row.hidden ? std::nullopt : scenery::Library::of(scene).place(scene.document, row);
        if (const auto hit = placed ? placed->cast(ray.origin, ray.direction, reach) : std::nullopt) {
            best = row.id;
            reach = hit->distance * (1 + 1e-9);
        }
    }
    return best;
}

Vec3 gripOf(const SolvedScene& scene, const doc::Scenery& row) {
    const std::optional<scenery::Placed> placed = scenery::Library::of(scene).place(scene.document, row);
    if (!placed) return row.position;
    const std::array<Vec3, 8> corners = placed->corners();
    constexpr std::size_t acrossBase = 0b101;
    return rounded(
        (corners.front() + corners[placed->asset()->isImage() ? corners.size() - 1 : acrossBase]) / 2.0, 6);
}

} // namespace arcline::editor
