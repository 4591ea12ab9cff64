// Where a path's object is, and when.
#include "base/text.hpp"
#include "document/fields/choices.hpp"
#include "motion/path/path.hpp"
#include "motion/tracks.hpp"

namespace arcline::test {

using doctest::Approx;

TEST_CASE("repeated-point: it is a corner, and two alone stand still") {
    const auto corner = pathWith(R"("speed": 1, "points": [[0,0,0], [4,0,0], [4,0,0], [4,0,3]])");
    CHECK(corner.trajectory->length() == Approx(7));
    CHECK(corner.position(2) == Near{{2, 0, 0}});
    CHECK(corner.position(4) == Near{{4, 0, 0}});
    CHECK(corner.position(5.5) == Near{{4, 0, 1.5}});
    CHECK(corner.pose(4).velocity == Near{unitZ});
    const auto still = pathWith(R"("points": [[1,2,3], [1,2,3]])");
    for (const double time : {-1.0, 0.0, 2.0, 5.0, 9.0}) {
        CHECK(still.position(time) == Vec3(1, 2, 3));
        CHECK(still.pose(time).velocity == Vec3(0));
        CHECK(degreesFrom(still.pose(time).rotation, {0, 0, 0, 1}) < 1e-9);
    }
}

TEST_CASE("two-points: both ends are mirrored, so it is straight and steady") {
    const auto path =
        pathWith(R"("curve": "uniform", "pace": "segment", "duration": 4, "points": [[2,0,0], [10,0,4]])");
    CHECK(path.position(1) == Near{{4, 0, 1}});
}

TEST_CASE("short-beside-long: the speed holds in the small bend") {
    const auto path = pathWith(R"("speed": 1, "points": [[0,0,0], [1,0,0], [1,0,1], [900,0,1]])");
    CHECK(std::abs(path.trajectory->length() - 901.3574) < 1e-3);
    CHECK(path.position(1.5) == Near{{0.9373, 0, 0.4547}});
    CHECK(path.position(450) == Near{{448.6526, 0, 3.8502}});
    for (int step = 0; step < 3000; ++step)
        CHECK(glm::distance(path.position(step * 1e-3), path.position((step + 1) * 1e-3)) * 1e3 ==
              Approx(1).epsilon(1e-3));
}

TEST_CASE("exact-end: a short pass ends on its last point and stays") {
    const auto path = pathWith(R"("duration": 0.07, "points": [[0,0,0], [30,0,40]])");
    CHECK(path.position(4.0 / 60).z < 39);
    for (const double time : {0.07, 5.0 / 60, 1e9, infinity})
        CHECK(path.position(time) == Vec3(30, 0, 40));
}

TEST_CASE("velocity is read after an instant, before the end of a pass, and is zero at rest") {
    const std::string keys =
        R"("curve": "linear", "start": 0.1, "speed": 10, "points": [[0,0,0], [1,0,0], [1,0,1]], "loop": )";
    const auto once = pathWith(keys + R"("once")");
    CHECK(once.pose(0).velocity == Vec3(0));
    CHECK(once.pose(0.1).velocity == Near{{10, 0, 0}});
    CHECK(once.pose(0.2).velocity == Near{{0, 0, 10}});
    CHECK(once.pose(0.3).velocity == Near{{0, 0, 10}});
    CHECK(once.pose(0.31).velocity == Vec3(0));
    const auto repeat = pathWith(keys + R"("repeat")");
    const auto pingpong = pathWith(keys + R"("pingpong")");
    for (int pass = 1; pass < 500; ++pass) {
        const double time = 0.1 + 0.2 * pass;
        CHECK(repeat.position(time) == Vec3(1, 0, 1));
        CHECK(repeat.position(time + 1e-6) == Near{Vec3(0)});
        CHECK(pingpong.pose(time).velocity == Near{pass % 2 == 1 ? Vec3(0, 0, 10) : Vec3(-10, 0, 0)});
    }
}

TEST_CASE("durations follow from speed, waits and a last arrival") {
    const auto durationOf = [](std::string_view keys) { return pathWith(keys).clock().duration; };
    CHECK(durationOf(R"("points": [[0,0,0]])") == 5);
    CHECK(durationOf(R"("speed": 2, "points": [{"position": [1,0,0], "wait": 3}, [1,0,0]])") == 3);
    CHECK(durationOf(R"("points": [[0,0,0], {"position": [1,0,0], "arrive": 7}])") == 7);
    CHECK(durationOf(R"("points": [[0,0,0], {"position": [1,0,0], "arrive": 7, "wait": 1}])") == 8);
    const auto instant = pathWith(R"("speed": 2, "loop": "repeat", "points": [[1,0,0]])");
    CHECK(instant.clock().duration == 0);
    CHECK(instant.position(3) == unitX);
    const auto lap = pathWith(R"("curve": "linear", "closed": true, "loop": "repeat", "speed": 1,
                                 "points": [{"position": [0,0,0], "wait": 1}, [2,0,0]])");
    CHECK(lap.clock().duration == 5);
    CHECK(lap.position(4.5) == Near{{0.5, 0, 0}});
    CHECK(lap.position(5.9) == Vec3(0));
    CHECK(lap.position(6.5) == Near{{0.5, 0, 0}});
}

TEST_CASE("each named ease has its formula") {
    const std::vector<std::pair<std::string, double (*)(double)>> families{
        {"Quad", [](double x) { return x * x; }},
        {"Cubic", [](double x) { return x * x * x; }},
        {"Quart", [](double x) { return x * x * x * x; }},
        {"Sine", [](double x) { return 1 - std::cos(x * pi / 2); }},
        {"Expo", [](double x) { return (std::pow(2, 10 * x) - 1) / 1023; }}};
    const auto eased = [](const std::string& name, double time) {
        return pathWith(concat(R"("duration": 1, "points": [[0,0], [1,0]], "ease": )", inQuotes(name)))
            .position(time)
            .x;
    };
    for (const auto& [name, in] : families) {
        INFO(name);
        CHECK(eased("in" + name, 0.3) == Approx(in(0.3)));
        CHECK(eased("out" + name, 0.3) == Approx(1 - in(0.7)));
        CHECK(eased("inOut" + name, 0.3) == Approx(in(0.6) / 2));
        CHECK(eased("inOut" + name, 0.8) == Approx(1 - in(0.4) / 2));
    }
}

TEST_CASE("an ease that overshoots is held at its leg's ends, still and facing forwards") {
    const auto path =
        pathWith(R"("duration": 1, "ease": [0.7, -0.6, 0.3, 1.6], "points": [[0,0,0], [0,0,8]])");
    for (const double time : {-1.0, 0.0, 0.1, 0.9, 1.0, 2.0}) {
        CAPTURE(time);
        CHECK(path.position(time) == Vec3(0, 0, time < 0.5 ? 0 : 8));
        CHECK(path.pose(time).velocity == Vec3(0));
        CHECK(degreesFrom(path.pose(time).rotation, {0, 0, 0, 1}) < 0.5);
    }
}

TEST_CASE("contradictory timing names the points") {
    const auto refusal = [](std::string_view keys) {
        return checkAllowance(concat(R"({"name": "a", "type": "path", )", keys, "}"));
    };
    CHECK(mentions(
        refusal(R"("points": [[0,0], {"x": 1, "y": 0, "arrive": 3}, {"x": 2, "y": 0, "arrive": 2}])"),
        R"(track "a": point 2 is to be reached at 2 s, but point 1 is reached at 3 s)"));
    CHECK(mentions(
        refusal(R"("duration": 3, "points": [{"x": 0, "y": 0, "wait": 1}, {"x": 1, "y": 0, "wait": 2}])"),
        "point 0 waits 1 s and point 1 waits 2 s, which leaves no time to move. Make the duration longer "
        "than 3 s"));
    CHECK(mentions(refusal(R"("duration": 3, "points": [[0,0], {"x": 1, "y": 0, "arrive": 4}])"),
                   "point 1 is reached at 4 s"));
    CHECK(mentions(refusal(R"("points": [[0,0], {"x": 1, "y": 0, "arrive": 0}])"),
                   "point 1 is to be reached at 0 s"));
    CHECK(mentions(refusal(R"("duration": 1e-310, "points": [[0,0], [1,0]])"), "no time to move"));
}

TEST_CASE("paths pass through their points at their arrival times, and stay for their waits") {
    for (unsigned seed = 0; seed < 400; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        doc::Path path = randomShape(dice, seed % 2 == 0);
        addRandomTiming(path, dice);
        const double start = dice.between(-5, 5);
        const auto motion = solved({.name = "it", .body = path, .start = doc::Time{start}});
        for (std::size_t i = 0; i < path.points.size(); ++i) {
            const doc::Point& point = path.points[i];
            const double reached = start + motion.course()->timeAt(static_cast<double>(i));
            CHECK(motion.position(reached) == Near{point.position});
            if (!point.arrive) continue;
            CHECK(motion.position(start + *point.arrive) == Near{point.position, 1e-9});
            CHECK(motion.position(start + *point.arrive + point.wait) == Near{point.position, 1e-9});
        }
    }
}

TEST_CASE("speed is constant under the pace distance") {
    for (unsigned seed = 0; seed < 100; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        doc::Path path = randomShape(dice, seed % 2 == 0);
        path.speed = 3;
        const auto motion = solved({.name = "it", .body = path});
        for (int i = 0; i < 50 && motion.clock().duration > 0; ++i) {
            const double time = dice.between(0, motion.clock().duration);
            CAPTURE(time);
            CHECK(glm::length(motion.pose(time).velocity) == Approx(3).epsilon(1e-9));
            CHECK(glm::distance(motion.position(time), motion.position(time + 1e-6)) * 1e6 ==
                  Approx(3).epsilon(2e-3));
        }
    }
}

TEST_CASE("velocity is the derivative of position, and pose agrees with position, for copies too") {
    for (unsigned seed = 0; seed < 300; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        doc::Path path = randomShape(dice, seed % 2 == 0);
        if (seed % 5 != 0) addRandomTiming(path, dice);
        for (doc::Point& point : path.points)
            point.spread = seed % 3 == 0 ? 1 : dice.between(0, 1);
        const auto motion =
            solved({.name = "it",
                    .body = path,
                    .copies = doc::Copies{.count = 2, .interval = 0.3, .spread = {Vec3(2)}, .seed = seed}});
        for (std::size_t i = 0; i < 30; ++i) {
            const double time = dice.between(-1, 3 * motion.clock().duration);
            checkVelocity(motion, time, i % 2);
            CHECK(motion.pose(time, i % 2).position == Near{motion.position(time, i % 2), 1e-9});
        }
    }
}

TEST_CASE("the smooth ease never goes back and has no jump in speed") {
    for (unsigned seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        doc::Path path = randomShape(dice, false);
        addRandomTiming(path, dice);
        path.ease = {doc::Ease::Kind::Smooth};
        for (doc::Point& point : path.points)
            point.ease.reset();
        const auto motion = solved({.name = "it", .body = path});
        const auto speedAt = [&](double time) { return glm::length(motion.pose(time).velocity); };
        for (const motion::Leg& leg : motion.course()->schedule.legs()) {
            CHECK(std::abs(speedAt(leg.ends - 1e-9) - speedAt(leg.ends + 1e-9)) < 1e-3);
            for (int step = 0; step <= 20; ++step)
                CHECK(leg.at(std::lerp(leg.begins, leg.ends, step / 20.0)).rate >= 0);
        }
    }
    const auto even = pathWith(R"("ease": "smooth", "curve": "linear", "points":
        [[0,0], {"x": 2, "y": 0, "arrive": 1}, {"x": 4, "y": 0, "arrive": 2}])");
    CHECK(even.pose(1).velocity == Near{{2, 0, 0}}); // It does not stop at an arrival.
}

} // namespace arcline::test
