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
