#include "import/merge/reshape.hpp"

#include "base/text.hpp"
#include "document/formulas/formula.hpp"
#include "motion/path/path.hpp"

#include <algorithm>

namespace arcline::importer {
namespace {

using PointList = std::vector<doc::Point>;

struct Pairing {
    std::vector<std::size_t> partners; // In the longer list, for each point of the shorter.
    double distance = 0;               // Of all pairs together.
};

// The pairing in order with the least distance, by dynamic programming over how many points have been passed
// over.
Pairing nearestPairing(const PointList& fewer, const PointList& more, const Vec3& shift) {
    const std::size_t spare = more.size() - fewer.size();
    std::vector<double> best(spare + 1);
    std::vector<bool> passes(fewer.size() * (spare + 1));
    for (std::size_t i = 0; i < fewer.size(); ++i) {
        for (std::size_t passed = 0; passed <= spare; ++passed) {
            best[passed] += glm::distance(fewer[i].position + shift, more[i + passed].position);
            if (passed == 0 || best[passed] < best[passed - 1]) continue;
            best[passed] = best[passed - 1];
            passes[i * (spare + 1) + passed] = true;
        }
    }
    Pairing pairing{std::vector<std::size_t>(fewer.size()), best[spare]};
    for (std::size_t i = fewer.size(), passed = spare; i-- > 0;) {
        while (passes[i * (spare + 1) + passed])
            --passed;
        pairing.partners[i] = i + passed;
    }
    return pairing;
}

std::vector<std::size_t> partnersIn(const PointList& fewer, const PointList& more) {
    if (fewer.size() > 20'000'000 / (more.size() - fewer.size() + 1)) { // Too many to search, so evenly.
        std::vector<std::size_t> partners;
        for (std::size_t i = 0; i < fewer.size(); ++i)
            partners.push_back(i * (more.size() - 1) / (fewer.size() - 1));
        return partners;
    }
    // The whole path may have been moved as well.
    Pairing inPlace = nearestPairing(fewer, more, Vec3(0));
    Pairing moved = nearestPairing(fewer, more, more[0].position - fewer[0].position);
    return std::move(moved.distance < inPlace.distance ? moved : inPlace).partners;
}

struct PointPair {
    std::size_t before;
    std::size_t after;
};

std::vector<PointPair> pairsOfPoints(const PointList& before, const PointList& after) {
    const bool grows = before.size() <= after.size();
    std::vector<PointPair> pairs;
    for (const std::size_t partner : grows ? partnersIn(before, after) : partnersIn(after, before))
        pairs.push_back(grows ? PointPair{pairs.size(), partner} : PointPair{partner, pairs.size()});
    return pairs;
}

curves::Spline splineOfPath(const doc::Path& path) {
    return {motion::segmentsOf(path), (path.closed ? path.points.front() : path.points.back()).position};
}

// From a parameter of the old path to one of the new.
class Replacer {
public:
    Replacer(const doc::Path& before, const doc::Path& after, std::vector<PointPair> pairs)
        : before_(splineOfPath(before)), after_(splineOfPath(after)), pairs_(std::move(pairs)) {
        if (before.closed && after.closed) pairs_.push_back({before.points.size(), after.points.size()});
        last_ = static_cast<double>(after.segmentCount());
    }

    double operator()(double parameter) const { return std::min(unclamped(parameter), last_); }

private:
    double unclamped(double parameter) const {
        const auto next = std::ranges::partition_point(
            pairs_, [&](const PointPair& pair) { return static_cast<double>(pair.before) <= parameter; });
        if (next == pairs_.begin()) return static_cast<double>(next->after);
        const PointPair& from = next[-1];
        const double beyond = parameter - static_cast<double>(from.before);
        if (next == pairs_.end() || beyond == 0 || last_ == 0) return static_cast<double>(from.after);
        if (next->before - from.before == 1 && next->after - from.after == 1)
            return from.after == from.before ? parameter
                                             : roundTo(static_cast<double>(from.after) + beyond, 9);
        // Points have come or gone here, so it keeps its share of the length.
        const double length = before_.startOf(next->before) - before_.startOf(from.before);
        const double along =
            before_.distanceAt(before_.atParameter(parameter)) - before_.startOf(from.before);
        const double distance = std::lerp(after_.startOf(from.after), after_.startOf(next->after),
                                          length > 0 ? along / length : 0);
        return roundTo(after_.atDistance(distance).parameter(), 6);
    }

    curves::Spline before_;
    curves::Spline after_;
    std::vector<PointPair> pairs_;
    double last_ = 0;
};

void takePlace(doc::Point& point, const doc::Point& shape) {
    std::tie(point.position, point.in, point.out, point.control, point.handles) =
        std::tie(shape.position, shape.in, shape.out, shape.control, shape.handles);
    std::erase_if(point.extras, [&](const doc::Extra& extra) {
        return std::ranges::any_of(std::array{"position", "in", "out", "control"},
                                   [&](const char* key) { return doc::hasFormulaFor({extra}, key); });
    });
}

} // namespace

Dropped reshape(doc::Track& track, const doc::Path& shape) {
    doc::Path& path = *track.as<doc::Path>();
    const doc::Path before = path;
    const std::vector<PointPair> pairs = pairsOfPoints(before.points, shape.points);
    std::tie(path.curve, path.closed) = std::tie(shape.curve, shape.closed);
    path.points.assign(shape.points.size(), {});
    path.ties.clear();
    if (!path.closed) path.closing.reset();

    Dropped dropped;
    auto pair = pairs.begin();
    for (std::size_t i = 0; i < before.points.size(); ++i) {
        const doc::Point& point = before.points[i];
        const doc::Place* tie = before.tieOf(i);
        if (pair != pairs.end() && pair->before == i) {
            path.points[pair->after] = point;
            if (tie) path.setTie(pair->after, *tie);
            ++pair;
            continue;
        }
        dropped.ties += tie ? 1 : 0;
        dropped.timed += point.arrive || point.wait > 0 || point.ease || point.speed ? 1 : 0;
    }
    for (std::size_t i = 0; i < path.points.size(); ++i) {
        takePlace(path.points[i], shape.points[i]);
        if (path.points[i].id == doc::Id::None) path.points[i].id = doc::newId();
    }
    // The ends' times are those of the whole pass, whichever points are the ends now.
    const std::optional<double> end = before.closed ? std::nullopt : before.points.back().arrive;
    if (end && !before.duration && !before.speed && (path.closed || path.points.back().arrive != end)) {
        if (pairs.back().before + 1 == before.points.size()) path.points[pairs.back().after].arrive.reset();
        path.duration = *end + before.points.back().wait;
    }
    path.points[pairs.front().after].arrive.reset(); // One of the first pair is a first point.

    const Replacer replaced(before, path, pairs);
    for (doc::Marker& marker : track.markers) {
        if (marker.point) marker.point = replaced(*marker.point);
    }
    for (doc::Channel& channel : track.channels) {
        for (doc::ChannelKey& key : channel.keys) {
            if (key.point) key.point = replaced(*key.point);
        }
    }
    return dropped;
}

} // namespace arcline::importer
