#pragma once

#include "import/svg/outline.hpp"
#include "import/svg/svg_style.hpp"

namespace arcline::importer {

bool isShape(pugi::xml_node element);
/// Draws a path or a basic shape. False if its data has a fault, up to which it is drawn.
bool drawShape(Outline& pen, const Style& shape, const Vec2& viewport);
/// Two lengths, of which percentages are of the viewport.
Vec2 pairOf(const Style& style, const char* x, const char* y, const Vec2& viewport,
            const Vec2& usual = Vec2(0));

} // namespace arcline::importer
