#include "checks/findings.hpp"

namespace arcline::test {
namespace {

std::vector<Finding> excess(std::string_view limit, std::string_view keys,
                            std::string_view documentKeys = {}) {
    return findingsOf(Finding::Kind::Limit, path(concat(R"("limits": {)", limit, "}, ", keys)), documentKeys);
}

double peakOf(const std::vector<Finding>& findings) {
    const std::string& message = findings.at(0).message.english();
    const std::size_t from = message.find("peak is ") + 8;
    return parseNumber(message.substr(from, message.find(". ", from) - from)).value_or(infinity);
}

constexpr std::string_view corner = R"("curve": "linear", "speed": 2, "points": [[0,0,0],[4,0,0],[4,0,4]])";

} // namespace

TEST_CASE("speed is over its limit between the ease's crossings") {
    // 20 units in 2 s by inOutSine: the speed is 5 pi sin(pi t / 2).
    const std::string_view keys =
        R"("start": 1, "duration": 2, "ease": "inOutSine", "points": [[0,0,0],[20,0,0]])";
    const double crossing = 2 / pi * std::asin(2 / pi);
    const std::vector<Finding> findings = excess(R"("speed": 10)", keys);
    checkStretches(findings, {{1 + crossing, 3 - crossing}});
    CHECK(findings.at(0).other == "speed");
    CHECK(peakOf(findings) == 15.708);
    checkStretches(excess(R"("speed": 15.71)", keys), {});
}

TEST_CASE("to be exactly at a limit is allowed") {
    checkStretches(excess(R"("speed": 4)", R"("speed": 4, "points": [[0,0,0],[3,1,5],[9,0,0]])"), {});
    checkStretches(excess(R"("speed": 0, "acceleration": 0, "turnRate": 0)", R"("points": [[1,2,3]])"), {});
    checkStretches(excess(R"("acceleration": 0, "turnRate": 0)", R"("points": [[0,0,0],[1,1,1],[7,7,7]])"),
                   {});
    const auto shell = [](std::string_view limit) {
        return findingsOf(Finding::Kind::Limit,
                          concat(R"({"name": "s", "type": "launch", "from": [0,0,0], "to": [20,0,0],
                          "gravity": 10, "duration": 2, "limits": {)",
                                 limit, "}}"));
    };
    checkStretches(shell(R"("acceleration": 10)"), {});
    checkStretches(shell(R"("acceleration": 9.99)"), {{0, 2}});
    // Its heading turns at 1 / (1 + (t - 1)^2) radians a second.
    checkStretches(shell(concat(R"("turnRate": )", toDegrees(0.8))), {{0.5, 1.5}}, 1e-3);
}

TEST_CASE("a bend's acceleration and turn rate follow from its curvature") {
    // The parabola z = x^2 has curvature 2 at its tip, which is a tiny part of this pass.
    const std::string_view keys =
        R"("curve": "quadratic", "speed": 3, "points": [{"position": [-20,0,400], "control": [5,0,-600]}, [30,0,900]])";
    const std::vector<Finding> findings = excess(R"("acceleration": 5)", keys);
    REQUIRE(findings.size() == 1);
    CHECK(peakOf(findings) == doctest::Approx(18).epsilon(1e-3));
    CHECK(peakOf(excess(R"("turnRate": 90)", keys)) == doctest::Approx(toDegrees(6)).epsilon(1e-3));
    checkStretches(excess(R"("acceleration": 18.1, "turnRate": 345)", keys), {});
}

TEST_CASE("a corner and an abrupt stop are unbounded") {
    for (const char* limit : {R"("acceleration": 1e6)", R"("turnRate": 1e6)"}) {
        checkStretches(excess(limit, corner), {{2, 2}}, 1e-9);
        CHECK(excess(limit, corner).at(0).message.english().find("unbounded") != std::string::npos);
    }
    checkStretches(excess(R"("speed": 2)", corner), {});
    checkStretches(excess(R"("turnRate": 1)", concat(R"("facing": "fixed", )", corner)), {});
    checkStretches(excess(R"("turnRate": 999)",
                          R"("curve": "linear", "speed": 1, "points": [[0,0],[3,0],[3,3]])",
                          R"("plane": "xy",)"),
                   {{3, 3}});

    const std::string pause =
        R"("duration": 5, "points": [[0,0,0],{"position": [4,0,0], "wait": 1},[8,0,0]])";
    checkStretches(excess(R"("acceleration": 100)", pause), {{2, 2}, {3, 3}});
    for (const char* ease : {"smooth", "inOutQuad", "inOutQuart", "inOutExpo"})
        checkStretches(
            excess(R"("acceleration": 100, "turnRate": 1)", concat(R"("ease": ")", ease, "\", ", pause)), {});
}

TEST_CASE("a cusp inside a segment is an abrupt turn") {
    // Out to x = 8/3 at u = 2/3, then back to 2.
    const std::string_view keys =
        R"("curve": "quadratic", "speed": 1, "points": [{"position": [0,0,0], "control": [4,0,0]}, [2,0,0]])";
    checkStretches(excess(R"("turnRate": 1000)", keys), {{8.0 / 3, 8.0 / 3}});
    checkStretches(excess(R"("acceleration": 1000)", keys), {{8.0 / 3, 8.0 / 3}});
}

TEST_CASE("a track may start, end and restart at speed, but a closed seam and a ping-pong's turns count") {
    const std::string line = R"("speed": 2, "points": [[0,0,0],[8,0,0]])";
    const std::string_view limit = R"("acceleration": 50)";
    checkStretches(excess(limit, line), {});
    checkStretches(excess(limit, line + R"(, "loop": "repeat")"), {});
    checkStretches(excess(limit, line + R"(, "loop": "pingpong")"), {{4, 4}, {8, 8}});
    checkStretches(excess(limit, line + R"(, "loop": "pingpong", "ease": "inOutSine")"), {});
    const std::string lap = R"("closed": true, "duration": 12, "points": [[0,0,0],[3,0,0],[3,0,4]])";
    checkStretches(excess(limit, lap + R"(, "loop": "repeat")"), {});
    checkStretches(excess(limit, lap + R"(, "curve": "linear")"), {{3, 3}, {7, 7}});
    checkStretches(excess(limit, lap + R"(, "curve": "linear", "loop": "repeat")"),
                   {{3, 3}, {7, 7}, {12, 12}});
}

TEST_CASE("a turret turns as fast as what it watches makes it, even after its own pass") {
    const std::string tracks = concat(
        path(concat(
            R"("duration": 1, "points": [[0,0,1]], "facing": {"track": "car"}, "limits": {"turnRate": )",
            toDegrees(0.5), "}")),
        R"(, {"name": "car", "type": "path", "speed": 1, "points": [[-10,0,0],[10,0,0]]})");
    checkStretches(findingsOf(Finding::Kind::Limit, tracks), {{9, 11}}, 1e-3);
}

TEST_CASE("whole turns of a spin do not hide between readings") {
    for (const char* spin : {"360", "720", "5760"})
        checkStretches(excess(R"("turnRate": 300)",
                              concat(R"("duration": 16, "points": [[0,0,0]], "spin": [0,)", spin, ",0]")),
                       {{0, 16}});
}

TEST_CASE("a carried track has its parent's swing") {
    const auto rider = [](std::string_view limits) {
        return findingsOf(Finding::Kind::Limit,
                          concat(path(R"("duration": 4, "spin": [0,90,0], "points": [[0,0,0]])"),
                                 R"(, {"name": "seat", "type": "path", "duration": 1, "points": [[0,0,4]]},
                             {"name": "rider", "type": "instance", "of": "seat", "parent": "a", "limits": {)",
                                 limits, "}}"));
    };
    checkStretches(rider(R"("speed": 6.29, "acceleration": 9.88, "turnRate": 90)"), {});
    checkStretches(rider(R"("speed": 6.28, "acceleration": 9.86, "turnRate": 89)"), {{0, 4}, {0, 4}, {0, 4}});
}

TEST_CASE("many corners and many copies stay a short list") {
    std::string points = "[0,0,0]";
    for (int i = 1; i <= 101; ++i)
        points += concat(",[", i, ",0,", i % 2, "]");
    const std::vector<Finding> findings =
        excess(R"("turnRate": 90)",
               concat(R"("curve": "linear", "copies": {"count": 500}, "points": [)", points, "]"));
    REQUIRE(findings.size() == 20);
    CHECK(findings.back().message.english().find("80 more") != std::string::npos);
    CHECK(findings.back().message.english().find("500 of its 500 copies") != std::string::npos);
}

TEST_CASE("a copy may be the only one that is too fast, too early or falling upwards") {
    const std::string shells =
        R"({"name": "s", "type": "launch", "from": [0,0,0], "to": [1,0,0], "upwardVelocity": 5, "duration": 1,
        "start": 1, "limits": {"speed": 20}, "copies": {"count": 3, "interval": -0.75, "offsets": [[0,0,0],[30,0,0],[0,6,0]]}})";
    const std::vector<Finding> fast = findingsOf(Finding::Kind::Limit, shells);
    checkStretches(fast, {{0.25, 1.25}});
    CHECK(fast.at(0).copy == 1);
    const std::vector<Finding> early = findingsOf(Finding::Kind::Early, shells);
    checkStretches(early, {{-0.5, 0}});
    CHECK(early.at(0).copy == 2);
    CHECK(findingsOf(Finding::Kind::Gravity, shells).at(0).copy == 2);
}

} // namespace arcline::test
