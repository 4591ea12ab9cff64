// Emitters in clips and animations.
#include "clip/helpers.hpp"

namespace arcline::test {
namespace {

constexpr std::string_view hoveringBoss = R"(
    {"name": "boss", "type": "path", "duration": 4, "closed": true, "loop": "repeat", "points": [[0,0,0],[8,1,0],[3,0,5]],
     "markers": [{"name": "fire", "time": 1}]},
    {"name": "hook", "type": "path", "part": true, "duration": 2, "points": [[0,0,0],[0,1,9],[6,0,14]]},)";

motion::SolvedScene bossWith(std::string_view keys) {
    return sceneOf(concat(hoveringBoss,
                          R"({"name": "e", "type": "emitter", "from": {"track": "boss"}, "of": "hook", )",
                          keys, "}"));
}

} // namespace

TEST_CASE("a clip of 10,000 shots is under 500 kB, and holds the tolerance") {
    for (const std::string_view keys :
         {R"("bursts": 500, "count": 20, "turn": 7.3, "interval": 0.05)",
          R"("bursts": 10000, "interval": 0.01, "jitter": 30, "speedJitter": 0.4)"}) {
        const motion::SolvedScene scene = bossWith(keys);
        const std::string bytes = exported(scene).bytes;
        CHECK(bytes.size() < 500'000);
        const Result<Clip> clip = parseClip(bytes);
        REQUIRE(clip);
        const Track designed(*scene.find("e"));
        double worst = 0;
        for (std::size_t shot = 0; shot < 10'000; shot += 37) {
            const double time = designed.start(shot) + 0.9 * designed.duration(shot);
            worst = std::max(
                worst, glm::distance(clip->find("e")->position(time, shot), designed.position(time, shot)));
        }
        CHECK(worst <= 0.001);
    }
}

TEST_CASE("a pattern at a marker loops in a clip and in glTF") {
    const motion::SolvedScene scene = bossWith(R"("at": "fire", "count": 6)");
    const Clip clip = clipOf(scene);
    CHECK((clip.find("e")->loop() == Loop::Repeat && clip.find("e")->period() == 4));
    CHECK(clip.find("e")->position(4002, 3) == Near{scene.find("e")->position(2, 3)});
    const exchange::ExportRequest gltf{exchange::Format::Gltf};
    CHECK(exported(scene, gltf).warnings.empty());
    CHECK(exportedJson(scene, gltf)["animations"].items.at(0)["extras"]["loop"].flag);
}

TEST_CASE("an animation has nodes for the shots in flight, not for all that are fired") {
    const Json gltf = exportedJson(bossWith(R"("bursts": 40, "interval": 0.75, "count": 2)"),
                                   {.format = exchange::Format::Gltf, .tracks = {"e"}});
    CHECK(gltf["nodes"].items.size() == 6);
    std::size_t shots = 0;
    for (const Json& node : gltf["nodes"].items)
        shots += node["extras"]["shots"].items.size();
    CHECK(shots == 80);
}

} // namespace arcline::test
