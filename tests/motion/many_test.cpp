// Many from one: copies and instances.
#include "base/text.hpp"
#include "motion/core/scatter.hpp"
#include "motion/tracks.hpp"

namespace arcline::test {
namespace {

using doctest::Approx;

// The instance "it", with these keys, of a path that has a bit of everything. "ship" can carry it.
motion::SolvedScene instanceWith(std::string_view keys) {
    return sceneOf(concat(R"(
        {"name": "dive", "type": "path", "start": 1, "duration": 4, "ease": "inQuad", "loop": "repeat",
         "copies": {"count": 2, "interval": 0.5, "offsets": [[0,0,0], [1,2,3]]}, "markers": [{"name": "m", "time": 1}],
         "points": [[1,0,0], {"position": [5,3,4], "roll": 30}, [2,1,9]]},
        {"name": "ship", "type": "path", "duration": 20, "bank": 1, "points": [[0,0,0], [30,5,30], [0,0,60]]},
        {"name": "it", "type": "instance", "of": "dive")",
                          keys, "}"));
}

} // namespace

TEST_CASE("SplitMix64 gives the published sequence") {
    CHECK(motion::splitMix64(1234567, 0) == 6457827717110365317U);
    CHECK(motion::splitMix64(1234567, 1) == 3203168211198807973U);
    CHECK(motion::splitMix64(1234567, 2) == 9817491932198370423U);
}

TEST_CASE("a copy starts later and is moved by its offset, and copy 0 never is") {
    const auto path = pathWith(R"("duration": 2, "points": [[0,0,0], [4,0,0]],
                                  "copies": {"count": 3, "interval": 0.5, "offsets": [[9,9,9], [0,1,0]]})");
    const Track track(path);
    CHECK(track.copyCount() == 3);
    CHECK(track.position(1, 0) == Near{{2, 0, 0}});
    CHECK(track.position(1, 1) == Near{{1, 1, 0}});
    CHECK(track.position(1.5, 2) == Near{{1, 0, 0}});
    CHECK(track.position(1.5, 99) == track.position(1.5, 2));
    CHECK(track.start(2) == 1);
    CHECK_FALSE(track.pose(0.9, 2).visible);
    CHECK(track.pose(2.9, 2).visible);
    CHECK_FALSE(track.pose(2.9, 0).visible);
}

TEST_CASE("spread fills its ball or box evenly, by the seed and each point's weight") {
    const auto crowd = [](std::string_view spread, int seed) {
        return pathWith(concat(R"("copies": {"count": 2001, "spread": )", spread, R"(, "seed": )", seed,
                               R"(}, "points": [[0,0,0], {"position": [9,0,0], "spread": 0}])"));
    };
    const auto ball = crowd("2", 1);
    const auto box = crowd("[1, 0, 3]", 1);
    int inner = 0;
    Vec3 sum(0);
    Vec3 reach(0);
    for (std::size_t copy = 1; copy <= 2000; ++copy) {
        CHECK(glm::length(ball.position(0, copy)) <= 2);
        CHECK(ball.position(5, copy) == Near{{9, 0, 0}, 1e-12});
        inner += glm::length(ball.position(0, copy)) < 1 ? 1 : 0;
        sum += ball.position(0, copy);
        reach = glm::max(reach, glm::abs(box.position(0, copy)));
    }
    CHECK(std::abs(inner - 2000 / 8) < 50);
    CHECK(sum / 2000.0 == Near{Vec3(0), 0.1});
    CHECK(reach == Near{{1, 0, 3}, 0.02});
    CHECK(ball.position(0, 0) == Vec3(0));
    CHECK(ball.position(0, 7) == crowd("2", 1).position(0, 7));
    CHECK(ball.position(0, 7) != crowd("2", 2).position(0, 7));
}

TEST_CASE("each copy of a launch is solved anew, for its own time and its own spot on the ground") {
    const auto scene = sceneOf(R"(
        {"name": "tank", "type": "path", "speed": 2, "points": [[20,0,0], [20,0,99]]},
        {"name": "volley", "type": "launch", "from": [0,0,0], "to": {"track": "tank"}, "gravity": 10, "speed": 30,
         "copies": {"count": 30, "interval": 0.5, "spread": 2}})");
    const Track volley(*scene.find("volley"));
    double widest = 0;
    for (std::size_t copy = 0; copy < 30; ++copy) {
        const double impact = volley.start(copy) + volley.duration(copy);
        const Vec3 miss = volley.position(impact, copy) - scene.find("tank")->position(impact);
        widest = std::max(widest, glm::length(miss));
        CHECK(std::abs(miss.y) < 1e-9);
        CHECK(glm::length(volley.pose(volley.start(copy), copy).velocity) == Approx(30));
        CHECK(volley.markers(copy)[0].time == Approx(volley.duration(copy) / 2));
    }
    CHECK(widest > 1.5);
    CHECK(widest <= 2);
    CHECK(volley.duration(29) > volley.duration(0) + 0.3);
}

TEST_CASE("an instance is mirrored, then turned, then moved, with its source's loop and copies") {
    const auto scene =
        instanceWith(R"(, "start": 3, "mirror": "x", "rotation": [0,90,0], "offset": [10,0,0])");
    const auto placed = [](const Vec3& v) { return Vec3(v.z, v.y, v.x); };
    CHECK(scene.find("it")->markerTime("m").value_or(0) == 4);
    for (const double time : {0.0, 3.7, 6.0, 12.3}) {
        for (const std::size_t copy : {0U, 1U}) {
            const Pose source = scene.find("dive")->pose(time - 2, copy);
            const Pose pose = scene.find("it")->pose(time, copy);
            CHECK(pose.position == Near{placed(source.position) + 10.0 * unitX});
            CHECK(pose.velocity == Near{placed(source.velocity)});
            CHECK(pose.rotation * unitZ == Near{placed(source.rotation * unitZ)});
            CHECK(pose.rotation * unitY == Near{placed(source.rotation * unitY)});
            CHECK(pose.visible == source.visible);
        }
    }
}

TEST_CASE("a reversed instance plays the pass and its markers backwards, facing its own way") {
    const auto scene = instanceWith(R"(, "reverse": true)");
    const motion::Motion& back = *scene.find("it");
    CHECK(back.markerTime("m").value_or(0) == 3);
    CHECK(back.position(-1) == Near{{2, 1, 9}});
    CHECK(back.position(4) == Near{{1, 0, 0}});
    for (const double time : {0.0, 0.5, 3.0, 5.5}) {
        CHECK(back.position(time) == Near{scene.find("dive")->position(5 - std::fmod(time, 4))});
        CHECK(back.pose(time).rotation * unitZ == Near{glm::normalize(back.pose(time).velocity)});
        checkVelocity(back, time);
    }
}

TEST_CASE("a carried instance moves in its parent's frame, and its velocity includes the parent's turning") {
    const auto scene = instanceWith(R"(, "start": 1, "parent": "ship")");
    for (const double time : {0.5, 2.0, 9.9, 10.2, 17.3, 30.1}) {
        const Pose ship = scene.find("ship")->pose(time);
        const Pose own = scene.find("dive")->pose(time);
        const Pose pose = scene.find("it")->pose(time);
        CHECK(pose.position == Near{ship.position + ship.rotation * own.position});
        CHECK(pose.rotation * unitY == Near{ship.rotation * (own.rotation * unitY)});
        checkVelocity(*scene.find("it"), time);
    }
}

TEST_CASE("an instance of an instance undoes it") {
    const auto scene = instanceWith(R"(, "reverse": true, "mirror": "y"},
        {"name": "twice", "type": "instance", "of": "it", "start": 1, "reverse": true, "mirror": "y")");
    for (const double time : {0.0, 1.0, 2.2, 5.0, 7.1}) {
        const Pose source = scene.find("dive")->pose(time);
        const Pose twice = scene.find("twice")->pose(time);
        CHECK(twice.position == Near{source.position});
        CHECK(twice.velocity == Near{source.velocity});
        CHECK(twice.rotation * unitX == Near{source.rotation * unitX});
    }
}

} // namespace arcline::test
