#include "import/recognise.hpp"

#include "base/text.hpp"
#include "import/scan.hpp"

#include <algorithm>

namespace arcline::importer {
namespace {

std::string_view topElementOf(std::string_view xml) {
    while (takeUntil(xml, '<'), xml.starts_with('?') || xml.starts_with('!'))
        xml.remove_prefix(std::min(xml.find(xml.starts_with("!--") ? "-->" : ">"), xml.size()));
    return xml.substr(0, xml.find_first_of(" \t\n/>"));
}

std::optional<Format> programOfJson(Job& job) {
    const auto has = [&](std::string_view part) { return job.text.find(part) != std::string_view::npos; };
    if (const Json* root = job.peekJson()) return programOf(*root);
    // GameMaker's JSON has trailing commas, and so does not parse.
    if ((has("\"resourceType\"") || has("\"modelName\"")) && has("\"GM")) return Format::GameMaker;
    return std::nullopt;
}

} // namespace

std::optional<Format> programOf(const Json& object) {
    const auto has = [&](std::string_view key) { return object[key].present(); };
    if (has("layers") && has("tilewidth")) return Format::Tiled;
    if ((has("defs") && (has("levels") || has("worlds"))) || has("layerInstances")) return Format::Ldtk;
    if (object["resourceType"].text.starts_with("GM") || object["modelName"].text.starts_with("GM"))
        return Format::GameMaker;
    if (object["asset"]["version"].present()) return Format::Gltf;
    const std::vector<Json>& waypoints = object["waypoints"].items;
    if (has("waypoints") &&
        (has("eventMarkers") || (!waypoints.empty() && waypoints[0]["nextControl"].present())))
        return Format::PathPlanner;
    return std::nullopt;
}

Format recogniseFormat(Job& job) {
    const std::string_view head = trimmed(job.text).substr(0, 65536);
    const auto has = [&](std::string_view part) { return head.find(part) != std::string_view::npos; };
    const std::optional<Format> named = formatOfName(job.options.name);
    if (head.starts_with("[gd_")) return Format::Godot;
    if (head.starts_with("%YAML") || head.starts_with("%TAG !u!") || head.starts_with("--- !u!"))
        return Format::Unity;
    if (head.starts_with('<') && !head.starts_with("<<")) {
        if (topElementOf(head) == "map") return Format::Tiled;
        if (has("<gpx") || has(":gpx ")) return Format::Gpx;
        if (has("<svg") || has(":svg ")) return Format::Svg;
        if (!named)
            refuse(
                "this is XML, but neither SVG, GPX nor a Tiled map. Convert it to one of those, or to CSV");
    }
    if (head.starts_with('{') && named != Format::Gltf) {
        if (const std::optional<Format> program = programOfJson(job)) return *program;
    }
    if (named && named != Format::Table) return *named;
    // Rows such as "[1, 2, 3]," are a table; one list alone is JSON.
    const std::string_view inside = trimmed(head.substr(head.empty() ? 0 : 1));
    const bool list = head.starts_with('[') && (inside.starts_with('[') || inside.starts_with('{') ||
                                                head.find(']') + 1 == head.size());
    if (list || (head.starts_with('{') && inside.starts_with('"'))) return Format::Json;
    return !named && (head.starts_with("v ") || has("\nv ")) ? Format::Obj : Format::Table;
}

} // namespace arcline::importer
