// What follows the mouse: highlights, the gizmo, a gesture's guides, and the ghost of the next point.
#include "view/layers.hpp"

namespace arcline::view {
namespace {

using editor::GizmoPart;

void drawPolyline(Pen& pen, const std::vector<Vec3>& points, Rgba color, double width) {
    for (std::size_t i = 1; i < points.size(); ++i)
        pen.line(points[i - 1], points[i], color, width);
}

void drawGizmo(Pen& pen, const editor::Viewport& viewport, const GizmoPart& part) {
    const bool hovered = viewport.hover().gizmo && viewport.hover().gizmo->isSame(part);
    if (viewport.dragging() && !hovered) return;
    const Rgba color = hovered ? ink::white
                       : part.kind == GizmoPart::Kind::Uniform
                           ? ink::grey
                           : ink::axes[static_cast<std::size_t>(part.axis)];
    drawPolyline(pen, part.outline, color,
                 part.kind == GizmoPart::Kind::Plane || part.kind == GizmoPart::Kind::Uniform ? 1.5 : 2.25);
    if (part.kind == GizmoPart::Kind::Axis && part.knob == GizmoPart::Knob::Square)
        pen.dot(part.outline.back(), 6, color, color, DotShape::Square);
    else if (part.kind == GizmoPart::Kind::Axis)
        pen.arrowhead(part.outline.back(), part.outline.front(), 7, color, color);
    if (part.knob == GizmoPart::Knob::Up) pen.dot(part.outline.front(), 6.5, ink::axes[1], color);
}

void drawGuides(Pen& pen, const editor::Guides& guides, const editor::Camera& camera) {
    drawPolyline(pen, guides.stroke, ink::white, 2);
    if (guides.target) pen.dot(*guides.target, 13, ink::warning.faded(0), ink::warning);
    if (!guides.pivot) return;
    for (const int axis : guides.axes) {
        const Rgba color = ink::axes[static_cast<std::size_t>(axis)];
        for (const double side : {-1.0, 1.0})
            pen.fade(*guides.pivot, *guides.pivot + editor::unitAlong(axis) * (side * 2 * camera.distance),
                     color, color.faded(0), 1.5);
    }
    if (guides.lever) pen.dot(*guides.pivot, 6, ink::white, ink::white, DotShape::Cross);
}

// A patch of the placement plane that fades out around the point.
void drawPlane(Pen& pen, const editor::Viewport& viewport, const Vec3& at, const Vec3& normal) {
    constexpr int cells = 5;
    const double step = editor::Grid::of(viewport.camera, viewport.toolSettings).clear;
    const Vec3 first = std::abs(normal.y) > 0.999 ? unitX : glm::normalize(glm::cross(unitY, normal));
    const Vec3 second = glm::cross(normal, first);
    for (const auto& [along, across] : {std::pair{first, second}, {second, first}}) {
        const double offGrid = editor::snapped(glm::dot(at, across), step) - glm::dot(at, across);
        for (int i = -cells; i <= cells; ++i) {
            const double aside = std::min(std::abs(i + offGrid / step) / cells, 1.0);
            const Vec3 middle = at + across * (offGrid + i * step);
            const Vec3 half = along * (cells * step * std::sqrt(1 - aside * aside));
            for (const Vec3& end : {middle - half, middle + half})
                pen.fade(middle, end, ink::axes[2].towards(ink::white, 0.4).faded(0.75 * (1 - aside)),
                         ink::axes[2].faded(0));
        }
    }
}

void drawGhost(Pen& pen, const editor::Viewport& viewport, const editor::Spot& spot) {
    const Vec3& at = spot.position;
    if (!viewport.camera.flat() && viewport.takesClicks()) {
        if (spot.normal) drawPlane(pen, viewport, at, *spot.normal);
        pen.line(onGround(at), at, ink::white.faded(0.5), 1, 3);
    }
    if (const doc::Path* path = viewport.tool().extended()) {
        const doc::Point& last = path->points.back();
        const Vec3 leaving = path->curve == doc::Curve::Cubic ? 3.0 * last.out : Vec3(0);
        const auto next = curves::Cubic::hermite(last.position, leaving, Vec3(0), at);
        constexpr double steps = 32;
        for (int i = 0; i < steps; ++i)
            pen.line(next.position(i / steps), next.position((i + 1) / steps), ink::white.faded(0.55), 1.25);
    }
    pen.dot(at, 6.5, ink::white.faded(0.35), ink::white);
}

} // namespace

void drawCursor(Pen& pen, const editor::Editor& editor) {
    const editor::Viewport& viewport = editor.viewport;
    const editor::Hover& hover = viewport.hover();
    const editor::SolvedScene& scene = editor.session.scene();
    if (hover.curve && scene.find(hover.curve->track) && !editor.session.selection().has(hover.curve->track))
        drawTrace(pen, viewport.traces().of(hover.curve->track),
                  colorOf(scene, hover.curve->track).towards(ink::white, 0.35), 2.5);
    drawGuides(pen, viewport.guides(), viewport.camera);
    for (const GizmoPart& part : viewport.gizmo())
        drawGizmo(pen, viewport, part);
    if (hover.handle && !viewport.dragging()) {
        const Rgba color = colorOf(scene, hover.handle->handle.owner);
        pen.dot(hover.handle->position, 14.5, color.faded(0.25), color.faded(0.25));
        drawHandle(pen, *hover.handle, color, 8.5, true);
    }
    if (hover.newPoint && !viewport.dragging()) drawGhost(pen, viewport, *hover.newPoint);
}

} // namespace arcline::view
