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

TEST_CASE("every sample is tracks or a mesh" * doctest::skip(lacksSamples())) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(samplesFolder())) {
        if (entry.is_directory() || !entry.path().has_extension() || entry.path().stem() == "SOURCES" ||
            entry.path().extension() == ".bin")
            continue;
        const std::string name = utf8(entry.path().filename());
        const std::string bytes = contentsOf(entry.path());
        CAPTURE(name);
        scenery::Loading loading{entry.path()};
        if (const auto mesh = scenery::load(loading);
            mesh && bytes.find("\"animations\"") == std::string::npos) {
            CHECK(!(*mesh)->triangles.empty());
            CHECK(isRefused(bytes, "holds no path", {.name = name}));
        } else {
            CHECK(Reading::ofFile(entry.path()).report.points > 1);
        }
    }
}

TEST_CASE("the samples of level editors and engines have their known lengths, and need no names" *
          doctest::skip(lacksSamples())) {
    struct Sample {
        std::string name;
        std::size_t tracks;
        double length;
        std::optional<Vec3> first{};
    };
    for (const Sample& sample : std::initializer_list<Sample>{
             {"tiled/orthogonal_outside.tmx", 3, 1274.0413, Vec3(2, -158, 0)},
             {"tiled/isometric.tmx", 2, 3327.2692, Vec3(0, -320, 0)},
             {"tiled/rotated_in_group.json", 1, 2457.9204, Vec3(950.029, -1392.18, 0)},
             {"ldtk/Entities.ldtk", 3, 464.4981, Vec3(232, -240, 0)},
             {"gamemaker/Path3.yy", 1, 527.0453, Vec3(160.844, -366.6, 0)},
             {"gltf/01_cs_translate.gltf", 1, 4.4721, Vec3(0)},
             {"gltf/06_parent-inverse-anim.gltf", 1, 5, Vec3(-8, 4, 0)},
             {"pathplanner/Pickup.path", 1, 6.4064, Vec3(1.4267, 1.8798, 0)},
             {"unity/LaunchStarPath.prefab", 1, 71.9014},
             {"unity/spline_samples.unity", 5, 383.4215}}) {
        CAPTURE(sample.name);
        const std::filesystem::path file = samplesFolder() / sample.name;
        const Reading reading(contentsOf(file), {.folder = file.parent_path()});
        double length = 0;
        for (const auto& motion : reading.scene.motions)
            length += motion->course()->spline.length();
        CHECK(reading.scene.motions.size() == sample.tracks);
        CHECK(std::abs(length - sample.length) < 0.001);
        if (sample.first) CHECK(reading.points()[0] == Near{*sample.first});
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
