#include "export/export.hpp"
#include "support/support.hpp"

#include <arcline/arcline.hpp>

namespace arcline::test {
namespace {

using exchange::Format;

constexpr std::string_view anchoredCoin = R"(
    {"name": "chest", "type": "anchor", "position": [-5, 1, 2]},
    {"name": "hud", "type": "anchor", "position": [8, 5, 3], "radius": 2},
    {"name": "coin", "type": "path", "duration": 2, "points": [
        {"position": {"track": "chest"}}, [0, 9], {"position": {"track": "hud", "offset": [0, -2]}}]},
    {"name": "refund", "type": "instance", "of": "coin", "reverse": true},
    {"name": "aside", "type": "instance", "of": "coin", "offset": [1, 0]},
    {"name": "lob", "type": "launch", "from": [0, 0], "to": {"track": "hud"}, "duration": 1})";

std::string anchoredExport(const exchange::ExportRequest& request) {
    return exchange::exportScene(sceneOf(anchoredCoin), request)->bytes;
}

} // namespace

TEST_CASE("a clip lists its anchors in its own axes, and the one to which each end is tied") {
    const std::string bytes =
        anchoredExport({.format = Format::Clip, .axes = exchange::Engine::Three, .scale = 10});
    CHECK((*parseJson(bytes))["version"].number == 1);
    const Result<Clip> clip = parseClip(bytes);
    REQUIRE(clip->anchors().size() == 2);
    CHECK(clip->anchors()[1].name == "hud");
    CHECK(clip->anchors()[1].position == Near{clip->find("lob")->position(1)});
    CHECK(clip->anchors()[1].radius == 20);
    CHECK(clip->find("coin")->fromAnchor()->name == "chest");
    CHECK(clip->find("refund")->fromAnchor()->name == "hud");
    CHECK(!clip->find("aside")->toAnchor());
    CHECK(!clip->find("lob")->fromAnchor());
}

TEST_CASE("a game moves an anchor by name, in a document and in a clip that holds only the tied track") {
    const Result<Scene> scene = parse(documentText(anchoredCoin));
    const Result<Clip> clip = parseClip(anchoredExport({.format = Format::Clip, .tracks = {"coin"}}));
    for (const Track* coin : {scene->find("coin"), clip->find("coin")}) {
        Player player(*coin);
        CHECK(!player.moveAnchor("gate", Vec3(1)));
        CHECK(player.moveAnchor("hud", {100, 50, 0}));
        CHECK(player.poseAt(0).position == Near{{-5, 1, 2}});
        CHECK(player.moveAnchor("chest", {7, 7, 7}));
        CHECK(player.poseAt(0).position == Near{{7, 7, 7}});
        CHECK(player.poseAt(2).position == Near{{100, 48, 0}});
    }
}

TEST_CASE("a clip that names an anchor which it lacks is damaged") {
    std::string bytes = anchoredExport({.format = Format::Clip, .tracks = {"lob"}});
    bytes.replace(bytes.find("\"hud\""), 5, "\"hut\"");
    CHECK(std::string(parseClip(bytes).error().message).find("there is no such anchor") != std::string::npos);
}

TEST_CASE("glTF and Godot get an anchor as a node that no animation moves") {
    const Json alone = *parseJson(anchoredExport({.format = Format::Gltf, .tracks = {"hud"}}));
    CHECK(printJsonLine(alone["nodes"].items.at(0)["translation"]) == "[-8, 5, 3]");
    CHECK(!alone["animations"].present());
    for (const Format format : {Format::Godot3, Format::Godot4}) {
        const std::string scene = anchoredExport({.format = format});
        CHECK(scene.find("[node name=\"hud\"") != std::string::npos);
        CHECK(scene.find("NodePath(\"hud") == std::string::npos);
        CHECK(scene.find("NodePath(\"coin") != std::string::npos);
    }
}

TEST_CASE("the formats of curves and points have a tied point where its anchor puts it") {
    const auto first = [](Format format, std::string_view list) {
        return (*parseJson(anchoredExport({.format = format, .tracks = {"coin"}})))[list].items.at(0);
    };
    CHECK(printJsonLine(first(Format::Bezier, "paths")["points"].items.back()["position"]) == "[8, 3, 3]");
    for (const Format format : {Format::Points, Format::Dotween})
        CHECK(printJsonLine(first(format, "tracks")["points"].items.back()) == R"({"x": 8, "y": 3, "z": 3})");
}

} // namespace arcline::test
