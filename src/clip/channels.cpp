#include "clip/channels.hpp"

#include <algorithm>

namespace arcline::clip {
namespace {

constexpr std::array<ChannelInfo, 7> allChannels{{
    {"position", Measure::Position, 3, false, "Three numbers a key.",
     [](const Pose& pose) { return Vec4(pose.position, 0); },
     [](Pose& pose, const Vec4& value) { pose.position = value; }},
    {"rotation", Measure::Rotation, 4, false, "Quaternions x, y, z, w, to be normalised after evaluation.",
     [](const Pose& pose) { return numbersOf(pose.rotation); },
     [](Pose& pose, const Vec4& value) { pose.rotation = rotationOf(value); }},
    {"scale", Measure::Scale, 3, false, "Three numbers a key. Left out while the scale is 1.",
     [](const Pose& pose) { return Vec4(pose.scale, 0); },
     [](Pose& pose, const Vec4& value) { pose.scale = value; }},
    {"size", Measure::Length, 1, false, "Half the height of a camera's view.",
     [](const Pose& pose) { return Vec4(pose.size, 0, 0, 0); },
     [](Pose& pose, const Vec4& value) { pose.size = value.x; }},
    {"fov", Measure::Plain, 1, true, "A perspective camera's vertical field of view, in degrees.",
     [](const Pose& pose) { return Vec4(pose.fov, 0, 0, 0); },
     [](Pose& pose, const Vec4& value) { pose.fov = value.x; }},
    {"aspect", Measure::Plain, 1, true, "Replaces the track's aspect, where that changes.",
     [](const Pose& pose) { return Vec4(pose.aspect, 0, 0, 0); },
     [](Pose& pose, const Vec4& value) { pose.aspect = value.x; }},
    {"gait", Measure::Plain, 1, true, "A feed's gait: 0 idle, 1 walk, 2 run.",
     [](const Pose& pose) { return Vec4(static_cast<int>(pose.gait), 0, 0, 0); },
     [](Pose& pose, const Vec4& value) {
         pose.gait = value.x > 1.5 ? Gait::Run : value.x > 0.5 ? Gait::Walk : Gait::Idle;
     }},
}};

} // namespace

std::span<const ChannelInfo> channelInfos() {
    return allChannels;
}

const ChannelInfo& channelNamed(std::string_view name) {
    return *std::ranges::find(allChannels, name, &ChannelInfo::name);
}

Sample NamedChannel::at(const motion::Moment& moment, double duration) const {
    if (moment.backward && !back.empty()) return evaluate(back, duration - moment.time);
    return evaluate(moment.lapped && !moment.backward && !again.empty() ? again : first, moment.time,
                    moment.side);
}

} // namespace arcline::clip
