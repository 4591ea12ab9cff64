#include "editor/edits/lenses.hpp"

#include "view/layers.hpp"

namespace arcline::view {

Corners rectangleAt(const Vec3& centre, const Quat& rotation, double size, double aspect) {
    const Vec3 across = rotation * unitX * (size * aspect);
    const Vec3 up = rotation * unitY * size;
    return {centre - across - up, centre + across - up, centre + across + up, centre - across + up};
}

void drawRectangle(Pen& pen, const Corners& corners, Rgba color, double width, double dash) {
    for (std::size_t i = 0; i < 4; ++i)
        pen.line(corners[i], corners[(i + 1) % 4], color, width, dash);
}

void drawLens(Pen& pen, const editor::Camera::Lens& view, const editor::Sight& sight, Rgba color,
              bool selected) {
    const Corners far = rectangleAt(sight.centre(), sight.rotation, sight.halfHeight, sight.aspect);
    // The camera itself keeps its size on the screen, and only its shape tells of the zoom.
    const double spread = sight.halfHeight / sight.distance;
    const double depth = 40 * view.unitsPerPixel(sight.eye) / std::hypot(1.0, spread * sight.aspect);
    const Corners near = sight.orthographic
                             ? rectangleAt(sight.eye, sight.rotation, sight.halfHeight, sight.aspect)
                             : rectangleAt(sight.eye + sight.rotation * unitZ * depth, sight.rotation,
                                           spread * depth, sight.aspect);
    const Rgba bright = color.towards(ink::white, 0.3);
    drawRectangle(pen, near, bright, 1.75);
    const Vec3 top = (near[2] + near[3]) / 2.0;
    const Vec3 peak = top + sight.rotation * unitY * (8 * view.unitsPerPixel(top));
    for (const double side : {-1.0, 1.0})
        pen.line(top + sight.rotation * unitX * (side * 7 * view.unitsPerPixel(top)), peak, bright, 1.5);
    pen.dot(sight.eye, 3.5, bright, ink::background);
    for (std::size_t i = 0; i < 4; ++i) {
        if (!sight.orthographic) pen.line(sight.eye, near[i], bright, 1.5);
        if (selected) pen.fade(near[i], far[i], color.faded(0.4), color.faded(0.15));
    }
    if (selected) drawRectangle(pen, far, color.faded(0.55), 1.25);
}

} // namespace arcline::view
