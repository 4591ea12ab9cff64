#include "editor/gizmo.hpp"

#include "motion/path.hpp"

namespace arcline::editor {

Vec3 unitAlong(int axis) {
    return axis == 0 ? unitX : axis == 1 ? unitY : unitZ;
}

std::vector<GizmoPart> moveGizmo(const Vec3& centre, const Camera& camera) {
    const double pixel = camera.lens().unitsPerPixel(centre);
    const Vec3 sight = camera.flat() ? camera.axes().forward : directionOr(centre - camera.eye(), unitZ);
    std::vector<GizmoPart> parts;
    for (int axis = 0; axis < 3; ++axis) {
        const double facing = std::abs(sight[axis]);
        const Vec3 along = unitAlong(axis) * pixel;
        if (facing < 0.97)
            parts.push_back({GizmoPart::Kind::Axis, axis, {centre + along * 14.0, centre + along * 78.0}});
        if (facing < 0.25 || camera.flat()) continue;
        const Vec3 u = unitAlong((axis + 1) % 3) * pixel;
        const Vec3 v = unitAlong((axis + 2) % 3) * pixel;
        const auto corner = [&](double a, double b) { return centre + u * a + v * b; };
        parts.push_back({GizmoPart::Kind::Plane,
                         axis,
                         {corner(22, 22), corner(38, 22), corner(38, 38), corner(22, 38), corner(22, 22)}});
    }
    return parts;
}

GizmoPart rollRing(const motion::Motion& motion, std::size_t point, const Camera& camera) {
    const motion::Course& course = *motion.course();
    const Vec3 centre = course.path().points[point].position;
    const Quat frame = motion.pose(motion.clock().start + course.timeAt(static_cast<double>(point))).rotation;
    const double radius = 52 * camera.lens().unitsPerPixel(centre);
    GizmoPart ring{GizmoPart::Kind::Ring};
    constexpr int steps = 64;
    for (int i = 0; i <= steps; ++i) {
        const double angle = 2 * pi * i / steps; // In the sense of a positive roll.
        ring.outline.push_back(centre + frame * Vec3(-std::sin(angle), std::cos(angle), 0) * radius);
    }
    return ring;
}

} // namespace arcline::editor
