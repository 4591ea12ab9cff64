#include "checks/bounds.hpp"

#include <glm/ext/quaternion_common.hpp>

namespace arcline::checks {

Bounds Bounds::of(const curves::Solid& solid) {
    const Vec3 reach = glm::abs(solid.rotation * unitX) * solid.halfSize.x +
                       glm::abs(solid.rotation * unitY) * solid.halfSize.y +
                       glm::abs(solid.rotation * unitZ) * solid.halfSize.z;
    return {solid.center - reach, solid.center + reach};
}

} // namespace arcline::checks
