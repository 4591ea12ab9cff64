#include "document/model/channels.hpp"

#include "base/text.hpp"
#include "document/model/model.hpp"

#include <algorithm>
#include <unordered_set>

namespace arcline::doc {
namespace {

Expected<void> checkKey(const ChannelKey& key, const Channel& channel, int width, const Track& track) {
    if ((key.time ? 1 : 0) + (key.point ? 1 : 0) + (key.marker ? 1 : 0) != 1)
        return Failure{R"(needs one of "time", "point" and "marker")"};
    if (key.value.width != width && (key.value.width != 1 || channel.name != scaleChannel))
        return Failure{
            Message("has {0} numbers where another has {1}. Give every key as many", key.value.width, width)};
    if (!key.point) return {};
    const Path* path = track.as<Path>();
    if (!path) return Failure{R"(has "point", which only a path's keys can. Use "time" or "marker")"};
    if (*key.point > static_cast<double>(path->segmentCount()))
        return Failure{Message(R"(is off its path: "point" is {0} and must be from 0 to {1})", *key.point,
                               path->segmentCount())};
    return {};
}

int widestOf(std::string_view name, const Track& track) {
    if (name == scaleChannel || name == rotationChannel) return 3;
    return track.hasLens() && (name == fovChannel || name == sizeChannel) ? 1 : 4;
}

} // namespace

int Channel::width() const {
    int widest = 1;
    for (const ChannelKey& key : keys)
        widest = std::max(widest, key.value.width);
    return widest;
}

Expected<void> checkChannels(const Track& track) {
    if (track.lens && track.lens->fov && track.lens->size)
        return Failure{R"(its lens has both "fov" and "size". Remove one of them)"};
    std::unordered_set<std::string_view> names;
    for (const Channel& channel : track.channels) {
        const Message name = inQuotes(channel.name);
        if (channel.name.empty()) return Failure{"a channel needs a name"};
        if (!names.insert(channel.name).second)
            return Failure{Message("two channels are named {0}. Rename one of them", name)};
        if (channel.keys.empty())
            return Failure{Message("the channel {0} has no keys. Give it at least one", name)};
        const int width = channel.width();
        if (const int widest = widestOf(channel.name, track); width > widest)
            return Failure{Message("the channel {0} has {1} numbers a key, and can have at most {2}", name,
                                   width, widest)};
        for (std::size_t i = 0; i < channel.keys.size(); ++i) {
            if (const auto sound = checkKey(channel.keys[i], channel, width, track); !sound)
                return Failure{Message("key {0} of the channel {1} {2}", i, name, sound.error().message)};
        }
    }
    return {};
}

} // namespace arcline::doc
