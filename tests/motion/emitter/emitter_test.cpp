#include "base/text.hpp"
#include "checks/checks.hpp"
#include "document/io/writer.hpp"
#include "motion/emitter/emitter.hpp"
#include "motion/tracks.hpp"

#include <algorithm>

namespace arcline::test {
namespace {

// The boss goes from x = 0 to 8 in each lap of 4 s. The hero walks along z = 20 for 100 s.
constexpr std::string_view bossAndHero = R"(
    {"name": "boss", "type": "path", "duration": 4, "loop": "repeat", "points": [[0,0,0],[8,0,0]],
     "markers": [{"name": "fire", "time": 1}]},
    {"name": "hero", "type": "path", "duration": 100, "points": [[0,0,20],[100,0,20]]},)";

motion::Motion emitterWith(std::string_view keys, std::string_view others = {},
                           std::string_view documentKeys = {}) {
    return *sceneOf(concat(others, R"({"name": "e", "type": "emitter", )", keys, "}"), documentKeys)
                .find("e");
}

std::vector<Vec3> shownAt(const motion::Motion& motion, double time) {
    std::vector<Vec3> shown;
    for (std::size_t copy = 0; copy < motion.timing().copies; ++copy) {
        if (const Pose pose = motion.pose(time, copy); pose.visible) shown.push_back(pose.position);
    }
    return shown;
}

Vec3 headed(double degrees, double distance) {
    return Vec3(std::sin(toRadians(degrees)), 0, std::cos(toRadians(degrees))) * distance;
}

} // namespace

TEST_CASE("a shot shows only in flight, faces its way, and only the first has the marker done") {
    const motion::Motion motion = emitterWith(
        R"("from": [1,2,3], "start": 1, "count": 4, "bursts": 3, "interval": 0.5, "lifetime": 2)");
    CHECK(motion.timing().copies == 12);
    CHECK(motion.markerTime("done") == 4);
    CHECK(motion.timing().lastEnd() == 4);
    CHECK(motion.timing().markersOf(5).empty());
    CHECK(shownAt(motion, 0.9).empty());
    CHECK(shownAt(motion, 1.7).size() == 8);
    CHECK(shownAt(motion, 3.7).size() == 4);
    CHECK(motion.pose(2, 5).position == Near{{6, 2, 3}});
    CHECK(motion.pose(2, 5).velocity == Near{{10, 0, 0}});
    CHECK(motion.pose(2, 5).rotation * unitZ == Near{unitX});
    CHECK(motion.trajectory->length() == doctest::Approx(20));
}

TEST_CASE("later bursts play faster and end sooner, with their markers and channels") {
    const motion::Motion motion =
        emitterWith(R"("from": [0,0,0], "of": "hop", "bursts": 3, "interval": 0, "speedStep": 0.5,
        "channels": [{"name": "heat", "keys": [{"time": 0, "value": 0}, {"time": 2, "value": 8}]}])",
                    R"({"name": "hop", "type": "path", "duration": 1, "loop": "pingpong", "start": 7,
        "points": [[5,5,5],[5,5,9]], "markers": [{"name": "m", "time": 0.25}],
        "channels": [{"name": "scale", "keys": [{"time": 0, "value": 1}, {"time": 1, "value": 3}]}]},)");
    CHECK(motion.clock().duration == 2);
    CHECK(motion.timing().clockOf(2).duration == 1);
    CHECK(motion.position(0.75, 2) == Near{{0, 0, 2}});
    CHECK(motion.pose(0.75, 2).velocity == Near{{0, 0, -8}});
    CHECK(motion.pose(0.75, 2).scale == Near{Vec3(2)});
    CHECK(motion.channel("heat", 0.75, 2)->x == doctest::Approx(6));
    REQUIRE(motion.timing().markersOf(2).size() == 2);
    CHECK(motion.timing().markersOf(2)[1].time == doctest::Approx(0.875));
}

TEST_CASE("headings count from the aim, with its pitch if asked, or from the source's facing") {
    CHECK(emitterWith(R"("from": [0,0,0], "aim": [3,4,0], "speed": 5)").position(1) == Near{{5, 0, 0}});
    CHECK(emitterWith(R"("from": [0,0,0], "aim": [3,4,0], "speed": 5, "tilt": true)").position(1) ==
          Near{{3, 4, 0}});
    CHECK(emitterWith(R"("from": {"track": "boss", "offset": [0,0,1]}, "relative": true, "heading": 90)",
                      bossAndHero)
              .position(1) == Near{{1, 0, -10}});
}

TEST_CASE("scatter stays within its cone and its share, and follows the seed") {
    const auto scattered = [](int seed, std::string_view plane) {
        return shownAt(
            emitterWith(
                concat(
                    R"("from": [0,0,0], "count": 400, "fan": 0, "jitter": 20, "speedJitter": 0.3, "seed": )",
                    seed),
                {}, plane),
            1);
    };
    double widest = 0;
    double highest = 0;
    for (const Vec3& place : scattered(1, "")) {
        CHECK(std::abs(glm::length(place) - 10) <= 3 + 1e-4);
        widest = std::max(widest, toDegrees(std::acos(glm::normalize(place).z)));
        highest = std::max(highest, place.y);
    }
    CHECK((widest > 19 && widest <= 20 && highest > 3));
    CHECK(scattered(1, "") == scattered(1, ""));
    CHECK(scattered(1, "") != scattered(2, ""));
    CHECK(std::ranges::all_of(scattered(1, R"("plane": "xy",)"),
                              [](const Vec3& place) { return place.z == 0; }));
}

TEST_CASE("each copy fires at its own marker, and not once it is hidden") {
    const motion::SolvedScene scene = sceneOf(R"(
        {"name": "shells", "type": "emitter", "from": [0,0,0], "bursts": 2, "interval": 0.3, "speedStep": 1, "lifetime": 2},
        {"name": "bits", "type": "emitter", "from": {"track": "shells"}, "each": true, "bursts": 2, "count": 2, "lifetime": 5,
         "start": {"track": "shells", "marker": "end"}, "markers": [{"name": "m", "time": 0}]})");
    const motion::Motion& bits = *scene.find("bits");
    CHECK(bits.timing().copies == 8);
    CHECK(bits.timing().clockOf(4).start == doctest::Approx(1.3));
    CHECK(bits.position(2.3, 5) == Near{{0, 0, 10}});
    CHECK(shownAt(bits, 3).size() == 4);
    CHECK(bits.timing().markersOf(2).empty());
}

TEST_CASE("a pattern at a marker fires in every lap, at where the aim then is") {
    const motion::Motion motion =
        emitterWith(R"("from": {"track": "boss"}, "at": "fire", "aim": {"track": "hero"}, "lifetime": 2,
                       "markers": [{"name": "bang", "time": 0}])",
                    bossAndHero);
    CHECK((motion.timing().copies == 1 && motion.clock().start == 1 && motion.clock().duration == 2));
    CHECK(shownAt(motion, 4.5).empty());
    for (const double fired : {1.0, 21.0, 4001.0}) {
        const Vec3 sight(std::min(fired, 100.0) - 2, 0, 20);
        CHECK(shownAt(motion, fired + 1).at(0) == Near{Vec3(2, 0, 0) + 10.0 * glm::normalize(sight)});
        CHECK((*Track(motion).crossings(fired - 0.5, fired + 1).begin()).time == fired);
    }
    Player player{Track(motion)};
    player.advance(1000);
    CHECK(!player.finished());
}

TEST_CASE("shots that outlast a lap are all in flight together") {
    const motion::Motion motion =
        emitterWith(R"("from": {"track": "boss"}, "at": "fire", "lifetime": 9)", bossAndHero);
    CHECK(shownAt(motion, 2).size() == 1);
    std::vector<Vec3> shown = shownAt(motion, 401.5);
    std::ranges::sort(shown, {}, [](const Vec3& place) { return place.z; });
    REQUIRE(shown.size() == 3);
    for (std::size_t i = 0; i < 3; ++i)
        CHECK(shown[i] == Near{{2, 0, 5 + 40.0 * static_cast<double>(i)}});
}

TEST_CASE("a marker fires on both ways of a ping-pong, and once in an entrance") {
    constexpr std::string_view tracks = R"(
        {"name": "sway", "type": "path", "duration": 4, "loop": "pingpong", "points": [[0,0,0],[4,0,0]], "markers": [{"name": "fire", "time": 1}]},
        {"name": "boss", "type": "sequence", "loop": "repeat", "loopFrom": "fight",
         "steps": [{"track": "sway", "speed": 2}, {"wait": 1, "name": "fight"}, {"track": "sway"}]},)";
    const auto firingsOf = [&](std::string_view source) {
        const motion::Motion motion = emitterWith(
            concat(R"("at": "fire", "lifetime": 0.2, "from": {"track": ")", source, "\"}"), tracks);
        std::vector<double> times;
        for (int half = 0; half < 44; ++half) {
            if (!shownAt(motion, half / 2.0 + 0.1).empty()) times.push_back(half / 2.0);
        }
        return times;
    };
    CHECK(firingsOf("sway") == std::vector<double>{1, 7, 9, 15, 17});
    CHECK(firingsOf("boss") == std::vector<double>{0.5, 3.5, 6, 12, 15, 21});
}

TEST_CASE("a launch at a marker is solved anew for each lap") {
    const motion::SolvedScene scene = sceneOf(concat(bossAndHero, R"(
        {"name": "still", "type": "launch", "from": {"track": "boss"}, "at": "fire", "to": [0,0,9], "duration": 2},
        {"name": "led", "type": "launch", "from": {"track": "boss"}, "at": "fire", "to": {"track": "hero"}, "duration": 2,
         "copies": {"count": 2, "interval": 0.5}},
        {"name": "after", "type": "path", "start": {"track": "still", "marker": "end"}, "points": [[0,0,0]]})"));
    CHECK(scene.find("still")->timing().copies == 1);
    CHECK(scene.find("after")->clock().start == 3);
    CHECK(shownAt(*scene.find("still"), 403).at(0) == Near{{0, 0, 9}});
    for (const double lands : {3.5, 43.5, 4003.5})
        CHECK(shownAt(*scene.find("led"), lands).at(0) == Near{{std::min(lands, 100.0), 0, 20}});
}

TEST_CASE("each shot stops at its own first hit, in every lap") {
    constexpr std::string_view wall =
        R"("obstacles": [{"name": "wall", "shape": "box", "center": [0,0,11], "size": [900,9,2]}],)";
    const motion::SolvedScene scene = sceneOf(R"(
        {"name": "lob", "type": "path", "part": true, "duration": 3, "ease": "outQuad", "points": [[0,0,0],[1,1,9],[0,0,30]]},
        {"name": "fan", "type": "emitter", "from": [0,0,0], "count": 3, "fan": 240, "heading": 60, "stopAt": "obstacles", "radius": 0.5},
        {"name": "curved", "type": "emitter", "from": [0,0,0], "of": "lob", "count": 5, "fan": 60, "stopAt": "obstacles"})",
                                              wall);
    const motion::Motion& fan = *scene.find("fan");
    CHECK(fan.clock().duration == doctest::Approx(1.9));
    CHECK(fan.position(9) == Near{headed(-60, 19)});
    CHECK(fan.timing().clockOf(2).duration == 3);
    for (std::size_t copy = 0; copy < 5; ++copy)
        CHECK(scene.find("curved")->position(9, copy).z == doctest::Approx(10).epsilon(1e-5));
    CHECK(checks::check(scene).empty());

    const motion::Motion aimed = emitterWith(
        R"("from": {"track": "boss"}, "at": "fire", "aim": {"track": "hero"}, "stopAt": "obstacles")",
        bossAndHero, wall);
    const double flight = glm::length(Vec2(19, 20)) / 20;
    CHECK(shownAt(aimed, 21 + flight - 1e-6).at(0) == Near{{11.5, 0, 10}});
    CHECK(shownAt(aimed, 21 + flight + 1e-3).empty());
}

TEST_CASE("a shot that flies through an obstacle is found") {
    const std::vector<checks::Finding> findings = checks::check(
        sceneOf(R"({"name": "e", "type": "emitter", "from": [0,0,0], "count": 4, "bursts": 2})",
                R"("obstacles": [{"name": "rock", "shape": "sphere", "center": [10,0,0], "radius": 1}],)"));
    REQUIRE(findings.size() == 1);
    CHECK(findings[0].copy == 1);
    CHECK(*findings[0].time == doctest::Approx(0.9).epsilon(1e-3));
}

TEST_CASE("an emitter's modifiers act on each shot, in its own axes or the world's") {
    const auto weaving = [](std::string_view space) {
        return emitterWith(concat(
            R"("from": [0,0,0], "count": 4, "modifiers": [{"type": "wave", "amplitude": [2,0,0], "phaseStep": 90, "space": ")",
            space, "\"}]"));
    };
    CHECK(weaving("own").position(1, 1) == Near{{10, 0, -2}});
    CHECK(weaving("world").position(1, 1) == Near{{12, 0, 0}});
    checkVelocity(weaving("own"), 0.3, 3);
    checkVelocity(weaving("world"), 0.3, 3);
}

TEST_CASE("shots that are missiles leave along their headings, and each chases on its own") {
    const motion::SolvedScene scene = sceneOf(concat(bossAndHero, R"(
        {"name": "homing", "type": "missile", "part": true, "from": [0,0,0], "target": {"track": "hero"}},
        {"name": "e", "type": "emitter", "from": [1,0,0], "of": "homing", "count": 4, "bursts": 2, "interval": 1},
        {"name": "alone", "type": "missile", "from": [1,0,0], "direction": [1,0,0], "start": 1, "target": {"track": "hero"}},
        {"name": "again", "type": "missile", "from": {"track": "boss"}, "at": "fire", "target": [2,0,20.5]})"));
    const motion::Motion& shots = *scene.find("e");
    const motion::Motion& alone = *scene.find("alone");
    for (const double time : {1.2, 2.0, 9.0})
        CHECK(shots.position(time, 5) == Near{alone.position(time)});
    REQUIRE(shots.timing().markersOf(5).size() == 1);
    CHECK(shots.timing().markersOf(5)[0].time == doctest::Approx(alone.clock().duration));
    CHECK(shownAt(*scene.find("again"), 402).at(0) == Near{{2, 0, 10}});
}

TEST_CASE("too many shots are refused with their count, and the rest still plays") {
    const motion::SolvedScene scene = sceneOf(R"(
        {"name": "huge", "type": "emitter", "from": [0,0,0], "count": 100000, "bursts": 100000},
        {"name": "ring", "type": "emitter", "from": [0,0,0], "count": 1000},
        {"name": "bits", "type": "emitter", "from": {"track": "ring"}, "each": true, "count": 500},
        {"name": "tick", "type": "path", "duration": 0.001, "loop": "repeat", "points": [[0,0,0],[1,0,0]]},
        {"name": "hail", "type": "emitter", "from": {"track": "tick"}, "at": "start", "count": 100})");
    CHECK(mentions(scene.find("huge")->status.reason.english(), "10000000000 shots"));
    CHECK(mentions(scene.find("bits")->status.reason.english(), "500000 shots"));
    CHECK(mentions(scene.find("hail")->status.reason.english(), "300000 shots"));
    CHECK(scene.find("ring")->status.solved());
}

TEST_CASE("what cannot be an emitter's keys is refused with the names") {
    const auto refusal = [](std::string_view keys,
                            std::string_view other = R"("type": "emitter", "from": [0,0,0])") {
        return checkAllowance(
            concat(R"({"name": "a", "type": "emitter", )", keys, R"(}, {"name": "b", )", other, "}"));
    };
    const std::string cycle = refusal(R"("from": {"track": "b"}, "each": true)",
                                      R"("type": "emitter", "from": {"track": "a"}, "each": true)");
    CHECK((mentions(cycle, "cycle") && mentions(cycle, R"("a")") && mentions(cycle, R"("b")")));
    CHECK(mentions(refusal(R"("from": [0,0,0], "of": "b")"), R"("b" is an emitter)"));
    CHECK(
        mentions(refusal(R"("from": [0,0,0])", R"("type": "instance", "of": "a")"), R"("a" is an emitter)"));
    CHECK(mentions(refusal(R"("from": [0,0,0])", R"("type": "sequence", "steps": [{"track": "a"}])"),
                   R"("a" is an emitter)"));
    CHECK(mentions(refusal(R"("from": {"track": "b"}, "at": "dune")"), R"(no marker named "dune")"));
    CHECK(mentions(refusal(R"("from": [0,0,0], "at": "end")"), R"(Name a track in "from")"));
    CHECK(mentions(refusal(R"("from": {"track": "b"}, "at": "end", "start": 1)"), "takes the place"));
    CHECK(mentions(refusal(R"("from": [0,0,0], "bursts": 5, "speedStep": -0.25)"), "speedStep"));
    CHECK(mentions(refusal(R"("from": [0,0,0], "lens": {})"), "lens"));
    CHECK(mentions(refusal(R"("from": [0,0,0], "fan": 361)"), "fan"));
}

TEST_CASE("all copies at once are where each is alone") {
    const motion::SolvedScene scene = sceneOf(concat(bossAndHero, R"(
        {"name": "bend", "type": "path", "duration": 2, "curve": "linear", "points": [[0,0,0],[0,1,7],[5,0,9]]},
        {"name": "spiral", "type": "emitter", "from": {"track": "boss"}, "of": "bend", "count": 7, "bursts": 40, "turn": 9, "jitter": 9, "speedJitter": 0.2},
        {"name": "again", "type": "emitter", "from": {"track": "boss"}, "at": "fire", "aim": {"track": "hero"}, "count": 40, "lifetime": 5,
         "modifiers": [{"type": "wave", "amplitude": [0,1,0], "phaseStep": 180}]},
        {"name": "noisy", "type": "emitter", "from": [0,0,0], "count": 5, "modifiers": [{"type": "noise", "amplitude": [1,1,1]}]},
        {"name": "file", "type": "path", "ease": "inOutSine", "copies": {"count": 300, "interval": 0.02, "spread": 3}, "points": [[0,0,0],[9,2,0],[3,0,9]]},
        {"name": "belt", "type": "path", "curve": "linear", "loop": "repeat", "copies": {"count": 300, "interval": 0.25}, "points": [[0,0,0],[9,2,0],[3,0,9]]},
        {"name": "swing", "type": "path", "loop": "pingpong", "copies": {"count": 300, "vary": {"speed": 0.3, "start": 2}}, "points": [[0,0,0],[9,2,0],[3,0,9]]})"));
    for (const auto& motion : scene.motions) {
        const Track track(*motion);
        std::vector<glm::vec3> places(track.copyCount());
        for (const double time : {-1.0, 0.0, 1.37, 5.0, 6.11, 42.3, 9000.77}) {
            track.positions(time, places);
            double worst = 0;
            for (std::size_t copy = 0; copy < places.size(); ++copy)
                worst = std::max(worst, glm::distance(Vec3(places[copy]), track.position(time, copy)));
            CHECK_MESSAGE(worst < 3e-4, track.name(), " at ", time);
            if (!motion->emitter()) continue;
            std::vector<std::uint32_t> shots;
            std::vector<glm::vec3> flying;
            motion->emitter()->addInFlight(time, shots, flying);
            CHECK(flying.size() == shownAt(*motion, time).size());
            for (std::size_t i = 0; i < shots.size(); ++i)
                CHECK(flying[i] == places[shots[i]]);
        }
    }
}

} // namespace arcline::test
