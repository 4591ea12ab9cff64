#include "export/godot/godot_channels.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace arcline::exchange {
namespace {

std::string identifierFor(std::string name) {
    const auto isDigit = [](char c) { return c >= '0' && c <= '9'; };
    const auto isForeign = [&](char c) {
        return !isDigit(c) && (c < 'a' || c > 'z') && (c < 'A' || c > 'Z');
    };
    std::ranges::replace_if(name, isForeign, '_');
    if (name.find_first_not_of('_') == std::string::npos) return "channel";
    return isDigit(name.front()) ? "channel_" + name : name;
}

std::string_view godotTypeOf(const TrackChannel& channel, const GodotDialect& dialect) {
    if (channel.width == 1) return {};
    if (channel.width == 2) return "Vector2";
    if (channel.name == doc::colorChannel) return "Color";
    return channel.width == 3 ? "Vector3" : dialect.four ? "Vector4" : "Color";
}

} // namespace

std::string godotColor(const clip::Vec4& value) {
    return godotValue("Color", std::array{value.x, value.y, value.z, value.w});
}

std::string GodotChannel::spelt(const clip::Vec4& value) const {
    if (type.empty()) return realText(value.x);
    if (type == "Color") return godotColor({Vec3(value), source->width == 4 ? value.w : 1});
    const std::array numbers{value.x, value.y, value.z, value.w};
    return godotValue(type, std::span(numbers).first(static_cast<std::size_t>(source->width)));
}

std::vector<GodotChannel> godotChannelsOf(const Actor& actor, const GodotDialect& dialect) {
    GodotNames names;
    names.claim("data");
    std::vector<GodotChannel> channels;
    for (const clip::CustomChannel& channel : actor.channels)
        channels.push_back(
            {names.claim(identifierFor(channel.name)), godotTypeOf(channel, dialect), &channel});
    return channels;
}

clip::Channel tintOf(const Actor& actor) {
    const clip::CustomChannel* color = nullptr;
    const clip::CustomChannel* opacity = nullptr;
    std::set<double> times;
    for (const clip::CustomChannel& channel : actor.channels) {
        const bool isColor = channel.name == doc::colorChannel && channel.width >= 3;
        if (!isColor && channel.name != doc::opacityChannel) continue;
        (isColor ? color : opacity) = &channel;
        for (const clip::Key& key : channel.keys)
            times.insert(key.time);
    }
    clip::Channel tint;
    for (const double time : times) {
        const auto read = [&](const clip::CustomChannel* channel) {
            return channel ? valueAt(channel->keys, time, clip::Interpolation::Linear, false) : clip::Vec4(1);
        };
        const clip::Vec4 given = read(color);
        const double alpha = (color && color->width == 4 ? given.w : 1) * read(opacity).x;
        tint.push_back({time, glm::clamp(clip::Vec4(Vec3(given), alpha), 0.0, 1.0)});
    }
    return tint;
}

} // namespace arcline::exchange
