#include "motion/facing.hpp"

namespace arcline::motion {

Quat flatRotation(const Vec3& forward) {
    if (forward.x == 0 && forward.y == 0) return noRotation;
    return curves::aboutAxis(unitZ, std::atan2(forward.y, forward.x));
}

Quat Facing::rotation(const Moment& moment, const Vec3& position, Heading heading, double roll) const {
    using Mode = doc::Facing::Mode;
    if (mode == Mode::LookAt) {
        heading.forward = directionOr(target.position(moment.scene) - position, heading.forward);
        heading.right = curves::uprightRight(heading.forward);
    }
    Quat turn = noRotation;
    if (mode != Mode::Fixed)
        turn = flat ? flatRotation(heading.forward)
                    : curves::fromForwardAndRight(heading.forward, heading.right);
    return rolledAndSpun(turn, moment, roll);
}

} // namespace arcline::motion
