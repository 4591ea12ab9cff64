#include "checks/lenses.hpp"

#include "base/text.hpp"

#include <algorithm>

namespace arcline::checks {

void checkLens(const motion::Motion& motion, std::vector<Finding>& findings) {
    const doc::Track& track = *motion.track;
    if (!track.hasLens()) return;
    const bool perspective = motion.pose(motion.clock().start).fov > 0;
    const std::string_view idle = perspective ? doc::sizeChannel : doc::fovChannel;
    if (std::ranges::count(track.channels, idle, &doc::Channel::name) == 0) return;
    findings.push_back({.kind = Finding::Kind::Lens,
                        .track = track.id,
                        .message = Message("track {0} has the channel {1}, which does not zoom its kind of "
                                           "lens. Use the channel {2}, or change the lens.",
                                           inQuotes(track.name), inQuotes(idle),
                                           inQuotes(perspective ? doc::fovChannel : doc::sizeChannel))});
}

} // namespace arcline::checks
