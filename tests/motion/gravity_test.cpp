#include "base/text.hpp"
#include "document/io/writer.hpp"
#include "motion/build/open.hpp"
#include "motion/launch/launch.hpp"
#include "motion/tracks.hpp"

#include <arcline/arcline.hpp>

namespace arcline::test {
namespace {

constexpr std::string_view lobAndDrop = R"(
    {"name": "lob", "type": "launch", "from": [0, 0, 0], "to": [12, 0, 0], "apex": 10},
    {"name": "drop", "type": "launch", "from": [0, 10, 0]},
    {"name": "own", "type": "launch", "from": [0, 10, 0], "gravity": 5})";

std::string requiredBy(const doc::Document& document) {
    return printJsonLine((*parseJson(doc::write(document)))["requires"]);
}

} // namespace

TEST_CASE("a launch with one figure and a throw with none use the document's gravity, and follow it") {
    const motion::SolvedScene scene = sceneOf(lobAndDrop, R"("gravity": 20,)");
    CHECK(scene.find("lob")->clock().duration == doctest::Approx(2));
    CHECK(scene.find("drop")->clock().duration == doctest::Approx(1));
    CHECK(scene.find("own")->clock().duration == doctest::Approx(2));
    CHECK(sceneOf(lobAndDrop).find("lob")->flightPath()->flight.gravity == 9.81);
    CHECK(parse(documentText(lobAndDrop, R"("gravity": 20,)"))->gravity() == 20);

    doc::Document heavier = scene.document;
    heavier.statedGravity = 80;
    const motion::SolvedScene next = motion::build(heavier, &scene);
    CHECK(next.find("lob")->clock().duration == doctest::Approx(1));
    CHECK(next.find("drop")->clock().duration == doctest::Approx(0.5));
    CHECK(next.find("own") == scene.find("own"));
}

TEST_CASE("a save lists the features in use, and no others") {
    doc::Document document = sceneOf(lobAndDrop, R"("requires": ["straight-shot"], "gravity": 20,)").document;
    CHECK(requiredBy(document) == R"(["document-gravity"])");
    document.tracks.erase(document.tracks.begin(), document.tracks.begin() + 2);
    CHECK(requiredBy(document) == "");
    CHECK(requiredBy(sceneOf(R"({"name": "a", "type": "launch", "from": [0, 0], "to": [9, 0], "speed": 3})",
                             R"("gravity": 0,)")
                         .document) == R"(["document-gravity", "straight-shot"])");
}

TEST_CASE("a gravity that is the game's own value draws a warning and survives a save") {
    for (const std::string_view value : {"[0, -9.81, 0]", "\"moon\"", "-9.81", "null"}) {
        const auto opened =
            motion::openText(documentText(lobAndDrop, concat("\"gravity\": ", value, ",")), "a");
        REQUIRE(static_cast<bool>(opened));
        REQUIRE(opened->warnings.size() == 1);
        CHECK(mentions(opened->warnings[0].error.message.english(), "gravity: "));
        CHECK(opened->scene.document.gravity() == 9.81);
        CHECK(printJsonLine((*parseJson(doc::write(opened->scene.document)))["gravity"]) == value);
    }
}

TEST_CASE("gravity 0 with a speed is a straight shot, which leads a moving target") {
    const motion::Motion still =
        launchWith(R"("from": [0, 0, 0], "to": [30, 40, 0], "gravity": 0, "speed": 25)");
    CHECK(still.clock().duration == doctest::Approx(2));
    CHECK(still.position(0.5) == Near{{7.5, 10, 0}, 1e-9});

    const motion::SolvedScene scene = sceneOf(R"(
        {"name": "car", "type": "path", "speed": 3, "points": [[8, 0, 0], [8, 0, 90]]},
        {"name": "shot", "type": "launch", "from": [0, 0, 0], "to": {"track": "car"}, "gravity": 0, "speed": 5})");
    CHECK(scene.find("shot")->position(1) == Near{{4, 0, 3}, 1e-6});
    CHECK(scene.find("shot")->clock().duration == doctest::Approx(2));

    const Solution led = solve({.to = {8, 0, 0}, .targetVelocity = {0, 3, 0}, .gravity = 0, .speed = 5});
    CHECK(led.flight.launchVelocity == Near{{4, 3, 0}, 1e-6});
    CHECK(solve({.to = {8, 0, 0}, .targetVelocity = {6, 0, 0}, .gravity = 0, .speed = 5}).miss ==
          Miss::OutOfReach);
    CHECK(solve({.gravity = 0, .speed = 5}).miss == Miss::OutOfReach);
    CHECK(solve({.to = {8, 0, 0}, .gravity = -1, .speed = 5}).nearest.value().value == 0);
}

TEST_CASE("a launch that needs gravity is offered the document's") {
    for (const std::string_view keys : {R"("to": [400, 0], "apex": 90, )", ""})
        CHECK(launchWith(concat(keys, R"("from": [0, 50], "gravity": 0)"), R"("gravity": 980,)")
                  .status.fix.value()
                  .value == 980);
}

TEST_CASE("a stopped throw has the figures and the bounces of the flight that it made") {
    const auto sceneWithWallAt = [](double x) {
        return sceneOf(
            R"(
            {"name": "ball", "type": "launch", "from": [0, 0, 0], "velocity": [5, 10, 0], "gravity": 10,
             "bounces": {"count": 3}, "stopAt": "obstacles"},
            {"name": "back", "type": "instance", "of": "ball", "reverse": true, "start": 7},
            {"name": "dust", "type": "path", "points": [[0, 0]], "start": {"track": "ball", "marker": "bounce2"}},
            {"name": "echo", "type": "path", "points": [[0, 0]], "start": {"track": "back", "marker": "bounce2"}})",
            concat(R"("obstacles": [{"name": "wall", "shape": "box", "size": [2, 40, 2], "center": [)", x + 1,
                   ", 0, 0]}],"));
    };
    const motion::SolvedScene early = sceneWithWallAt(7.5);
    const Flight covered = early.find("ball")->flightPath()->covered();
    CHECK(covered.duration == doctest::Approx(1.5));
    CHECK(covered.to == Near{{7.5, 3.75, 0}});
    CHECK_FALSE(early.find("ball")->markerTime("bounce1"));
    CHECK(early.find("dust")->clock().start == doctest::Approx(1.5));
    CHECK(early.find("echo")->clock().start == doctest::Approx(7));

    const motion::SolvedScene late = sceneWithWallAt(12);
    CHECK(late.find("ball")->markerTime("bounce1").value() == doctest::Approx(2));
    CHECK_FALSE(late.find("ball")->markerTime("bounce2"));
    CHECK(late.find("dust")->clock().start == doctest::Approx(2.4));
    CHECK(late.find("ball")->flightPath()->span() == Near{{12, 1.2, 0}});
}

} // namespace arcline::test
