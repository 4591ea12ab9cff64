// GameMaker, LDtk and PathPlanner.
#include "import/reading.hpp"

namespace arcline::test {
namespace {

Reading gameMakerPath(std::string_view keys, std::string_view points) {
    return Reading(
        concat(R"({"resourceType": "GMPath", "name": "a,]", )", keys, R"( "points": [)", points, ",],}"));
}

constexpr std::string_view ldtkDefinitions =
    R"("defs": {"entities": [{"uid": 1, "resizableX": true, "fieldDefs": [
    {"uid": 2, "editorDisplayMode": "PointPathLoop"}, {"uid": 3, "editorDisplayMode": "PointStar"}]}]})";

std::string ldtkLevel(std::string_view fields) {
    return concat(
        R"({"identifier": "Cave", "worldX": 1000, "worldY": 2000, "layerInstances": [{"__gridSize": 10,
        "__pxTotalOffsetX": 100, "entityInstances": [{"__identifier": "Bat", "defUid": 1, "__grid": [2, 3],
        "px": [20, 30], "__pivot": [0, 1], "width": 40, "height": 20, "fieldInstances": [)",
        fields, "]}]}]}");
}

constexpr std::string_view ldtkRoute = R"({"__identifier": "route", "__type": "Array<Point>", "defUid": 2,
    "__value": [null, {"cx": 7, "cy": 0}]})";

} // namespace

TEST_CASE("GameMaker: a smooth path joins the middles of its edges") {
    const std::string corners = R"({"x": 0, "y": 0,}, {"x": 8, "y": 0,}, {"x": 8, "y": 4,})";
    const Reading open = gameMakerPath(R"("kind": 1, "closed": false,)", corners);
    CHECK(open.track().name == "a,]");
    CHECK(open.points() == Points{{0, 0, 0}, {4, 0, 0}, {8, -2, 0}, {8, -4, 0}});
    CHECK(open.path().controlOf(0) == Vec3(2, 0, 0));
    CHECK(open.path().controlOf(1) == Vec3(8, 0, 0));
    CHECK(open.path().controlOf(2) == Vec3(8, -3, 0));
    const Reading closed = gameMakerPath(R"("kind": 1, "closed": true,)", corners);
    CHECK(closed.points() == Points{{4, 0, 0}, {8, -2, 0}, {4, -2, 0}});
    CHECK(closed.path().controlOf(2) == Vec3(0));
    CHECK((gameMakerPath(R"("kind": 1,)", R"({"x": 0}, {"x": 8})").path().curve == doc::Curve::Linear));
    CHECK(Reading(R"({"modelName": "GMPath", "points": [{"x": 1, "y": 2}]})").points() == Points{{1, -2, 0}});
}

TEST_CASE("GameMaker: speeds share out the duration") {
    // The segments cost 100/100, 0 and 200/50.
    const Reading reading = gameMakerPath("", R"({"x": 0, "speed": 150}, {"x": 100, "speed": 50},
        {"x": 100, "speed": 100}, {"x": 300, "speed": 0})");
    CHECK(reading.at(1) == Near{{100, 0, 0}});
    CHECK(reading.at(3) == Near{{200, 0, 0}});
    CHECK(printJsonLine(reading.track().data) == R"({"speeds": [150, 50, 100, 0]})");
    // A standstill counts as 1%, so these cost 4, 1 and 5.
    const Reading stalled = gameMakerPath(
        R"("closed": true,)", R"({"x": 0, "speed": 0}, {"x": 4, "speed": 0}, {"x": 5, "speed": 2})");
    CHECK(stalled.at(2) == Near{{4, 0, 0}});
    CHECK(stalled.at(2.5) == Near{{5, 0, 0}});
    CHECK_FALSE(
        gameMakerPath("", R"({"x": 0, "speed": 100}, {"x": 4, "speed": 100})").path().points[1].arrive);
}

TEST_CASE("LDtk: a route starts at its entity, in its layer and its world") {
    const std::string level =
        ldtkLevel(concat(ldtkRoute, R"(, {"__identifier": "life", "__type": "Int", "__value": 3},
        {"__identifier": "home", "__type": "Point", "__value": {"cx": 1, "cy": 1}},
        {"__identifier": "rays", "__type": "Array<Point>", "defUid": 3, "__value": [{"cx": 1, "cy": 1}]})"));
    const Reading free(concat("{", ldtkDefinitions,
                              R"(, "levels": [], "worlds": [{"worldLayout": "Free", "levels": [)", level,
                              "]}]}"));
    REQUIRE(free.scene.motions.size() == 1);
    CHECK(free.track().name == "Cave/Bat.route");
    CHECK(free.points() == Points{{1140, -2035, 0}, {1175, -2005, 0}});
    CHECK(free.path().closed);
    CHECK(free.track().data["life"].number == 3);
    CHECK(free.track().data["home"].present());
    const Reading linear(
        concat("{", ldtkDefinitions, R"(, "worldLayout": "LinearVertical", "levels": [)", level, "]}"));
    CHECK(linear.points()[0] == Vec3(140, -35, 0));

    const Reading lone(ldtkLevel(ldtkRoute));
    CHECK(lone.points()[0] == Vec3(140, -20, 0));
    CHECK_FALSE(lone.path().closed);
    CHECK(Reading(ldtkLevel(R"({"__identifier": "to", "__type": "Point", "__value": {"cx": 0, "cy": 0}})"))
              .points()[1] == Vec3(105, -5, 0));
}

TEST_CASE("LDtk: a level in a file of its own is read once, and a missing one is reported") {
    const TemporaryFolder folder;
    writeFile(folder / "Cave.ldtkl", ldtkLevel(ldtkRoute));
    const auto stub = [](std::string_view file) {
        return concat(R"({"identifier": "Cave", "worldX": 7, "layerInstances": null, "externalRelPath": ")",
                      file, "\"}");
    };
    writeFile(folder / "game.ldtk",
              concat("{", ldtkDefinitions, R"(, "worldLayout": "GridVania", "levels": [)", stub("Cave.ldtkl"),
                     ",", stub("./Cave.ldtkl"), ",", stub("Lost.ldtkl"), "]}"));
    const Reading reading = Reading::ofFile(folder / "game.ldtk");
    CHECK(reading.scene.motions.size() == 1);
    CHECK(reading.points()[0] == Vec3(147, -35, 0));
    CHECK(reading.says("\"Lost.ldtkl\", which is missing"));
    CHECK(isRefused(contentsOf(folder / "game.ldtk"), "without its levels' files"));
    writeFile(folder / "Cave.ldtkl", contentsOf(folder / "game.ldtk"));
    CHECK(isRefused(contentsOf(folder / "game.ldtk"), "it is no level", {.folder = folder.path()}));
}

TEST_CASE("PathPlanner: limits become a drive, and events markers") {
    const std::string text =
        R"({"waypoints": [{"anchor": {"x": 1, "y": 2}, "prevControl": null, "nextControl": {"x": 3, "y": 2}},
        {"anchor": {"x": 11, "y": 2}, "prevControl": {"x": 10, "y": 2}, "nextControl": null}],
        "eventMarkers": [{"name": "end", "waypointRelativePos": 0.25}, {"name": "", "waypointRelativePos": 4}],
        "globalConstraints": {"maxVelocity": 2, "maxAcceleration": 1}})";
    const Reading reading(text, {.name = "Score.path"});
    CHECK(reading.track().name == "Score");
    CHECK(reading.path().points[0].out == Vec3(2, 0, 0));
    CHECK(reading.at(2) == Near{{3, 2, 0}});
    CHECK(reading.at(7) == Near{{11, 2, 0}});
    CHECK(reading.track().markers.at(0).name == "end 2");
    CHECK(reading.track().markers.at(1).point == 1);
    CHECK(reading.says("headings"));
    CHECK(Reading(text, {.scale = 100}).at(2) == Near{{300, 200, 0}, 0.1});

    const Reading old(R"({"waypoints": [{"anchorPoint": {"x": 0, "y": 1}, "nextControl": {"x": 1, "y": 1}},
        {"anchorPoint": {"x": 4, "y": 1}}], "maxVelocity": null, "markers": [{"position": 0.5, "names": ["a", "b"]}]})");
    CHECK(old.track().markers.size() == 2);
    CHECK(old.at(5) == Near{{4, 1, 0}});
    CHECK(isRefused(R"({"nodes": [], "branches": []})", "a graph of nodes", {.name = "New.path"}));
}

} // namespace arcline::test
