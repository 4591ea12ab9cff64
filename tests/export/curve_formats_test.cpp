#include "clip/helpers.hpp"
#include "import/import.hpp"

namespace arcline::test {
namespace {

using exchange::Format;

constexpr std::string_view threeCurves = R"(
    {"name": "loop", "type": "path", "closed": true, "pace": "segment", "duration": 4,
     "points": [[0,0,0],[4,1,0],[5,6,0],[-1,3,0]]},
    {"name": "bend", "type": "path", "curve": "quadratic", "pace": "segment", "duration": 1,
     "points": [{"position": [0,0,0], "control": [3,6,0]}, [9,0,0]]},
    {"name": "dot", "type": "path", "points": [[1,2,0]]},
    {"name": "shot", "type": "launch", "from": [0,0,0], "to": [90,0,0], "gravity": 10, "speed": 1})";

Vec3 vectorIn(const Json& point, std::string_view key) {
    return {point[key].items.at(0).number, point[key].items.at(1).number, point[key].items.at(2).number};
}

} // namespace

TEST_CASE("bezier holds a mirrored and reversed instance where it plays") {
    const Json paths = exportedJson(sceneOf(concat(threeCurves, R"(,
        {"name": "twin", "type": "instance", "of": "bend", "mirror": "x", "offset": [0,1,0], "reverse": true},
        {"name": "carried", "type": "instance", "of": "bend", "parent": "loop"})")),
                                    {Format::Bezier})["paths"];
    REQUIRE(paths.items.size() == 4);
    const std::vector<Json>& twin = paths.items[3]["points"].items;
    CHECK(vectorIn(twin.at(0), "position") == Near{{-9, 1, 0}});
    CHECK(vectorIn(twin.at(0), "out") == Near{{4, 4, 0}});
    CHECK(vectorIn(twin.at(1), "in") == Near{{-2, 4, 0}});
}

TEST_CASE("bezier holds each path's exact cubic, with handles as offsets") {
    const motion::SolvedScene scene = sceneOf(threeCurves);
    const Json paths = exportedJson(scene, {Format::Bezier})["paths"];
    REQUIRE(paths.items.size() == 3);
    const std::vector<Json>& loop = paths.items[0]["points"].items;
    CHECK(paths.items[0]["closed"].flag);
    REQUIRE(loop.size() == 4);
    for (std::size_t i = 0; i < loop.size(); ++i) {
        const Json& next = loop[(i + 1) % loop.size()];
        const Vec3 middle = (vectorIn(loop[i], "position") + vectorIn(next, "position")) / 2.0 +
                            (vectorIn(loop[i], "out") + vectorIn(next, "in")) * 0.375;
        CHECK(middle == Near{scene.find("loop")->position(static_cast<double>(i) + 0.5), 1e-8});
    }
    CHECK(printJsonLine(paths.items[1]) ==
          R"({"name": "bend", "closed": false, "points": [{"position": [0, 0, 0], "in": [0, 0, 0], )"
          R"("out": [2, 4, 0]}, {"position": [9, 0, 0], "in": [-4, 4, 0], "out": [0, 0, 0]}]})");
    CHECK(paths.items[2]["points"].items.size() == 1);
    CHECK(exchange::exportScene(scene, {Format::Svg, {}, {"shot"}})
              .error()
              .message.english()
              .find("only paths") != std::string::npos);
}

TEST_CASE("an origin moves a Bezier's points and leaves its handles") {
    const motion::SolvedScene scene =
        sceneOf(threeCurves, R"("plane": "xy", "editor": {"screen": [100, 60]},)");
    const Json point = exportedJson(scene, {.format = Format::Bezier,
                                            .axes = exchange::Engine::Screen,
                                            .tracks = {"bend"},
                                            .scale = 2,
                                            .origin = exchange::Origin::TopLeft})["paths"]
                           .items.at(0)["points"]
                           .items.at(0);
    CHECK(vectorIn(point, "position") == Near{{100, 60, 0}});
    CHECK(vectorIn(point, "out") == Near{{4, -8, 0}});
}

TEST_CASE("an SVG drawing is read back as the same curves, with names as text") {
    const motion::SolvedScene scene = sceneOf(
        concat(threeCurves,
               R"(, {"name": "\"/><script>&--> 巡逻\u0001", "type": "path", "points": [[0,0],[1,1]]})"),
        R"("plane": "xy",)");
    importer::Options options;
    options.name = "paths.svg";
    const importer::Imported imported = importer::read(exported(scene, {Format::Svg}).bytes, options);
    REQUIRE(imported.document);
    const motion::SolvedScene back = motion::build(*imported.document);
    CHECK(back.find("\"/><script>&--> 巡逻\xEF\xBF\xBD"));
    for (const char* name : {"loop", "bend"}) {
        REQUIRE(back.find(name));
        CHECK(back.find(name)->trajectory->length() ==
              doctest::Approx(scene.find(name)->trajectory->length()));
    }
    CHECK(back.find("loop")->track->as<doc::Path>()->closed);
    CHECK(back.find("loop")->track->as<doc::Path>()->points.at(2).position == Near{{5, 6, 0}});
}

TEST_CASE("an SVG drawing of a 3D document is its top view, not mirrored") {
    constexpr std::string_view path = R"({"name": "a", "type": "path", "points": [[1,2,3],[4,5,6]]})";
    const auto begins = [&](std::string_view keys, std::optional<exchange::Engine> axes = {}) {
        const std::string svg = exported(sceneOf(path, keys), {Format::Svg, axes}).bytes;
        return svg.substr(svg.find("\"M ") + 3, svg.find(" C ") - svg.find("\"M ") - 3);
    };
    CHECK(begins("") == "1 -3");
    CHECK(begins(R"("handedness": "right",)") == "1 3");
    CHECK(begins("", exchange::Engine::Screen) == "1 -2");
}

TEST_CASE("a document in pixels is exported to a twentieth of one, but its scales as finely as ever") {
    constexpr std::string_view path = R"({"name": "a", "type": "path", "ease": "inOutSine",
        "points": [[0,0], {"position": [400,300], "scale": 1.3}, [900,-200]]})";
    const motion::SolvedScene metres = sceneOf(path, R"("plane": "xy",)");
    CHECK(*exported(metres).positionError <= 0.001);
    for (const char* editor : {R"("unit": "px")", R"("screen": [1920, 1080])"}) {
        const motion::SolvedScene pixels =
            sceneOf(path, concat(R"("plane": "xy", "editor": {)", editor, "},"));
        CHECK((exported(pixels).bytes == exported(pixels, {.tolerance = 0.05}).bytes));
        CHECK(exported(pixels).keys < exported(pixels, {.tolerance = 0.001}).keys);
        const Clip clip = clipOf(pixels);
        for (int step = 0; step < 50; ++step)
            CHECK(clip.find("a")->pose(step / 10.0).scale ==
                  Near{pixels.find("a")->pose(step / 10.0).scale, 0.001});
    }
}

TEST_CASE("every format reports its progress up to the whole") {
    const motion::SolvedScene scene = sceneOf(R"({"name": "a", "type": "path", "points": [[0,0,0],[1,2,3]]},
        {"name": "b", "type": "path", "points": [[0,0,0],[1,0,3]], "copies": {"count": 3, "interval": 1}},
        {"name": "c", "type": "launch", "from": [0,0,0], "to": [4,0,0], "duration": 1})");
    for (const exchange::FormatInfo& info : exchange::formats) {
        INFO(std::string(info.key));
        exchange::Progress progress;
        REQUIRE(exchange::exportScene(scene, {info.format}, nullptr, &progress));
        CHECK(progress.share.load() == doctest::Approx(1));
    }
}

} // namespace arcline::test
