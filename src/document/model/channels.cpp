#include "document/model/channels.hpp"

#include "base/text.hpp"
#include "document/model/model.hpp"

#include <algorithm>
#include <unordered_set>

namespace arcline::doc {
namespace {

std::optional<std::string> keyFault(const ChannelKey& key, const Channel& channel, int width,
                                    const Track& track) {
    if ((key.time ? 1 : 0) + (key.point ? 1 : 0) + (key.marker ? 1 : 0) != 1)
        return R"(needs one of "time", "point" and "marker")";
    if (key.value.width != width && (key.value.width != 1 || channel.name != scaleChannel))
        return concat("has ", key.value.width, " numbers where another has ", width,
                      ". Give every key as many");
    if (!key.point) return std::nullopt;
    const Path* path = track.as<Path>();
    if (!path) return R"(has "point", which only a path's keys can. Use "time" or "marker")";
    if (*key.point > static_cast<double>(path->segmentCount()))
        return concat("is off its path: \"point\" is ", *key.point, " and must be from 0 to ",
                      path->segmentCount());
    return std::nullopt;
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

std::optional<std::string> findChannelFault(const Track& track) {
    if (track.lens && track.lens->fov && track.lens->size)
        return R"(its lens has both "fov" and "size". Remove one of them)";
    std::unordered_set<std::string_view> names;
    for (const Channel& channel : track.channels) {
        const std::string name = inQuotes(channel.name);
        if (channel.name.empty()) return "a channel needs a name";
        if (!names.insert(channel.name).second)
            return concat("two channels are named ", name, ". Rename one of them");
        if (channel.keys.empty()) return concat("the channel ", name, " has no keys. Give it at least one");
        const int width = channel.width();
        if (const int widest = widestOf(channel.name, track); width > widest)
            return concat("the channel ", name, " has ", width, " numbers a key, and can have at most ",
                          widest);
        for (std::size_t i = 0; i < channel.keys.size(); ++i) {
            if (const auto fault = keyFault(channel.keys[i], channel, width, track))
                return concat("key ", i, " of the channel ", name, " ", *fault);
        }
    }
    return std::nullopt;
}

} // namespace arcline::doc
