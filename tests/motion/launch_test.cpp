// Launches as tracks: throws, links, bounces, obstacles and failures.
#include "base/text.hpp"
#include "document/model/launch_figures.hpp"
#include "motion/launch/launch.hpp"
#include "motion/tracks.hpp"

namespace arcline::test {

using doctest::Approx;
using Kind = motion::Status::Kind;

TEST_CASE("out-of-range: it opens, offers the speed that works, and both arcs work at that") {
    const std::string keys = R"("from": [0,0,0], "to": [40,0,0], "gravity": 10, "speed": )";
    const auto failed = launchWith(keys + "15");
    CHECK(failed.status.kind == Kind::Unsolvable);
    CHECK(mentions(failed.status.reason.english(),
                   "out of reach with speed 15 and gravity 10. The nearest speed that works is 20"));
    CHECK(failed.status.fix.value_or(motion::Fix{}).value == 20);
    CHECK(failed.pose(1).position == Vec3(0));
    for (const char* arc : {"20", R"(20, "arc": "high")"}) {
        const Flight flight = launchWith(keys + arc).flightPath()->flight;
        CHECK(flight.measure(Known::Angle) == Approx(45));
        CHECK(std::abs(flight.duration - 2.8284) < 1e-4);
    }
}

TEST_CASE("downhill: level and downward angles") {
    const auto level = launchWith(R"("from": [0,5,0], "to": [10,0,0], "gravity": 10, "angle": 0)");
    CHECK(level.clock().duration == Approx(1));
    CHECK(level.position(0.5) == Near{{5, 3.75, 0}});
    CHECK(level.markerTime("apex").value_or(-1) == Approx(0));
    CHECK(launchWith(R"("from": [0,6.25,0], "to": [5,0,0], "gravity": 10, "angle": -45)").clock().duration ==
          Approx(0.5));
}

TEST_CASE("thin-wall: a fast shell stops at a wall between two frames") {
    const std::string keys = R"("from": [0,1,0], "to": [200,1,0], "gravity": 10, "duration": 0.5)";
    const std::string walls =
        R"("obstacles": [{"name": "far", "shape": "sphere", "center": [150,1,0], "radius": 3},
        {"name": "wall", "shape": "box", "center": [103,1,0], "size": [0.02,10,10]},
        {"name": "gun", "shape": "sphere", "center": [0,1,0], "radius": 2}], )";
    const auto shell = launchWith(keys + R"(, "stopAt": "obstacles")", walls);
    CHECK(std::abs(shell.clock().duration - 0.2575) < 1e-4);
    CHECK(shell.position(9) == Near{{102.99, 1.3122, 0}});
    CHECK(shell.flightPath()->stoppedBy.has_value());
    CHECK(launchWith(keys + R"(, "stopAt": "obstacles", "radius": 1)", walls).position(9).x ==
          Approx(101.99));
    CHECK(launchWith(keys + R"(, "stopAt": "obstacles", "end": 3)", walls).clock().end() == Approx(3));
    CHECK(launchWith(keys, walls).position(9).x == 200);
}

TEST_CASE("a negative gravity still lands on the target, and its apex is the higher end") {
    const auto shot = launchWith(R"("from": [0,0,0], "to": [4,10,0], "upwardVelocity": 1, "duration": 2)");
    CHECK(shot.flightPath()->flight.gravity == Approx(-4));
    CHECK(shot.position(2 - 1e-9) == Near{{4, 10, 0}});
    CHECK(shot.markerTime("apex").value_or(0) == 2);
    CHECK(shot.flightPath()->flight.measure(Known::Apex) == 0);
}

TEST_CASE("fall gravity shortens only the way down") {
    const auto jump =
        launchWith(R"("from": [0,0,0], "to": [3,0,0], "gravity": 10, "apex": 5, "fallGravity": 4)");
    CHECK(jump.markerTime("apex").value_or(0) == Approx(1));
    CHECK(jump.clock().duration == Approx(1.5));
    CHECK(jump.position(1.25) == Near{{2.5, 3.75, 0}});
}

TEST_CASE("bounces go on at the level of the impact, each lower and shorter") {
    const auto ball = launchWith(R"("from": [0,2,0], "to": [8,2,0], "gravity": 10, "duration": 2,
                                    "bounces": {"count": 2, "restitution": 0.5, "friction": 0.25})");
    CHECK(ball.markerTime("bounce1").value_or(0) == Approx(2));
    CHECK(ball.markerTime("bounce2").value_or(0) == Approx(3));
    CHECK(ball.clock().duration == Approx(3.5));
    CHECK(ball.position(2) == Near{{8, 2, 0}});
    CHECK(ball.pose(2).velocity == Near{{3, 5, 0}});
    CHECK(ball.position(2.5) == Near{{9.5, 3.25, 0}});
    CHECK(ball.position(9) == Near{{12.125, 2, 0}});
    const auto dead =
        launchWith(R"("from": [0,5,0], "gravity": 10, "bounces": {"count": 100, "restitution": 0})");
    CHECK(dead.clock().duration == Approx(1));
    CHECK(dead.markerTime("bounce1").value_or(0) == Approx(1));
    CHECK_FALSE(dead.markerTime("bounce2"));
}

TEST_CASE("a throw faces its way even at rest, and one that never comes down offers a floor") {
    const auto drop = launchWith(R"("from": [0,5,0], "gravity": 10, "start": 1)");
    for (const double time : {0.0, 1.0, 1.5, 2.0, 3.0}) {
        CHECK(drop.pose(time).rotation * unitZ == Near{-unitY});
        CHECK(drop.pose(time).visible == (time >= 1 && time <= 2));
    }
    CHECK(drop.trajectory->length() == Approx(5));
    const std::string keys = R"("from": [0,0,0], "gravity": 10, "velocity": [1,10,0], "floor": )";
    const auto low = launchWith(keys + "8");
    CHECK(mentions(low.status.reason.english(), "gets no higher than 5"));
    CHECK(launchWith(keys + exactNumber(low.status.fix.value_or(motion::Fix{{}, 8}).value)).status.solved());
}

TEST_CASE("a launch with no solution stops only the tracks that depend on it") {
    const auto scene = sceneOf(R"(
        {"name": "bad", "type": "launch", "from": [0,0,0], "to": [40,0,0], "gravity": 10, "speed": 1},
        {"name": "after", "type": "path", "start": {"track": "bad", "marker": "end"}, "points": [[1,0,0], [2,0,0]]},
        {"name": "copy", "type": "instance", "of": "after"},
        {"name": "free", "type": "path", "points": [[0,0,0], [5,0,0]]})");
    CHECK(scene.find("after")->status.kind == Kind::Blocked);
    CHECK(mentions(scene.find("after")->status.reason.english(), R"("bad")"));
    CHECK(scene.find("copy")->status.kind == Kind::Blocked);
    CHECK(scene.find("free")->position(1) == Near{unitX});
    for (const auto& motion : scene.motions)
        CHECK(isFinite(motion->pose(1).position));
}

TEST_CASE("the fix for a volley reaches its farthest copy") {
    const std::string keys = R"("from": [0,0,0], "to": [10,0,0], "gravity": 10,
        "copies": {"count": 4, "offsets": [[0,0,0], [15,0,0], [30,0,0], [20,0,0]]}, "speed": )";
    const auto volley = launchWith(keys + "12");
    CHECK(mentions(volley.status.reason.english(), "for copy 1"));
    CHECK(volley.status.fix.value_or(motion::Fix{}).value == 20);
    CHECK(launchWith(keys + "20").status.solved());
}

TEST_CASE("a linked launch leaves its carrier when fired and meets its target at the impact") {
    int solvedCount = 0;
    for (unsigned seed = 0; seed < 350; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        doc::Document document;
        const auto movingPlace = [&](const char* name) {
            doc::Path path = randomShape(dice, false);
            path.speed = dice.between(1, 6);
            path.loop = Loop::PingPong;
            return doc::Place{dice.oneIn(3) ? dice.within(1) : Vec3(0),
                              document.add({.name = name, .body = path})};
        };
        doc::Launch launch{.from = movingPlace("carrier"), .to = movingPlace("target"), .gravity = 10};
        const Known figure = allFigures[seed % 7];
        if (figure == Known::Gravity)
            launch = {.from = launch.from, .gravity = 10, .velocity = dice.within(5), .floor = -40};
        else
            figureOf(launch, figure) = figure == Known::Duration ? dice.between(1, 4) : dice.between(15, 60);
        if (dice.oneIn(3)) launch.wind = onGround(dice.within(3));
        if (dice.oneIn(3)) launch.fallGravity = 2;
        if (dice.oneIn(5)) launch.bounces = doc::Bounces{};
        doc::Track track{.name = "shot", .body = launch};
        const double anchor = dice.between(1, 9);
        (dice.oneIn(2) ? track.start : track.end) = doc::Time{anchor};
        document.add(track);

        const motion::SolvedScene scene = motion::build(document);
        const motion::Motion& shot = *scene.find("shot");
        if (!shot.status.solved()) continue;
        ++solvedCount;
        const Flight& flight = shot.flightPath()->flight;
        const double fired = shot.clock().start;
        const double impact = fired + flight.duration;
        CHECK((track.end ? shot.clock().end() : fired) == Approx(anchor));
        CHECK(shot.position(fired) == Near{scene.locate(launch.from, fired)});
        CHECK(flight.measure(figure) == Approx(*figureOf(launch, figure)));
        if (launch.to) {
            CHECK(shot.position(impact - 1e-9) == Near{scene.locate(*launch.to, impact)});
        } else {
            CHECK(shot.position(impact - 1e-9).y == Approx(-40));
            CHECK(flight.launchVelocity ==
                  Near{launch.velocity + scene.find("carrier")->pose(fired).velocity});
        }
        const double time = dice.between(fired, shot.clock().end());
        checkVelocity(shot, time);
        CHECK(shot.pose(time).rotation * unitZ == Near{glm::normalize(shot.pose(time).velocity)});
    }
    CHECK(solvedCount > 290);
}

} // namespace arcline::test
