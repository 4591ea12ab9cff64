#include "base/text.hpp"
#include "document/io/writer.hpp"
#include "export/export.hpp"
#include "export/points.hpp"
#include "import/reading.hpp"
#include "motion/build/open.hpp"
#include "motion/path/path.hpp"

#include <cstdlib>

namespace arcline::test {
namespace {

using namespace importer;

double lengthOf(const Reading& reading, std::string_view name) {
    REQUIRE(reading.scene.find(name));
    return reading.scene.find(name)->course()->spline.length();
}

std::string repeated(std::string_view text, std::size_t count) {
    std::string all;
    while (count-- > 0)
        all += text;
    return all;
}

} // namespace

TEST_CASE("packed-svg") {
    const Reading svg(R"(<svg><path d="M2 2h4v4zm8 0a3 3 0 016 0"/></svg>)");
    CHECK(svg.scene.document.plane == doc::Plane::XY);
    CHECK(svg.path(0).closed);
    CHECK(svg.points(0) == Points{{2, -2, 0}, {6, -2, 0}, {6, -6, 0}});
    CHECK(svg.scene.motions[1]->position(0) == Near{{10, -2, 0}});
    CHECK(svg.scene.motions[1]->position(2.5) == Near{{13, 1, 0}});
    CHECK(svg.scene.motions[1]->position(5) == Near{{16, -2, 0}});
}

TEST_CASE("SVG shapes, transforms and clones") {
    const Reading svg = Reading::ofFixture("shapes.svg");
    REQUIRE(svg.scene.motions.size() == 7);
    CHECK(svg.points(0) == Points{{10, -20, 0}, {10, -30, 0}});
    CHECK(svg.points(1)[0] == Vec3(110, -50, 0));
    CHECK(std::abs(lengthOf(svg, "ring") - 20 * pi) < 1e-3);
    CHECK(std::abs(lengthOf(svg, "box") - (36 + 6 * pi)) < 1e-3);
    CHECK(svg.path(3).points[1].out == Near{{10.0 / 3, 20.0 / 3, 0}, 1e-8});
    CHECK(svg.path(3).points[3].out == Vec3(0, -5, 0));
    CHECK(svg.points(5) == Points{{0, 0, 0}, {1.5, -0.5, 0}, {-20, -3, 0}});
    CHECK(svg.points(6) == Points{{7, 0, 0}, {11, -4, 0}});
    for (const char* skipped : {"Definitions", "contain themselves", "Hidden", "Text"})
        CHECK(svg.says(skipped));
    CHECK(Reading(R"(<svg><path d="M0 0h4 L1"/></svg>)").says("after a fault"));
}

TEST_CASE("Godot curves take their parents' transforms, tilt and closed") {
    const Reading scene = Reading::ofFixture("road4.tscn");
    CHECK(scene.scene.document.handedness == doc::Handedness::Right);
    CHECK(scene.points(0) == Points{{10, 1, -2}, {18, 1, -10}});
    CHECK(scene.path().points[0].out == Vec3(0, 0, -2));
    CHECK(scene.path().points[1].roll == doctest::Approx(90));
    CHECK(scene.path().closed);
    CHECK(scene.points(1) == Points{{0, 0, 0}, {4, 0, 4}});
    CHECK(scene.says("files of their own"));

    const Reading flat = Reading::ofFixture("flat3.tscn");
    CHECK(flat.scene.document.plane == doc::Plane::XY);
    CHECK(flat.points() == Points{{98, -50, 0}, {98, -70, 0}});
    CHECK(lengthOf(Reading::ofFixture("curve.tres"), "curve") == doctest::Approx(5));
}

TEST_CASE("tracks are converted to suit their document") {
    const Options left{.into = Destination{}};
    const Reading road = Reading::ofFixture("road4.tscn", left);
    CHECK(road.points()[1] == Vec3(-18, 1, -10));
    for (const bool hasMeshes : {false, true}) {
        const Options above{.into = Destination{doc::Handedness::Left, doc::Plane::XZ, hasMeshes}};
        CHECK(Reading::ofFixture("road4.tscn", above).points()[1] ==
              (hasMeshes ? Vec3(-18, 1, -10) : Vec3(18, 1, 10)));
    }
    CHECK(road.path().points[1].roll == doctest::Approx(-90));
    CHECK(Reading::ofFixture("curve.obj", left).points(1)[1] == Vec3(-3, 5, 0));
    CHECK(Reading::ofFixture("flat3.tscn", left).points()[0] == Vec3(98, 0, -50));
    CHECK(Reading::ofFixture("flat3.tscn", {.into = Destination{doc::Handedness::Right}}).points()[0] ==
          Vec3(98, 0, 50));
    const Reading map =
        Reading::ofFixture("wraps.gpx", {.into = Destination{doc::Handedness::Right, doc::Plane::XY}});
    CHECK(map.points(1)[1] == Near{{0, 1114.1, 0}, 0.1});
    CHECK(map.says("Depth"));
}

TEST_CASE("gpx-wraps") {
    const Reading gpx = Reading::ofFixture("wraps.gpx");
    CHECK(gpx.fixes()[1].time == 1.5);
    CHECK(gpx.fixes()[1].position == Near{{111.6, 2, 0}, 0.01});
    CHECK(gpx.track(1).name == "plan");
    CHECK(gpx.path(1).points.size() == 2);
    CHECK(gpx.says("Waypoints"));
}

TEST_CASE("OBJ edges are joined into paths") {
    const Reading obj = Reading::ofFixture("curve.obj");
    CHECK(obj.track().name == "Ring");
    CHECK(obj.path().closed);
    CHECK(obj.points(0) == Points{{0, 0, 0}, {1, 0, 0}, {1, 0, 2}});
    CHECK(obj.points(1) == Points{{0, 5, 0}, {3, 5, 0}});
    CHECK(obj.report.hasFaces);
    CHECK(isRefused("v 0 0 0\nl 1 2", "vertex 2"));
}

TEST_CASE("JSON points come in every spelling, and with their timing") {
    const Reading json = Reading::ofFixture("points.json");
    CHECK(json.track().name == "guard");
    CHECK(json.points() == Points{{0, 0, 0}, {4, 1, 0}, {1, 2, 3}, {5, 6, 7}});
    CHECK(json.scene.find("timed")->position(4) == Near{{2, 0, 1}});

    const motion::SolvedScene scene =
        sceneOf(R"({"name": "a", "type": "path", "start": 1, "duration": 3, "ease": "inQuad",
        "points": [[0, 0, 0], {"position": [4, 1, 0], "wait": 1}, [4, 0, 3]]})");
    const std::array motions{scene.motions[0].get()};
    const std::string exported = exchange::exportScene(scene, {exchange::Format::Points})->bytes;
    const Reading back(exported);
    for (const double time : exchange::evenTimes(*motions[0], motions[0]->sampleCount(), 0))
        CHECK(back.scene.find("a")->position(time) == Near{motions[0]->position(time), 1e-6});
}

TEST_CASE("JSON names the keys that it does not use") {
    CHECK(
        Reading(
            R"({"path": [{"x": 0, "y": 0, "wait": 2}, {"x": 1, "y": 0, "wait": 5}], "loop": true, "speed": 2})")
            .says(R"(Keys that are not used: "wait" and "loop")"));
    CHECK(Reading(R"([{"name": "bat", "x": 300, "y": 20, "polyline": [{"x": 0, "y": 0}, {"x": 5, "y": 0}]}])")
              .says(R"(Keys that are not used: "x" and "y")"));
    CHECK_FALSE(Reading(R"([{"t": 0, "id": "a", "pos": [0, 1]}, {"t": 1, "id": "a", "pos": [2, 1]}])")
                    .says("not used"));
}

TEST_CASE("a format that cannot be read is named") {
    for (const auto& [name, text] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
             {"Lottie", R"({"data": {"fr": 30, "ip": 0, "op": 9, "layers": [{"v": [[0, 0], [4, 0]]}]}})"},
             {"Tiled tileset", "<?xml version=\"1.0\"?>\n<tileset version=\"1\"/>"},
             {"PathPlanner auto", R"({"command": {}, "choreoAuto": false, "start": {"x": 1, "y": 2}})"},
             {"PLY", "ply\nend_header\n0 0 0\n1 0 0"}})
        CHECK_MESSAGE(isRefused(text, concat("in the ", name, " format")), text);
}

TEST_CASE("a program's file that gives no track is refused by that program's name") {
    for (const auto& [name, text] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
             {"Tiled", "<?xml version=\"1.0\"?>\n<map version=\"1\"><tileset name=\"a\"/></map>"},
             {"Tiled", R"({"data": {"tilewidth": 8, "layers": [{"polyline": [{"x": 0, "y": 0}]}]}})"},
             {"Unity", "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n  m_LocalPosition: {x: 1, y: 0, z: 0}"},
             {"GameMaker", R"({"points": [], "resourceType": "GMPath",})"},
             {"GMRoom", R"({"points": [{"x": 1, "y": 2,},], "resourceType": "GMRoom",})"},
             {"glTF", R"({"asset": {"version": "2.0"}, "nodes": [{"translation": [1, 2, 3]}]})"},
             {"LDtk", R"({"defs": {}, "levels": []})"},
             {"PathPlanner", R"({"waypoints": [], "eventMarkers": []})"}})
        CHECK_MESSAGE(isRefused(text, name), text);
}

TEST_CASE("JSON's other numbers make no path") {
    const std::string others = R"("vertexColors": [[1, 0, 0], [0, 1, 0]], "offset": [[1, 2]],
        "mesh": {"vertices": [[0, 0, 0], [1, 0, 0], [0, 1, 0]], "faces": [[0, 1, 2]]},
        "enemies": [{"x": 1, "y": 2}, {"x": 5, "y": 2}], "spawnPoints": [[1, 2], [3, 4]],
        "frames": [{"x": 0, "y": 0, "w": 8, "h": 8}, {"x": 8, "y": 0, "w": 8, "h": 8}])";
    CHECK(isRefused("{" + others + "}", "no path"));
    const Reading level("{" + others + R"(, "guard": [[0, 0], [4, 1]]})");
    CHECK(level.scene.motions.size() == 1);
    CHECK(level.track().name == "guard");
    CHECK(level.says("something other than a path"));
}

TEST_CASE("JSON may be a log of lines, or spell vectors as text") {
    const Reading log("{\"t\": 0, \"x\": 1, \"y\": 2}\n\n{\"t\": 1, \"x\": 3, \"y\": 4}\n");
    CHECK(log.fixes().at(1).position == Vec3(3, 4, 0));
    CHECK(importer::read("{\"x\": 1, \"y\": 2}\n\n{\"x\": 3, \"y\"}\n{}", {.name = "log.json"})
              .document.error()
              .line == 3);
    CHECK(Reading(R"json({"points": ["(1, 2, 3)", "(4, 5, 6)"]})json").points() ==
          Points{{1, 2, 3}, {4, 5, 6}});
}

TEST_CASE("a table says why it has no path, or may hold several") {
    CHECK(isRefused("Time,Position\n0.02,\"(1.00, 0.50, 2.00)\"\n", "a whole position in one cell",
                    {.name = "log.csv"}));
    CHECK(Reading("time,bot,x,y\n0,a,1,2\n0,b,11,2\n1,a,2,2\n1,b,12,2\n").says("taken to be of one object"));
}

TEST_CASE("Illustrator's escapes are undone in names") {
    CHECK(Reading(R"(<svg><path id="Guard_x20_Route_x2_" d="M0 0L1 1"/></svg>)").track().name ==
          "Guard Route_x2_");
}

TEST_CASE("files beyond the limits are refused") {
    CHECK(isRefused("<svg>" + repeated("<g>", 100'000), "nested"));
    CHECK(isRefused("[gd_scene]\na = " + repeated("[", 100'000), "nested"));
    CHECK(isRefused(repeated("[", 100'000), "nested"));
    std::string clones = R"(<svg><g id="g0"/>)";
    for (int level = 1; level < 20; ++level)
        clones += concat(
            "<g id=\"g", level, "\">",
            repeated(concat("<use href=\"#g", level - 1, "\" a=\"", std::string(2000, 'a'), "\"/>"), 9),
            "</g>");
    CHECK(isRefused(clones + "</svg>", "multiply"));
    CHECK(isRefused("x,y\n" + repeated("1,2\n", 1'000'001), "1,000,000"));
    CHECK(isRefused(R"svg(<svg><path transform="scale(1e300)" d="M0 0h1e300"/></svg>)svg", "too large"));
}

TEST_CASE("every prefix of a fixture gives an error or a valid document") {
    for (const auto& entry : std::filesystem::directory_iterator(sourceFile("tests/import/fixtures"))) {
        const std::string bytes = contentsOf(entry.path());
        for (std::size_t size = 0; size <= bytes.size(); ++size) {
            const Imported imported = read(bytes.substr(0, size), {.name = utf8(entry.path().filename())});
            if (imported.document)
                REQUIRE(static_cast<bool>(motion::openText(doc::write(*imported.document), "prefix")));
            else
                REQUIRE(!imported.document.error().message.empty());
        }
    }
}

TEST_CASE("vectors as code spells them are a path, unless they are cells of a table") {
    for (const char* text :
         {"var way = new[] { new Vector3(1f, 2f, 3f), new Vector3(4.5f, -5f, 6f) };",
          "(1, 2, 3)\n(4.5, -5, 6)", "[Vector3(1,2,3), Vector3(4.5,-5,6)]",
          "PackedVector3Array(1, 2, 3, 4.5, -5, 6)",
          "Vector3[] p = new Vector3[2];\np[0] = new Vector3(1, 2, 3);\np[1] = new Vector3(4.5f, -5, 6);",
          "1, 2, 3\n4.5, -5, 6"}) {
        INFO(std::string(text));
        CHECK(Reading(text, {.name = "way.txt"}).points() == Points{{1, 2, 3}, {4.5, -5, 6}});
    }
    CHECK(Reading("0.5,(1, 2, 3)\n1.5,(4, 5, 6)").fixes().at(1) == FeedFix{1, {4, 5, 6}});
    CHECK(isRefused("(1, 2, 3)\n(4, five, 6)", "not two or three numbers"));
}

} // namespace arcline::test
