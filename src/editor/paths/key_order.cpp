#include "editor/paths/key_order.hpp"

#include "base/text.hpp"
#include "editor/edits/key_places.hpp"
#include "editor/paths/point_order.hpp"

#include <algorithm>

namespace arcline::editor {
namespace {

using doc::ChannelKey;
using EaseKind = doc::Ease::Kind;

constexpr double sameKeyTime = 1e-9;

void addKey(TimedChannel& timed, ChannelKey key, double time) {
    timed.channel.keys.push_back(std::move(key));
    timed.times.push_back(time);
}

ChannelKey placedAs(const ChannelKey& place, ChannelKey key) {
    std::tie(key.time, key.point, key.marker) = std::tie(place.time, place.point, place.marker);
    key.offset = place.offset;
    return key;
}

bool keepsItsPlace(const ChannelKey& key, const KeySpan& span) {
    if (key.point) return *key.point >= span.firstPoint && *key.point <= span.lastPoint;
    if (key.marker == "start") return span.isFirst;
    if (key.marker == "end") return span.isLast;
    return key.marker && std::ranges::count(span.markers, *key.marker, &doc::Marker::name) > 0;
}

// The value where a cut falls before the key `next`, if a key there can stand for those beyond the cut.
std::optional<ChannelKey> keyAtCut(const TimedChannel& whole, std::size_t next, double time) {
    const std::vector<ChannelKey>& keys = whole.channel.keys;
    if (next == 0 || next == keys.size()) return ChannelKey{.value = keys[next == 0 ? 0 : next - 1].value};
    const ChannelKey& from = keys[next - 1];
    ChannelKey key{.value = from.value, .ease = from.ease};
    if (from.ease.hold || from.value == keys[next].value) return key;
    if (from.ease.curve.kind != EaseKind::Linear || from.value.width != keys[next].value.width)
        return std::nullopt;
    const double share = (time - whole.times[next - 1]) / (whole.times[next] - whole.times[next - 1]);
    for (int i = 0; i < key.value.width; ++i)
        key.value.numbers[i] =
            roundTo(std::lerp(from.value.numbers[i], keys[next].value.numbers[i], share), 9);
    return key;
}

TimedChannel channelWithin(const TimedChannel& whole, const KeySpan& span) {
    const std::vector<ChannelKey>& keys = whole.channel.keys;
    const auto countBefore = [&](double time) {
        return static_cast<std::size_t>(std::ranges::lower_bound(whole.times, time) - whole.times.begin());
    };
    const auto isSmooth = [&](std::size_t key) { return keys[key].ease.curve.kind == EaseKind::Smooth; };
    std::size_t from = span.isFirst ? 0 : countBefore(span.begins - sameKeyTime);
    std::size_t to = span.isLast ? keys.size() : countBefore(span.ends + sameKeyTime);

    std::optional<ChannelKey> opening;
    std::optional<ChannelKey> closing;
    const bool isEmpty = from == to;
    if ((from > 0 || isEmpty) && (isEmpty || whole.times[from] > span.begins + sameKeyTime)) {
        opening = keyAtCut(whole, from, span.begins);
        if (!opening) --from;
    }
    if (to > 0 && to < keys.size() && whole.times[to - 1] < span.ends - sameKeyTime) {
        closing = keyAtCut(whole, to, span.ends);
        if (!closing) ++to;
    }
    // A smooth span takes its slopes from one key further.
    if (!opening && from > 0 && isSmooth(from)) --from;
    if (!closing && to > 1 && to < keys.size() && isSmooth(to - 2)) ++to;

    TimedChannel part{{whole.channel.name, {}, whole.channel.extras}, {}};
    if (opening) addKey(part, placedAs({.time = 0}, *opening), 0);
    for (std::size_t i = from; i < to; ++i) {
        ChannelKey key = keys[i];
        if (!keepsItsPlace(key, span))
            placeAtTime(key, whole.times[i] - span.begins);
        else if (key.point)
            key.point = roundTo(*key.point - span.firstPoint, 9);
        addKey(part, std::move(key), whole.times[i] - span.begins);
    }
    if (closing && closing->value != part.channel.keys.back().value)
        addKey(part, placedAs({.marker = "end"}, *closing), span.ends - span.begins);
    return part;
}

void moveOnto(ChannelKey& key, const ChannelKey& place) {
    const double offset = roundTo(key.offset + place.offset, 9);
    key = placedAs(place, std::move(key));
    key.offset = offset;
}

// Keys that lie beyond the joint on either side would fall among the other's, and are dropped.
void appendChannel(TimedChannel& head, const TimedChannel& tail, const KeyJoint& joint) {
    const std::size_t headKeys = head.times.size();
    while (head.times.size() > 1 && head.times.back() > joint.headEnds + sameKeyTime) {
        head.times.pop_back();
        head.channel.keys.pop_back();
    }
    std::size_t first = 0;
    while (first + 1 < tail.times.size() && tail.times[first] < joint.tailBegins - sameKeyTime)
        ++first;
    const ChannelKey last = head.channel.keys.back();
    const ChannelKey& next = tail.channel.keys[first];
    const bool reachesEnd = head.times.back() >= joint.headEnds - sameKeyTime;
    const bool fromStart = tail.times[first] <= joint.tailBegins + sameKeyTime;
    // Each held its value as far as the joint, unless the two are one ease that was cut there.
    if (last.value != next.value && head.times.size() == headKeys && first == 0) {
        if (!reachesEnd) addKey(head, placedAs(joint.atHeadEnd, {.value = last.value}), joint.headEnds);
        if (!fromStart) addKey(head, placedAs(joint.atTailStart, {.value = next.value}), joint.tailBegins);
    } else if (last.value == next.value && std::abs(tail.times[first] - head.times.back()) <= sameKeyTime) {
        head.times.pop_back();
        head.channel.keys.pop_back();
    }
    for (std::size_t i = first; i < tail.times.size(); ++i)
        addKey(head, tail.channel.keys[i], tail.times[i]);
}

} // namespace

TimedChannels timedChannels(const doc::Track& track, const std::function<double(const ChannelKey&)>& timeOf) {
    TimedChannels all;
    for (doc::Channel channel : track.channels) {
        std::ranges::stable_sort(channel.keys, {},
                                 [&](const ChannelKey& key) { return roundTo(timeOf(key), 9); });
        std::vector<double> times(channel.keys.size());
        std::ranges::transform(channel.keys, times.begin(), timeOf);
        all.push_back({std::move(channel), std::move(times)});
    }
    return all;
}

TimedChannels timedChannels(const motion::Course& course) {
    const auto timeOf = [&](const auto& placed) {
        return (placed.point ? course.timeAt(*placed.point) : placed.time.value_or(0)) + placed.offset;
    };
    const std::vector<doc::Marker>& markers = course.track->markers;
    return timedChannels(*course.track, [&](const ChannelKey& key) {
        if (!key.marker || key.marker == "start") return timeOf(key);
        const auto marker = std::ranges::find(markers, *key.marker, &doc::Marker::name);
        return (marker == markers.end() ? course.schedule.duration() : timeOf(*marker)) + key.offset;
    });
}

std::vector<doc::Channel> withoutTimes(TimedChannels channels) {
    std::vector<doc::Channel> plain;
    for (TimedChannel& timed : channels)
        plain.push_back(std::move(timed.channel));
    return plain;
}

std::vector<doc::Channel> reversedKeys(const TimedChannels& channels) {
    std::vector<doc::Channel> reversed;
    for (const auto& [channel, times] : channels) {
        std::vector<ChannelKey>& keys = reversed.emplace_back(channel).keys;
        keys.clear();
        for (std::size_t i = times.size(); i-- > 0;) {
            ChannelKey key = channel.keys[i];
            if (key.marker == "start" || key.marker == "end")
                key.marker = key.marker == "end" ? "start" : "end";
            if (key.marker) key.offset = 0 - key.offset;
            const ChannelKey& before = channel.keys[i > 0 ? i - 1 : i];
            key.ease = {i > 0 && !before.ease.hold ? backwards(before.ease.curve) : doc::Ease{}};
            keys.push_back(key);
            // What held and then jumped now jumps and then holds, which takes a second key at the same place.
            if (i > 0 && before.ease.hold && before.value != key.value &&
                times[i] > times[i - 1] + sameKeyTime)
                keys.push_back(placedAs(key, {.value = before.value, .ease = before.ease}));
        }
    }
    return reversed;
}

TimedChannels keysWithin(const TimedChannels& channels, const KeySpan& span) {
    TimedChannels parts;
    for (const TimedChannel& whole : channels)
        parts.push_back(channelWithin(whole, span));
    return parts;
}

TimedChannels joinedKeys(TimedChannels head, TimedChannels tail, const KeyJoint& joint) {
    for (TimedChannel& timed : head) {
        for (ChannelKey& key : timed.channel.keys) {
            if (key.marker == "end") moveOnto(key, joint.atHeadEnd);
        }
    }
    for (TimedChannel& timed : tail) {
        for (ChannelKey& key : timed.channel.keys) {
            if (key.marker == "start" || key.time == 0.0)
                moveOnto(key, joint.atTailStart);
            else if (key.point)
                key.point = roundTo(*key.point + joint.atTailStart.point.value_or(0), 9);
            else if (key.time)
                key.time = roundTo(*key.time + joint.tailBegins, 9);
        }
        for (double& time : timed.times)
            time += joint.tailBegins;
        const auto same = std::ranges::find(head, timed.channel.name,
                                            [](const TimedChannel& other) { return other.channel.name; });
        if (same == head.end())
            head.push_back(std::move(timed));
        else
            appendChannel(*same, timed, joint);
    }
    return head;
}

} // namespace arcline::editor
