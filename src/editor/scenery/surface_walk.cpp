#include "editor/scenery/surface_walk.hpp"

#include <algorithm>

namespace arcline::editor {
namespace {

// What a walk is charged, in jumps.
constexpr double forLeavingItsStand = 1e4;
constexpr double forLeavingWhatIsBelow = 0.9;
constexpr double forLeavingCover = 1e-3; // It may be a floor under a walkway, or a plane inside a hill.
constexpr double forEachUnitOff = 1e-8;

std::size_t highestUpTo(const Footstep& footstep, double height) {
    const auto found =
        std::ranges::find_if(footstep.crossings, [&](const Crossing& each) { return each.height <= height; });
    return static_cast<std::size_t>(found - footstep.crossings.begin());
}

// The surface that a point is nearest to standing on.
std::optional<std::size_t> standOf(const Footstep& footstep, const Walker& walker) {
    std::optional<std::size_t> stand;
    double nearest = walker.step;
    for (std::size_t i = 0; i < footstep.crossings.size(); ++i) {
        const double above = footstep.height - footstep.crossings[i].height;
        const double gap = std::min(std::abs(above), std::abs(above - walker.clearance));
        if (!footstep.crossings[i].looksUp || gap > nearest) continue;
        nearest = gap;
        stand = i;
    }
    return stand;
}

// For each crossing, or for the one choice that a footstep without any has.
std::vector<double> chargesAt(const Footstep& footstep, const Walker& walker) {
    const std::vector<Crossing>& crossings = footstep.crossings;
    if (crossings.empty()) return {0};
    std::vector<double> charges;
    for (const Crossing& crossing : crossings)
        charges.push_back(forEachUnitOff * std::abs(footstep.height - walker.clearance - crossing.height));
    if (!footstep.placed) return charges;
    const std::optional<std::size_t> stand = standOf(footstep, walker);
    const std::size_t own =
        stand.value_or(std::min(highestUpTo(footstep, footstep.height + 1e-3), crossings.size() - 1));
    const bool covered = own > 0 && crossings[own - 1].looksUp;
    for (std::size_t i = 0; i < charges.size(); ++i) {
        if (i != own)
            charges[i] += covered ? forLeavingCover : stand ? forLeavingItsStand : forLeavingWhatIsBelow;
    }
    return charges;
}

// A walker steps onto the highest surface that it can, whichever way it goes.
bool isJump(const Footstep& from, std::size_t left, const Footstep& to, std::size_t reached, double step) {
    if (from.crossings.empty() || to.crossings.empty()) return false;
    return highestUpTo(to, from.crossings[left].height + step) != reached ||
           highestUpTo(from, to.crossings[reached].height + step) != left;
}

// `atEnds` is the crossing that the walk must begin and end on, if any.
std::vector<std::size_t> cheapestWalk(const std::vector<Footstep>& way, const Walker& walker,
                                      std::optional<std::size_t> atEnds) {
    std::vector<std::vector<std::size_t>> cameFrom(way.size());
    std::vector<double> before;
    for (std::size_t i = 0; i < way.size(); ++i) {
        std::vector<double> totals = chargesAt(way[i], walker);
        cameFrom[i].resize(totals.size());
        for (std::size_t to = 0; to < totals.size(); ++to) {
            double least = i == 0 ? 0 : infinity;
            for (std::size_t from = 0; from < before.size(); ++from) {
                const double total =
                    before[from] + (isJump(way[i - 1], from, way[i], to, walker.step) ? 1 : 0);
                if (total >= least) continue;
                least = total;
                cameFrom[i][to] = from;
            }
            const bool barred = atEnds && to != atEnds && (i == 0 || i + 1 == way.size());
            totals[to] += barred ? infinity : least;
        }
        before = std::move(totals);
    }
    std::vector<std::size_t> walk(way.size());
    walk.back() = static_cast<std::size_t>(std::ranges::min_element(before) - before.begin());
    for (std::size_t i = way.size() - 1; i > 0; --i)
        walk[i - 1] = cameFrom[i][walk[i]];
    return walk;
}

} // namespace

std::vector<std::optional<double>> walkSurfaces(const std::vector<Footstep>& way, const Walker& walker) {
    std::vector<std::size_t> walk = cheapestWalk(way, walker, std::nullopt);
    if (walker.closed && walk.front() != walk.back()) walk = cheapestWalk(way, walker, walk.front());
    std::vector<std::optional<double>> heights(way.size());
    for (std::size_t i = 0; i < way.size(); ++i) {
        if (!way[i].crossings.empty()) heights[i] = way[i].crossings[walk[i]].height;
    }
    return heights;
}

} // namespace arcline::editor
