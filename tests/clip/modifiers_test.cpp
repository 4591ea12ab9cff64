#include "clip/helpers.hpp"

#include <cmath>

namespace arcline::test {
namespace {

constexpr std::string_view shakenShell = R"({"name": "a", "type": "launch", "from": [0,0,0], "to": [8,0,0],
    "gravity": 10, "duration": 2, "visible": "always", "modifiers": [
    {"type": "wave", "amplitude": [0,0.4,0], "frequency": 5, "from": "end", "decay": 0.25},
    {"type": "wave", "on": "scale", "amplitude": [0.5,0,0], "frequency": 5, "from": "end", "decay": 0.25}]})";

} // namespace

TEST_CASE("a looping wobble adds no keys for being played longer") {
    const motion::SolvedScene scene =
        sceneOf(R"({"name": "a", "type": "path", "duration": 2.5, "loop": "repeat",
        "points": [[0,0,0]], "modifiers": [{"type": "wave", "amplitude": [0.2,0,0], "frequency": 1.3, "fade": 0.5},
                                           {"type": "noise", "amplitude": [0,0.1,0], "frequency": 3}]})");
    const std::size_t keys = exported(scene).keys;
    for (const double seconds : {10.0, 10'000.0})
        CHECK(exported(scene, {.range = {{0, seconds}}}).keys == keys);
    CHECK(exportedJson(scene)["version"].number == 1);
    CHECK(std::abs(clipOf(scene).find("a")->position(10'000.625).x + 0.2) < 1e-3);
}

TEST_CASE("a shake on impact runs on in a clip, whose track still ends on time") {
    const motion::SolvedScene scene = sceneOf(shakenShell);
    const Clip clip = clipOf(scene);
    const Track& shell = *clip.find("a");
    CHECK(shell.duration() == 2);
    CHECK(shell.position(2.25) == Near{{8, 0.2, 0}, 1e-3});
    CHECK(shell.pose(2.25).scale == Near{{1.25, 1, 1}, 1e-3});
    CHECK(shell.position(60) == Near{{8, 0, 0}, 1e-3});
    CHECK(clipOf(scene, {.range = {{0, 600}}}).find("a")->position(2.25) == Near{{8, 0.2, 0}, 1e-3});
    CHECK(clipOf(scene, {.axes = exchange::Engine::Unreal}).find("a")->pose(2.25).scale ==
          Near{{1, 1.25, 1}, 1e-3});
    CHECK(
        exportedJson(scene, {.format = exchange::Format::Dotween})["tracks"].items.at(0)["duration"].number >
        3);
}

TEST_CASE("a weave turns with what carries it, for ever") {
    const Clip clip = clipOf(sceneOf(R"(
        {"name": "wheel", "type": "path", "points": [[0,0,0]], "loop": "repeat", "duration": 1, "spin": [0,47,0]},
        {"name": "spot", "type": "path", "points": [[0,0,0]], "loop": "repeat", "duration": 1},
        {"name": "a", "type": "instance", "of": "spot", "parent": "wheel",
         "modifiers": [{"type": "wave", "amplitude": [1,0,0], "space": "own"}]})"));
    CHECK(clip.find("a")->position(5000.25) == Near{curves::fromEuler({0, 47 * 5000.25, 0}) * unitX, 1e-3});
}

TEST_CASE("an export says which modifiers it cannot hold") {
    const motion::SolvedScene scene = sceneOf(R"(
        {"name": "hero", "type": "path", "points": [[0,0,9],[9,0,9]], "duration": 7},
        {"name": "a", "type": "path", "points": [[0,0,0],[3,0,0]], "duration": 1, "facing": {"track": "hero"},
         "modifiers": [{"type": "wave", "amplitude": [1,0,0], "space": "own"}]},
        {"name": "shots", "type": "sequence", "loop": "repeat", "steps": [{"track": "a"}]})");
    CHECK(exported(scene).warnings.empty());
    CHECK(exported(scene, {.format = exchange::Format::Svg})
              .warnings.at(0)
              .english()
              .ends_with("without its modifiers."));
}

} // namespace arcline::test
