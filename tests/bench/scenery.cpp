// Loading a million triangles, and picking and bouncing among them.
#include "artwork/library.hpp"
#include "bench/bench.hpp"
#include "motion/launch/launch.hpp"
#include "scenery/placed.hpp"
#include "scenery/shapes.hpp"
#include "support/dice.hpp"

#include <fstream>

namespace arcline::bench {
namespace {

std::shared_ptr<const scenery::Asset> loaded(const std::filesystem::path& file) {
    scenery::Loading loading{file};
    return valueOf(scenery::load(loading));
}

void writeGltf(const scenery::Asset& asset, const std::filesystem::path& file,
               const std::filesystem::path& buffer) {
    const auto positions = std::ssize(asset.positions) * 12;
    const auto indices = std::ssize(asset.triangles) * 12;
    std::ofstream(buffer, std::ios::binary)
        .write(reinterpret_cast<const char*>(asset.positions.data()), positions)
        .write(reinterpret_cast<const char*>(asset.triangles.data()), indices);
    std::ofstream(file) << concat(
        R"({"asset": {"version": "2.0"}, "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "type": "VEC3", "count": )",
        positions / 12, R"(},
        {"bufferView": 0, "componentType": 5125, "type": "SCALAR", "byteOffset": )",
        positions, R"(, "count": )", indices / 4, R"(}], "bufferViews": [{"buffer": 0, "byteLength": )",
        positions + indices, R"(}], "buffers": [{"uri": )", inQuotes(utf8(buffer.filename())),
        R"(, "byteLength": )", positions + indices, "}]}");
}

double reboundSeconds(const std::filesystem::path& mesh) {
    doc::Document document =
        sceneOf(R"({"name": "ball", "type": "launch", "from": [0, 8, 0], "velocity": [4, 0, 3],
        "radius": 0.2, "floor": -100, "bounces": {"on": "obstacles", "count": 100, "restitution": 0.98}})")
            .document;
    document.scenery.push_back({{.file = utf8(mesh)}, doc::newId()});
    const motion::BuildOptions options{.meshes = scenery::loadAll(document)};
    const auto fly = [&] {
        if (motion::build(document, nullptr, options).motions[0]->flightPath()->bounces.size() != 100)
            fail("the ball left the hills or came to rest");
    };
    return bestSeconds({fly}, 20)[0];
}

void measureScenery() {
    const auto folder = std::filesystem::temp_directory_path() / "arcline-bench-scenery";
    std::filesystem::create_directories(folder);
    std::ofstream(folder / "hills.obj") << test::terrainObj(500, 708, [](double x, double z) {
        return 30 * std::sin(x / 60) * std::cos(z / 45) + std::sin(x + 2 * z);
    });
    const std::shared_ptr<const scenery::Asset> hills = loaded(folder / "hills.obj");
    writeGltf(*hills, folder / "hills.gltf", folder / "hills.bin");

    const scenery::Placed placed(hills, {}, doc::Handedness::Left, {});
    constexpr int picks = 10'000;
    const auto pickFrom = [&](double height) {
        test::Dice dice(1);
        for (int i = 0; i < picks; ++i) {
            const Vec3 eye = onGround(dice.within(600)) + unitY * height;
            const auto hit = placed.cast(eye, onGround(dice.within(500)) - eye);
            keep(Vec3(hit ? hit->distance : 0));
        }
    };
    const std::vector<double> seconds =
        bestSeconds({[&] { loaded(folder / "hills.obj"); }, [&] { loaded(folder / "hills.gltf"); },
                     [&] { pickFrom(400); }, [&] { pickFrom(32); }},
                    3);
    const double rebounds = reboundSeconds(folder / "hills.gltf");
    std::filesystem::remove_all(folder);
    printTable(concat("Scenery of ", hills->triangles.size(), " triangles"),
               {{"Work", "Time", "Goal"},
                {"Loading OBJ, with its hierarchy", figure(seconds[0]) + " s", "3 s"},
                {"Loading glTF, with its hierarchy", figure(seconds[1]) + " s", "3 s"},
                {"A pick from above", figure(seconds[2] / picks * 1e3) + " ms", "1 ms"},
                {"A pick along the ground", figure(seconds[3] / picks * 1e3) + " ms", "1 ms"},
                {"A launch with 100 bounces", figure(rebounds * 1e3) + " ms", "1 ms"}});
}

const Section section("scenery", measureScenery);

} // namespace
} // namespace arcline::bench
