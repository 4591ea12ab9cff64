// A clip plays what the editor plays at any time, with no range.
#include "clip/helpers.hpp"
#include "support/chain.hpp"
#include "support/random_document.hpp"

#include <algorithm>
#include <cstdlib>

namespace arcline::test {
namespace {

constexpr std::string_view liftAndRider = R"(
    {"name": "lift", "type": "path", "duration": 3, "facing": "fixed", "points": [[0,0,0],[0,10,0]]},
    {"name": "walk", "type": "path", "duration": 4, "loop": "pingpong", "points": [[0,0,0],[2,0,0]]},
    {"name": "rider", "type": "instance", "of": "walk", "parent": "lift"})";

std::string eventsOf(const Track& track, double from, double to) {
    std::vector<std::string> events;
    for (std::size_t copy = 0; copy < track.copyCount(); ++copy) {
        for (const Crossing& crossing : track.crossings(from, to, From::Included, copy))
            events.push_back(concat(crossing.marker->name, "#", copy, "@", roundedNumber(crossing.time, 6)));
    }
    std::ranges::sort(events);
    return oneOf(events).english();
}

double channelsApart(const Track& want, const Track& got, double time, std::size_t copy) {
    double apart = want.channels().size() == got.channels().size() ? 0 : infinity;
    for (const TrackChannel& channel : want.channels())
        apart =
            std::max(apart, glm::distance(want.value(channel, time, copy), got.value(channel, time, copy)));
    return apart;
}

void checkForEver(const motion::SolvedScene& scene, std::uint64_t seed = 0) {
    const Clip clip = clipOf(scene);
    const std::vector<double> times = randomTimes(seed, 200);
    for (const auto& motion : scene.motions) {
        const Track& played = *clip.find(motion->track->name);
        REQUIRE(played.copyCount() == motion->timing().copies);
        const auto differs = [&](double time) {
            for (std::size_t copy = 0; copy < played.copyCount(); ++copy) {
                const Pose want = motion->pose(time, copy);
                const Pose got = played.pose(time, copy);
                const double apart = std::max(
                    {glm::distance(want.position, got.position), glm::distance(want.scale, got.scale),
                     glm::distance(want.position, played.position(time, copy)),
                     std::abs(want.size - got.size), std::abs(want.fov - got.fov),
                     std::abs(want.aspect - got.aspect), channelsApart(Track(*motion), played, time, copy)});
                const double turned = degreesBetween(want.rotation, got.rotation);
                if (apart <= 0.001 && turned <= 0.5 && want.visible == got.visible && want.gait == got.gait)
                    continue;
                FAIL_CHECK(played.name(), " copy ", copy, " at ", exactNumber(time), " is ", apart,
                           " apart and turned by ", turned);
                return true;
            }
            return false;
        };
        CHECK(std::ranges::none_of(times, differs));
        for (const double from : {-10.1234, 4321.1234, 8990.1234})
            CHECK(eventsOf(played, from, from + 40) == eventsOf(Track(*motion), from, from + 40));
    }
}

double versionOf(const motion::SolvedScene& scene, const exchange::ExportRequest& request = {}) {
    return exportedJson(scene, request)["version"].number;
}

} // namespace

TEST_CASE("random documents play alike for 10,000 seconds") {
    const auto setting = [](const char* name, std::uint64_t otherwise) -> std::uint64_t {
        const char* text = std::getenv(name);
        return text ? std::strtoull(text, nullptr, 10) : otherwise;
    };
    const std::uint64_t first = setting("ARCLINE_FIRST_SEED", 0);
    for (std::uint64_t seed = first; seed < first + setting("ARCLINE_SEEDS", 120); ++seed) {
        const RandomDocument document = randomDocument(seed);
        INFO("seed ", seed, ": ", document.text);
        checkForEver(document.scene, seed);
    }
}

TEST_CASE("a corner between the fitter's samples holds the tolerance") {
    // A camera's size, which bends at every step, and a carrier's turn inside a short span.
    for (const std::uint64_t seed : {3747, 5018})
        checkForEver(randomDocument(seed).scene, seed);
}

TEST_CASE("a sequence loops after its entrance, and looks and rides in every lap") {
    const auto sceneWith = [](std::string_view keys) {
        return sceneOf(concat(R"(
            {"name": "hero", "type": "path", "duration": 3.17, "loop": "pingpong", "points": [[0,0,9],[6,1,9]]},
            {"name": "enter", "type": "path", "duration": 2, "points": [[-9,0,0],[0,0,0]]},
            {"name": "glare", "type": "path", "duration": 1, "facing": {"track": "hero"}, "points": [[5,5,5],[6,5,5]]},
            {"name": "cling", "type": "instance", "of": "enter", "parent": "hero"},
            {"name": "boss", "type": "sequence", "loop": "repeat", )",
                              keys, "}"));
    };
    const motion::SolvedScene plain =
        sceneWith(R"("steps": [{"track": "enter"}, {"track": "enter", "reverse": true, "blend": 1}])");
    CHECK(versionOf(plain, {.tracks = {"boss"}}) == 1);
    checkForEver(plain);
    for (
        const char* keys :
        {R"("loopFrom": "again", "steps": [{"track": "enter"}, {"track": "enter", "name": "again"}])",
         R"("markers": [{"name": "late", "time": 3}], "steps": [{"track": "enter", "blend": 0.5}])",
         R"("loopFrom": "glare", "steps": [{"track": "enter"}, {"track": "glare", "blend": 0.5}, {"track": "cling", "blend": 1}, {"wait": 1}])"}) {
        const motion::SolvedScene scene = sceneWith(keys);
        CHECK(versionOf(scene, {.tracks = {"boss"}}) == 3);
        checkForEver(scene);
    }
}

TEST_CASE("a step weaves across its look or its ride in every lap") {
    const std::string tracks = R"(
        {"name": "hero", "type": "path", "duration": 3.17, "loop": "pingpong", "points": [[0,0,9],[6,1,-9]]},
        {"name": "enter", "type": "path", "duration": 2, "points": [[-9,0,0],[0,0,0]]},
        {"name": "glare", "type": "path", "loop": "pingpong", "duration": 1, "facing": {"track": "hero"},
         "points": [[5,5,5],[6,5,5]], "modifiers": [{"type": "wave", "amplitude": [1,0,0], "space": "own"}]},
        {"name": "cling", "type": "instance", "of": "enter", "parent": "hero", "timeScale": 2,
         "modifiers": [{"type": "wave", "amplitude": [1,0,0], "space": "own", "steers": true}]},
        {"name": "back", "type": "instance", "of": "glare", "reverse": true, "mirror": "x"},
        {"name": "boss", "type": "sequence", "loop": "repeat", "copies": {"count": 2, "interval": 0.3},
         "steps": [{"track": "enter", "blend": 0.5}, {"track": "glare", "join": "turn", "repeat": 2},
                   {"wait": 0.5}, {"track": "cling", "blend": 0.5}, {"track": "back"}]},
        {"name": "echo", "type": "instance", "of": "boss", "timeScale": 0.73},
        {"name": "fight", "type": "sequence", "loop": "pingpong",
         "steps": [{"track": "enter"}, {"track": "boss", "join": "turn"}]})";
    checkForEver(sceneOf(tracks));
}

TEST_CASE("a sequence that takes no time is its last step") {
    const motion::SolvedScene scene = sceneOf(R"(
        {"name": "here", "type": "anchor"}, {"name": "there", "type": "anchor", "position": [4,5,6]},
        {"name": "cut", "type": "sequence", "steps": [{"track": "here"}, {"track": "there", "join": false}]},
        {"name": "belt", "type": "path", "loop": "repeat", "duration": 3, "points": [[0,0,0],[9,0,0]]},
        {"name": "box", "type": "instance", "of": "there", "parent": "belt"},
        {"name": "held", "type": "sequence", "steps": [{"track": "box"}]})");
    for (const double time : {-1, 0, 1})
        CHECK(clipOf(scene).find("cut")->position(time) == Near{{4, 5, 6}});
    checkForEver(scene);
}

TEST_CASE("a step spins whether or not it is on what it looks at") {
    checkForEver(sceneOf(R"(
        {"name": "a", "type": "path", "duration": 1, "facing": {"track": "a"}, "spin": [30,0,200], "points": [[0,0,0],[4,0,0]]},
        {"name": "late", "type": "sequence", "start": 9000, "steps": [{"track": "a", "reverse": true}]})"));
}

TEST_CASE("no instant differs from those on both its sides") {
    const motion::SolvedScene scene = sceneOf(R"(
        {"name": "hit", "type": "path", "duration": 1, "points": [[0,0,0]],
         "modifiers": [{"type": "wave", "amplitude": [1,0,0], "phase": 90, "from": "end"}]},
        {"name": "hits", "type": "sequence", "loop": "pingpong", "steps": [{"track": "hit", "reverse": true}]},
        {"name": "swing", "type": "path", "duration": 1, "loop": "pingpong", "points": [[0,0,0]],
         "modifiers": [{"type": "wave", "amplitude": [0,1,0], "phase": 90, "steers": true}]},
        {"name": "flee", "type": "agent", "duration": 1, "position": [4,0,0], "behaviours": [{"type": "seek", "target": [0,0,0]}]},
        {"name": "twice", "type": "sequence", "steps": [{"track": "flee"}, {"track": "flee"}]})",
                                              R"("plane": "xy",)");
    CHECK(scene.motions[1]->position(2) == Near{{0, 0, 0}});
    for (const motion::Motion* motion : {scene.motions[2].get(), scene.motions[4].get()}) {
        const auto turnedBy = [&](double time) {
            return degreesBetween(motion->pose(1).rotation, motion->pose(time).rotation);
        };
        CHECK(std::min(turnedBy(0.999), turnedBy(1.001)) < 0.5);
    }
}

TEST_CASE("fragments of shots that are aimed at an agent need few keys") {
    const motion::SolvedScene scene = sceneOf(R"(
        {"name": "prey", "type": "agent", "behaviours": [{"type": "seek", "target": [-1,-1,-5]}]},
        {"name": "gunner", "type": "path", "points": [[0,0,0]], "markers": [{"name": "fire", "time": 0.6}], "loop": "repeat"},
        {"name": "shots", "type": "emitter", "at": "fire", "aim": {"track": "prey"}, "from": {"track": "gunner"}},
        {"name": "bits", "type": "emitter", "at": "end", "aim": [7,9,12], "from": {"track": "shots"}})");
    CHECK(exported(scene).keys < 10'000);
    checkForEver(scene);
}

TEST_CASE("a wait rests where a wobble ended, there and back") {
    const motion::SolvedScene scene = sceneOf(R"(
        {"name": "a", "type": "path", "duration": 1.25, "points": [[0,0,0]],
         "modifiers": [{"type": "wave", "amplitude": [1,0,0], "to": "end"}]},
        {"name": "s", "type": "sequence", "loop": "pingpong", "steps": [{"track": "a"}, {"wait": 1}, {"track": "a"}]})");
    for (const double time : {2, 5})
        CHECK(scene.motions[1]->position(time) == Near{{1, 0, 0}});
    checkForEver(scene);
}

TEST_CASE("a wobble steers a sequence whose step rides") {
    checkForEver(sceneOf(R"(
        {"name": "belt", "type": "path", "loop": "repeat", "duration": 3.17, "points": [[0,0,0],[9,0,0],[9,0,9]]},
        {"name": "walk", "type": "path", "duration": 1, "points": [[0,0,0],[1,0,0]]},
        {"name": "box", "type": "instance", "of": "walk", "parent": "belt"},
        {"name": "s", "type": "sequence", "loop": "repeat", "steps": [{"track": "box"}],
         "modifiers": [{"type": "wave", "amplitude": [0.1,0.3,0], "steers": true}]})"));
}

TEST_CASE("a fading shot that is stopped does not reach its later markers") {
    const motion::SolvedScene scene =
        sceneOf(R"(
        {"name": "e", "type": "emitter", "from": [0,0,0], "speed": 10, "stopAt": "obstacles", "markers": [{"name": "pop", "time": 1}],
         "channels": [{"name": "opacity", "keys": [{"time": 0, "value": 1}, {"marker": "end", "value": 0}]}]})",
                R"("obstacles": [{"name": "rock", "shape": "sphere", "center": [0,0,3], "radius": 1}],)");
    CHECK(eventsOf(*clipOf(scene).find("e"), 0, 9).find("pop") == std::string::npos);
    checkForEver(scene);
}

TEST_CASE("a loop on a lift stays up") {
    const motion::SolvedScene scene = sceneOf(liftAndRider);
    CHECK(exported(scene).warnings.empty());
    const Clip clip = clipOf(scene);
    const Track& rider = *clip.find("rider");
    CHECK(rider.position(1.5) == Near{{0.75, 5, 0}});
    CHECK(rider.pose(1.5).velocity == Near{{0.5, 10.0 / 3, 0}});
    CHECK(rider.position(25) == Near{{0.5, 10, 0}});
    CHECK(rider.position(9998) == Near{{1, 10, 0}});
    CHECK(rider.duration() == 4);
}

TEST_CASE("a coin bobs and spins for ever") {
    const Clip clip =
        clipOf(sceneOf(R"({"name": "coin", "type": "path", "points": [[0,0,0],[0,1,0]], "duration": 1.3,
        "loop": "pingpong", "facing": "fixed", "spin": [0,100,0]})"));
    const Pose pose = clip.find("coin")->pose(2600.65);
    CHECK(pose.position == Near{{0, 0.5, 0}});
    CHECK(degreesBetween(pose.rotation, curves::fromEuler({0, 260'065, 0})) < 1e-3);
}

TEST_CASE("a marker before a track's start fires, baked or not") {
    const motion::SolvedScene scene =
        sceneOf(R"({"name": "a", "type": "path", "start": 3, "loop": "repeat", "spin": [0,47,0],
        "points": [[0,0,0],[1,0,0]], "markers": [{"name": "warn", "time": -0.5}]})");
    CHECK(eventsOf(*clipOf(scene).find("a"), 0, 30) == "warn#0@2.5");
    CHECK(eventsOf(*clipOf(scene, {.range = {{0, 30}}}).find("a"), 0, 30) == "warn#0@2.5");
}

TEST_CASE("only a clip that needs steps is version 2") {
    const motion::SolvedScene scene = sceneOf(liftAndRider);
    CHECK(versionOf(scene) == 2);
    CHECK(versionOf(scene, {.tracks = {"lift", "walk"}}) == 1);
    CHECK(versionOf(scene, {.range = {{0, 30}}}) == 1);
    for (const char* keys :
         {R"("loop": "repeat", "spin": [0,90,0])", R"("loop": "pingpong", "facing": [5,5,5])",
          R"("spin": [0,47,0])", R"("loop": "repeat", "facing": {"track": "post"})"}) {
        const motion::SolvedScene plain =
            sceneOf(concat(R"({"name": "post", "type": "path", "points": [[0,0,9]]},
            {"name": "a", "type": "path", "duration": 3, "points": [[0,0,0],[4,0,0]], )",
                           keys, "}"));
        CHECK_MESSAGE(versionOf(plain) == 1, keys);
        checkForEver(plain);
    }
}

TEST_CASE("a look holds while it eases onto its target, and right above it") {
    checkForEver(sceneOf(R"(
        {"name": "hero", "type": "path", "start": 1, "duration": 1, "points": [[0,0,0],[3,0,1]]},
        {"name": "coin", "type": "path", "duration": 12, "ease": "inOutQuart", "facing": {"track": "hero"},
         "points": [[-9,2,0],{"position": [0,4,4], "roll": 40},[3,0,1]]},
        {"name": "lamp", "type": "path", "start": 2.5, "points": [[0,5,0],[3,5,1]], "facing": {"track": "hero"}})"));
}

TEST_CASE("a late, reversed rider rests exactly on its carrier's seam") {
    checkForEver(sceneOf(R"(
        {"name": "belt", "type": "path", "duration": 4.111, "loop": "repeat", "points": [[0,0,0],[9,0,0]]},
        {"name": "rider", "type": "instance", "of": "belt", "parent": "belt"},
        {"name": "late", "type": "instance", "of": "rider", "reverse": true, "start": 9000, "parent": "belt"})"));
}

TEST_CASE("a weighted copy faces along a cubic at a zero handle") {
    const motion::SolvedScene scene =
        sceneOf(R"({"name": "a", "type": "path", "curve": "cubic", "duration": 4,
        "pace": "segment", "copies": {"count": 2}, "points": [{"position": [6,7.368,1.525], "spread": 0, "out": [1,-2,0.16]},
        [-0.002,5.454,9.008]]})");
    CHECK(degreesBetween(scene.motions[0]->pose(4, 1).rotation, scene.motions[0]->pose(4).rotation) < 1e-6);
    checkForEver(scene);
}

TEST_CASE("a long chain of parents holds the tolerance, with a part for each link") {
    const motion::SolvedScene scene = sceneOf(chainOfParents(12));
    CHECK(exportedJson(scene)["parts"].items.size() == 12);
    CHECK(*exported(scene).positionError <= 0.001);
    checkForEver(scene);
}

TEST_CASE("a clip says what its numbers mean") {
    const motion::SolvedScene scene =
        sceneOf(liftAndRider, R"("plane": "xy", "editor": {"screen": [640, 360]},)");
    const Clip clip = clipOf(scene, {.axes = exchange::Engine::Screen, .scale = 0.5});
    CHECK(clip.axes() == SpriteAxes::Screen);
    CHECK(clip.plane() == SpritePlane::XY);
    CHECK(clip.frame() == Vec2(320, 180));
    CHECK(clip.find("rider")->position(25) == Near{{0.25, -5, 0}, 0.05});
    const Clip plain = clipOf(sceneOf(liftAndRider));
    CHECK((plain.axes() == SpriteAxes::Document && !plain.plane() && !plain.frame()));
}

} // namespace arcline::test
