#include "motion/finish/finish.hpp"

#include "base/text.hpp"
#include "motion/finish/add_modifiers.hpp"
#include "motion/finish/channel_poser.hpp"
#include "motion/finish/keyed_channels.hpp"

namespace arcline::motion {
namespace {

Expected<void> checkKeysMarkers(const Motion& motion, const Finishing& finishing) {
    for (const doc::Channel& channel : motion.track->channels) {
        for (std::size_t i = 0; i < channel.keys.size(); ++i) {
            const std::optional<std::string>& marker = channel.keys[i].marker;
            if (!marker || motion.markerTime(*marker)) continue;
            if (const auto known = finishing.checkMarker(*marker); !known)
                return Failure{Message("key {0} of the channel {1}: {2}", i, inQuotes(channel.name),
                                       known.error().message)};
        }
    }
    return {};
}

void checkGap(Motion& motion) {
    const CopyLayout* layout =
        motion.trajectory && motion.track->copies ? motion.timing().layout.get() : nullptr;
    if (!layout || layout->spaced() == layout->size()) return;
    motion.status = {
        Status::Kind::Unsolvable,
        Message(
            R"(only {0} of its {1} copies fit with a "gap" of {2}. Widen "spread", or lower "gap" or "count")",
            layout->spaced(), layout->size(), motion.track->copies->gap)};
    motion.trajectory.reset();
    motion.poser.reset();
}

void addChannels(Motion& motion, const Finishing& finishing) {
    const bool hasOwn = motion.track->lens || !motion.track->channels.empty();
    if (hasOwn) {
        // Not invalid, which would keep the whole document from opening.
        if (const auto known = checkKeysMarkers(motion, finishing); !known)
            motion.status = {
                .kind = Status::Kind::Unsolvable, .reason = known.error().message, .lacksMarker = true};
        motion.channels = layOwnChannels(motion);
    }
    // A rig's pose has its lens already.
    if (motion.channels && (hasOwn || !motion.track->traits().rig))
        motion.poser = applyChannels(motion.poser, motion.channels, finishing.flat);
}

} // namespace

void finish(Motion& motion, doc::Stage stage, const Finishing& finishing) {
    // A sequence has no trajectory until its position is solved.
    if (stage == doc::Stage::Timing || stage == doc::Stage::Position) checkGap(motion);
    if (stage == doc::Stage::Position && motion.trajectory) modifyTrajectory(motion, finishing);
    if (stage != doc::Stage::Rotation) return;
    modifyPoser(motion);
    addChannels(motion, finishing);
}

} // namespace arcline::motion
