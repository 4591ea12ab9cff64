// Making a route, and asking it for places.
#include "base/text.hpp"
#include "bench/bench.hpp"
#include "motion/build/open.hpp"

#include <arcline/route.hpp>

namespace arcline::bench {
namespace {

Row measureRoute(std::string_view name) {
    constexpr int queries = 2000;
    const motion::SolvedScene scene =
        valueOf(motion::open(sourceFile(concat("tests/reference/workloads/", name, ".json")))).scene;
    const Track track(*scene.motions[0]);
    const Route route(track);
    std::vector<Vec3> points;
    points.reserve(queries);
    for (int i = 0; i < queries; ++i)
        points.push_back(route.position(route.length() * i / queries) + Vec3(3, 2, 1));
    const auto place = [&] {
        for (int i = 0; i < queries; ++i)
            keep(route.position(route.length() * i / queries));
    };
    const auto search = [&] {
        for (const Vec3& point : points)
            keep(route.nearest(point).position);
    };
    const auto best = bestSeconds({[&] { keep(Route(track).position(1)); }, place, search}, 5);
    return {std::string(name), figure(1e3 * best[0]), figure(1e9 * best[1] / queries),
            figure(1e9 * best[2] / queries)};
}

void measureRoutes() {
    printTable("Routes", {{"Path", "Making, ms", "`position`, ns", "`nearest`, ns"},
                          measureRoute("typical"),
                          measureRoute("long")});
}

const Section routes("routes", measureRoutes);

} // namespace
} // namespace arcline::bench
