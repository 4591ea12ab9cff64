#include "base/text.hpp"
#include "document/io/writer.hpp"
#include "motion/build/open.hpp"
#include "motion/path/path.hpp"
#include "motion/tracks.hpp"

#include <algorithm>

namespace arcline::test {

using doctest::Approx;
using motion::Limit;

namespace {

double speedOf(const motion::Motion& motion, double time) {
    return glm::length(motion.pose(time).velocity);
}

std::vector<Limit> limitsOf(const motion::Motion& motion) {
    std::vector<Limit> limits;
    for (const motion::LimitSpan& span : motion.course()->schedule.limits())
        limits.push_back(span.limit);
    return limits;
}

} // namespace

TEST_CASE("between points with speeds it accelerates evenly, and a wait only inserts its rest") {
    const auto motion = pathWith(R"("curve": "linear", "speed": 4, "markers": [{"name": "a", "point": 1}],
        "points": [{"position": [0,0,0], "speed": 0}, {"position": [2,0,0], "wait": 1}, [8,0,0]])");
    CHECK(motion.clock().duration == Approx(5));
    CHECK(*motion.markerTime("a") == Approx(2));
    CHECK(motion.position(1) == Near{{0.5, 0, 0}});
    CHECK(speedOf(motion, 2.5) == 0);
    CHECK(speedOf(motion, 3) == Approx(2));
    CHECK(speedOf(motion, 5) == Approx(4));
}

TEST_CASE("a path that closes itself keeps its last point's speed") {
    const std::string keys =
        R"("speed": 4, "points": [[0,0,0],[5,0,0],[5,0,5], {"position": [0,0,0], "speed": 1}])";
    const auto scene = sceneOf(concat(R"({"name": "it", "type": "path", )", keys, "}"));
    const auto saved = motion::openText(doc::write(scene.document), "saved.json");
    for (const motion::Motion* motion : {scene.find("it"), saved->scene.find("it")}) {
        CHECK(speedOf(*motion, 0) == Approx(4));
        CHECK(speedOf(*motion, motion->clock().duration) == Approx(1));
    }
}

TEST_CASE("speeds that contradict each other or the path's timing stop only their own track") {
    const std::string stop = R"({"position": [1,0,0], "speed": 0})";
    const std::string driven = R"("drive": {"acceleration": 1}, "points": [[0,0,0], )";
    for (const auto& [keys, cause] : std::vector<std::pair<std::string, std::string>>{
             {R"("speed": 1, "points": [[0,0,0], )" + stop +
                  R"(, [2,0,0], {"position": [3,0,0], "speed": 0}])",
              "0 at point 1 and next at point 3"},
             {R"("speed": 1, "closed": true, "points": [)" + stop + ", [2,0,0]]",
              "0 at point 0 and next at point 0"},
             {R"("duration": 1, "points": [[0,0,0], )" + stop + "]", R"(it has a "duration")"},
             {driven + "[1,0,0]]", R"(need a "speed")"},
             {R"("speed": 1, "ease": "inQuad", )" + driven + "[1,0,0]]", R"(it has an "ease")"},
             {R"("speed": 1, "pace": "segment", )" + driven + "[1,0,0]]", R"(the pace "segment")"},
             {R"("speed": 1, )" + driven + R"({"position": [1,0,0], "arrive": 2}])",
              R"(point 1 has an "arrive")"},
             {R"("speed": 1e-200, )" + driven + "[1,0,0]]", "would never end"}}) {
        INFO(keys);
        const auto opened = motion::openText(
            documentText(concat(R"({"name": "bad", "type": "path", )", keys,
                                R"(}, {"name": "good", "type": "path", "points": [[0,0,0],[5,0,0]]})")),
            "test");
        REQUIRE(static_cast<bool>(opened));
        CHECK(opened->scene.find("bad")->status.kind == motion::Status::Kind::Contradictory);
        CHECK(mentions(motion::describeFailure(*opened->scene.find("bad")).english(), cause));
        CHECK(opened->scene.find("good")->position(1) == Near{{1, 0, 0}});
    }
}

TEST_CASE("a released file's own use of the new keys is kept and changes nothing") {
    const auto opened = motion::openText(documentText(R"({"name": "it", "type": "path", "drive": "awd",
        "overshoot": 3, "points": [{"position": [0,0,0], "speed": "fast"}, [5,0,0]]})"),
                                         "test");
    REQUIRE(static_cast<bool>(opened));
    CHECK(opened->warnings.size() == 3);
    CHECK(opened->scene.find("it")->position(1) == Near{{1, 0, 0}});
    CHECK(mentions(doc::write(opened->scene.document), R"("speed": "fast")"));
}

TEST_CASE("a drive says which limit holds it back where") {
    const auto motion =
        pathWith(R"("curve": "linear", "speed": 4, "drive": {"acceleration": 2, "cornering": 1},
        "points": [[0,0,0], {"position": [20,0,0], "speed": 2}, {"position": [21,0,0], "speed": 9}, [24,0,0], [24,0,2]])");
    CHECK(limitsOf(motion) == std::vector{Limit::Acceleration, Limit::TopSpeed, Limit::Braking,
                                          Limit::PointCap, Limit::Acceleration, Limit::Braking,
                                          Limit::Cornering, Limit::Acceleration, Limit::Braking});
    CHECK(motion.course()->schedule.limits()[1].begins == Approx(2));
}

TEST_CASE("a flying lap of a circle is taken at the speed that its grip allows") {
    doc::Path path{.curve = doc::Curve::Cubic, .closed = true, .speed = 50, .loop = Loop::Repeat};
    path.drive = doc::Drive{.acceleration = 3, .cornering = 10};
    constexpr int count = 24;
    for (int i = 0; i < count; ++i) {
        const double angle = 2 * pi * i / count;
        const Vec3 out = Vec3(-std::sin(angle), 0, std::cos(angle)) * (40 * std::tan(pi / (2 * count)) / 3);
        path.points.push_back(
            {.position = Vec3(std::cos(angle), 0, std::sin(angle)) * 10.0, .in = -out, .out = out});
    }
    CHECK(solved({.name = "it", .body = path}).clock().duration == Approx(2 * pi).epsilon(1e-4));
    path.loop = Loop::Once;
    CHECK(speedOf(solved({.name = "it", .body = path}), 0) == 0);
}

TEST_CASE("a drive stops where its path doubles back within a segment") {
    const auto motion =
        pathWith(R"("curve": "quadratic", "speed": 9, "drive": {"acceleration": 2, "cornering": 1},
        "points": [{"position": [0,0,0], "control": [4,0,0]}, [0,0,0]])");
    CHECK(motion.clock().duration == Approx(4).epsilon(1e-4));
}

TEST_CASE("a drive keeps within its limits, and is always at one of them") {
    for (unsigned seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        doc::Path path = randomShape(dice, seed % 2 == 0);
        path.speed = dice.between(3, 12);
        path.loop = dice.pick({Loop::Once, Loop::Repeat});
        const doc::Drive drive{dice.between(1, 8), dice.between(1, 8), dice.between(1, 8)};
        path.drive = drive;
        const auto motion = solved({.name = "it", .body = path});
        const double duration = motion.clock().duration;
        if (duration == 0) continue;
        CHECK(speedOf(motion, 0) == Approx(speedOf(motion, duration)));
        for (int i = 0; i < 40; ++i) {
            const double time = dice.between(0, duration - 1e-6);
            CAPTURE(time);
            const double speed = speedOf(motion, time);
            const double gain = (speedOf(motion, time + 1e-7) - speed) / 1e-7;
            const curves::Spot spot = motion.course()->spotAt(time);
            const curves::Cubic& segment = motion.course()->spline.segments()[spot.segment];
            const Vec3 along = segment.derivative(spot.u);
            const double curvature = glm::length(glm::cross(along, segment.secondDerivative(spot.u))) /
                                     std::pow(glm::length(along), 3);
            const double used =
                std::max({speed / *path.speed, gain / drive.acceleration, -gain / *drive.braking,
                          speed * speed * curvature / *drive.cornering});
            CHECK(used == Approx(1).epsilon(0.005));
            if (seed % 2 == 1) checkVelocity(motion, time); // At a cusp a distance is too coarse for that.
        }
    }
}

} // namespace arcline::test
