// Files that the real programs wrote. They are not ours to ship, so these tests run only where they are.
#include "base/text.hpp"
#include "import/reading.hpp"
#include "motion/path/path.hpp"
#include "scenery/asset.hpp"

#include <cstdlib>
#include <map>

namespace arcline::test {
namespace {

std::filesystem::path samplesFolder() {
    const char* given = std::getenv("ARCLINE_SAMPLES");
    return given ? std::filesystem::path(given) : sourceFile("../shared/samples");
}

bool lacksSamples() {
    return !std::filesystem::is_directory(samplesFolder());
}

Reading readSample(const std::string& name) {
    return Reading(contentsOf(samplesFolder() / name), {.name = name});
}

} // namespace

TEST_CASE("every sample is tracks, a mesh, or in a format that is named" * doctest::skip(lacksSamples())) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(samplesFolder())) {
        if (entry.is_directory() || !entry.path().has_extension() || entry.path().stem() == "SOURCES" ||
            entry.path().extension() == ".bin")
            continue;
        const std::string name = utf8(entry.path().filename());
        const std::string bytes = contentsOf(entry.path());
        CAPTURE(name);
        scenery::Loading loading{entry.path()};
        if (const auto mesh = scenery::load(loading)) {
            CHECK(!(*mesh)->triangles.empty());
            CHECK(isRefused(bytes, "holds no path", {.name = name}));
        } else if (const auto folder = entry.path().parent_path().filename();
                   std::ranges::count(std::array{"gamemaker", "ldtk", "pathplanner", "tiled", "unity"},
                                      folder) > 0) {
            CHECK(isRefused(bytes, "format, which Arcline cannot read", {.name = name}));
            CHECK(isRefused(bytes, "format, which Arcline cannot read"));
        } else {
            CHECK(Reading(bytes, {.name = name}).report.points > 1);
        }
    }
}

// By Godot 3's Curve.interpolate under the node's global_transform, in 200 chords to a segment.
TEST_CASE("Godot's samples are as long as the engine finds them" * doctest::skip(lacksSamples())) {
    const std::map<std::string, std::vector<double>> lengths{
        {"g3_dodge_the_creeps", {2400}},
        {"g3_scatter_default", {25.677817}},
        {"g4_dodge_the_creeps", {2400}},
        {"g4_road_museum", {42.552342, 42.552338, 42.552337, 88.21055, 118.956591, 101.198374}},
        {"g4_scatter_showcase", {16.496393, 22.431763, 14.528668}},
        {"g4_squash_the_creeps", {116}}};
    for (const auto& [name, expected] : lengths) {
        const Reading reading = readSample("godot/" + name + ".tscn");
        REQUIRE(reading.scene.motions.size() == expected.size());
        for (std::size_t i = 0; i < expected.size(); ++i)
            CHECK(reading.scene.motions[i]->course()->spline.length() ==
                  doctest::Approx(expected[i]).epsilon(2e-5));
    }
}

TEST_CASE("no row or fix of the sample logs is lost" * doctest::skip(lacksSamples())) {
    for (const auto& [name, mark] : std::initializer_list<std::pair<std::string, std::string_view>>{
             {"gpx/Mojstrovka.gpx", "<trkpt"},
             {"gpx/korita-zbevnica.gpx", "<trkpt"},
             {"gpx/track-with-empty-segment.gpx", "<trkpt"},
             {"csv/uwb_pozyx_tags.csv", "0x"}}) {
        const std::string text = contentsOf(samplesFolder() / name);
        std::size_t count = 0;
        for (std::size_t at = text.find(mark); at != std::string::npos; at = text.find(mark, at + 1))
            ++count;
        CHECK(readSample(name).report.points == count);
    }
}

} // namespace arcline::test
