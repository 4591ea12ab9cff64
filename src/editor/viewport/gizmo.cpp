#include "editor/viewport/gizmo.hpp"

#include "motion/path/path.hpp"

namespace arcline::editor {

namespace {

std::vector<Vec3> circle(const Vec3& centre, const Vec3& first, const Vec3& second) {
    constexpr int steps = 64;
    std::vector<Vec3> outline;
    for (int i = 0; i <= steps; ++i)
        outline.push_back(centre + first * std::cos(2 * pi * i / steps) +
                          second * std::sin(2 * pi * i / steps));
    return outline;
}

} // namespace

Vec3 unitAlong(int axis) {
    return axis == 0 ? unitX : axis == 1 ? unitY : unitZ;
}

std::vector<GizmoPart> moveGizmo(const Vec3& centre, const Camera& camera, bool whole) {
    const double pixel = camera.lens().unitsPerPixel(centre);
    const Vec3 sight = camera.flat() ? camera.axes().forward : directionOr(centre - camera.eye(), unitZ);
    std::vector<GizmoPart> parts;
    for (int axis = 0; axis < 3; ++axis) {
        const double facing = std::abs(sight[axis]);
        const Vec3 along = unitAlong(axis) * pixel;
        if (facing < 0.97)
            parts.push_back({GizmoPart::Kind::Axis, axis, {centre + along * 14.0, centre + along * 78.0}});
        if (facing < 0.25 || (camera.flat() && !whole)) continue;
        const Vec3 u = unitAlong((axis + 1) % 3) * pixel;
        const Vec3 v = unitAlong((axis + 2) % 3) * pixel;
        const auto corner = [&](double a, double b) { return centre + u * a + v * b; };
        parts.push_back({GizmoPart::Kind::Plane,
                         axis,
                         {corner(22, 22), corner(38, 22), corner(38, 38), corner(22, 38), corner(22, 22)}});
    }
    return parts;
}

std::vector<GizmoPart> rotateGizmo(const Vec3& centre, const Camera& camera) {
    const double radius = 70 * camera.lens().unitsPerPixel(centre);
    std::vector<GizmoPart> parts;
    for (int axis = 0; axis < 3; ++axis) {
        if (!camera.flat() || camera.axes().forward[axis] != 0)
            parts.push_back(
                {GizmoPart::Kind::Ring, axis,
                 circle(centre, unitAlong((axis + 1) % 3) * radius, unitAlong((axis + 2) % 3) * radius)});
    }
    return parts;
}

std::vector<GizmoPart> scaleGizmo(const Vec3& centre, const Camera& camera) {
    std::vector<GizmoPart> parts = moveGizmo(centre, camera);
    std::erase_if(parts, [](const GizmoPart& part) { return part.kind != GizmoPart::Kind::Axis; });
    const double radius = 98 * camera.lens().unitsPerPixel(centre);
    parts.push_back({GizmoPart::Kind::Uniform, 0,
                     circle(centre, camera.axes().right * radius, camera.axes().up * radius)});
    return parts;
}

GizmoPart rollRing(const motion::Motion& motion, std::size_t point, const Camera& camera) {
    const motion::Course& course = *motion.course();
    const Vec3 centre = course.path().points[point].position;
    const Quat frame = motion.pose(motion.clock().start + course.timeAt(static_cast<double>(point))).rotation;
    const double radius = 52 * camera.lens().unitsPerPixel(centre);
    // In the sense of a positive roll.
    return {GizmoPart::Kind::Ring, 2, circle(centre, frame * unitY * radius, frame * unitX * -radius)};
}

} // namespace arcline::editor
