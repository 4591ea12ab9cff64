#include "checks/hits/body.hpp"

#include <numeric>

namespace arcline::checks {

Stride Body::ofNode(std::size_t node, double lap) const {
    const auto& [chord, sag, second] = trail->nodes[node];
    const double later = lap * trail->period;
    return {{sceneTime(chord.from + later), sceneTime(chord.to + later), placed(chord.first),
             placed(chord.last), chord.stray, chord.unbroken},
            node,
            second == 0 ? placement.turn * sag : Vec3(0),
            lap,
            0,
            second == 0};
}

Stride Body::ofLaps(double lap, double laps) const {
    Stride stride = ofNode(trail->lap.root, lap);
    if (laps <= 1) return stride;
    stride.unbroken =
        stride.unbroken && stride.to - stride.from >= placement.pace * trail->period * (1 - 1e-9);
    stride.to += (laps - 1) * placement.pace * trail->period;
    stride.stray += glm::distance(stride.first, stride.last) / 2;
    stride.first = stride.last = (stride.first + stride.last) / 2.0;
    stride.laps = laps;
    stride.isHop = false;
    return stride;
}

Strides Body::strides(double from, double to) const {
    Strides found;
    to = std::min(to, placement.ends);
    if (from > to) return found;
    const auto rest = [&](const Vec3& place, double first, double last) {
        found.add({{first, last, placed(place), placed(place)}, 0, Vec3(0), 0, 0, true});
    };
    const double begins = sceneTime(trail->begins);
    const double settles = sceneTime(trail->settles);
    if (trail->before && from < begins) rest(*trail->before, from, std::min(begins, to));
    if (trail->entrance.shown && from <= settles && to >= begins) found.add(ofNode(trail->entrance.root, 0));
    if (to <= settles) return found;
    if (trail->after) rest(*trail->after, std::max(from, settles), to);
    if (trail->lap.shown) {
        const double period = placement.pace * trail->period;
        const double first = std::max(std::floor((from - settles) / period), 0.0);
        found.add(ofLaps(first, std::min(std::ceil((to - settles) / period) - first, 0x1p50)));
    }
    return found;
}

std::pair<Stride, Stride> Body::split(const Stride& stride) const {
    if (stride.laps > 0) {
        const double half = std::floor(stride.laps / 2);
        return {ofLaps(stride.lap, half), ofLaps(stride.lap + half, stride.laps - half)};
    }
    if (!stride.isHop)
        return {ofNode(stride.node + 1, stride.lap), ofNode(trail->nodes[stride.node].second, stride.lap)};
    Stride early = stride;
    early.sag /= 4.0;
    early.stray /= 4;
    Stride late = early;
    early.to = late.from = std::midpoint(stride.from, stride.to);
    early.last = late.first = (stride.first + stride.last) / 2.0 + stride.sag;
    return {early, late};
}

void Body::addBounds(const Stride& stride, double from, double to, Bounds& bounds) const {
    if (stride.to < from || stride.from > to) return;
    if (stride.stray > 1e-3 && stride.to - stride.from > to - from) {
        const auto [early, late] = split(stride);
        addBounds(early, from, to, bounds);
        addBounds(late, from, to, bounds);
        return;
    }
    const Vec3 first = stride.at(std::max(from, stride.from));
    const Vec3 last = stride.at(std::min(to, stride.to));
    bounds.add(Bounds{glm::min(first, last), glm::max(first, last)}.grown(stride.stray));
}

Bounds Body::bounds(double from, double to) const {
    Bounds all;
    to = std::min(to, placement.ends);
    for (const Stride& stride : strides(from, to))
        addBounds(stride, from, to, all);
    return all;
}

} // namespace arcline::checks
