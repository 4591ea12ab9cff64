#include "editor/edits/screen.hpp"

#include "document/model/editor_keys.hpp"
#include "document/model/features.hpp"
#include "editor/edits/anchor_edits.hpp"

namespace arcline::editor {

void setScreen(doc::Document& document, const std::optional<Vec2>& size) {
    // Taking the frame away does not turn pixels into metres.
    if (!size && screenOf(document)) setLengths(document, Lengths::Pixels);
    if (const std::optional<Vec2> before = screenOf(document); before && size)
        movePinnedAnchors(document, *before, *size);
    setEditorKey(document, "screen",
                 size ? Json::array().push(Json::of(size->x)).push(Json::of(size->y)) : Json());
}

Lengths lengthsOf(const doc::Document& document) {
    return doc::isInPixels(document) ? Lengths::Pixels : Lengths::Metres;
}

void setLengths(doc::Document& document, Lengths lengths) {
    setEditorKey(document, "unit", lengths == Lengths::Pixels ? Json::of("px") : Json());
}

void setCountsFromTopLeft(doc::Document& document, bool on) {
    setEditorKey(document, "origin", on ? Json::of("top-left") : Json());
}

void suitGravity(doc::Document& document) {
    const auto isGravity = [](const doc::Extra& extra) { return extra.member.key == "gravity"; };
    if (lengthsOf(document) == Lengths::Pixels && !document.statedGravity &&
        std::ranges::none_of(document.extras, isGravity) && !doc::usesDocumentGravity(document))
        document.statedGravity = 980;
}

} // namespace arcline::editor
