#include "clip/helpers.hpp"
#include "export/files/recognise.hpp"

namespace arcline::test {
namespace {

std::string lineWith(std::string_view keys) {
    return concat(R"({"name": "a", "type": "path", "duration": 4, "points": [[0,0,0],[8,0,0]], )", keys, "}");
}

constexpr std::string_view blinking = R"("channels": [{"name": "on", "keys": [
    {"time": 0, "value": 0, "ease": "hold"}, {"time": 1, "value": 3, "ease": "hold"},
    {"time": 1.0001, "value": 0}, {"time": 2, "value": 0}, {"time": 3, "value": 1000}]}])";

} // namespace

TEST_CASE("channels in a clip: holds and jumps are exact, both ways, and straight lines cost no more keys") {
    const motion::SolvedScene scene = sceneOf(lineWith(concat(R"("loop": "pingpong", )", blinking)));
    const Json json = exportedJson(scene);
    CHECK(json["version"].number == 1);
    CHECK(json["tracks"].items[0]["customChannels"].items[0]["times"].items.size() == 8);
    const Clip clip = clipOf(scene);
    for (const auto& [time, value] : std::initializer_list<std::pair<double, double>>{
             {0.999999, 0}, {1, 3}, {1.00005, 3}, {1.0001, 0}, {2.5, 500}, {7, 3}, {7.000001, 0}, {801, 3}})
        CHECK_MESSAGE(clip.find("a")->value("on", time)->x == value, time);
}

TEST_CASE("channels in a clip: a small one gets a tolerance to match") {
    const motion::SolvedScene scene = sceneOf(lineWith(R"("channels": [{"name": "v", "keys": [
        {"time": 0, "value": 0, "ease": "outElastic"}, {"time": 4, "value": 0.001}]}])"));
    const Clip clip = clipOf(scene);
    for (double time = 0; time < 4; time += 0.01)
        REQUIRE(std::abs(clip.find("a")->value("v", time)->x - scene.motions[0]->channel("v", time)->x) <
                1.5e-6);
}

TEST_CASE("channels in a clip: one named as a player's own does not reach the pose") {
    const Clip clip =
        clipOf(sceneOf(lineWith(R"("channels": [{"name": "fov", "keys": [{"time": 0, "value": [7, 8]}]}])")));
    CHECK(clip.find("a")->pose(1).fov == 0);
    CHECK(clip.find("a")->value("fov", 1) == glm::dvec4(7, 8, 0, 0));
}

TEST_CASE("channels in a clip: only a rotation after a step needs version 3") {
    const std::string turning =
        R"("channels": [{"name": "rotation", "keys": [{"time": 0, "value": 0}, {"time": 4, "value": 50}]}])";
    CHECK(exportedJson(sceneOf(lineWith(concat(R"("loop": "repeat", "lens": {}, )", turning))))["version"]
              .number == 1);
    CHECK(exportedJson(
              sceneOf(lineWith(concat(R"("loop": "repeat", "spin": [47.1,0,0], )", turning))))["version"]
              .number == 3);
}

TEST_CASE("channels in a clip: a turret that stands still turns what rides on it") {
    const Clip clip = clipOf(sceneOf(R"(
        {"name": "turret", "type": "path", "duration": 9, "facing": "fixed", "points": [[0,0,0]],
         "channels": [{"name": "rotation", "keys": [{"time": 0, "value": 0}, {"time": 9, "value": 90}]}]},
        {"name": "tip", "type": "path", "duration": 1, "points": [[0,0,2]]},
        {"name": "rider", "type": "instance", "of": "tip", "parent": "turret"})"));
    CHECK(clip.find("rider")->position(9) == Near{{2, 0, 0}});
}

TEST_CASE("channels in a clip: a lens looks along the engine's camera axis") {
    const Clip clip =
        clipOf(sceneOf(lineWith(R"("lens": {"fov": 40, "aspect": 2})"), R"("handedness": "right",)"),
               {.axes = exchange::Engine::Three});
    const Pose pose = clip.find("a")->pose(1);
    CHECK(pose.rotation * -unitZ == Near{unitX});
    CHECK((pose.fov == 40 && pose.aspect == 2 && pose.size == 0));
}

TEST_CASE("channels in a CSV file: they are columns, and one more column makes it someone else's") {
    const motion::SolvedScene scene = sceneOf(concat(
        lineWith(
            R"("samples": 2, "channels": [{"name": "x\",\ny", "keys": [{"time": 0, "value": [0, 1]}, {"time": 4, "value": [4, 1]}]}])"),
        R"(, {"name": "b", "type": "path", "samples": 1, "points": [[0,0,0]]})"));
    const std::string csv = exported(scene, {exchange::Format::Csv}).bytes;
    const std::string heading =
        concat(exchange::csvHeader, ",\"channel:x\"\",\ny:0\",\"channel:x\"\",\ny:1\"");
    CHECK(csv.starts_with(heading + "\n"));
    CHECK(csv.find(",2,1\n") != std::string::npos);
    CHECK(csv.ends_with(",,\n"));

    const TemporaryFolder folder;
    const auto effectOver = [&](const std::string& text) {
        writeFile(folder / "a.csv", text);
        return exchange::effectOfWriting(folder / "a.csv", "other", exchange::Output::Export);
    };
    CHECK(effectOver(csv) == exchange::Effect::Harmless);
    CHECK(effectOver(heading + ",notes\n") == exchange::Effect::Destroys);
}

} // namespace arcline::test
