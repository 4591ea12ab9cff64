#include "document/model/level_frame.hpp"

#include "document/fields/field.hpp"
#include "document/model/editor_keys.hpp"

namespace arcline::doc {

std::optional<LevelFrame> levelFrameOf(const Document& document) {
    const std::vector<Json>& corners = document.editor["levelFrame"].items;
    if (corners.size() != 2) return std::nullopt;
    LevelFrame frame{};
    for (std::size_t corner = 0; corner < 2; ++corner) {
        if (corners[corner].items.size() != 3) return std::nullopt;
        int axis = 0;
        for (const Json& number : corners[corner].items) {
            if (!number.is(Json::Kind::Number) || !anyNumber.holds(number.number)) return std::nullopt;
            frame[corner][axis++] = number.number;
        }
    }
    return frame;
}

void setLevelFrame(Document& document, const std::optional<LevelFrame>& frame) {
    setEditorKey(document, "levelFrame",
                 frame ? Json::array().push(Json::of((*frame)[0])).push(Json::of((*frame)[1])) : Json());
}

} // namespace arcline::doc
