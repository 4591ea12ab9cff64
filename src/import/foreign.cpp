#include "import/foreign.hpp"

#include "base/text.hpp"
#include "import/job.hpp"
#include "import/scan.hpp"

#include <algorithm>

namespace arcline::importer {
namespace {

constexpr std::string_view asDrawing = "Export the path as SVG";
constexpr std::string_view asPoints = "Export the points as CSV or JSON";
constexpr std::string_view asTrack = "Convert it to GPX or GeoJSON";
constexpr std::string_view asScenery = "Export it as glTF or OBJ";
constexpr std::string_view fromUnity = "Export the waypoints with the Arcline package's menu";

struct Foreign {
    std::string_view name;
    std::string_view advice;
    std::string_view keys;         // All that its JSON has, parted by spaces.
    std::string_view beginning{};  // Of its text, or of its XML's top element.
    std::string_view extensions{}; // Parted by spaces.
};
constexpr auto foreignFormats = std::to_array<Foreign>({
    {"Lottie", asDrawing, "layers fr ip op"},
    {"Tiled", asPoints, "layers tilewidth", "<map ", "tmx tmj tx tj"},
    {"Tiled", asPoints, "tilecount tilewidth", "<tileset ", "tsx tsj"},
    {"LDtk", asPoints, "defs levels", "", "ldtk"},
    {"LDtk", asPoints, "layerInstances", "", "ldtkl"},
    {"GameMaker", asPoints, "resourceType resourceVersion", "", "yy yyp gmx"},
    {"GameMaker", asPoints, "modelName mvc"},
    {"PathPlanner", asPoints, "waypoints eventMarkers"},
    {"PathPlanner", asPoints, "anchor nextControl"},
    {"PathPlanner", asPoints, "anchorPoint nextControl"},
    {"Ogmo", asPoints, "ogmoVersion"},
    {"Spine", asDrawing, "skeleton bones"},
    {"DragonBones", asDrawing, "armature frameRate"},
    {"Excalidraw", asDrawing, "elements appState"},
    {"TopoJSON", asTrack, "arcs objects", "", "topojson"},
    {"three.js", asScenery, "metadata object"},
    {"three.js", asScenery, "metadata faces vertices"},
    {"Babylon.js", asScenery, "meshes cameras lights", "", "babylon"},
    {"Cocos Creator", asPoints, "__type__ _objFlags"},
    {"Unity", fromUnity, "", "%TAG !u!", "unity prefab anim asset"},
    {"KML", asTrack, "", "<kml", "kml"},
    {"TCX", asTrack, "", "<TrainingCenterDatabase", "tcx"},
    {"NMEA", asTrack, "", "$GP", "nmea"},
    {"NMEA", asTrack, "", "$GN"},
    {"IGC", asTrack, "", "HFDTE", "igc"},
    {"DXF", asDrawing, "", "", "dxf"},
    {"PostScript", asDrawing, "", "%!PS", "eps"},
    {"COLLADA", asScenery, "", "<COLLADA", "dae"},
    {"FBX", asScenery, "", "; FBX", "fbx"},
    {"PLY", asScenery, "", "ply\n", "ply"},
    {"STL", asScenery, "", "facet normal", "stl"},
    {"USD", asScenery, "", "#usda", "usda"},
    {"BVH", asPoints, "", "HIERARCHY\n", "bvh"},
});

[[noreturn]] void refuseFormat(const Foreign& format) {
    refuse(Message("this file is in the {0} format, which Arcline cannot read. {1}", format.name,
                   Message(format.advice)));
}

template <class Test>
bool hasAllKeys(const Foreign& format, Test has) {
    for (std::string_view keys = format.keys; !keys.empty();) {
        if (!has(takeWord(keys))) return false;
    }
    return !format.keys.empty();
}

} // namespace

void refuseBinary(std::string_view bytes) {
    const auto begins = [&](std::initializer_list<std::string_view> marks) {
        return std::ranges::any_of(marks, [&](std::string_view mark) { return bytes.starts_with(mark); });
    };
    if (begins({"PK\x03\x04", "\xD0\xCF\x11\xE0"}))
        refuse("this is a workbook or an archive. Save the sheet as CSV, or unpack it");
    if (begins({"\x1F\x8B"})) refuse("this file is compressed. Unpack it, or save it as plain SVG");
    if (begins({"RSRC", "RSCC"})) refuse("this is one of Godot's binary files. Save it as .tscn or .tres");
    if (begins({"Kaydara FBX"})) refuseFormat({"FBX", asScenery, ""});
    if (begins({"%PDF"})) refuse("this is a PDF or an Illustrator file. Export it as SVG");
    if (begins({"glTF", "\x89PNG", "\xFF\xD8\xFF"}))
        refuse("this is a mesh or an image, and holds no path. Add it in the editor as scenery");
}

void refuseForeignText(std::string_view text, std::string_view name) {
    const std::string extension = lowered(name.substr(name.rfind('.') + 1));
    std::string_view rest = trimmed(text);
    // The first lines, or the first tags, since some begin with a declaration.
    const bool tags = rest.starts_with('<');
    std::array<std::string_view, 3> starts;
    for (std::string_view& start : starts) {
        start = rest = trimmed(rest);
        rest.remove_prefix(std::min(rest.find(tags ? '<' : '\n', 1), rest.size()));
    }
    for (const Foreign& format : foreignFormats) {
        const auto begins = [&](std::string_view start) { return start.starts_with(format.beginning); };
        const auto quoted = [&](std::string_view key) {
            return text.find(inQuotes(key).english()) != std::string_view::npos;
        };
        // GameMaker's JSON has trailing commas, and so is never parsed.
        if ((!format.beginning.empty() && std::ranges::any_of(starts, begins)) ||
            (extension.size() < name.size() && isOneOf(extension, format.extensions)) ||
            (format.name == "GameMaker" && starts[0].starts_with('{') && hasAllKeys(format, quoted)))
            refuseFormat(format);
    }
}

void refuseForeignJson(const Json& object) {
    for (const Foreign& format : foreignFormats) {
        if (hasAllKeys(format, [&](std::string_view key) { return object[key].present(); }))
            refuseFormat(format);
    }
}

} // namespace arcline::importer
