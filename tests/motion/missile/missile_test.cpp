#include "base/text.hpp"
#include "checks/checks.hpp"
#include "document/io/writer.hpp"
#include "motion/missile/chase.hpp"
#include "motion/tracks.hpp"

namespace arcline::test {
namespace {

// Along +X at 4 a second, from [0, 0, 20].
constexpr std::string_view crossingPrey =
    R"({"name": "prey", "type": "path", "curve": "linear", "speed": 4, "points": [[0,0,20],[400,0,20]]})";

motion::SolvedScene missileScene(std::string_view keys, std::string_view others = crossingPrey) {
    return sceneOf(concat(others, R"(, {"name": "m", "type": "missile", )", keys, "}"));
}

motion::Motion missileWith(std::string_view keys) {
    return *missileScene(concat(R"("from": [0,0,0], )", keys)).find("m");
}

checks::Finding missOf(const motion::SolvedScene& scene) {
    const std::vector<checks::Finding> findings = checks::check(scene);
    REQUIRE(findings.size() == 1);
    CHECK(checks::keyOf(findings[0].kind) == "miss");
    CHECK(!findings[0].isError());
    return findings[0];
}

bool hitsWhenRetuned(const motion::SolvedScene& scene, const checks::Finding& miss) {
    doc::Document document = scene.document;
    static_cast<MissileTuning&>(*document.edit(miss.track).as<doc::Missile>()) = miss.remedy.value();
    return checks::check(motion::build(document)).empty();
}

} // namespace

TEST_CASE("a missile ends with its hit at the instant that it is within the radius, however fast") {
    for (const double speed : {10.0, 777.0, 1e6}) {
        const motion::Motion m =
            missileWith(concat(R"("target": [0,0,20], "start": 2, "speed": )", exactNumber(speed)));
        CHECK(m.clock().duration == doctest::Approx(19.5 / speed).epsilon(1e-9));
        CHECK(m.markerTime("hit") == m.clock().end());
        CHECK(m.position(99) == Near{{0, 0, 19.5}, 1e-6});
        CHECK(!m.pose(1.9).visible);
        CHECK(m.pose(2).velocity == Near{{0, 0, speed}, 1e-9 * speed});
    }
    CHECK(missileWith(R"("target": [0,0,0.2])").markerTime("hit") == 0);
}

TEST_CASE("each step of a missile turns, then gains speed, then moves") {
    const motion::Motion m = missileWith(R"("target": [1000,0,-900], "direction": [0,0,2], "turnRate": 60,
        "delay": 0.5, "acceleration": 6, "maxSpeed": 16)");
    Vec3 position(0);
    for (int step = 1; step <= 120; ++step) {
        const double angle = toRadians(std::max(step - 30, 0));
        const Vec3 direction(std::sin(angle), 0, std::cos(angle));
        position += direction * (std::min(10 + 0.1 * step, 16.0) / 60);
        CHECK(m.position(step / 60.0) == Near{position, 1e-9});
        CHECK(m.pose((step - 0.5) / 60).rotation * unitZ == Near{direction, 1e-9});
    }
}

TEST_CASE("a leading missile flies straight to the meeting, and a plain one along a pursuit curve") {
    const std::string aimed =
        R"("target": {"track": "prey"}, "speed": 5, "turnRate": 20000, "hitRadius": 0.01)";
    const motion::Motion leading = missileWith(aimed + R"(, "lead": true)");
    CHECK(leading.position(3) == Near{{12, 0, 9}, 1e-6}); // The sides of a 3, 4, 5 triangle.
    CHECK(leading.clock().duration == doctest::Approx(19.99 / 3));
    // Bouguer's problem takes d v / (v² - u²).
    CHECK(missileWith(aimed + R"(, "duration": 20)").clock().duration ==
          doctest::Approx(100.0 / 9).epsilon(0.01));
    const std::string slow = R"("target": {"track": "prey"}, "speed": 3)";
    CHECK(missileWith(slow + R"(, "lead": true)").position(5) == missileWith(slow).position(5));
}

TEST_CASE("a missile with its target right behind it turns within the document's plane") {
    const motion::SolvedScene scene =
        sceneOf(R"({"name": "m", "type": "missile", "from": [0,0], "direction": [1,0], "target": [-20,0]})",
                R"("plane": "xy",)");
    CHECK(scene.find("m")->markerTime("hit"));
    CHECK(scene.find("m")->position(1).z == 0);
}

TEST_CASE("the copies of a missile each leave their source and chase on their own") {
    const std::string keys = R"("from": {"track": "prey"}, "target": [0,0,0], "direction": [0,1,0], )";
    const motion::Motion many = *missileScene(keys + R"("copies": {"count": 3, "interval": 1.5})").find("m");
    const motion::Motion last = *missileScene(keys + R"("start": 3)").find("m");
    CHECK(many.position(3, 2) == Near{{12, 0, 20}});
    CHECK(many.position(4.2, 2) == Near{last.position(4.2), 1e-9});
    CHECK(many.timing().markersOf(2).at(0).time == last.clock().duration);
}

TEST_CASE("a miss gives its cause and numbers that hit, and a reference to its hit means its end") {
    const motion::SolvedScene circling = missileScene(
        R"("from": [0,0,0], "direction": [0,0,1], "target": [3,0,0])",
        R"({"name": "boom", "type": "path", "points": [[0,0,0]], "start": {"track": "m", "marker": "hit"}})");
    CHECK(circling.find("boom")->clock().start == 10);
    CHECK(circling.find("m")->timing().markers.empty());
    const checks::Finding turn = missOf(circling);
    CHECK(mentions(turn.message.english(),
                   "circling a target that is inside its turn. It hits with turnRate 400"));
    CHECK(hitsWhenRetuned(circling, turn));

    for (const char* keys : {R"("speed": 3)", R"("speed": 0, "acceleration": 9, "maxSpeed": 2)",
                             R"("speed": 0)", R"("speed": 4.5, "copies": {"count": 4, "interval": 20})"}) {
        const motion::SolvedScene slow =
            missileScene(concat(R"("from": [0,0,0], "target": {"track": "prey"}, )", keys));
        const checks::Finding miss = missOf(slow);
        CHECK(mentions(miss.message.english(), "too slow"));
        CHECK(hitsWhenRetuned(slow, miss));
    }
}

TEST_CASE("a missile is refused an end, and more steps than the limit") {
    const std::string missile = R"({"name": "m", "type": "missile", "from": [0,0,0], "target": [0,0,9], )";
    CHECK(mentions(checkAllowance(missile + R"("end": 3})"), R"(cannot be placed by "end")"));
    const motion::SolvedScene swarm = sceneOf(missile + R"("copies": {"count": 100000}})");
    CHECK(mentions(swarm.find("m")->status.reason.english(), "more than 10000000 steps"));
    CHECK(sceneOf(missile + R"("duration": 1e9})").find("m")->markerTime("hit"));
}

TEST_CASE("a live missile flies as its track does, in frames of any length") {
    const motion::Motion m =
        missileWith(R"("target": {"track": "prey"}, "direction": [-1,1,0], "lead": true)");
    Dice dice(18);
    Missile live(*Track(m).missile(), Vec3(0), {0, 0, 20});
    for (double time = 0; live.state() == Missile::State::Flying;) {
        const double seconds = dice.pick({0.001, 1.0 / 60, 0.03, 0.4});
        time += seconds;
        live.advance(seconds, {4 * time, 0, 20});
        CHECK(live.position() == Near{m.position(time), 1e-6});
    }
    CHECK(live.state() == Missile::State::Hit);
    CHECK(live.time() == doctest::Approx(m.clock().duration));
}

} // namespace arcline::test
