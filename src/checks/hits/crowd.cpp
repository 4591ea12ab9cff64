#include "checks/hits/crowd.hpp"

#include "checks/hits/shots.hpp"

#include <deque>

namespace arcline::checks {
namespace {

constexpr std::size_t bodiesInBatch = 1 << 17;
constexpr std::size_t nodesInBatch = 1 << 18;

// How each copy plays copy 0's trail; empty if they differ in shape.
std::function<Placement(std::size_t)> placementsOf(const motion::SolvedScene& scene,
                                                   const motion::Motion& motion) {
    if (motion.timing().copies == 1 || motion.timing().isRefired() || !copiesAreRigid(scene, motion))
        return {};
    const double start = motion.clock().start;
    return [&motion, start, origin = motion.position(start)](std::size_t copy) {
        const double own = motion.timing().clockOf(copy).start;
        return Placement{.delay = own - start, .shift = motion.position(own, copy) - origin};
    };
}

} // namespace

void forEachBatch(const motion::SolvedScene& scene, const motion::Motion& motion, const CrowdView& view,
                  const VisitBatch& visit) {
    if (firesAlike(motion)) return forEachBatchOfShots(scene, motion, view, visit);
    const std::size_t count = motion.timing().copies;
    const auto placementOf = placementsOf(scene, motion);
    std::deque<Trail> trails;
    if (placementOf) {
        // A copy that starts before the first plays later parts of the trail.
        double earliest = 0;
        for (std::size_t copy = 1; copy < count; ++copy)
            earliest = std::min(earliest, motion.timing().clockOf(copy).start - motion.clock().start);
        trails.push_back(Trail::of(scene, motion, 0, view.until - earliest, {}, view.stop));
    }
    std::vector<Body> bodies;
    std::size_t nodes = 0;
    for (std::size_t copy = 0; copy < count && !stopped(view.stop); ++copy) {
        if (placementOf) {
            bodies.push_back({&trails.front(), copy, placementOf(copy)});
        } else {
            trails.push_back(Trail::of(scene, motion, copy, view.until, view.regions, view.stop));
            bodies.push_back({&trails.back(), copy});
            nodes += trails.back().nodes.size();
        }
        if (copy + 1 < count && bodies.size() < bodiesInBatch && nodes < nodesInBatch) continue;
        visit(bodies);
        bodies.clear();
        nodes = 0;
        if (!placementOf) trails.clear();
    }
}

} // namespace arcline::checks
