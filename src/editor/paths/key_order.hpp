// What becomes of channels when a path is reversed, cut or joined: at each place they show what they did.
#pragma once

#include "motion/path/path.hpp"

#include <functional>

namespace arcline::editor {

/// A channel whose keys are in order of time, with their seconds into the pass.
struct TimedChannel {
    doc::Channel channel;
    std::vector<double> times;
};
using TimedChannels = std::vector<TimedChannel>;

TimedChannels timedChannels(const doc::Track& track,
                            const std::function<double(const doc::ChannelKey&)>& timeOf);
/// Of the course's own track.
TimedChannels timedChannels(const motion::Course& course);
std::vector<doc::Channel> withoutTimes(TimedChannels channels);

/// The keys in the opposite order, with their eases turned round and those on markers on the other side of
/// them. Times and points are left to the caller.
std::vector<doc::Channel> reversedKeys(const TimedChannels& channels);

/// A stretch of a pass.
struct KeySpan {
    double begins = 0;
    double ends = 0;
    bool isFirst = false; ///< It takes the keys before the pass too.
    bool isLast = false;
    double firstPoint = 0;
    double lastPoint = 0;
    std::span<const doc::Marker> markers{}; ///< Those that it keeps.
};
/// The keys that give that stretch as a pass of its own. Where a cut falls inside an ease, the key beyond it
/// stays, outside the pass.
TimedChannels keysWithin(const TimedChannels& channels, const KeySpan& span);

/// Where one pass ends and another begins in the two joined: seconds into it, and a point with an offset.
struct KeyJoint {
    double headEnds = 0;
    double tailBegins = 0;
    doc::ChannelKey atHeadEnd{};
    doc::ChannelKey atTailStart{};
};
TimedChannels joinedKeys(TimedChannels head, TimedChannels tail, const KeyJoint& joint);

} // namespace arcline::editor
