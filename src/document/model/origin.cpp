#include "document/model/origin.hpp"

#include "document/model/editor_keys.hpp"

#include <algorithm>
#include <unordered_map>

namespace arcline::doc {
namespace {

constexpr std::string_view originsKey = "origins";
constexpr std::string_view originMark = "editor.origins"; // As an extra's `within`.

} // namespace

const Json& originOf(const Track& track) {
    static const Json absent;
    const auto found = std::ranges::find(track.extras, originMark, &Extra::within);
    return found == track.extras.end() ? absent : found->member;
}

void setOrigin(Track& track, Json origin) {
    std::erase_if(track.extras, [](const Extra& extra) { return extra.within == originMark; });
    origin.key.clear();
    origin.oneLine = true;
    if (origin.present()) track.extras.push_back({std::string(originMark), std::move(origin)});
}

void takeOrigins(Document& document) {
    const Json& listed = document.editor[originsKey];
    if (!listed.is(Json::Kind::Object)) return;
    std::unordered_map<std::string_view, const Json*> byName;
    for (const Json& entry : listed.items)
        byName.emplace(entry.key, &entry);
    for (auto& shared : document.tracks) {
        const auto found = byName.find(shared->name);
        if (found == byName.end()) continue;
        Track track = *shared;
        setOrigin(track, *found->second);
        shared = std::make_shared<const Track>(std::move(track));
    }
    setEditorKey(document, originsKey, {});
}

void listOrigins(Document& document) {
    Json listed = Json::object();
    for (const auto& track : document.tracks)
        listed.add(track->name, originOf(*track));
    const bool hasRoom = !document.editor.present() || document.editor.is(Json::Kind::Object);
    if (!listed.items.empty() && hasRoom) setEditorKey(document, originsKey, std::move(listed));
}

} // namespace arcline::doc
