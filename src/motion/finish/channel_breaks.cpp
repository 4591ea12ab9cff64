#include "motion/finish/channel_breaks.hpp"

#include <algorithm>

namespace arcline::motion {

std::vector<double> channelBreaks(const Motion& motion, std::size_t copy, std::size_t channel,
                                  std::vector<double> others) {
    std::vector<double> times = std::move(others);
    const double duration = motion.timing().clockOf(copy).duration;
    times.insert(times.end(), {0, duration});
    for (const double time : motion.channels->breaks(channel, copy))
        times.push_back(std::clamp(time, 0.0, duration));
    std::ranges::sort(times);
    times.erase(std::unique(times.begin(), times.end()), times.end());
    return times;
}

std::vector<double> poseBreaks(const Motion& motion, std::size_t copy) {
    std::vector<double> times = motion.trajectory->breaks(copy);
    for (const auto name : {doc::scaleChannel, doc::rotationChannel, doc::fovChannel, doc::sizeChannel}) {
        if (const auto channel = motion.channels ? motion.channels->find(name) : std::nullopt)
            times = channelBreaks(motion, copy, *channel, std::move(times));
    }
    return times;
}

} // namespace arcline::motion
