#include "checks/approach.hpp"

#include "artwork/library.hpp"
#include "curves/roots.hpp"
#include "motion/launch/launch.hpp"

namespace arcline::checks {
namespace {

// A distance has no jumps, so even a thin wall is a wide valley in it, which few samples find.
template <class ClearanceAt>
std::optional<Approach> nearestPass(const motion::FlightPath& flightPath, double radius,
                                    ClearanceAt clearanceAt) {
    const auto gapAt = [&](double time) { return clearanceAt(flightPath.position(time)).distance - radius; };
    const int samples = 64 + 16 * static_cast<int>(std::min<std::size_t>(flightPath.bounces.size(), 12));
    const double stride = flightPath.duration / samples;
    const auto touchesAt = [&](double time) {
        return std::ranges::any_of(flightPath.bounces,
                                   [&](double bounce) { return std::abs(bounce - time) < stride; });
    };
    std::optional<Approach> nearest;
    double before = gapAt(0);
    double here = gapAt(stride);
    for (int i = 1; i < samples; ++i) {
        const double after = gapAt((i + 1) * stride);
        if (here < before - 1e-9 && here <= after + 1e-9) {
            const double time = curves::lowestPoint((i - 1) * stride, (i + 1) * stride, gapAt, 32);
            const Vec3 centre = flightPath.position(time);
            const auto [distance, normal] = clearanceAt(centre);
            const double gap = distance - radius;
            if ((gap > 1e-3 || !touchesAt(time)) && (!nearest || gap < nearest->gap))
                nearest = Approach{{}, gap, centre - normal * radius, centre - normal * distance};
        }
        before = std::exchange(here, after);
    }
    return nearest;
}

} // namespace

std::vector<Approach> approachesOf(const motion::SolvedScene& scene, const motion::Motion& launch,
                                   std::size_t copy, std::optional<std::string_view> only) {
    std::vector<Approach> approaches;
    const auto measure = [&](const std::string& name, const auto& clearanceAt) {
        if (only && only != name) return;
        const auto found = nearestPass(*launch.flightPath(copy), launch.track->bodyRadius(), clearanceAt);
        if (found) approaches.emplace_back(*found).name = name;
    };
    for (std::size_t i = 0; i < scene.solids.size(); ++i)
        measure(scene.document.obstacles[i].name,
                [&](const Vec3& point) { return scene.solids[i].clearance(point); });
    for (const doc::Scenery& row : scene.document.scenery) {
        const auto mesh = row.solid ? scenery::Library::of(scene).place(scene.document, row) : std::nullopt;
        if (!mesh || mesh->asset()->isImage()) continue;
        measure(scenery::nameOf(row), [&](const Vec3& point) {
            return mesh->clearance(point).value_or(curves::Solid::Clearance{infinity, unitY});
        });
    }
    return approaches;
}

} // namespace arcline::checks
