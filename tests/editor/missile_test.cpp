#include "editor/desk.hpp"

namespace arcline::test {
namespace {

constexpr std::string_view bossAndPlayer = R"(
    {"name": "boss", "type": "path", "duration": 4, "loop": "pingpong", "points": [[-300,200],[300,200]]},
    {"name": "player", "type": "anchor", "position": [0,-300], "radius": 16})";

} // namespace

TEST_CASE("a new missile leaves the selected track at the playhead, and hits an anchor") {
    Desk desk(bossAndPlayer, R"("plane": "xy",)");
    desk.select("boss");
    desk.playback.time = 1;
    REQUIRE(desk.run("add.missile"));
    const motion::Motion& missile = desk.motion("missile");
    CHECK(missile.position(1) == Near{desk.motion("boss").position(1)});
    CHECK(missile.position(missile.markerTime("hit").value()) == Near{{0, -300, 0}, 16.001});
    CHECK(desk.undoSteps() == 1);
}

TEST_CASE("a missile in an empty document hits, and its arrow turns it") {
    Desk desk;
    REQUIRE(desk.run("add.missile"));
    CHECK(desk.motion("missile").markerTime("hit"));
    const doc::Missile before = *desk.track("missile").as<doc::Missile>();
    desk.drag(desk.pixelOf("missile", Handle::Kind::Throw), desk.pixelOf(before.from.offset - unitX * 3.0));
    const doc::Missile& after = *desk.track("missile").as<doc::Missile>();
    CHECK(after.direction.value() == Near{-unitX, 0.1});
    CHECK(after.from == before.from);
}

TEST_CASE("deleting a target leaves a missile its place, and takes it off the lists of hits") {
    Desk desk(std::string(bossAndPlayer) + R"(,
        {"name": "m", "type": "missile", "from": [0,0], "speed": 300, "target": {"track": "player"},
         "hits": ["player", "boss"]})");
    desk.select("player");
    REQUIRE(desk.run("edit.delete"));
    CHECK(desk.track("m").as<doc::Missile>()->target == doc::Place{{0, -300, 0}});
    CHECK(desk.track("m").hits == std::vector{desk.track("boss").id});
}

} // namespace arcline::test
