// The channels that a clip can have. Fitting, writing, reading and playing all walk this one list.
#pragma once

#include "clip/channel.hpp"
#include "motion/core/clock.hpp"

#include <arcline/track.hpp>

#include <array>
#include <span>
#include <string_view>

namespace arcline::clip {

/// What a channel's numbers are, which decides their tolerance and what a change of axes does to them.
enum class Measure { Position, Rotation, Scale, Length, Plain };

struct ChannelInfo {
    std::string_view name;
    Measure measure;
    int width;
    /// In a track's `channels`. The others are keys of the track itself, where every player looks for them.
    bool listed;
    std::string_view help;
    Vec4 (*get)(const Pose&);
    void (*set)(Pose&, const Vec4&);
};

/// Position comes first, then rotation.
std::span<const ChannelInfo> channelInfos();
/// One of that name must exist.
const ChannelInfo& channelNamed(std::string_view name);
inline const ChannelInfo& positionInfo() {
    return channelInfos()[0];
}
inline const ChannelInfo& rotationInfo() {
    return channelInfos()[1];
}

/// A channel over all passes. Only `first` is never empty.
struct NamedChannel {
    const ChannelInfo* info = nullptr;
    Channel first{};
    Channel back{};  ///< On a ping-pong's way back, in seconds since the turn.
    Channel again{}; ///< On forward passes after the first.

    Sample at(const motion::Moment& moment, double duration) const;
};

/// One of the designer's own. It has its track's clock, and the document's numbers whatever the clip's axes.
struct CustomChannel : TrackChannel {
    Channel keys{};
};

/// The passes of a channel, and what each adds to its name in a file.
struct PassInfo {
    Channel NamedChannel::*keys;
    std::string_view suffix;
    std::string_view help;
};
inline constexpr std::array<PassInfo, 3> passInfos{{
    {&NamedChannel::first, "", ""},
    {&NamedChannel::back, "Back", "The same on a ping-pong's way back, timed from the turn."},
    {&NamedChannel::again, "Again", "The same on forward passes after the first."},
}};

/// Only a rotation depends on which pass it is.
inline std::span<const PassInfo> passesOf(const ChannelInfo& info) {
    return std::span(passInfos).first(info.measure == Measure::Rotation ? passInfos.size() : 1);
}

} // namespace arcline::clip
