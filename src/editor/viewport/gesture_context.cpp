#include "editor/viewport/gesture_context.hpp"

#include "editor/numbers.hpp"

namespace arcline::editor {

std::optional<Vec3> GestureContext::surfaceAt(const Vec2& pixel) const {
    if (!surface || !toolSettings.toSurfaces || camera.plane) return std::nullopt;
    Ray ray = camera.rayThrough(pixel);
    if (camera.flat()) ray.origin = ray.at(-100 * camera.distance); // It also shows what is behind the eye.
    return surface(ray);
}

int GestureContext::decimalsAt(const Vec3& place) const {
    return decimalsFor(camera.lens().unitsPerPixel(place));
}

std::optional<Vec3> Constraint::shiftTo(const Camera& camera, const Vec3& through, const Vec2& pixel) const {
    const Vec3 sight = camera.flat() ? camera.axes().forward : through - camera.eye();
    // For a line, the plane that holds it and faces the eye best.
    const Vec3 normal = isLine ? directionOr(sight - vector * glm::dot(sight, vector), camera.axes().forward)
                        : camera.flat() ? sight
                                        : vector;
    const std::optional<Vec3> hit = camera.onPlane(pixel, through, normal);
    return hit ? std::optional(allow(*hit - through)) : std::nullopt;
}

Vec3 Constraint::allow(const Vec3& shift) const {
    const Vec3 along = vector * glm::dot(shift, vector);
    return isLine ? along : shift - along;
}

std::vector<int> Constraint::freeAxes() const {
    std::vector<int> axes;
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(std::abs(vector[axis]) - (isLine ? 1 : 0)) < 1e-9) axes.push_back(axis);
    }
    return axes;
}

} // namespace arcline::editor
