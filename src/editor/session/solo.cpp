#include "editor/session/solo.hpp"

#include "document/model/editor_keys.hpp"

#include <unordered_set>

namespace arcline::editor {
namespace {

constexpr std::string_view earlierKey = "hiddenBeforeSolo";

// Copies only the tracks that change.
void hideWhere(doc::Document& document, const std::function<bool(Id, const std::string&)>& isToHide,
               bool obstaclesToo = true) {
    for (const auto& track : document.tracks) {
        if (const bool hide = isToHide(track->id, track->name); hide != track->hidden)
            document.edit(track->id).hidden = hide;
    }
    for (doc::Obstacle& obstacle : document.obstacles) {
        if (obstaclesToo) obstacle.hidden = isToHide(obstacle.id, obstacle.name);
    }
}

} // namespace

bool isSoloing(const doc::Document& document) {
    return document.editor[earlierKey].is(Json::Kind::Array);
}

bool isHidden(const SolvedScene& scene, Id item) {
    if (const motion::Motion* motion = scene.find(item)) return motion->track->hidden;
    const doc::Obstacle* obstacle = scene.document.findObstacle(item);
    return obstacle && obstacle->hidden;
}

void setHidden(Session& session, const std::vector<Id>& items, bool hidden) {
    session.apply(hidden ? "Hide" : "Show", [&](doc::Document& document) {
        for (const Id item : items)
            (session.scene().find(item) ? document.edit(item).hidden : document.editObstacle(item).hidden) =
                hidden;
    });
}

void solo(Session& session, const std::vector<Id>& items) {
    const std::unordered_set<Id> shown(items.begin(), items.end());
    session.apply("Solo", [&](doc::Document& document) {
        if (!isSoloing(document)) {
            Json earlier = Json::array();
            for (const auto& track : document.tracks) {
                if (track->hidden) earlier.push(Json::of(track->name));
            }
            for (const doc::Obstacle& obstacle : document.obstacles) {
                if (obstacle.hidden) earlier.push(Json::of(obstacle.name));
            }
            setEditorKey(document, earlierKey, std::move(earlier));
        }
        hideWhere(
            document, [&](Id item, const std::string&) { return !shown.contains(item); },
            std::ranges::any_of(items, [&](Id item) { return !session.scene().find(item); }));
    });
}

void endSolo(Session& session) {
    if (!isSoloing(session.document())) return;
    session.apply("End solo", [](doc::Document& document) {
        std::unordered_set<std::string> earlier;
        for (const Json& name : document.editor[earlierKey].items)
            earlier.insert(name.text);
        hideWhere(document, [&](Id, const std::string& name) { return earlier.contains(name); });
        setEditorKey(document, earlierKey, {});
    });
}

void showAll(Session& session) {
    session.apply("Show all", [](doc::Document& document) {
        hideWhere(document, [](Id, const std::string&) { return false; });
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
