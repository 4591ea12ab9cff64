#include "base/text.hpp"
#include "document/io/reader.hpp"
#include "document/io/writer.hpp"
#include "export/export.hpp"
#include "support/support.hpp"

#include <arcline/arcline.hpp>

namespace arcline::test {
namespace {

constexpr std::string_view level = R"(
    {"name": "a", "type": "path", "duration": 4, "points": [[0,0,0],[20,0,5],[-9,0,30]]},
    {"name": "tag", "type": "feed", "snapDistance": 5, "timeout": 1.5,
     "fixes": [[0,0,0,0],[1,1,0,1],[1.5,20,0,0],[2,21,0,2],[5,22,0,2],[6,22,0,4],[6.5,0,0,0]]},
    {"name": "link", "type": "feed", "method": "buffered", "source": {"track": "a", "jitter": 0.4, "seed": 3}},
    {"name": "flat", "type": "camera", "targets": ["a", "tag"], "aspect": 0.5, "height": "follow"},
    {"name": "deep", "type": "camera", "targets": ["a"], "fov": 45, "height": 2})";

std::string exported(exchange::Format format, std::vector<std::string> tracks = {}) {
    const auto result =
        exchange::exportScene(sceneOf(level), {.format = format, .tracks = std::move(tracks)});
    REQUIRE(result);
    CHECK(result->warnings.empty());
    return result->bytes;
}

} // namespace

TEST_CASE("cameras, agents and feeds survive a save") {
    const std::string text =
        documentText(concat(level, R"(, {"name": "car", "type": "agent", "radius": 0, "behaviours": [
        {"type": "pursue", "target": {"track": "a"}, "mine": 1}, {"type": "follow", "track": "a", "enabled": false},
        {"type": "avoid", "layers": [8, "rocks", "08"]}]})"));
    const std::string saved = doc::write(doc::read(text)->document);
    const Json given = (*parseJson(text))["tracks"];
    const Json kept = (*parseJson(saved))["tracks"];
    for (std::size_t i = 1; i < given.items.size(); ++i) {
        for (const Json& member : given.items[i].items) {
            if (member.key != "behaviours")
                CHECK(printJsonLine(kept.items[i][member.key]) == printJsonLine(member));
        }
    }
    const std::vector<Json>& behaviours = kept.items.back()["behaviours"].items;
    CHECK(behaviours[0]["mine"].number == 1);
    CHECK(printJsonLine(behaviours[2]) == printJsonLine(given.items.back()["behaviours"].items[2]));
    const AgentSettings car = *parse(saved)->agent("car");
    CHECK(car.radius == 0);
    CHECK_FALSE(car.behaviours[1].enabled);
    CHECK(car.behaviours[2].layers == std::vector<std::string>{"8", "rocks", "08"});
}

TEST_CASE("what is wrong with a camera, an agent or a feed is named") {
    for (const auto& [keys, cause] : std::initializer_list<std::pair<const char*, const char*>>{
             {R"("camera", "targets": [])", "no targets"},
             {R"("camera", "targets": ["x"])", "cycle"},
             {R"("camera", "targets": ["a"], "height": "tall")", R"("follow" or a number)"},
             {R"("camera", "targets": ["a"], "copies": {"count": 2})", "cannot have \"copies\""},
             {R"("instance", "of": "flat")", "is a camera"},
             {R"("feed", "fixes": [])", "no fixes"},
             {R"("feed", "fixes": [[0,1,2]])", "fixes[0]"},
             {R"("feed", "fixes": [[0,1,2,3]], "source": {"track": "a"})", "both"},
             {R"("agent", "behaviours": [{"type": "seek"}])", R"(no "target")"},
             {R"("agent", "behaviours": [{"type": "follow"}])", R"(no "track")"},
             {R"("agent", "behaviours": [{"type": "follow", "track": "tag"}])", "not a path"},
             {R"("agent", "behaviours": [{"type": "avoid", "layers": [true]}])", "name or number"}}) {
        const Result<Scene> scene =
            parse(documentText(concat(level, R"(, {"name": "x", "type": )", keys, "}")));
        REQUIRE_MESSAGE(!scene, keys);
        CHECK_MESSAGE(scene.error().message.find(cause) != std::string::npos, scene.error().message);
    }
}

TEST_CASE("a clip keeps a camera's size, and a feed's jumps and absences") {
    const auto scene = sceneOf(level);
    const Result<Clip> clip = parseClip(exported(exchange::Format::Clip));
    REQUIRE(clip);
    for (const auto& motion : scene.motions) {
        for (int step = -100; step < 3200; ++step) {
            const double time = step / 400.0;
            INFO(motion->track->name, " at ", time);
            const Pose wanted = motion->pose(time);
            const Pose played = clip->find(motion->track->name)->pose(time);
            REQUIRE(played.position == Near{wanted.position});
            REQUIRE(played.rotation * unitZ == Near{wanted.rotation * unitZ, toRadians(0.5)});
            REQUIRE(std::abs(played.size - wanted.size) <= 1e-3);
            REQUIRE(played.visible == wanted.visible);
        }
    }
}

TEST_CASE("glTF and Godot scenes get real cameras") {
    const Json cameras = (*parseJson(exported(exchange::Format::Gltf)))["cameras"];
    REQUIRE(cameras.items.size() == 2);
    const Json& box = cameras.items[0]["orthographic"];
    CHECK(box["ymag"].number == 6.5);
    CHECK(box["xmag"].number == 3.25);
    CHECK(cameras.items[1]["perspective"]["yfov"].number == doctest::Approx(pi / 4));

    const std::string flat = exported(exchange::Format::Godot4, {"flat"});
    CHECK(flat.find("projection = 1\nsize = 13\n") != std::string::npos);
    const std::string deep = exported(exchange::Format::Godot4, {"deep"});
    CHECK(deep.find("type=\"Camera3D\"") != std::string::npos);
    CHECK(deep.find("fov = 45\n") != std::string::npos);
    CHECK(deep.find(":size") == std::string::npos);
}

} // namespace arcline::test
