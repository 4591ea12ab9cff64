#include "document/model/screen.hpp"

#include <algorithm>

namespace arcline::doc {

std::optional<glm::dvec2> screenOf(const Document& document) {
    const Json& screen = document.editor["screen"];
    const auto isSide = [](const Json& side) {
        return side.is(Json::Kind::Number) && screenSides.holds(side.number);
    };
    if (!document.plane || !screen.is(Json::Kind::Array) || screen.items.size() != 2 ||
        !std::ranges::all_of(screen.items, isSide))
        return std::nullopt;
    return glm::dvec2(screen.items[0].number, screen.items[1].number);
}

Vec3 screenUp(const Document& document) {
    if (document.plane == Plane::XY) return {0, 1, 0};
    return {0, 0, document.handedness == Handedness::Left ? 1 : -1};
}

bool countsFromTopLeft(const Document& document) {
    return document.editor["origin"].text == "top-left" && screenOf(document);
}

bool isInPixels(const Document& document) {
    return screenOf(document) || (document.plane && document.editor["unit"].text == "px");
}

} // namespace arcline::doc
