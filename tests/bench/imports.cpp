// Importing a large Unity scene, and how the cost of an import grows with its paths.
#include "base/text.hpp"
#include "bench/bench.hpp"
#include "import/merge/merge.hpp"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace arcline::bench {
namespace {

// Like what Unity writes for each object of a level.
void addUnityObject(std::string& text, std::size_t index, std::string_view component) {
    const std::size_t id = 10 + 3 * index;
    const std::string head = concat(
        "  m_ObjectHideFlags: 0\n  m_PrefabInstance: {fileID: 0}\n  m_GameObject: {fileID: ", id, "}\n");
    text +=
        concat("--- !u!1 &", id, "\nGameObject:\n  serializedVersion: 6\n  m_Layer: 0\n  m_Name: Object ",
               index, "\n  m_TagString: Untagged\n  m_IsActive: 1\n--- !u!4 &", id + 1, "\nTransform:\n",
               head, "  m_LocalRotation: {x: 0, y: 0.6, z: 0, w: 0.8}\n  m_LocalPosition: {x: ", index % 97,
               ", y: 0, z: 1.5}\n  m_LocalScale: {x: 1, y: 1, z: 1}\n  m_Children: []\n  m_Father: {fileID: ",
               index == 0 ? 0 : 11 + 3 * (index / 10), "}\n--- !u!114 &", id + 2, "\nMonoBehaviour:\n", head,
               component);
}

std::string unitySceneOf(std::size_t splines, std::size_t bytes) {
    std::string spline = "  m_Splines:\n  - m_Knots:\n";
    for (int knot = 0; knot < 8; ++knot)
        spline += concat("    - Position: {x: ", knot, ", y: 0, z: ", knot % 3,
                         "}\n      TangentOut: {x: 0.3, y: 0, z: 0}\n");
    std::string text = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";
    text.reserve(bytes + 1000);
    for (std::size_t index = 0; index < splines || text.size() < bytes; ++index)
        addUnityObject(text, index,
                       index < splines ? spline : "  m_Enabled: 1\n  health: 100\n  target: {fileID: 0}\n");
    return text;
}

std::string tiledMapOf(std::size_t paths, std::string_view lastPoints) {
    std::string text = "<map><objectgroup>\n";
    for (std::size_t index = 0; index < paths; ++index)
        text +=
            concat("<object id=\"", index, "\" name=\"guard\" x=\"", index,
                   "\"><polyline points=\"0,0 9,1 20,4 31,0 40,8 52,3 60,9 ", lastPoints, "\"/></object>\n");
    return text + "</objectgroup></map>";
}

doc::Document importedInto(const doc::Document& document, const std::string& text) {
    const importer::Options options{.name = "level"};
    const importer::Imported imported = importer::read(text, options);
    if (!imported.document) fail(imported.document.error().message.english());
    return importer::merge(document, imported, options).document;
}

// In a process of its own, whose peak begins at what this one holds now.
double peakMegabytes(const Job& job) {
    const pid_t child = fork();
    if (child == 0) {
        job();
        _exit(0);
    }
    rusage usage{};
    if (child < 0 || wait4(child, nullptr, 0, &usage) != child) fail("the import could not be run apart");
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

void measureImports() {
    const std::string large = unitySceneOf(1, 100'000'000);
    const Job importLarge = [&] { importedInto({}, large); };
    const double megabytes = peakMegabytes(importLarge) - peakMegabytes([] {}) + 100;
    printTable("A Unity scene of 100 MB with one spline",
               {{"Cost", "Measured", "Goal"},
                {"Time", figure(bestSeconds({importLarge}, 3)[0]) + " s", "3 s"},
                {"Memory, with the file", figure(megabytes) + " MB", "500 MB"}});

    std::vector<Row> rows{{"Work", "1,000 paths", "10,000 paths", "Ratio"}};
    const auto compare = [&](const char* work, const std::array<std::string, 2>& texts,
                             const std::array<doc::Document, 2>& before) {
        const std::vector<double> seconds = bestSeconds(
            {[&] { importedInto(before[0], texts[0]); }, [&] { importedInto(before[1], texts[1]); }}, 3);
        rows.push_back({work, figure(seconds[0] * 1e3) + " ms", figure(seconds[1] * 1e3) + " ms",
                        figure(seconds[1] / seconds[0])});
    };
    const std::array maps{tiledMapOf(1000, "77,2"), tiledMapOf(10'000, "77,2")};
    compare("Unity splines", {unitySceneOf(1000, 0), unitySceneOf(10'000, 0)}, {});
    compare("Tiled polylines", maps, {});
    compare("Updating each of those", {tiledMapOf(1000, "70,5 80,2"), tiledMapOf(10'000, "70,5 80,2")},
            {importedInto({}, maps[0]), importedInto({}, maps[1])});
    printTable("Importing ten times the paths (goal: about ten times the cost)", rows);
}

const Section section("imports", measureImports);

} // namespace
} // namespace arcline::bench
