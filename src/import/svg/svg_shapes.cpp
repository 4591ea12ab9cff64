#include "import/svg/svg_shapes.hpp"

#include "import/scan.hpp"
#include "import/svg/svg_values.hpp"

#include <cmath>

namespace arcline::importer {
namespace {

// A missing radius is the same as the other.
Vec2 radiiOf(const Style& shape, const Vec2& viewport) {
    const Vec2 given = pairOf(shape, "rx", "ry", viewport, Vec2(-1));
    return glm::max(Vec2(given.x < 0 ? given.y : given.x, given.y < 0 ? given.x : given.y), 0.0);
}

// Each shape starts and turns as SVG 2 defines its equivalent path.
void drawEllipse(Outline& pen, const Vec2& centre, const Vec2& radii) {
    if (!(radii.x > 0 && radii.y > 0)) return;
    pen.moveTo(centre + Vec2(radii.x, 0));
    for (const Vec2& side : {Vec2(0, 1), Vec2(-1, 0), Vec2(0, -1), Vec2(1, 0)})
        pen.arcTo(radii, 0, false, true, centre + radii * side);
    pen.close();
}

void drawRectangle(Outline& pen, const Vec2& low, const Vec2& size, Vec2 radii) {
    if (!(size.x > 0 && size.y > 0)) return;
    radii = radii.x > 0 && radii.y > 0 ? glm::min(radii, size / 2.0) : Vec2(0);
    const auto at = [&](const Vec2& corner, const Vec2& way) { return low + (corner * size + way * radii); };
    pen.moveTo(at({0, 0}, {1, 0}));
    Vec2 way(1, 0);
    for (const Vec2& corner : {Vec2(1, 0), Vec2(1, 1), Vec2(0, 1), Vec2(0, 0)}) {
        pen.lineTo(at(corner, -way));
        way = {-way.y, way.x};
        pen.arcTo(radii, 0, false, true, at(corner, way));
    }
    pen.close();
}

bool drawPolygon(Outline& pen, std::string_view list, bool closed) {
    bool whole = true;
    for (bool first = true; const std::optional<double> x = takeListed(list); first = false) {
        const std::optional<double> y = takeListed(list);
        whole = y.has_value();
        if (y) (pen.*(first ? &Outline::moveTo : &Outline::lineTo))({*x, *y});
    }
    if (closed) pen.close();
    return whole && list.empty();
}

} // namespace

bool isShape(pugi::xml_node element) {
    return isOneOf(localName(element), "path rect circle ellipse line polyline polygon");
}

Vec2 pairOf(const Style& style, const char* x, const char* y, const Vec2& viewport, const Vec2& usual) {
    return {parseLength(style[x], viewport.x).value_or(usual.x),
            parseLength(style[y], viewport.y).value_or(usual.y)};
}

bool drawShape(Outline& pen, const Style& shape, const Vec2& viewport) {
    const std::string_view kind = localName(shape.element);
    const auto pair = [&](const char* x, const char* y) { return pairOf(shape, x, y, viewport); };
    if (kind == "path") return pen.trace(argumentOf("path", shape["d"]).value_or(shape["d"]));
    if (kind.starts_with("poly")) return drawPolygon(pen, shape["points"], kind == "polygon");
    if (kind == "line") {
        pen.moveTo(pair("x1", "y1"));
        pen.lineTo(pair("x2", "y2"));
    } else if (kind == "rect") {
        drawRectangle(pen, pair("x", "y"), pair("width", "height"), radiiOf(shape, viewport));
    } else {
        const double radius = parseLength(shape["r"], glm::length(viewport) / std::sqrt(2.0)).value_or(0);
        drawEllipse(pen, pair("cx", "cy"), kind == "circle" ? Vec2(radius) : radiiOf(shape, viewport));
    }
    return true;
}

} // namespace arcline::importer
