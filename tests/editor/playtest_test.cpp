#include "checks/checks.hpp"
#include "editor/desk.hpp"
#include "editor/playtest/playtest.hpp"

namespace arcline::test {
namespace {

constexpr std::string_view huntedPlayer = R"(
    {"name": "player", "type": "anchor", "position": [0,-5], "radius": 0.5},
    {"name": "m", "type": "missile", "start": 0.5, "from": [0,5], "target": {"track": "player"}, "speed": 8,
     "turnRate": 300})";

/// Plays with the mouse on `way`, at sixty frames a second.
void playAlong(Desk& desk, double seconds, Vec3 (*way)(double)) {
    REQUIRE(desk.run("playtest.toggle"));
    desk.moveTo(desk.pixelOf(way(0)));
    for (int frame = 1; frame <= seconds * 60 && desk.playtest->running(); ++frame) {
        desk.moveTo(desk.pixelOf(way(frame / 60.0)));
        desk.advance(1.0 / 60);
    }
}

} // namespace

TEST_CASE("a new player draws the fire that went for fixed places, and can be played at once") {
    Desk desk(R"({"name": "fan", "type": "emitter", "from": [0,300], "aim": [0,0]},
                 {"name": "ring", "type": "emitter", "from": [0,300]},
                 {"name": "m", "type": "missile", "from": [0,300], "target": [500,0], "speed": 400},
                 {"name": "other", "type": "missile", "from": [0,0], "target": {"track": "m"}, "speed": 400})",
              R"("plane": "xy", "editor": {"screen": [1280, 720]},)");
    CHECK_FALSE(desk.playtest->chooseHero());
    REQUIRE(desk.run("playtest.addPlayer"));
    const doc::Id player = desk.track("player").id;
    CHECK(desk.motion("player").position(0) == Near{{0, -270, 0}});
    CHECK(desk.track("fan").as<doc::Emitter>()->aim->track == player);
    CHECK_FALSE(desk.track("ring").as<doc::Emitter>()->aim);
    CHECK(desk.track("m").as<doc::Missile>()->target.track == player);
    CHECK(desk.track("other").as<doc::Missile>()->target.track == desk.track("m").id);
    CHECK(desk.undoSteps() == 1);
    CHECK(desk.playtest->chooseHero() == &desk.motion("player"));
}

TEST_CASE("in a playtest a missile goes for the mouse, and the document stays as it was") {
    Desk desk(huntedPlayer, R"("plane": "xy",)");
    const std::string before = desk.text();
    playAlong(desk, 1, [](double /*time*/) { return Vec3(6, 5, 0); });
    CHECK(desk.playtest->run()->frames.back().inFlight == 1);
    CHECK(Vec3(desk.playtest->threats()[0]->places()[0]) == Near{{4, 5, 0}});
    for (int frame = 0; frame < 300; ++frame)
        desk.advance(1.0 / 60);
    CHECK(!desk.playtest->running());
    REQUIRE(desk.playtest->run()->hits.size() == 1);
    CHECK(desk.playtest->run()->hits[0].time == doctest::Approx(0.5 + 5.5 / 8));
    CHECK(desk.text() == before);
}

TEST_CASE("a kept run is a track that is hit when the mouse was, and a later run takes its place") {
    Desk desk(huntedPlayer, R"("plane": "xy",)");
    const auto weave = [](double time) { return Vec3(4 * std::sin(std::clamp(time, 0.3, 2.0)), -4, 0); };
    playAlong(desk, 5, weave);
    const double hit = desk.playtest->run()->hits.at(0).time;
    REQUIRE(desk.run("playtest.keep"));
    const motion::Motion& kept = desk.motion("player run");
    for (const double time : {0.1, 0.9, 1.4})
        CHECK(kept.position(time) == Near{weave(time), 0.05});
    CHECK(desk.path("player run").points.size() < 20);
    CHECK(desk.motion("m").markerTime("hit").value() == doctest::Approx(hit).epsilon(0.01));
    CHECK(desk.undoSteps() == 1);

    playAlong(desk, 1, [](double /*time*/) { return Vec3(1, 1, 0); });
    REQUIRE(desk.run("playtest.keep"));
    CHECK(desk.session.document().tracks.size() == 3);
    CHECK(desk.motion("player run").position(0.5) == Near{{1, 1, 0}});
}

TEST_CASE("a playtest counts one hit for each touch of a listed track, and ends with Esc or an edit") {
    Desk desk(R"({"name": "player", "type": "anchor", "position": [0,-5], "radius": 0.5, "hits": ["saw"]},
        {"name": "saw", "type": "path", "loop": "pingpong", "duration": 1, "points": [[-5,0],[5,0]]})",
              R"("plane": "xy",)");
    playAlong(desk, 3, [](double /*time*/) { return Vec3(0); });
    REQUIRE(desk.playtest->run()->hits.size() == 3);
    CHECK(desk.playtest->run()->hits[2].time == doctest::Approx(2.45));
    CHECK(desk.cancelGesture());
    desk.advance(0.1);
    CHECK(!desk.playtest->running());
    CHECK(!desk.playback.playing);

    playAlong(desk, 0.2, [](double /*time*/) { return Vec3(0); });
    desk.select("player");
    REQUIRE(desk.run("edit.delete"));
    desk.advance(0.1);
    CHECK(!desk.playtest->run());
}

TEST_CASE("in a playtest an aimed pattern goes for the mouse in every lap, and a shot ends at its hit") {
    Desk desk(R"({"name": "player", "type": "anchor", "position": [0,-5], "radius": 0.5},
        {"name": "boss", "type": "path", "loop": "repeat", "duration": 1, "points": [[0,5]]},
        {"name": "fan", "type": "emitter", "from": {"track": "boss"}, "at": "start", "aim": {"track": "player"},
         "count": 3, "fan": 90, "speed": 10, "lifetime": 0.9})",
              R"("plane": "xy",)");
    desk.select("boss");
    playAlong(desk, 2.8, [](double /*time*/) { return Vec3(6, 5, 0); });
    const editor::Run run = *desk.playtest->run();
    REQUIRE(run.hits.size() == 3);
    CHECK(run.hits[2].time == doctest::Approx(2.55).epsilon(1e-3));
    CHECK(run.mostInFlight == 3);
    CHECK(run.frames.back().inFlight == 2);

    REQUIRE(desk.run("playtest.keep"));
    const std::vector<checks::Finding> findings = checks::check(desk.session.scene());
    REQUIRE(findings.size() >= 3);
    CHECK(findings[2].time.value() == doctest::Approx(2.55).epsilon(1e-3));
}

TEST_CASE("in a playtest an emitter's missiles each chase the mouse, as they do the kept run") {
    Desk desk(R"({"name": "player", "type": "anchor", "position": [0,-5], "radius": 0.5},
        {"name": "m", "type": "missile", "part": true, "from": [0,0], "target": {"track": "player"}, "turnRate": 400},
        {"name": "swarm", "type": "emitter", "from": [0,5], "of": "m", "count": 4, "heading": 10})",
              R"("plane": "xy",)");
    playAlong(desk, 3, [](double /*time*/) { return Vec3(6, 4, 0); });
    const editor::Run run = *desk.playtest->run();
    REQUIRE(run.hits.size() == 4);
    REQUIRE(desk.run("playtest.keep"));
    CHECK(desk.motion("swarm").markerTime("done").value() == doctest::Approx(run.hits[3].time).epsilon(0.01));
}

TEST_CASE("in a playtest fragments leave the live shots, but for one that has hit the hero") {
    Desk desk(R"({"name": "player", "type": "anchor", "position": [0,-5], "radius": 0.5},
        {"name": "sparks", "type": "emitter", "from": {"track": "shells"}, "each": true, "at": "end", "speed": 2},
        {"name": "shells", "type": "emitter", "from": [0,0], "aim": {"track": "player"}, "count": 2, "speed": 8,
         "lifetime": 1})",
              R"("plane": "xy",)");
    playAlong(desk, 1.5, [](double /*time*/) { return Vec3(3, 4, 0); });
    CHECK(desk.playtest->run()->hits.size() == 1);
    const auto sparks = desk.playtest->threats()[1]->places();
    REQUIRE(sparks.size() == 1);
    CHECK(Vec3(sparks[0]) == Near{{-4.8 + 1, -6.4, 0}, 1e-3});
}

TEST_CASE("in a playtest what starts at a missile's hit is fired where and when the live one ends") {
    Desk desk(std::string(huntedPlayer) + R"(,
        {"name": "blast", "type": "emitter", "from": {"track": "m"}, "start": {"track": "m", "marker": "hit"},
         "heading": 90, "ring": 1, "speed": 2})",
              R"("plane": "xy",)");
    playAlong(desk, 1.5, [](double /*time*/) { return Vec3(4.5, 5, 0); });
    const auto blast = desk.playtest->threats()[1]->places();
    REQUIRE(blast.size() == 1);
    CHECK(Vec3(blast[0]) == Near{{4, 5 + 1 + 2 * 0.5, 0}, 1e-3});
}

} // namespace arcline::test
