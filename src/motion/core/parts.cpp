#include "motion/core/parts.hpp"

#include <algorithm>

namespace arcline::motion {

// Follows InstanceTrajectory::sourceMoment, for all moments at once.
Parts takeApart(const Site& site, std::size_t copy) {
    Parts parts{.levels = {},
                .core = site.trajectory,
                .poser = withoutChannels(site.poser),
                .target = {},
                .elapsed = {}};
    parts.acting = std::dynamic_pointer_cast<const ChannelPoser>(site.poser);
    while (const auto* instance = dynamic_cast<const InstanceTrajectory*>(parts.core.get())) {
        parts.levels.push_back({instance, parts.target});
        const Clock source = instance->source()->timing().clockOf(copy);
        if (instance->instance().reverse) {
            parts.reversed = !parts.reversed;
            const double rate = parts.reversed ? -1 : 1;
            const double skipped = parts.reversed ? source.duration : 0;
            parts.elapsed = {skipped, rate};
            parts.target = {{source.start + skipped, rate}, true};
        } else {
            parts.target.delay += source.start - instance->timing().clockOf(copy).start;
        }
        parts.core = instance->source();
        if (parts.poser) parts.poser = parts.poser->source();
    }
    std::ranges::reverse(parts.levels);
    return parts;
}

} // namespace arcline::motion
