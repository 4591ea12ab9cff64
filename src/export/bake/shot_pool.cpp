#include "export/bake/shot_pool.hpp"

#include "motion/emitter/emitter.hpp"

#include <algorithm>
#include <queue>

namespace arcline::exchange {
namespace {

using clip::Channel;
using clip::Key;

// A node rests this long between flights, so that an engine that resamples at 30 frames a second never shows
// it on its way back.
constexpr double restBetweenFlights = 0.1;
constexpr double vanishingSeconds = 0.001;

// In the order of their beginnings.
std::vector<PooledFlight> flightsIn(const motion::EmitterTrajectory& emitter, clip::TimeRange range,
                                    clip::Budget& budget) {
    std::vector<PooledFlight> flights;
    for (std::size_t shot = 0; shot < emitter.timing().copies; ++shot) {
        if (!emitter.pattern().bursts[shot / emitter.pattern().count].shown) continue;
        const motion::Clock clock = emitter.timing().clockOf(shot);
        // The last instant of a flight that fills its period is the first of the next.
        const double life =
            clock.period > 0 ? std::min(clock.duration, clock.period * (1 - 1e-7)) : clock.duration;
        const double first = clock.roundAt(range.from);
        for (std::size_t later = 0; static_cast<double>(later) <= clock.roundAt(range.to) - first; ++later) {
            const double fired = clock.start + (first + static_cast<double>(later)) * clock.period;
            const clip::TimeRange times{std::max(fired, range.from) - range.from,
                                        std::min(fired + life, range.to) - range.from};
            if (times.to > times.from) flights.push_back({shot, times});
            if (flights.size() <= clip::Budget::mostKeys / 4) continue;
            budget.keys += clip::Budget::mostKeys + 1;
            return {};
        }
    }
    std::ranges::stable_sort(flights, {}, [](const PooledFlight& flight) { return flight.times.from; });
    return flights;
}

// At the next time that single precision can tell apart, if need be.
void addKeyAfter(Channel& keys, Key key) {
    auto time = static_cast<float>(key.time);
    if (!keys.empty()) time = std::max(time, std::nextafter(static_cast<float>(keys.back().time), 1e38F));
    key.time = time;
    keys.push_back(key);
}

void appendFlight(Channel& keys, Channel flight, const clip::TimeRange& times, bool isRotation = false) {
    if (flight.empty()) return;
    if (keys.empty()) {
        keys = std::move(flight);
        return;
    }
    if (isRotation && glm::dot(keys.back().value, flight.front().value) < 0) {
        for (Key& key : flight)
            key = {key.time, -key.value, -key.in, -key.out};
    }
    // It waits where it ended, and goes back halfway through its rest. The flight's first key is at time 0.
    keys.back().out = clip::Vec4(0);
    const double goesBack = times.from - restBetweenFlights / 2;
    addKeyAfter(keys, {goesBack, keys.back().value});
    flight.front().time = goesBack + vanishingSeconds;
    for (const Key& key : flight)
        addKeyAfter(keys, key);
}

void holdToEnd(Channel& keys, double length) {
    if (keys.empty() || keys.back().time >= static_cast<float>(length)) return;
    keys.back().out = clip::Vec4(0);
    addKeyAfter(keys, {length, keys.back().value});
}

void appendFlight(Actor& node, Actor flight, const PooledFlight& pooled) {
    // Only some flights may scale, and those that do not are at 1.
    const auto unscaledUntil = [](double time) {
        return Channel{{0, clip::Vec4(1, 1, 1, 0)}, {time, clip::Vec4(1, 1, 1, 0)}};
    };
    if (flight.scale.empty() && !node.scale.empty()) flight.scale = unscaledUntil(pooled.times.to);
    if (node.scale.empty() && !flight.scale.empty() && !node.shots.empty())
        node.scale = unscaledUntil(node.position.back().time);
    appendFlight(node.position, std::move(flight.position), pooled.times);
    appendFlight(node.rotation, std::move(flight.rotation), pooled.times, true);
    appendFlight(node.scale, std::move(flight.scale), pooled.times);
    for (std::size_t i = 0; i < flight.channels.size(); ++i) {
        if (i == node.channels.size()) node.channels.push_back({flight.channels[i], {}});
        appendFlight(node.channels[i].keys, std::move(flight.channels[i].keys), pooled.times);
    }
    if (node.hidden.empty() && pooled.times.from > 0) node.hidden.push_back(0);
    if (!node.hidden.empty()) node.hidden.push_back(pooled.times.from);
    node.hidden.push_back(pooled.times.to);
    node.shots.push_back(pooled.shot);
}

// All of a shot's markers are on the node of its first flight, in whichever flight they come.
void addMarkers(std::vector<Actor>& nodes, std::span<const std::size_t> nodeOfShot, clip::TimeRange range) {
    const Track track(*nodes.front().motion);
    std::vector<std::vector<std::pair<Marker, std::size_t>>> passed(nodes.size());
    for (std::size_t shot = 0; shot < nodeOfShot.size(); ++shot) {
        for (const Crossing& crossing : track.crossings(range.from, range.to, From::Included, shot))
            passed[nodeOfShot[shot]].emplace_back(
                Marker{crossing.marker->name, crossing.time - range.from, crossing.marker->data}, shot);
    }
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        std::ranges::stable_sort(passed[node], {}, [](const auto& each) { return each.first.time; });
        for (const auto& [marker, shot] : passed[node])
            nodes[node].markers.push_back({marker, shot});
    }
}

} // namespace

std::vector<Actor> poolShots(const motion::Motion& motion, clip::TimeRange range, const BakeFlight& bake,
                             clip::Budget& budget) {
    using Free = std::pair<double, std::size_t>; // From when, and which node.
    std::priority_queue<Free, std::vector<Free>, std::greater<>> free;
    std::vector<Actor> nodes;
    std::vector<std::size_t> nodeOfShot(motion.timing().copies);
    std::vector<bool> flown(nodeOfShot.size());
    for (const PooledFlight& flight : flightsIn(*motion.emitter(), range, budget)) {
        std::size_t node = nodes.size();
        if (!free.empty() && free.top().first <= flight.times.from + 1e-9) {
            node = free.top().second;
            free.pop();
        } else {
            nodes.push_back({&motion, node, clip::nameOf(motion, node)});
        }
        Actor keys = bake(flight);
        if (budget.spent()) return {};
        appendFlight(nodes[node], std::move(keys), flight);
        free.emplace(flight.times.to + restBetweenFlights, node);
        if (!flown[flight.shot]) nodeOfShot[flight.shot] = node;
        flown[flight.shot] = true;
    }
    const double length = range.to - range.from;
    for (Actor& node : nodes) {
        for (Channel* keys : {&node.position, &node.rotation, &node.scale})
            holdToEnd(*keys, length);
        for (clip::CustomChannel& channel : node.channels)
            holdToEnd(channel.keys, length);
        // One that the range cuts off is still in flight.
        if (node.hidden.back() >= length && motion.pose(range.to + 1e-6, node.shots.back()).visible)
            node.hidden.pop_back();
    }
    if (!nodes.empty()) addMarkers(nodes, nodeOfShot, range);
    return nodes;
}

Channel scaleThatHides(const Actor& actor, double length) {
    const Channel whole = actor.scale.empty() ? Channel{{0, clip::Vec4(1)}} : actor.scale;
    Channel keys;
    auto next = whole.begin();
    const auto addShown = [&](double from, double to) {
        const auto cutAt = [&](double time) {
            const clip::Sample sample = clip::evaluate(whole, time);
            return Key{time, valueAt(whole, time, clip::Interpolation::Linear, false), sample.rate,
                       sample.rate};
        };
        if (from > 0 && keys.empty()) addKeyAfter(keys, {0});
        if (from > vanishingSeconds) addKeyAfter(keys, {from - vanishingSeconds});
        addKeyAfter(keys, cutAt(from));
        keys.back().in = clip::Vec4(0);
        for (; next != whole.end() && next->time < to - vanishingSeconds / 10; ++next) {
            if (next->time > from + vanishingSeconds / 10) addKeyAfter(keys, *next);
        }
        addKeyAfter(keys, cutAt(to));
        keys.back().out = clip::Vec4(0);
        if (to + vanishingSeconds < length) addKeyAfter(keys, {to + vanishingSeconds});
    };
    for (std::size_t i = 0; i <= actor.hidden.size(); i += 2) {
        const double to = i < actor.hidden.size() ? actor.hidden[i] : length;
        if (to > 0) addShown(i > 0 ? actor.hidden[i - 1] : 0, to);
    }
    holdToEnd(keys, length);
    return keys;
}

} // namespace arcline::exchange
