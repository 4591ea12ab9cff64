// One engine, one place: all formats agree once imported, also with a scale and an origin.
#include "clip/helpers.hpp"

#include <sstream>

namespace arcline::test {
namespace {

using exchange::Engine;
using exchange::ExportRequest;
using exchange::Format;

constexpr std::string_view slantedWalk =
    R"({"name": "a", "type": "path", "curve": "linear", "duration": 1, "samples": 1, "points": [[1,2,3],[3,5,9]],
    "copies": {"count": 2, "offsets": [[0,0,0],[4,0,0]]}})";

Vec3 vectorIn(const Json& json) {
    if (json.is(Json::Kind::Object)) return {json["x"].number, json["y"].number, json["z"].number};
    return {json.items.at(0).number, json.items.at(1).number, json.items.at(2).number};
}

// What each engine's glTF importer does, by its source.
Vec3 importedBy(Engine engine, const Vec3& v) {
    if (engine == Engine::Unreal) return 100.0 * Vec3(v.x, v.z, v.y);
    return engine == Engine::Unity ? Vec3(-v.x, v.y, v.z) : v;
}

std::vector<double> numbersAfter(const std::string& text, std::string_view start) {
    std::istringstream stream(text.substr(text.find(start) + start.size()));
    std::vector<double> numbers;
    for (double number = 0; stream >> number; stream.ignore())
        numbers.push_back(number);
    return numbers;
}

void checkStartsAt(const motion::SolvedScene& scene, ExportRequest request, const Vec3& place) {
    const Near expected{place, 1e-6 * glm::length(place)};
    const auto as = [&](Format format) {
        request.format = format;
        return request;
    };
    const Clip clip = clipOf(scene, as(Format::Clip));
    const Pose pose = clip.find("a")->pose(0);
    CHECK(pose.position == expected);
    const Json tracks = exportedJson(scene, as(Format::Points))["tracks"];
    CHECK(vectorIn(tracks.items.at(0)["points"].items.at(0)) == expected);
    CHECK(clip.find("a")->position(0, 1) == Near{vectorIn(tracks.items.at(1)["points"].items.at(0))});
    CHECK(vectorIn(exportedJson(scene, as(Format::Dotween))["tracks"].items.at(0)["from"]) == expected);
    const std::vector<double> row = numbersAfter(exported(scene, as(Format::Csv)).bytes, "\"a\",0,");
    CHECK(Vec3(row.at(0), row.at(1), row.at(2)) == expected);
    const Near travel{vectorIn(tracks.items.at(0)["points"].items.at(1)) - place, 1e-6};
    CHECK(Vec3(row.at(3), row.at(4), row.at(5)) == travel);
    CHECK(pose.velocity == travel);

    const Engine engine = *request.axes;
    if (engine != Engine::Screen) {
        const Json node = exportedJson(scene, as(Format::Gltf))["nodes"].items.at(0);
        CHECK(importedBy(engine, vectorIn(node["translation"])) == expected);
        const Vec3 axis = vectorIn(node["rotation"]);
        const Quat turn(node["rotation"].items.at(3).number, axis.x, axis.y, axis.z);
        for (const Vec3& local : {unitX, unitY})
            CHECK(glm::normalize(importedBy(engine, turn * local)) ==
                  Near{pose.rotation * glm::normalize(importedBy(engine, local)), 1e-4});
    }
    if (engine != Engine::Godot) return;
    const std::string text = exported(scene, as(Format::Godot4)).bytes;
    const std::vector<double> transform = numbersAfter(text, "Transform3D(");
    CHECK(Vec3(transform.at(9), transform.at(10), transform.at(11)) == expected);
    const std::vector<double> curve = numbersAfter(text, "PackedVector3Array(");
    CHECK(3.0 * Vec3(curve.at(3), curve.at(4), curve.at(5)) == Near{travel.value, 1e-5});
    CHECK(Vec3(curve.at(6), curve.at(7), curve.at(8)) == expected);
}

} // namespace

TEST_CASE("every format lands where its engine puts the document's meshes") {
    for (const std::string_view keys : {"", R"("plane": "xz", "scenery": [{"file": "level.GLB"}],)",
                                        R"("plane": "xy", "scenery": [{"file": "level.obj"}],)"}) {
        for (const bool left : {true, false}) {
            const motion::SolvedScene scene =
                sceneOf(slantedWalk, concat(keys, left ? "" : R"("handedness": "right",)"));
            for (const Engine engine : {Engine::Unity, Engine::Godot, Engine::Three, Engine::Unreal}) {
                INFO(keys, " left: ", left, " ", exchange::infoOf(engine).key);
                checkStartsAt(scene, {.axes = engine}, importedBy(engine, {left ? -1 : 1, 2, 3}));
            }
        }
    }
}

TEST_CASE("a 2D document without meshes keeps its picture in every format") {
    for (const std::string_view plane : {"xy", "xz"}) {
        const std::string keys = concat(R"("scenery": [{"file": "map.png"}], "plane": ")", plane, "\",");
        const motion::SolvedScene left = sceneOf(slantedWalk, keys);
        checkStartsAt(left, {.axes = Engine::Unity}, {1, 2, 3});
        checkStartsAt(left, {.axes = Engine::Godot}, {1, 2, -3});
        checkStartsAt(left, {.axes = Engine::Three}, {1, 2, -3});
        checkStartsAt(left, {.axes = Engine::Unreal}, {300, 100, 200});
        checkStartsAt(sceneOf(slantedWalk, keys + R"("handedness": "right",)"), {.axes = Engine::Unity},
                      {1, 2, -3});
    }
}

TEST_CASE("a scale multiplies all lengths, and an origin shifts only points") {
    const auto framed = [](std::string_view keys) {
        return sceneOf(slantedWalk, concat(keys, R"(, "editor": {"screen": [200, 100]},)"));
    };
    constexpr auto corner = exchange::Origin::TopLeft;
    const motion::SolvedScene upright = framed(R"("plane": "xy")");
    checkStartsAt(upright, {.axes = Engine::Unreal, .scale = 0.5}, {150, 50, 100});
    checkStartsAt(upright, {.axes = Engine::Screen, .origin = corner}, {101, 48, 3});
    checkStartsAt(upright, {.axes = Engine::Unity, .scale = 0.5, .origin = corner}, {50.5, -24, 1.5});
    checkStartsAt(framed(R"("plane": "xz")"), {.axes = Engine::Godot, .origin = corner}, {101, 2, 47});
    checkStartsAt(framed(R"("plane": "xz", "handedness": "right")"),
                  {.axes = Engine::Godot, .scale = 2, .origin = corner}, {202, 4, 106});
    CHECK(numbersAfter(exported(upright, {.format = Format::Godot3, .origin = corner}).bytes,
                       "position = Vector2(") == std::vector<double>{101, 48});

    const auto refusal = [](const ExportRequest& request) {
        return exchange::exportScene(sceneOf(slantedWalk), request).error().message.english();
    };
    CHECK(refusal({.origin = corner}).starts_with("the top left origin needs a screen frame"));
    CHECK(refusal({.scale = 0}).starts_with("the scale must be"));
    CHECK(refusal({.keys = exchange::Keys::Cubic}).starts_with("only glTF"));
}

} // namespace arcline::test
