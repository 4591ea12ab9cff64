#include "curves/solid.hpp"

#include "curves/convex.hpp"

#include <glm/ext/quaternion_common.hpp>

#include <algorithm>

namespace arcline::curves {
namespace {

Solid::Clearance boxClearance(const Vec3& point, const Vec3& halfSize) {
    const Vec3 outside = point - glm::clamp(point, -halfSize, halfSize);
    if (const double distance = glm::length(outside); distance > 0) return {distance, outside / distance};
    const Vec3 excess = glm::abs(point) - halfSize;
    const int axis = excess.x > std::max(excess.y, excess.z) ? 0 : excess.y >= excess.z ? 1 : 2;
    Vec3 normal(0);
    normal[axis] = point[axis] < 0 ? -1 : 1;
    return {excess[axis], normal};
}

} // namespace

Solid::Clearance Solid::clearance(const Vec3& point) const {
    const Vec3 offset = point - center;
    if (shape == Shape::Sphere) return {glm::length(offset) - halfSize.x, directionOr(offset, unitY)};
    if (shape == Shape::Cylinder) {
        // In the half-plane through its axis and the point, a cylinder is a rectangle.
        const Clearance flat =
            boxClearance({groundLength(offset), offset.y, 0}, {halfSize.x, halfSize.y, infinity});
        return {flat.distance, directionOr(onGround(offset), unitX) * flat.normal.x + unitY * flat.normal.y};
    }
    const Clearance local = boxClearance(glm::conjugate(rotation) * offset, halfSize);
    return {local.distance, rotation * local.normal};
}

std::optional<double> Solid::firstContact(const Ballistic& way, double radius, double from, double to) const {
    return curves::firstContact(*this, way, radius, from, to);
}

} // namespace arcline::curves
