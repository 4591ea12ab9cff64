#include "export/files/saved_exports.hpp"

#include "base/text.hpp"
#include "document/fields/fields.hpp"

#include <algorithm>

namespace arcline::exchange {
namespace {

using Kind = Json::Kind;
using KeyStep = doc::ValueReader::Step;

class ListReader : public doc::ValueReader {
public:
    std::vector<SavedExport> entries(const Json& list) {
        std::vector<SavedExport> all;
        const KeyStep step(*this, "exports");
        if (!list.present() || !expect(list, Kind::Array)) return all;
        for (const Json& json : list.items) {
            const KeyStep index(*this, all.size());
            if (!expect(json, Kind::Object) || !require(json, "to") || !require(json, "file")) break;
            SavedExport& entry = all.emplace_back();
            for (const Json& member : json.items)
                readMember(member, entry);
            constexpr auto known = std::to_array<std::string_view>(
                {"to", "file", "axes", "tracks", "group", "tolerance", "range", "scale", "origin", "keys",
                 "variant", "set", "physics", "step", "damping"});
            keepUnknown(json, known, entry.extras);
        }
        return all;
    }

private:
    // An earlier release kept anything under these keys.
    void readTuning(const Json& json, SavedExport& entry) {
        if (error) return;
        doc::Tuning tuning = entry.request.tuning;
        if (json.key == "set")
            tuning.set = namedValues(json);
        else if (expect(json, Kind::String))
            tuning.variant = json.text;
        if (!error) {
            entry.request.tuning = std::move(tuning);
            return;
        }
        warnOfKept();
        entry.extras.push_back({{}, json});
    }

    // Released files may hold anything under this key.
    void readGroups(const Json& json, SavedExport& entry) {
        const std::span names = json.is(Kind::Array) ? std::span(json.items) : std::span(&json, 1);
        if (std::ranges::all_of(names, [](const Json& name) { return name.is(Kind::String); })) {
            for (const Json& name : names)
                entry.request.groups.push_back(name.text);
        } else if (!error) {
            fail(json, "expected a folder's path, or a list of them");
            warnOfKept();
            entry.extras.push_back({{}, json});
        }
    }

    void readMember(const Json& json, SavedExport& entry) {
        const KeyStep step(*this, json.key);
        ExportRequest& request = entry.request;
        if (json.key == "to") {
            std::array<doc::Choice, formats.size()> choices{};
            std::ranges::transform(formats, choices.begin(), [](const FormatInfo& info) {
                return doc::Choice{info.key, info.label};
            });
            request.format = static_cast<Format>(choice(json, choices));
        } else if (json.key == "file") {
            if (expect(json, Kind::String) &&
                (json.text.empty() || json.text.find('\0') != std::string::npos))
                fail(json, "expected a file name, such as \"level.clip.json\"");
            entry.file = json.text;
        } else if (json.key == "axes") {
            request.axes = static_cast<Engine>(choice(json, engines));
        } else if (json.key == "tracks" && expect(json, Kind::Array)) {
            for (const Json& name : json.items) {
                if (expect(name, Kind::String)) request.tracks.push_back(name.text);
            }
        } else if (json.key == "group") {
            readGroups(json, entry);
        } else if (json.key == "tolerance") {
            request.tolerance = json.number;
            if (expect(json, Kind::Number) && !toleranceLimits.holds(json.number))
                fail(json, Message("expected a number from {0} to {1}, not {2}",
                                   exactNumber(toleranceLimits.lowest), toleranceLimits.highest, json.text));
        } else if (json.key == "scale") {
            request.scale = number(json, scaleLimits);
        } else if (json.key == "origin") {
            request.origin = static_cast<Origin>(choice(json, origins));
        } else if (json.key == "keys") {
            request.keys = static_cast<Keys>(choice(json, keyForms));
        } else if (json.key == "variant" || json.key == "set") {
            readTuning(json, entry);
        } else if (json.key == "physics") {
            request.physics = static_cast<PhysicsEngine>(choice(json, doc::Choices<PhysicsEngine>::all));
        } else if (json.key == "step") {
            request.step = number(json, doc::Fields<doc::Document>::physicsStep.info.range);
        } else if (json.key == "damping") {
            request.damping = number(json, dampingLimits);
        } else if (json.key == "range") {
            if (json.is(Kind::Array) && json.items.size() == 2)
                request.range = {number(json.items[0], doc::anyNumber),
                                 number(json.items[1], doc::anyNumber)};
            if (!request.range || request.range->from >= request.range->to)
                fail(json, "expected two rising scene times, such as [0, 30]");
        }
    }
};

} // namespace

Expected<SavedExports> readExports(const Json& exports) {
    ListReader reader;
    std::vector<SavedExport> entries = reader.entries(exports);
    if (reader.error) return *reader.error;
    return SavedExports{std::move(entries), std::move(reader.warnings)};
}

Json writeExports(std::span<const SavedExport> entries) {
    if (entries.empty()) return {};
    Json list = Json::array();
    for (const SavedExport& entry : entries) {
        const ExportRequest& request = entry.request;
        Json json = Json::object();
        json.add("to", Json::of(infoOf(request.format).key)).add("file", Json::of(entry.file));
        if (request.axes) json.add("axes", Json::of(infoOf(*request.axes).key));
        Json tracks = Json::array();
        for (const std::string& name : request.tracks)
            tracks.push(Json::of(name));
        if (!request.tracks.empty()) json.add("tracks", std::move(tracks));
        Json groups = Json::array();
        for (const std::string& group : request.groups)
            groups.push(Json::of(group));
        if (!groups.items.empty()) json.add("group", groups.items.size() == 1 ? groups.items[0] : groups);
        if (request.tolerance) json.add("tolerance", Json::of(*request.tolerance));
        if (request.range)
            json.add("range",
                     Json::array().push(Json::of(request.range->from)).push(Json::of(request.range->to)));
        if (request.scale != 1) json.add("scale", Json::of(request.scale));
        if (request.origin != Origin::Center)
            json.add("origin", Json::of(origins[static_cast<std::size_t>(request.origin)].key));
        if (request.keys) json.add("keys", Json::of(keyForms[static_cast<std::size_t>(*request.keys)].key));
        if (request.physics) json.add("physics", Json::of(doc::choiceOf(*request.physics).key));
        if (request.step) json.add("step", Json::of(*request.step));
        if (request.damping) json.add("damping", Json::of(*request.damping));
        if (!request.tuning.variant.empty()) json.add("variant", Json::of(request.tuning.variant));
        Json set = Json::row();
        for (const auto& [name, value] : request.tuning.set)
            set.add(name, Json::of(value));
        if (!set.items.empty()) json.add("set", std::move(set));
        for (const doc::Extra& extra : entry.extras) {
            if (!json[extra.member.key].present()) json.add(extra.member.key, extra.member);
        }
        list.push(std::move(json));
    }
    return list;
}

void renameExportedTrack(Json& exports, std::string_view from, std::string_view to) {
    for (Json& entry : exports.items) {
        const auto tracks = std::ranges::find(entry.items, "tracks", &Json::key);
        if (tracks == entry.items.end()) continue;
        for (Json& name : tracks->items) {
            if (name.is(Kind::String) && name.text == from) name.text = to;
        }
    }
}

} // namespace arcline::exchange
