#include "import/foreign.hpp"

#include "base/text.hpp"
#include "import/job.hpp"
#include "import/recognise.hpp"
#include "import/scan.hpp"

#include <algorithm>

namespace arcline::importer {
namespace {

constexpr std::string_view asDrawing = "Export the path as SVG";
constexpr std::string_view asPoints = "Export the points as CSV or JSON";
constexpr std::string_view asTrack = "Convert it to GPX or GeoJSON";
constexpr std::string_view asScenery = "Export it as glTF or OBJ";
constexpr std::string_view inItsMap = "Import the map that uses it";
constexpr std::string_view asResource = "Import a .yy file from the project's \"paths\" folder";
constexpr std::string_view asPathFiles = "Import its .path files";

struct Foreign {
    std::string_view name;
    std::string_view advice;
    std::string_view keys;         // All that its JSON has, parted by spaces.
    std::string_view beginning{};  // Of its text, or of its XML's top element.
    std::string_view extensions{}; // Parted by spaces.
};
constexpr auto foreignFormats = std::to_array<Foreign>({
    {"Lottie", asDrawing, "layers fr ip op"},
    {"Tiled tileset", inItsMap, "tilecount tilewidth", "<tileset ", "tsx tsj"},
    {"Tiled template", inItsMap, "", "<template", "tx tj"},
    {"Tiled world", "Import its maps", "maps onlyShowAdjacentMaps", "", "world"},
    {"GameMaker project", asResource, "", "", "yyp"},
    {"GameMaker 1.4", asResource, "", "", "gmx"},
    {"PathPlanner auto", asPathFiles, "command choreoAuto"},
    {"Choreo", asPoints, "snapshot params trajectory", "", "traj chor"},
    {"Ogmo", asPoints, "ogmoVersion"},
    {"Spine", asDrawing, "skeleton bones"},
    {"DragonBones", asDrawing, "armature frameRate"},
    {"Excalidraw", asDrawing, "elements appState"},
    {"TopoJSON", asTrack, "arcs objects", "", "topojson"},
    {"three.js", asScenery, "metadata object"},
    {"three.js", asScenery, "metadata faces vertices"},
    {"Babylon.js", asScenery, "meshes cameras lights", "", "babylon"},
    {"Cocos Creator", asPoints, "__type__ _objFlags"},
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

// After a header of numbers comes the version of Unity that wrote it, such as 2021.3.5f1.
bool isBinaryUnity(std::string_view bytes, std::optional<Format> expected) {
    const auto versionAt = [&](std::size_t at) {
        return bytes.size() > at + 8 && isDigit(bytes[at]) &&
               bytes.substr(at, 5).find('.') != std::string_view::npos;
    };
    if (bytes.starts_with("UnityFS") || (bytes.starts_with('\0') && (versionAt(20) || versionAt(48)) &&
                                         bytes.substr(8, 3) == std::string(3, '\0')))
        return true;
    const bool marked = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    return expected == Format::Unity && !marked && bytes.substr(0, 256).find('\0') != std::string_view::npos;
}

} // namespace

void refuseBinary(std::string_view bytes, std::optional<Format> expected) {
    const auto begins = [&](std::initializer_list<std::string_view> marks) {
        return std::ranges::any_of(marks, [&](std::string_view mark) { return bytes.starts_with(mark); });
    };
    if (isBinaryUnity(bytes, expected))
        refuse("this Unity file is binary. In Unity, set Project Settings > Editor > Asset Serialization to "
               "Force "
               "Text, then save it again");
    if (begins({"version https://git-lfs"}))
        refuse("this is a Git LFS pointer, not the file itself. Run \"git lfs pull\"");
    if (begins({"PK\x03\x04", "\xD0\xCF\x11\xE0"}))
        refuse("this is a workbook or an archive. Save the sheet as CSV, or unpack it");
    if (begins({"\x1F\x8B"})) refuse("this file is compressed. Unpack it, or save it as plain SVG");
    if (begins({"RSRC", "RSCC"})) refuse("this is one of Godot's binary files. Save it as .tscn or .tres");
    if (begins({"Kaydara FBX"})) refuseFormat({"FBX", asScenery, ""});
    if (begins({"%PDF"})) refuse("this is a PDF or an Illustrator file. Export it as SVG");
    if (begins({"\x89PNG", "\xFF\xD8\xFF"}))
        refuse("this is an image, and holds no path. Add it in the editor as scenery");
}

void refuseConflict(const Job& job) {
    const std::size_t at = job.text.starts_with("<<<<<<< ") ? 0 : job.text.find("\n<<<<<<< ");
    if (at != std::string_view::npos)
        refuse("the file has an unresolved merge conflict. Resolve it, then import again",
               job.lineAt(at + 1));
}

void refuseForeignText(std::string_view text, std::string_view name) {
    const std::string extension = lowered(name.substr(name.rfind('.') + 1));
    std::string_view rest = trimmed(text);
    // The first lines, or the tags up to the top element, since some begin with a declaration.
    const bool tags = rest.starts_with('<');
    std::array<std::string_view, 3> starts;
    for (std::string_view& start : starts) {
        start = rest = trimmed(rest);
        if (tags && !start.starts_with("<?") && !start.starts_with("<!")) break;
        rest.remove_prefix(std::min(rest.find(tags ? '<' : '\n', 1), rest.size()));
    }
    for (const Foreign& format : foreignFormats) {
        const auto begins = [&](std::string_view start) { return start.starts_with(format.beginning); };
        if ((!format.beginning.empty() && std::ranges::any_of(starts, begins)) ||
            (extension.size() < name.size() && isOneOf(extension, format.extensions)))
            refuseFormat(format);
    }
}

void refuseForeignJson(const Json& object) {
    if (const std::optional<Format> program = programOf(object))
        refuse(Message("this holds another program's data ({0}), which is not plain points. Import that "
                       "program's own file, and let its format be recognised",
                       Message(formats()[static_cast<std::size_t>(*program)].label)),
               object.line);
    for (const Foreign& format : foreignFormats) {
        if (hasAllKeys(format, [&](std::string_view key) { return object[key].present(); }))
            refuseFormat(format);
    }
}

} // namespace arcline::importer
