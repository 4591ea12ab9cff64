#include "scenery/triangle.hpp"

#include <algorithm>

namespace arcline::scenery {

std::optional<Triangle> Triangle::of(const Vec3& a, const Vec3& b, const Vec3& c) {
    const Vec3 normal = directionOr(glm::cross(b - a, c - a), Vec3(0));
    return normal == Vec3(0) ? std::nullopt : std::optional(Triangle{{a, b, c}, normal});
}

curves::Solid::Clearance Triangle::clearance(const Vec3& point) const {
    // Beside the face, the nearest point is on an edge that the point is outside of.
    Vec3 away(0);
    double nearest = infinity;
    for (std::size_t i = 0; i < 3; ++i) {
        const Vec3 edge = corners[(i + 1) % 3] - corners[i];
        const Vec3 offset = point - corners[i];
        if (glm::dot(glm::cross(edge, offset), normal) >= 0) continue;
        const Vec3 gap = offset - edge * std::clamp(glm::dot(offset, edge) / lengthSquared(edge), 0.0, 1.0);
        if (lengthSquared(gap) >= nearest) continue;
        nearest = lengthSquared(gap);
        away = gap;
    }
    if (nearest < infinity) return {std::sqrt(nearest), directionOr(away, normal)};
    const double height = side(point);
    return {std::abs(height), height < 0 ? -normal : normal};
}

} // namespace arcline::scenery
