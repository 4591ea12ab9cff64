#include "editor/channels/channel_kinds.hpp"

#include "document/fields/channel_fields.hpp"

#include <algorithm>

namespace arcline::editor {

std::span<const doc::FieldInfo> actingChannels() {
    // clang-format off
    static constexpr auto channels = std::to_array<doc::FieldInfo>({
        {doc::opacityChannel, "Opacity", "From 0, unseen, to 1, solid.", doc::Unit::None, doc::zeroToOne},
        {doc::scaleChannel, "Scale", "Multiplies the object's size."},
        {doc::colorChannel, "Colour", "Tints the object.", doc::Unit::None, doc::zeroToOne},
        {doc::rotationChannel, "Rotation", "Turns the object, after its facing.", doc::Unit::Degrees},
        {doc::fovChannel, "Field of view", "Zooms the lens.", doc::Unit::Degrees, {1, doc::fovRange.highest}},
        {doc::sizeChannel, "Size", "Zooms the lens.", doc::Unit::Length, {0.01}},
    });
    // clang-format on
    return channels;
}

const doc::FieldInfo* actingChannel(const motion::Motion& motion, std::string_view name) {
    if (name == doc::fovChannel || name == doc::sizeChannel) {
        if (!motion.hasLens()) return nullptr;
        if ((motion.pose(motion.clock().start).fov > 0) != (name == doc::fovChannel)) return nullptr;
    }
    const auto found = std::ranges::find(actingChannels(), name, &doc::FieldInfo::key);
    return found == actingChannels().end() ? nullptr : &*found;
}

doc::Range rangeOf(const motion::Motion& motion, std::string_view name) {
    const doc::FieldInfo* info = actingChannel(motion, name);
    return info ? info->range : doc::anyNumber;
}

bool isColour(const doc::Channel& channel) {
    return channel.name == doc::colorChannel && channel.width() >= 3;
}

std::string_view componentName(const doc::Channel& channel, int component) {
    if (channel.width() == 1) return {};
    return std::string_view(isColour(channel) ? "RGBA" : "XYZW")
        .substr(static_cast<std::size_t>(component), 1);
}

doc::Channel restingChannel(const motion::Motion& motion, std::string_view name) {
    doc::ChannelKey key{.time = 0};
    const Pose pose = motion.pose(motion.clock().start);
    if (name == doc::opacityChannel || name == doc::scaleChannel) key.value.numbers.x = 1;
    if (name == doc::colorChannel) key.value = {{1, 1, 1, 0}, 3};
    if (name == doc::fovChannel) key.value.numbers.x = pose.fov;
    if (name == doc::sizeChannel) key.value.numbers.x = pose.size;
    // What moves looks best when it sets off and stops gently.
    if (actingChannel(motion, name) && name != doc::opacityChannel && name != doc::colorChannel)
        key.ease.curve.kind = doc::Ease::Kind::Smooth;
    return {std::string(name), {key}};
}

} // namespace arcline::editor
