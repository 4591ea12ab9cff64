#include "motion/core/parts.hpp"

#include "motion/finish/modified.hpp"
#include "motion/sequence/sequence.hpp"

#include <algorithm>

namespace arcline::motion {

// Follows InstanceTrajectory::sourceMoment, for all moments at once.
Parts takeApart(const Site& site, std::size_t copy, bool inStep) {
    Parts parts{.levels = {},
                .core = site.trajectory,
                .poser = withoutChannels(site.poser),
                .target = {},
                .elapsed = {}};
    parts.acting = std::dynamic_pointer_cast<const ChannelPoser>(site.poser);
    for (;;) {
        if (auto modified = std::dynamic_pointer_cast<const ModifiedTrajectory>(parts.core)) {
            parts.modifiers.push_back(
                {modified, parts.levels.size(), parts.target, std::abs(parts.elapsed.rate)});
            parts.core = *modified->beneath();
            if (parts.poser) parts.poser = parts.poser->source();
        }
        const auto* instance = dynamic_cast<const InstanceTrajectory*>(parts.core.get());
        if (!instance) break;
        parts.levels.push_back({instance, parts.target});
        const Clock source = instance->source()->timing().clockOf(copy);
        const double scale = instance->instance().timeScale;
        parts.elapsed = {scale * parts.elapsed.delay, scale * parts.elapsed.rate};
        if (instance->instance().reverse) {
            parts.reversed = !parts.reversed;
            parts.elapsed = {parts.reversed ? source.duration : 0, -parts.elapsed.rate};
            if (!inStep) parts.target = {{source.start + parts.elapsed.delay, parts.elapsed.rate}, true};
        } else if (!inStep) {
            const double later = source.start - scale * instance->timing().clockOf(copy).start;
            parts.target = {{scale * parts.target.delay + later, scale * parts.target.rate},
                            parts.target.byPass};
        }
        parts.core = instance->source();
        if (parts.poser) parts.poser = parts.poser->source();
    }
    std::ranges::reverse(parts.levels);
    std::ranges::reverse(parts.modifiers);
    return parts;
}

const SequenceTrajectory* Parts::sequence() const {
    return dynamic_cast<const SequenceTrajectory*>(core.get());
}

Site Parts::siteOfPlay(std::size_t play) const {
    return {Vec3(0), sequence()->partOf(play),
            poser ? static_cast<const SequencePoser&>(*poser).partOf(play) : nullptr};
}

} // namespace arcline::motion
