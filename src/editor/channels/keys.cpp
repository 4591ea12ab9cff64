#include "editor/channels/keys.hpp"

#include "base/text.hpp"
#include "editor/edits/key_places.hpp"
#include "editor/timeline/time_handles.hpp"
#include "motion/finish/channel_poser.hpp"
#include "motion/finish/key_curve.hpp"
#include "motion/path/path.hpp"

#include <algorithm>

namespace arcline::editor {
namespace {

void putOnTie(doc::ChannelKey& key, const Tie& tie, double offset) {
    key.time.reset();
    key.point = tie.point;
    key.marker = tie.marker;
    key.offset = roundTo(offset, 6);
}

// Before the first key that is later, so that a file reads in order.
std::vector<doc::ChannelKey>::iterator placeInList(doc::Channel& channel, const motion::Motion& motion,
                                                   double time) {
    return std::ranges::find_if(
        channel.keys, [&](const doc::ChannelKey& key) { return motion::keyTime(motion, key) > time; });
}

} // namespace

std::vector<Tie> tiesOf(const motion::Motion& motion) {
    std::vector<Tie> ties;
    const std::vector<TimeHandle> timeHandles = timeHandlesOf(motion);
    using Kind = TimeHandle::Kind;
    for (const Kind kind : {Kind::End, Kind::Marker, Kind::Arrival, Kind::Departure}) {
        for (const TimeHandle& timeHandle : timeHandles) {
            if (timeHandle.kind != kind) continue;
            Tie tie{timeHandle.time - motion.clock().start};
            if (kind == Kind::End || kind == Kind::Marker) {
                // Where names repeat, a reference means the earliest.
                if (std::abs(motion.markerTime(timeHandle.name).value_or(infinity) - timeHandle.time) >
                    sameInstant)
                    continue;
                tie.marker = timeHandle.name;
            } else {
                tie.point = static_cast<double>(timeHandle.index);
                tie.offset = roundTo(tie.time - motion.course()->timeAt(*tie.point), 6) + 0.0;
            }
            ties.push_back(std::move(tie));
        }
    }
    return ties;
}

void placeKey(doc::ChannelKey& key, const motion::Motion& motion, std::span<const Tie> ties, double time) {
    const double before = motion::keyTime(motion, key);
    const auto tie =
        std::ranges::find_if(ties, [&](const Tie& one) { return std::abs(one.time - time) < sameInstant; });
    const motion::Course* course = motion.course();
    const bool atStart = std::abs(time) < sameInstant;
    if (tie != ties.end() && !atStart)
        putOnTie(key, *tie, tie->offset);
    else if (isTied(key) && key.offset != 0 && !atStart)
        key.offset = roundTo(key.offset + time - before, 6);
    else if (key.point && *key.point != std::floor(*key.point) && course &&
             course->schedule.legAt(time, Side::After).moves())
        key.point = roundTo(course->spotAt(time).parameter(), 6);
    else
        placeAtTime(key, roundTo(time, 6));
}

void retieKey(doc::ChannelKey& key, const motion::Motion& motion, const Tie* tie) {
    const double time = motion::keyTime(motion, key);
    if (tie)
        putOnTie(key, *tie, time - tie->time + tie->offset);
    else
        placeAtTime(key, roundTo(time, 6));
}

const doc::ChannelKey& keyOf(const doc::Document& document, const Handle& key) {
    return document.find(key.owner)->channels[key.channel].keys[key.index];
}

std::vector<Handle> selectedKeys(const Selection& selection) {
    std::vector<Handle> keys = selection.handles();
    std::erase_if(keys, [](const Handle& handle) { return handle.kind != Handle::Kind::Key; });
    return keys;
}

void editKeys(doc::Document& document, std::vector<Handle> keys,
              const std::function<void(doc::ChannelKey&, const Handle&)>& change) {
    std::ranges::sort(keys);
    doc::Track* track = nullptr;
    for (const Handle& key : keys) {
        if (!track || track->id != key.owner) track = &document.edit(key.owner);
        change(track->channels[key.channel].keys[key.index], key);
    }
}

void dropEmptyChannels(doc::Track& track) {
    std::erase_if(track.channels, [](const doc::Channel& channel) { return channel.keys.empty(); });
}

void removeKeys(doc::Document& document, std::vector<Handle> keys) {
    std::ranges::sort(keys, std::greater());
    for (auto key = keys.begin(); key != keys.end();) {
        doc::Track& track = document.edit(key->owner);
        for (; key != keys.end() && key->owner == track.id; ++key) {
            std::vector<doc::ChannelKey>& list = track.channels[key->channel].keys;
            list.erase(list.begin() + static_cast<std::ptrdiff_t>(key->index));
        }
        dropEmptyChannels(track);
    }
}

std::size_t findChannel(const doc::Track& track, std::string_view name) {
    return static_cast<std::size_t>(std::ranges::find(track.channels, name, &doc::Channel::name) -
                                    track.channels.begin());
}

doc::Channel& channelNamed(doc::Track& track, std::string_view name) {
    const std::size_t index = findChannel(track, name);
    if (index == track.channels.size()) track.channels.push_back({std::string(name)});
    return track.channels[index];
}

std::optional<std::size_t> keyAt(const doc::Channel& channel, const motion::Motion& motion, double time,
                                 double slack) {
    std::optional<std::size_t> found;
    for (std::size_t i = 0; i < channel.keys.size(); ++i) {
        const double apart = std::abs(motion::keyTime(motion, channel.keys[i]) - time);
        if (apart > slack + 1e-10) continue;
        slack = apart;
        found = i;
    }
    return found;
}

doc::KeyValue valueAt(const doc::Channel& channel, const motion::Motion& motion, double time) {
    doc::KeyValue value{motion::KeyCurve(channel, motion).at(time), channel.width()};
    for (int i = 0; i < value.width; ++i)
        value.numbers[i] = roundTo(value.numbers[i], 4);
    return value;
}

std::size_t setKey(doc::Channel& channel, const motion::Motion& motion, double time, double slack,
                   const doc::KeyValue& value) {
    if (const auto found = keyAt(channel, motion, time, slack)) {
        channel.keys[*found].value = value;
        return *found;
    }
    const std::vector<Tie> ties = tiesOf(motion);
    const auto apart = [time](const Tie& tie) { return std::abs(tie.time - time); };
    if (const auto nearest = std::ranges::min_element(ties, {}, apart);
        nearest != ties.end() && apart(*nearest) <= slack)
        time = nearest->time;
    doc::ChannelKey key{.time = 0, .value = value};
    placeKey(key, motion, ties, time);
    const auto next = placeInList(channel, motion, time);
    if (!channel.keys.empty()) key.ease = (next == channel.keys.begin() ? *next : next[-1]).ease;
    const auto added = channel.keys.insert(next, std::move(key));
    return static_cast<std::size_t>(added - channel.keys.begin());
}

void replaceKeys(doc::Channel& channel, const motion::Motion& motion, std::vector<doc::ChannelKey> keys) {
    const double from = motion::keyTime(motion, keys.front()) - sameInstant;
    const double to = motion::keyTime(motion, keys.back()) + sameInstant;
    std::erase_if(channel.keys, [&](const doc::ChannelKey& key) {
        const double time = motion::keyTime(motion, key);
        return time >= from && time <= to;
    });
    channel.keys.insert(placeInList(channel, motion, from), keys.begin(), keys.end());
}

void setWidth(doc::Channel& channel, int width, bool flat) {
    for (doc::ChannelKey& key : channel.keys) {
        glm::dvec4& numbers = key.value.numbers;
        if (channel.name == doc::rotationChannel) {
            const Vec3 euler = motion::eulerOf(numbers, key.value.width, flat);
            numbers = width == 1 ? glm::dvec4(flat ? euler.z : euler.y) : glm::dvec4(euler, 0);
        } else if (channel.name == doc::scaleChannel) {
            numbers = glm::dvec4(motion::scaleOf(numbers, key.value.width), 0);
        } else if (channel.name == doc::colorChannel && key.value.width < 4) {
            numbers.w = 1;
        }
        for (int i = width; i < 4; ++i)
            numbers[i] = 0;
        key.value.width = width;
    }
}

} // namespace arcline::editor
