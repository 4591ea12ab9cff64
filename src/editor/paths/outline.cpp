#include "editor/paths/outline.hpp"

#include "curves/fit.hpp"
#include "curves/roots.hpp"
#include "editor/edits/key_places.hpp"
#include "editor/edits/rounding.hpp"
#include "motion/path/path.hpp"

#include <algorithm>

namespace arcline::editor {
namespace {

using curves::Bezier;
using curves::Cubic;
using doc::Curve;
using doc::HandleMode;

double nearestOn(const Cubic& cubic, const Vec3& point) {
    if (cubic.c == Vec3(0) && cubic.d == Vec3(0))
        return cubic.isPoint()
                   ? 0
                   : std::clamp(glm::dot(point - cubic.a, cubic.b) / lengthSquared(cubic.b), 0.0, 1.0);
    constexpr int steps = 16;
    const auto squared = [&](double u) { return lengthSquared(cubic.position(u) - point); };
    double best = 0;
    double before = infinity;
    double here = squared(0);
    for (double step = 0; step <= steps; ++step) {
        const double after = step < steps ? squared((step + 1) / steps) : infinity;
        if (here < before && here <= after) {
            const double u = curves::lowestPoint(std::max(step - 1, 0.0) / steps,
                                                 std::min<double>(step + 1, steps) / steps, squared, 28);
            if (squared(u) < squared(best)) best = u;
        }
        before = std::exchange(here, after);
    }
    return best;
}

double distanceTo(const Cubic& cubic, const Vec3& point) {
    return glm::distance(cubic.position(nearestOn(cubic, point)), point);
}

bool inOneSegment(double from, double to) {
    return to <= std::floor(from) + 1;
}

// Fewer for each segment as a stretch has more of them.
int stepsFor(double from, double to, int inAll, int least) {
    return std::max(inAll / static_cast<int>(std::max(std::ceil(to) - std::floor(from), 1.0)), least);
}

// The control that puts a quadratic's middle where the cubic's is.
Vec3 middleControl(const Bezier& b) {
    return (3.0 * (b[1] + b[2]) - b[0] - b[3]) / 4.0;
}

// The control that keeps the directions at both ends: where their lines come nearest to each other.
Vec3 tangentControl(const Bezier& b) {
    const Vec3 leaving = b[1] - b[0];
    const Vec3 across = glm::cross(glm::cross(leaving, b[3] - b[2]), b[3] - b[2]);
    const double reach = glm::dot(b[3] - b[0], across) / glm::dot(leaving, across);
    return reach > 0 && reach < 10 ? b[0] + leaving * reach : middleControl(b);
}

} // namespace

Vec3 tidied(const Vec3& v) {
    return rounded(v, 6);
}

double rollAtEndOf(const doc::Path& path, std::size_t segment) {
    return segment + 1 < path.points.size() ? path.points[segment + 1].roll : path.lapEnd().roll;
}

bool handlesInLine(const doc::Point& point) {
    return glm::dot(directionOr(point.in, Vec3(0)), directionOr(point.out, Vec3(0))) < 1e-5 - 1;
}

void settleHandleMode(doc::Point& point) {
    point.handles = handlesInLine(point) ? HandleMode::Aligned : HandleMode::Free;
}

Outline::Outline(const doc::Path& path)
    : path_(path),
      spline_(motion::segmentsOf(path), (path.closed ? path.points.front() : path.points.back()).position) {}

std::vector<double> Outline::places() const {
    std::vector<double> all(path_.points.size());
    for (std::size_t i = 0; i < all.size(); ++i)
        all[i] = static_cast<double>(i);
    return all;
}

double Outline::endOf(std::span<const double> places, std::size_t i) const {
    return i + 1 < places.size() ? places[i + 1] : places.front() + end();
}

curves::Spot Outline::spotAt(double place) const {
    return spline_.atParameter(path_.closed && place > end() ? place - end() : place);
}

const Cubic& Outline::segmentAt(double place) const {
    return spline_.segments()[static_cast<std::size_t>(place) % spline_.segments().size()];
}

Vec3 Outline::direction(double place, Side side) const {
    if (path_.closed && place == (side == Side::After ? end() : 0)) place = end() - place;
    return spline_.direction(spotAt(place), side);
}

double Outline::placeAt(double distance) const {
    const double place = spline_.atDistance(distance).parameter();
    return std::abs(place - std::round(place)) < 1e-7 ? std::round(place) : place;
}

double Outline::turnAt(std::size_t point) const {
    if (!path_.closed && (point == 0 || point + 1 == path_.points.size())) return 0;
    const auto place = static_cast<double>(point);
    return std::acos(
        std::clamp(glm::dot(direction(place, Side::Before), direction(place, Side::After)), -1.0, 1.0));
}

std::vector<bool> Outline::keyedPoints() const {
    const std::vector<doc::Point>& points = path_.points;
    const auto progress = [&](std::size_t i) {
        return path_.pace == doc::Pace::Segment ? static_cast<double>(i) : spline_.startOf(i);
    };
    const doc::Point lapEnd = path_.lapEnd();
    const auto blendsOver = [&](std::size_t from, std::size_t to) {
        const doc::Point& first = points[from];
        const doc::Point& last = to < points.size() ? points[to] : lapEnd;
        const double whole = progress(to) - progress(from);
        for (std::size_t i = from + 1; i < to; ++i) {
            const double share = whole > 0 ? (progress(i) - progress(from)) / whole : 0;
            const doc::Point& point = points[i];
            if (point.arrive || point.wait > 0 || point.ease || point.speed || path_.tieOf(i) ||
                !point.extras.empty() ||
                std::abs(std::lerp(first.roll, last.roll, share) - point.roll) > 0.1 ||
                std::abs(std::lerp(first.spread, last.spread, share) - point.spread) > 0.002 ||
                glm::distance(glm::mix(first.scale.value, last.scale.value, share), point.scale.value) >
                    0.002)
                return false;
        }
        return true;
    };
    std::vector<bool> keyed(points.size());
    keyed[0] = true;
    for (std::size_t from = 0; from < path_.segmentCount();) {
        from = curves::farthestReach(from, path_.segmentCount(),
                                     [&](std::size_t to) { return blendsOver(from, to); });
        keyed[from % points.size()] = true;
    }
    return keyed;
}

std::vector<Outline::Sample> Outline::samples(double from, double to, int steps) const {
    std::vector<Sample> all{{position(from), from}};
    for (double low = from; low < to; low = std::floor(low) + 1) {
        const double high = std::min(std::floor(low) + 1, to);
        for (int step = 1; step <= steps; ++step) {
            const double place = std::lerp(low, high, static_cast<double>(step) / steps);
            all.push_back({position(place), place});
        }
    }
    return all;
}

doc::Point Outline::pointAt(double place) const {
    if (place == std::floor(place))
        return path_.points[static_cast<std::size_t>(place) % path_.points.size()];
    const curves::Spot spot = spotAt(place);
    const doc::Point& from = path_.points[spot.segment];
    const doc::Point to =
        spot.segment + 1 < path_.points.size() ? path_.points[spot.segment + 1] : path_.lapEnd();
    const double start = spline_.startOf(spot.segment);
    const double share =
        path_.pace == doc::Pace::Distance && spline_.hasLength(spot.segment)
            ? (spline_.distanceAt(spot) - start) / (spline_.startOf(spot.segment + 1) - start)
            : spot.u;
    return {.position = tidied(spline_.position(spot)),
            .id = doc::newId(),
            .roll = roundTo(std::lerp(from.roll, to.roll, share), 3),
            .scale = {tidied(glm::mix(from.scale.value, to.scale.value, share)),
                      from.scale.uniform && to.scale.uniform},
            .spread = roundTo(std::lerp(from.spread, to.spread, share), 3)};
}

Bezier Outline::between(double from, double to) const {
    if (inOneSegment(from, to)) {
        const double first = std::floor(from);
        const Bezier head = curves::split(segmentAt(from).bezier(), to - first)[0];
        return curves::split(head, to > first ? (from - first) / (to - first) : 0)[1];
    }
    const auto [entry, isNew] = fitted_.try_emplace({from, to});
    if (isNew) {
        std::vector<Vec3> points;
        for (const Sample& sample : samples(from, to, stepsFor(from, to, 256, 2)))
            points.push_back(sample.position);
        entry->second =
            curves::fitCubic(points, direction(from, Side::After), direction(to, Side::Before)).bezier;
    }
    return entry->second;
}

doc::Path Outline::through(std::span<const double> places, Curve curve) const {
    const bool converts = curve != path_.curve;
    doc::Path made = path_;
    made.curve = curve;
    made.points.clear();
    for (const double place : places) {
        doc::Point& point = made.points.emplace_back(pointAt(place));
        if (converts) point.control.reset();
        if (converts) point.in = point.out = Vec3(0);
        if (converts) point.handles = HandleMode::Free;
    }
    if (curve != Curve::Cubic && curve != Curve::Quadratic) return made;
    std::vector<bool> reshaped(places.size());
    for (std::size_t i = 0; i < made.segmentCount(); ++i) {
        const double from = places[i];
        const double to = endOf(places, i);
        if (!converts && from == std::floor(from) && to == from + 1) continue;
        const Bezier bezier = between(from, to);
        if (curve == Curve::Quadratic) {
            const auto miss = [&](const Vec3& control) {
                return missOf(Cubic::quadratic(bezier[0], control, bezier[3]), from, to).distance;
            };
            Vec3 control = middleControl(bezier);
            if (!inOneSegment(from, to) && miss(tangentControl(bezier)) < miss(control))
                control = tangentControl(bezier);
            const bool straight = glm::distance(control, (bezier[0] + bezier[3]) / 2.0) < sameShape / 10;
            made.points[i].control = straight ? std::nullopt : std::optional(tidied(control));
            continue;
        }
        made.points[i].out = tidied(bezier[1] - bezier[0]);
        made.points[made.after(i)].in = tidied(bezier[2] - bezier[3]);
        reshaped[i] = reshaped[made.after(i)] = true;
    }
    for (std::size_t i = 0; i < places.size(); ++i) {
        doc::Point& point = made.points[i];
        const bool leftFree =
            !converts && places[i] == std::floor(places[i]) && point.handles == HandleMode::Free;
        if (reshaped[i] && !leftFree) settleHandleMode(point);
    }
    return made;
}

Outline::Miss Outline::missOf(const Cubic& segment, double from, double to) const {
    if (inOneSegment(from, to) &&
        std::ranges::equal(between(from, to), segment.bezier(),
                           [](auto& a, auto& b) { return glm::distance(a, b) < sameShape; }))
        return {0, from};
    const std::vector<Sample> old =
        samples(from, to, stepsFor(from, to, 48, path_.curve == Curve::Linear ? 2 : 8));
    Miss worst{0, from};
    for (const Sample& sample : old) {
        if (const double distance = distanceTo(segment, sample.position); distance > worst.distance)
            worst = {distance, sample.place};
    }
    constexpr int probes = 24;
    for (int probe = 1; probe < probes; ++probe) {
        const Vec3 point = segment.position(static_cast<double>(probe) / probes);
        Miss nearest{infinity, from};
        for (std::size_t i = 1; i < old.size(); ++i) {
            const double distance = curves::distanceToChord(point, old[i - 1].position, old[i].position);
            if (distance < nearest.distance) nearest = {distance, old[i - 1].place};
        }
        nearest.distance = distanceTo(segmentAt(nearest.place), point);
        if (nearest.distance > worst.distance) worst = nearest;
    }
    return worst;
}

double Outline::deviationOf(const doc::Path& made, std::span<const double> places) const {
    const std::vector<Cubic> segments = motion::segmentsOf(made);
    double worst = 0;
    for (std::size_t i = 0; i < made.segmentCount(); ++i)
        worst = std::max(worst, missOf(segments[i], places[i], endOf(places, i)).distance);
    return worst;
}

void Outline::replace(doc::Track& track, doc::Path made, std::span<const double> places) const {
    const std::vector<Cubic> segments = motion::segmentsOf(made);
    const auto last = static_cast<double>(made.segmentCount());
    const auto follow = [&](double place) -> double {
        if (place < places.front() && made.closed) place += end();
        if (place < places.front()) return 0;
        const auto i = static_cast<std::size_t>(std::ranges::upper_bound(places, place) - places.begin()) - 1;
        if (i >= made.segmentCount() || place >= endOf(places, i)) return last;
        if (place == places[i]) return static_cast<double>(i);
        const Vec3 target = position(place);
        const double even = (place - places[i]) / (endOf(places, i) - places[i]);
        const bool lands = glm::distance(segments[i].position(even), target) < sameShape;
        return roundTo(static_cast<double>(i) + (lands ? even : nearestOn(segments[i], target)), 9);
    };
    forEachPlaced(track, [&](auto& placed) {
        if (placed.point) placed.point = follow(*placed.point);
    });
    track.body = std::move(made);
}

} // namespace arcline::editor
