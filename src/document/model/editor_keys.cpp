#include "document/model/editor_keys.hpp"

#include <algorithm>
#include <utility>

namespace arcline::doc {

void setEditorKey(Document& document, std::string_view key, Json value) {
    Json& editor = document.editor;
    if (!editor.is(Json::Kind::Object)) {
        if (!value.present()) return;
        editor = Json::object();
    }
    std::erase_if(editor.items, [&](const Json& member) { return member.key == key; });
    editor.add(key, std::move(value));
    if (editor.items.empty()) editor = {};
}

} // namespace arcline::doc
