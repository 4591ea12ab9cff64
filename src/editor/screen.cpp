#include "editor/screen.hpp"

#include "editor/editor_keys.hpp"

#include <algorithm>

namespace arcline::editor {

std::optional<Vec2> screenOf(const doc::Document& document) {
    const Json& screen = document.editor["screen"];
    const auto isSide = [](const Json& side) {
        return side.is(Json::Kind::Number) && screenSides.holds(side.number);
    };
    if (!document.plane || !screen.is(Json::Kind::Array) || screen.items.size() != 2 ||
        !std::ranges::all_of(screen.items, isSide))
        return std::nullopt;
    return Vec2(screen.items[0].number, screen.items[1].number);
}

void setScreen(doc::Document& document, const std::optional<Vec2>& size) {
    // Taking the frame away does not turn pixels into metres.
    if (!size && screenOf(document)) setLengths(document, Lengths::Pixels);
    setEditorKey(document, "screen",
                 size ? Json::array().push(Json::of(size->x)).push(Json::of(size->y)) : Json());
}

Lengths lengthsOf(const doc::Document& document) {
    return screenOf(document) || (document.plane && document.editor["unit"].text == "px") ? Lengths::Pixels
                                                                                          : Lengths::Metres;
}

void setLengths(doc::Document& document, Lengths lengths) {
    setEditorKey(document, "unit", lengths == Lengths::Pixels ? Json::of("px") : Json());
}

} // namespace arcline::editor
