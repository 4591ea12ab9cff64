#include "editor/viewport/camera.hpp"

#include <algorithm>

namespace arcline::editor {
namespace {

constexpr double fieldOfView = toRadians(32);
constexpr double radiansPerPixel = 0.006;
constexpr double nearest = 1e-3;
constexpr double farthest = 1e10;

} // namespace

Camera::Axes Camera::axes() const {
    if (rig) {
        const double sense = handedness == doc::Handedness::Right ? -1 : 1;
        return {rig->rotation * unitX * sense, rig->rotation * unitY, rig->rotation * unitZ};
    }
    Axes axes{unitX, unitY, unitZ};
    if (view == View::Top) axes = {unitX, unitZ, -unitY};
    if (view == View::Side) axes = {unitZ, unitY, -unitX};
    if (view == View::Perspective) {
        axes.forward = {std::sin(yaw) * std::cos(pitch), -std::sin(pitch), std::cos(yaw) * std::cos(pitch)};
        axes.right = {std::cos(yaw), 0, -std::sin(yaw)};
        axes.up = glm::cross(axes.forward, axes.right);
    }
    if (handedness == doc::Handedness::Right) {
        for (Vec3* axis : {&axes.right, &axes.up, &axes.forward})
            axis->z = -axis->z;
    }
    return axes;
}

double Camera::focalLength() const {
    return std::max(size.y, 1.0) / 2 / (rig ? rig->halfHeight / distance : std::tan(fieldOfView / 2));
}

Camera::Lens::Lens(const Camera& camera)
    : axes_(camera.axes()), eye_(camera.eye()), centre_(camera.size / 2.0), focal_(camera.focalLength()),
      distance_(camera.distance), near_(camera.nearPlane()), flat_(camera.flat()) {}

std::optional<Vec2> Camera::Lens::project(const Vec3& point) const {
    const double depth = depthOf(point);
    if (depth < near_) return std::nullopt;
    const Vec3 offset = point - eye_;
    return centre_ + Vec2(glm::dot(offset, axes_.right), -glm::dot(offset, axes_.up)) * (focal_ / depth);
}

bool Camera::Lens::mayReach(const Bounds& bounds, const Vec2& pixel, double reach) const {
    // The pixels within reach see a pyramid, or a prism. The bounds must not lie outside any of its four
    // sides.
    const Vec3 middle = (bounds.low + bounds.high) / 2.0 - eye_;
    const Vec3 half = (bounds.high - bounds.low) / 2.0;
    const auto outside = [&](const Vec3& across, double pixels) {
        const Vec3 normal = flat_ ? across : across - axes_.forward * (pixels / focal_);
        return glm::dot(middle, normal) - glm::dot(half, glm::abs(normal)) >
               (flat_ ? pixels * distance_ / focal_ : 0);
    };
    const Vec2 at = pixel - centre_;
    return !outside(axes_.right, at.x + reach) && !outside(-axes_.right, reach - at.x) &&
           !outside(-axes_.up, at.y + reach) && !outside(axes_.up, reach - at.y);
}

Ray Camera::rayThrough(const Vec2& pixel) const {
    const auto [right, up, forward] = axes();
    const Vec2 offset = (pixel - size / 2.0) / focalLength();
    const Vec3 across = right * offset.x - up * offset.y;
    if (flat()) return {eye() + across * distance, forward};
    return {eye(), glm::normalize(forward + across)};
}

std::optional<Vec3> Camera::onPlane(const Vec2& pixel, const Vec3& point, const Vec3& normal) const {
    const Ray ray = rayThrough(pixel);
    const double slope = glm::dot(ray.direction, normal);
    if (std::abs(slope) < 0.02) return std::nullopt;
    const double along = glm::dot(point - ray.origin, normal) / slope;
    if (along <= 0 && !flat()) return std::nullopt;
    return ray.at(along);
}

void Camera::orbit(const Vec2& pixels) {
    if (flat()) {
        yaw = view == View::Side ? -pi / 2 : 0;
        pitch = view == View::Top ? pi / 2 : 0;
        view = View::Perspective;
    }
    yaw += pixels.x * radiansPerPixel;
    pitch = std::clamp(pitch + pixels.y * radiansPerPixel, -pi / 2, pi / 2);
}

void Camera::look(const Vec2& pixels) {
    const Vec3 kept = eye();
    orbit(pixels / 2.0);
    pivot = kept + axes().forward * distance;
}

void Camera::pan(const Vec2& pixels) {
    pivot += (axes().up * pixels.y - axes().right * pixels.x) * (distance / focalLength());
}

void Camera::zoom(double factor, const Vec2& pixel) {
    const Vec3 held = onPlane(pixel, pivot, axes().forward).value_or(pivot);
    const double next = std::clamp(distance * factor, nearest, farthest);
    pivot = held + (pivot - held) * (next / distance);
    distance = next;
}

void Camera::fly(const Vec3& motion) {
    pivot += (axes().right * motion.x + unitY * motion.y + axes().forward * motion.z) * distance;
}

void Camera::frame(const std::vector<Vec3>& points) {
    if (points.empty()) return;
    Bounds bounds;
    for (const Vec3& point : points)
        bounds.add(point);
    pivot = (bounds.low + bounds.high) / 2.0;
    if (bounds.low == bounds.high) return;
    const auto [right, up, forward] = axes();
    const Vec2 room =
        glm::max(size / 2.0 - Vec2(70, 54), size / 4.0) / focalLength(); // Leaves a margin for handles.
    // Perspective puts the middle of the picture elsewhere than the middle of the bounds, so it takes a few
    // rounds.
    for (int round = 0; round < 4; ++round) {
        distance = glm::distance(bounds.low, bounds.high) / 20;
        for (const Vec3& point : points) {
            const Vec3 offset = point - pivot;
            const double needed =
                std::max(std::abs(glm::dot(offset, right)) / room.x, std::abs(glm::dot(offset, up)) / room.y);
            distance = std::max(distance, needed - (flat() ? 0 : glm::dot(offset, forward)));
        }
        distance = std::clamp(distance, nearest, farthest);
        Bounds picture;
        const Lens seen = lens();
        for (const Vec3& point : points)
            picture.add(Vec3(seen.project(point).value_or(size / 2.0), 0));
        if (round < 3) pan(size / 2.0 - Vec2(picture.low + picture.high) / 2.0);
    }
}

} // namespace arcline::editor
