#include "editor/session/solo.hpp"

#include "document/model/editor_keys.hpp"

#include <unordered_set>

namespace arcline::editor {
namespace {

constexpr std::string_view earlierKey = "hiddenBeforeSolo";

// Copies only the tracks that change.
void hideWhere(doc::Document& document, const std::function<bool(const doc::Track&)>& isToHide) {
    for (const auto& track : document.tracks) {
        if (const bool hide = isToHide(*track); hide != track->hidden) document.edit(track->id).hidden = hide;
    }
}

} // namespace

bool isSoloing(const doc::Document& document) {
    return document.editor[earlierKey].is(Json::Kind::Array);
}

void solo(Session& session, const std::vector<Id>& items) {
    const std::unordered_set<Id> shown(items.begin(), items.end());
    session.apply("Solo", [&](doc::Document& document) {
        if (!isSoloing(document)) {
            Json earlier = Json::array();
            for (const auto& track : document.tracks) {
                if (track->hidden) earlier.push(Json::of(track->name));
            }
            setEditorKey(document, earlierKey, std::move(earlier));
        }
        hideWhere(document, [&](const doc::Track& track) { return !shown.contains(track.id); });
    });
}

void endSolo(Session& session) {
    if (!isSoloing(session.document())) return;
    session.apply("End solo", [](doc::Document& document) {
        std::unordered_set<std::string> earlier;
        for (const Json& name : document.editor[earlierKey].items)
            earlier.insert(name.text);
        hideWhere(document, [&](const doc::Track& track) { return earlier.contains(track.name); });
        setEditorKey(document, earlierKey, {});
    });
}

void showAll(Session& session) {
    session.apply("Show all", [](doc::Document& document) {
        hideWhere(document, [](const doc::Track&) { return false; });
        setEditorKey(document, earlierKey, {});
    });
}

void renameInSolo(doc::Document& document, std::string_view name, std::string_view newName) {
    if (!isSoloing(document)) return;
    Json earlier = Json::array();
    for (const Json& listed : document.editor[earlierKey].items) {
        if (listed.text != name)
            earlier.push(listed);
        else if (!newName.empty())
            earlier.push(Json::of(newName));
    }
    setEditorKey(document, earlierKey, std::move(earlier));
}

} // namespace arcline::editor
