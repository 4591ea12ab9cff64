#include "checks/findings.hpp"

#include <random>

namespace arcline::test {
namespace {

std::string obstacle(std::string_view keys) {
    return concat(R"("obstacles": [{"name": "o", )", keys, "}],");
}

std::vector<Finding> hits(std::string_view tracks, std::string_view keys) {
    return findingsOf(Finding::Kind::Collision, tracks, obstacle(keys));
}

std::string wall(std::string_view thickness) {
    return concat(R"("shape": "box", "center": [103,1,0], "size": [)", thickness, ",10,10]");
}

constexpr std::string_view ground = R"("shape": "box", "center": [0,-1,0], "size": [100,2,100])";
constexpr std::string_view ball = R"("shape": "sphere", "center": [5,0,0], "radius": 1)";

} // namespace

TEST_CASE("a body overlaps each shape for the time that its geometry gives") {
    const std::string track = path(R"("start": 1, "speed": 2, "radius": 0.5, "points": [[0,0,0],[10,0,0]])");
    checkStretches(hits(track, R"("shape": "sphere", "center": [5,0.9,0], "radius": 1)"), {{2.9, 4.1}}, 1e-7);
    checkStretches(hits(track, R"("shape": "cylinder", "center": [5,2,0.9], "radius": 1, "height": 6)"),
                   {{2.9, 4.1}}, 1e-7);
    checkStretches(hits(track, R"("shape": "cylinder", "center": [5,1.3,0], "radius": 1, "height": 2)"),
                   {{2.8, 4.2}}, 1e-7);
    const double reach = (std::sqrt(2) + 0.5) / 2;
    checkStretches(hits(track, R"("shape": "box", "center": [5,0,0], "size": [2,2,2], "rotation": [0,45,0])"),
                   {{3.5 - reach, 3.5 + reach}}, 1e-7);
    checkStretches(hits(track, R"("shape": "sphere", "center": [5,1.501,0], "radius": 1)"), {});
    CHECK(hits(track, ball).at(0).other == "o");
    CHECK(hits(track, ball)
              .at(0)
              .message.english()
              .starts_with(R"(track "a" hits "o" from 2.75 s to 4.25 s.)"));
}

TEST_CASE("thin-wall: nothing is too fast or too thin") {
    const std::string shell =
        R"({"name": "s", "type": "launch", "from": [0,1,0], "to": [200,1,0], "gravity": 10, "duration": 0.5)";
    checkStretches(hits(shell + "}", wall("0.02")), {{0.257475, 0.257525}}, 1e-9);
    checkStretches(hits(shell + R"(, "stopAt": "obstacles"})", wall("0.02")), {});
    checkStretches(hits(shell + R"(, "stopAt": "obstacles", "radius": 0.3})", wall("0.02")), {});
    for (const char* thickness : {"0.02", "0.0001", "1e-7", "0"}) {
        INFO(thickness);
        checkStretches(hits(shell + "}", wall(thickness)), {{0.2575, 0.2575}});
        checkStretches(hits(shell + R"(, "stopAt": "obstacles"})", wall(thickness)), {});
        for (const char* ease : {R"("linear")", R"("inExpo")", "[0,1,0,1]", "[1,0,0,1]"}) {
            INFO(ease);
            const std::string dart = path(concat(R"("duration": 0.001, "ease": )", ease,
                                                 R"(, "points": [[0,1,0],[90,2,1],[206,1,0],[9000,1,0]])"));
            CHECK(hits(dart, wall(thickness)).size() == 1);
        }
    }
}

TEST_CASE("a lob through a slab is two stretches, at the parabola's roots") {
    // y = 10t - 5t^2 is 1.8 at 0.2 s and 3.2 at 0.4 s.
    const std::string tracks =
        R"({"name": "s", "type": "launch", "from": [0,0,0], "to": [9,0,0], "gravity": 10, "duration": 2},
                                  {"name": "i", "type": "instance", "of": "s", "start": 5, "mirror": "x"})";
    checkStretches(hits(tracks, R"("shape": "box", "center": [0,2.5,0], "size": [99,1.4,9])"),
                   {{0.2, 0.4}, {1.6, 1.8}, {5.2, 5.4}, {6.6, 6.8}}, 1e-7);
}

TEST_CASE("a launch that grazes a wall's top, cutting both of its edges, is one finding") {
    // x = 5t - 5, and it is highest at 1 s: 5 m, just over a wall that it enters at 0.95 s and leaves at 1.05
    // s.
    const std::string shot =
        R"({"name": "s", "type": "launch", "from": [-5,0,0], "to": [5,0,0], "gravity": 10, "duration": 2})";
    for (const std::string_view height : {"10", "9.999", "9.98"}) {
        checkStretches(
            hits(shot, concat(R"("shape": "box", "center": [0,0,0], "size": [0.5,)", height, ",8]")),
            {{0.95, 1.05}}, 1e-6);
    }
    // Well clear of a wide block in between, it hits that twice.
    checkStretches(hits(shot, R"("shape": "box", "center": [0,0,0], "size": [8,6.4,8])"),
                   {{0.2, 0.4}, {1.6, 1.8}}, 1e-6);
}

TEST_CASE("resting on, rolling along, bouncing on and ending at a surface are no collision") {
    checkStretches(hits(path(R"("points": [[0,0,0]])"), ground), {});
    checkStretches(hits(path(R"("points": [[-80,0,0],[0,0,9],[80,0,0]])"), ground), {});
    checkStretches(hits(path(R"("radius": 0.5, "points": [[0,0.5,0],[5,0.5,9],[9,0.5,0]])"), ground), {});
    checkStretches(hits(path(R"("points": [[0,0,0],[4,0,0]])"), ball), {});
    const std::string bouncer =
        R"({"name": "s", "type": "launch", "from": [0,0,0], "to": [9,0,0], "gravity": 10, "duration": 2, "bounces": {"count": 4}})";
    checkStretches(hits(bouncer, ground), {});
    constexpr std::string_view sheet = R"("shape": "box", "center": [0,0,0], "size": [100,0,100])";
    checkStretches(hits(bouncer, sheet), {});
    checkStretches(hits(path(R"("points": [[-80,0,0],[0,0,9],[80,0,0]])"), sheet), {});
    checkStretches(hits(path(R"("duration": 3, "points": [[0,-0.01,0]])"), ground), {{0, 3}});
}

TEST_CASE("a carried track collides where its parent takes it, while it is visible") {
    const auto tracks = [](std::string_view visible) {
        return concat(path(R"("speed": 1, "facing": "fixed", "points": [[0,9,0],[10,9,0]])"),
                      R"(, {"name": "hold", "type": "path", "duration": 1, "points": [[0,-9,0]]},
                         {"name": "load", "type": "instance", "of": "hold", "parent": "a", "visible": ")",
                      visible, "\"}");
    };
    checkStretches(hits(tracks("always"), ball), {{4, 6}});
    checkStretches(hits(tracks("during"), ball), {});
}

TEST_CASE("a loop that rides on another is checked until the two come round together") {
    // Both are at their far ends, which add up to the ball's place, only at 3 s of every 6.
    const std::string tracks = concat(
        path(R"("duration": 1, "loop": "pingpong", "facing": "fixed", "points": [[5,0,-40],[5,0,0]])"),
        R"(, {"name": "lift", "type": "path", "duration": 0.6, "loop": "pingpong", "points": [[0,90,0],[0,20,0]]},
             {"name": "load", "type": "instance", "of": "lift", "parent": "a", "offset": [0,-20,0]})");
    std::vector<Finding> found = hits(tracks, ball);
    std::erase_if(found, [](const Finding& finding) {
        return finding.message.english().find("load") == std::string::npos;
    });
    REQUIRE(found.size() == 1);
    CHECK(found[0].time.value() == doctest::Approx(3).epsilon(0.01));
}

TEST_CASE("a steady spin does not hide between samples") {
    const std::string tracks =
        concat(path(R"("duration": 4, "spin": [0,1440,0], "points": [[0,0,0]])"),
               R"(, {"name": "tip", "type": "path", "duration": 4, "points": [[0,0,5]]},
                                         {"name": "blade", "type": "instance", "of": "tip", "parent": "a"})");
    const double half = 2 * std::asin(0.1) / (8 * pi);
    std::vector<Vec2> expected(16);
    for (int turn = 0; turn < 16; ++turn)
        expected[turn] = Vec2(-half, half) + (turn + 0.25) / 4;
    checkStretches(hits(tracks, ball), expected, 1e-6);
}

TEST_CASE("a jump back to a loop's start passes through nothing") {
    const std::string tracks = concat(
        path(
            R"("curve": "linear", "duration": 1, "loop": "repeat", "facing": "fixed", "points": [[0,0,0],[5,0,9],[10,0,0]])"),
        R"(, {"name": "hold", "type": "path", "duration": 3, "points": [[0,0,0]], "start": 9},
                  {"name": "load", "type": "instance", "of": "hold", "parent": "a"})");
    checkStretches(hits(tracks, ball), {});
}

TEST_CASE("every copy is checked, and many are one finding") {
    const std::vector<Finding> one = hits(
        path(
            R"("speed": 1, "points": [[0,0,9],[10,0,9]], "copies": {"count": 3, "interval": 2, "offsets": [[0,0,0],[0,0,3],[0,0,-9]]})"),
        ball);
    checkStretches(one, {{8, 10}});
    CHECK(one.at(0).copy == 2);

    const std::string_view copies = R"("copies": {"count": 10000, "interval": 0.01, "spread": 1})";
    for (
        const std::string& swarm :
        {path(concat(R"("points": [[0,1,0],[200,1,0]], )", copies)),
         path(concat(R"("points": [{"position": [0,1,0], "spread": 0},[200,1,0]], )", copies)),
         concat(
             R"({"name": "s", "type": "launch", "from": [0,1,0], "to": [200,1,0], "gravity": 10, "duration": 1, )",
             copies, "}")}) {
        const std::vector<Finding> all = hits(swarm, wall("0.02"));
        REQUIRE(all.size() == 1);
        CHECK(all[0].message.english().find("10000 of its 10000 copies") != std::string::npos);
    }
}

TEST_CASE("on random curves, the stretches are where dense sampling finds an overlap") {
    std::mt19937 random(7);
    const auto draw = [&](double reach) { return (static_cast<double>(random() % 2001) / 1000 - 1) * reach; };
    const auto vector = [&](double reach) {
        return printJsonLine(Json::of(Vec3{draw(reach), draw(reach), draw(reach)}));
    };
    int overlapping = 0;
    for (int round = 0; round < 90; ++round) {
        std::string points = vector(5);
        for (int point = 0; point < 5; ++point)
            points.append(",").append(vector(5));
        const std::string track = path(
            concat(R"("ease": "inOutSine", "radius": )", round % 2 * 0.4, R"(, "points": [)", points, "]"));
        const std::string keys = obstacle(
            concat(std::array{R"("shape": "sphere", "radius": 2)",
                              R"("shape": "cylinder", "radius": 2, "height": 3)",
                              R"("shape": "box", "size": [6,0.3,5], "rotation": [20,40,70])"}[round % 3],
                   R"(, "center": )", vector(2)));
        INFO(track, keys);
        const motion::SolvedScene scene = sceneOf(track, keys);
        const std::vector<Finding> findings = checks::check(scene);
        int wrong = 0;
        for (int step = 0; step <= 2000; ++step) {
            const double time = step / 400.0;
            const double gap =
                scene.solids[0].clearance(scene.motions[0]->position(time)).distance - round % 2 * 0.4;
            bool listed = false;
            for (const Finding& finding : findings)
                listed = listed || (time >= *finding.time && time <= finding.until);
            wrong += std::abs(gap) > 2e-4 && listed != (gap < 0);
        }
        CHECK(wrong == 0);
        overlapping += !findings.empty();
    }
    CHECK(overlapping > 45);
}

TEST_CASE("a check that is told to stop gives up") {
    const motion::SolvedScene scene = sceneOf(path(R"("points": [[0,0,0],[10,0,0]])"), obstacle(ball));
    std::atomic<bool> stop = false;
    CHECK(checks::check(scene, &stop).size() == 1);
    stop = true;
    CHECK(checks::check(scene, &stop).empty());
}

} // namespace arcline::test
