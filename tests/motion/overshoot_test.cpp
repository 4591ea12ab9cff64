#include "base/text.hpp"
#include "document/fields/choices.hpp"
#include "document/io/writer.hpp"
#include "motion/path/path.hpp"
#include "motion/tracks.hpp"

#include <algorithm>

namespace arcline::test {

using doctest::Approx;

TEST_CASE("every ease goes from 0 to 1 at its own rate, and one way between its turns") {
    for (std::size_t kind = 0; kind < doc::Choices<doc::Ease::Kind>::all.size(); ++kind) {
        const doc::Ease curve{static_cast<doc::Ease::Kind>(kind), {0.3, -0.6, 0.6, 1.7}};
        INFO(doc::choiceOf(curve.kind).label);
        const auto at = [&](double x) { return motion::ease(curve, x, {.overshoot = true}); };
        CHECK(at(0).value == 0);
        CHECK(at(1).value == Approx(1).epsilon(1e-14));
        std::vector<double> turns = motion::easeTurns(curve);
        turns.push_back(1);
        double from = 0;
        for (const double to : turns) {
            for (const double share : {0.01, 0.3, 0.6, 0.99}) {
                const double x = std::lerp(from, to, share);
                CHECK(at(x).rate == Approx((at(x + 1e-7).value - at(x - 1e-7).value) / 2e-7).epsilon(1e-5));
                CHECK(at(x).rate * (at(to).value - at(from).value) > 0);
            }
            from = to;
        }
    }
}

TEST_CASE("past-the-end") {
    const auto motion = pathWith(
        R"("curve": "linear", "duration": 1, "ease": "outBack", "points": [[0,0,0],[6,0,0],[6,0,4]])");
    CHECK(motion.position(0.6) == Near{{6, 0, 4.9935}});
    for (const double time : {0.6, 0.8, 0.9999, 1.0, 2.0})
        CHECK(degreesFrom(motion.pose(time).rotation, {0, 0, 0, 1}) < 1e-6);
    CHECK(motion.pose(0.8).velocity.z < 0);
}

TEST_CASE("a CSS ease is held to its leg and turns round, unless the path has overshoot") {
    const std::string keys = R"("duration": 1, "ease": [0.1, 4, 0.9, -2], "points": [[0,0,0],[0,0,10]])";
    const auto held = pathWith(keys);
    const auto free = pathWith(keys + R"(, "overshoot": true)");
    CHECK(held.position(0.2).z == 10);
    CHECK(free.position(0.2).z > 10.1);
    CHECK(held.pose(0.5).velocity.z < 0);
    CHECK(degreesFrom(held.pose(0.5).rotation, {0, 1, 0, 0}) < 1e-6);
    CHECK(degreesFrom(free.pose(0.5).rotation, {0, 0, 0, 1}) < 1e-6);
}

TEST_CASE("only a custom ease that may overshoot is listed as required") {
    const auto written = [](std::string_view keys) {
        return doc::write(
            sceneOf(concat(R"({"name": "a", "type": "path", "points": [[0,0],[1,0]], )", keys, "}"))
                .document);
    };
    CHECK(mentions(written(R"("ease": [0.3,0,0.6,2], "overshoot": true)"), R"("requires": ["overshoot"])"));
    CHECK(written(R"("ease": [0.3,0,0.6,2])").find("requires") == std::string::npos);
    CHECK(written(R"("overshoot": true)").find("requires") == std::string::npos);
}

TEST_CASE("a bounce faces forwards, stays on its leg, and reaches a marker when it first lands") {
    const auto motion = pathWith(R"("curve": "linear", "duration": 6.5, "ease": "outBounce",
        "markers": [{"name": "lands", "point": 1}],
        "points": [[0,0,0], {"position": [0,0,5], "wait": 1}, [5,0,5]])");
    CHECK(*motion.markerTime("lands") == Approx(1));
    CHECK(motion.course()->arrivalAt(1) == Approx(2.75));
    for (int step = 0; step < 375; ++step)
        CHECK(degreesFrom(motion.pose(step / 100.0).rotation, {0, 0, 0, 1}) < 1e-6);
    CHECK(motion.pose(1).velocity == Near{{0, 0, -5}});
}

TEST_CASE("an object that springs back to a corner waits there facing as it came") {
    const std::string keys = R"("curve": "linear", "ease": "outBack", "speed": 5, )";
    const auto open = pathWith(keys + R"("points": [[0,0,0], {"position": [5,0,0], "wait": 1}, [5,0,5]])");
    for (const double time : {0.9, 1 - 1e-7, 1.0, 1.5, 2.1})
        CHECK(degreesFrom(open.pose(time).rotation, {0, 0, 0, 1}) < 1e-6);
    const auto lap = pathWith(keys + R"("closed": true, "points": [[0,0,0], [0,0,4], [3,0,4]])");
    for (const double time : {2.3, 2.4 - 1e-7, 2.4, 3.0})
        CHECK(degreesFrom(lap.pose(time).rotation, {0, 0, 0, 1}) < 1e-6);
}

TEST_CASE("an infinite speed is reported as the mean over the nearest sixtieth of a second") {
    for (const auto& [ease, time, from] : {std::tuple("outCirc", 0.0, 0.0),
                                           {"inCirc", 2.0, 2 - 1.0 / 60},
                                           {"inOutCirc", 1.0, 1 - 1.0 / 120}}) {
        const auto motion =
            pathWith(concat(R"("duration": 2, "points": [[0,0,0],[4,1,3],[0,2,6]], "ease": ")", ease, "\""));
        CHECK(motion.pose(time).velocity ==
              Near{(motion.position(from + 1.0 / 60) - motion.position(from)) * 60.0, 1e-9});
    }
}

TEST_CASE("a spring is cut at every corner that it passes, either way and round the seam") {
    const auto motion = pathWith(R"("curve": "linear", "closed": true, "duration": 1, "ease": "inOutElastic",
        "points": [[0,0,0],[1,0,0],[1,0,9],[0,0,9],[0,0,1]])");
    const std::vector<double> breaks = motion.trajectory->breaks(0);
    REQUIRE(std::ranges::is_sorted(breaks));
    for (std::size_t i = 1; i < breaks.size(); ++i) {
        const auto heading = [&](double share) {
            return glm::normalize(motion.pose(std::lerp(breaks[i - 1], breaks[i], share)).velocity);
        };
        CHECK(heading(0.01) == Near{heading(0.99)});
    }
}

} // namespace arcline::test
