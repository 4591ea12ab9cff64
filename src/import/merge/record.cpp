#include "import/merge/record.hpp"

#include "base/paths.hpp"
#include "base/text.hpp"
#include "document/fields/choices.hpp"
#include "document/model/editor_keys.hpp"
#include "document/model/origin.hpp"
#include "import/choices.hpp"
#include "import/job.hpp"

#include <algorithm>
#include <set>

namespace arcline::importer {
namespace {

std::string_view withoutFolder(std::string_view source) {
    return source.substr(source.rfind('/') + 1);
}

// By the names of their flags.
template <class Settings, class Visitor>
void forEachChosenSetting(Settings& options, Visitor visit) {
    visit("up", options.up);
    visit("handedness", options.handedness);
    visit("curve", options.curve);
    visit("time-unit", options.timeUnit);
    visit("dates", options.dates);
    visit("decimal", options.decimal);
    visit("encoding", options.encoding);
    visit("origin", options.origin);
    visit("cameras", options.cameras);
}

} // namespace

std::string sourceNameOf(const Options& options) {
    const std::filesystem::path file = tidyPath(wholePath(options.folder.value_or("") / "file"));
    const std::string folder = options.folder ? utf8(file.parent_path().filename()) : "";
    return printable(folder.empty() ? options.name : concat(folder, "/", options.name), 600);
}

std::optional<std::string> earlierSourceOf(const doc::Document& document, const Options& options) {
    const std::string own = sourceNameOf(options);
    std::optional<std::string> namesake;
    for (const auto& track : document.tracks) {
        const std::string& source = doc::originOf(*track)["file"].text;
        if (source.empty()) continue;
        if (source == own) return own;
        if (!namesake && withoutFolder(source) == withoutFolder(own)) namesake = source;
    }
    return namesake;
}

Json settingsOf(const Options& options) {
    Json settings = Json::object();
    if (options.scale != 1) settings.add("unit", Json::of(options.scale));
    forEachChosenSetting(options, [&](std::string_view key, const auto& value) {
        if (value) settings.add(key, Json::of(doc::choiceOf(*value).key));
    });
    for (std::size_t role = 0; role < roleCount; ++role) {
        if (!options.columns[role].empty())
            settings.add(doc::Choices<Role>::all[role].key, Json::of(printable(options.columns[role], 600)));
    }
    return settings;
}

void recallSettings(const doc::Document& document, std::string_view source, Options& options) {
    const Json& settings = recordOf(document, source)["settings"];
    if (options.scale == 1 && settings["unit"].number > 0) options.scale = settings["unit"].number;
    forEachChosenSetting(options, [&]<class Enum>(std::string_view key, std::optional<Enum>& value) {
        const auto& all = doc::Choices<Enum>::all;
        const auto found = std::ranges::find(all, settings[key].text, &doc::Choice::key);
        if (!value && found != all.end()) value = static_cast<Enum>(found - all.begin());
    });
    // A screen frame that was added since must not move the level away from what was drawn on it.
    if (settings.present() && !options.origin) options.origin = Origin::Centre;
    for (std::size_t role = 0; role < roleCount; ++role) {
        if (options.columns[role].empty())
            options.columns[role] = settings[doc::Choices<Role>::all[role].key].text;
    }
}

const Json& recordOf(const doc::Document& document, std::string_view source) {
    return document.editor["imports"][source];
}

void setRecord(doc::Document& document, const Options& options, std::span<const std::string> items) {
    std::set<std::string_view> used;
    for (const auto& track : document.tracks)
        used.insert(doc::originOf(*track)["file"].text);
    Json listed = Json::array();
    for (const std::string& item : items)
        listed.push(Json::of(item));
    Json records = document.editor["imports"];
    if (!records.is(Json::Kind::Object)) records = Json::object();
    const std::string own = sourceNameOf(options);
    if (!records[own].present()) records.add(own, Json::object());
    Json& record = *std::ranges::find(records.items, own, &Json::key);
    record = Json::object().add("settings", settingsOf(options)).add("items", std::move(listed));
    record.key = own;
    std::erase_if(records.items, [&](const Json& each) { return !used.contains(each.key); });
    doc::setEditorKey(document, "imports", records.items.empty() ? Json() : std::move(records));
}

} // namespace arcline::importer
