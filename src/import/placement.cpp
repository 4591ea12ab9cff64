#include "import/placement.hpp"

#include "base/text.hpp"

#include <glm/mat3x3.hpp>
#include <glm/matrix.hpp>

namespace arcline::importer {

Placement planar(const Vec2& x, const Vec2& y, const Vec2& origin) {
    return {glm::dvec4(x, 0, 0), glm::dvec4(y, 0, 0), glm::dvec4(0, 0, 1, 0), glm::dvec4(origin, 0, 1)};
}

bool mirrors(const Placement& placement) {
    return glm::determinant(glm::dmat3(placement)) < 0;
}

void place(doc::Path& path, const Placement& placement) {
    const auto moved = [&](const Vec3& vector, double weight) {
        const glm::dvec4 exact = placement * glm::dvec4(vector, weight);
        return Vec3(roundTo(exact.x, 9), roundTo(exact.y, 9), roundTo(exact.z, 9));
    };
    const bool mirrored = mirrors(placement);
    for (doc::Point& point : path.points) {
        point.position = moved(point.position, 1);
        point.in = moved(point.in, 0);
        point.out = moved(point.out, 0);
        if (mirrored) point.roll = -point.roll;
        // A point that was drawn smooth stays smooth when a handle is dragged.
        if (glm::dot(directionOr(point.in, Vec3(0)), directionOr(point.out, Vec3(0))) < -1 + 1e-8)
            point.handles = doc::HandleMode::Aligned;
    }
}

} // namespace arcline::importer
