#include "motion/finish/add_modifiers.hpp"

#include "motion/finish/modified.hpp"

namespace arcline::motion {
namespace {

Expected<void> checkModifiersMarkers(const Motion& motion, const Finishing& finishing) {
    for (std::size_t i = 0; i < motion.track->modifiers.size(); ++i) {
        const doc::Modifier& modifier = motion.track->modifiers[i];
        for (const std::optional<std::string>& marker : {modifier.from, modifier.to}) {
            if (!modifier.enabled || !marker || motion.markerTime(*marker)) continue;
            if (const auto known = finishing.checkMarker(*marker); !known)
                return Failure{Message("modifier {0}: {1}", i, known.error().message)};
        }
    }
    return {};
}

std::optional<OwnAxes> ownAxesOf(Motion& motion, const Finishing& finishing) {
    if (!doc::needsOwnAxes(*motion.track)) return std::nullopt;
    finishing.solve(doc::Stage::Rotation);
    std::optional<Site> target;
    if (doc::weavesWhileLooking(*motion.track)) {
        const Motion& other = finishing.motionOf(motion.track->traits().facing->target.track);
        if (doc::weavesWhileLooking(*other.track)) target = Site{Vec3(0), unmodified(other.trajectory)};
    }
    return OwnAxes({Vec3(0), motion.trajectory, motion.poser}, target, finishing.flat);
}

} // namespace

void modifyTrajectory(Motion& motion, const Finishing& finishing) {
    if (const auto known = checkModifiersMarkers(motion, finishing); !known) {
        // Not invalid, which would keep the whole document from opening.
        motion.status = {Status::Kind::Unsolvable, known.error().message};
    } else if (doc::isModified(*motion.track) && !motion.emitter()) { // Which has modified each shot.
        std::optional<OwnAxes> axes = ownAxesOf(motion, finishing);
        motion.trajectory = std::make_shared<ModifiedTrajectory>(motion.trajectory, motion.track->modifiers,
                                                                 std::move(axes), finishing.flat);
    }
}

void modifyPoser(Motion& motion) {
    if (auto modified = std::dynamic_pointer_cast<const ModifiedTrajectory>(motion.trajectory))
        motion.poser = poseModified(std::move(modified), motion.poser);
}

} // namespace arcline::motion
