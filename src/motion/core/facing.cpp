#include "motion/core/facing.hpp"

namespace arcline::motion {

Quat flatRotation(const Vec3& forward) {
    if (forward.x == 0 && forward.y == 0) return noRotation;
    return curves::aboutAxis(unitZ, std::atan2(forward.y, forward.x));
}

std::optional<Quat> lookRotation(const Vec3& sight, bool flat) {
    const Vec3 seen = flat ? Vec3(sight.x, sight.y, 0) : sight;
    if (!(glm::length(seen) > onTarget)) return std::nullopt;
    if (flat) return flatRotation(seen);
    const Vec3 forward = glm::normalize(seen);
    return curves::fromForwardAndRight(forward,
                                       groundLength(seen) > onTarget ? curves::uprightRight(forward) : unitX);
}

Quat Facing::rotation(const Moment& moment, const Vec3& position, Heading heading, double roll) const {
    using Mode = doc::Facing::Mode;
    if (mode == Mode::Fixed) return rolledAndSpun(noRotation, moment, roll);
    if (mode == Mode::LookAt) {
        const auto seen = [&] {
            const Vec3 place = target.position(moment.scene);
            return moment.placed ? moment.placed->undo(place) : place;
        };
        const auto look = ignoresTarget ? std::nullopt : lookRotation(seen() - position, flat);
        if (look) return rolledAndSpun(*look, moment, roll);
        heading.right = curves::uprightRight(heading.forward);
    }
    return rolledAndSpun(flat ? flatRotation(heading.forward)
                              : curves::fromForwardAndRight(heading.forward, heading.right),
                         moment, roll);
}

} // namespace arcline::motion
