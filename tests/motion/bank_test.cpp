// Banked launches. Off a wall that loses nothing, the aim is the target's mirror image.
#include "base/text.hpp"
#include "motion/build/open.hpp"
#include "motion/launch/launch.hpp"
#include "support/support.hpp"

namespace arcline::test {
namespace {

using doctest::Approx;

constexpr std::string_view alley = R"("parameters": [{"name": "far", "value": 12}],
    "variants": [{"name": "hard", "set": {"far": 20}}],
    "obstacles": [{"name": "east", "shape": "box", "center": [6,0,0], "size": [2,40,90]},
                  {"name": "west", "shape": "box", "center": [-9,0,0], "size": [2,40,90]}],)";

std::string grenade(std::string_view keys, double heading = 0) {
    return concat(R"({"name": "grenade", "type": "launch", "from": [0,0,0], "gravity": 10, "duration": 2, )",
                  keys, R"(, "bounces": {"on": "obstacles", "count": 1, "restitution": 1, "bank": )", heading,
                  "}}");
}

} // namespace

TEST_CASE(
    "a banked launch is aimed at the mirror image, in each variant and off the wall that it heads for") {
    const motion::SolvedScene scene = sceneOf(grenade(R"("to": [1,0,"=far"])"), alley);
    CHECK(scene.motions[0]->flightPath()->flight.to == Near{{9, 0, 12}, 1e-4});
    CHECK(motion::retuned(scene, {"hard"})->motions[0]->flightPath()->flight.to == Near{{9, 0, 20}, 1e-4});
    CHECK(sceneOf(grenade(R"("to": [1,0,12])", -60), alley).motions[0]->flightPath()->flight.to ==
          Near{{-17, 0, 12}, 1e-4});
}

TEST_CASE("a banked launch meets a moving target, at its end time too, and each copy its own") {
    const std::string runner =
        R"({"name": "runner", "type": "path", "points": [[0,0,10], [-4,2,20]], "duration": 6}, )";
    for (const char* timing : {R"("start": 1)", R"("end": 4)"}) {
        const motion::SolvedScene scene = sceneOf(
            runner + grenade(concat(
                         timing, R"(, "to": {"track": "runner"}, "copies": {"count": 3, "interval": 0.5})")),
            alley);
        const motion::Motion& launch = *scene.find("grenade");
        REQUIRE(launch.flightPath());
        CHECK(launch.clock().duration == Approx(2));
        for (std::size_t copy = 0; copy < 3; ++copy)
            CHECK(launch.position(99, copy) ==
                  Near{scene.find("runner")->position(launch.timing().clockOf(copy).end()), 1e-4});
    }
}

TEST_CASE("the apex of a launch that meets a wall on its way up is that of its whole flight") {
    const motion::SolvedScene scene = sceneOf(grenade(R"("to": [-4,0,12])", 65), alley);
    const motion::FlightPath& path = *scene.motions[0]->flightPath();
    CHECK(path.contacts[0].time == Approx(2 * 5.0 / 14));
    CHECK(path.apex() == Approx(5));
    CHECK(scene.motions[0]->markerTime("apex").value() == Approx(1));
}

} // namespace arcline::test
