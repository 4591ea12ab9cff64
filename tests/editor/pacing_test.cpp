// A new path takes the pace of the person or the car that it is drawn as.
#include "desk.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/scenery/level.hpp"

namespace arcline::test {
namespace {

struct Walker : Desk {
    explicit Walker(std::string_view keys = {})
        : Desk(R"({"name": "old", "type": "path", "duration": 5, "points": [[0, 0, 0], [50, 0, 0]]})", keys) {
        level->update();
        does("add.path");
    }
    void does(std::string_view id) {
        notice = {};
        REQUIRE(run(id));
        level->update();
    }
    void edits(const std::function<void(doc::Track&)>& edit) {
        REQUIRE(
            session.apply("Edit", [&](doc::Document& document) { edit(document.edit(track("path").id)); }));
        level->update();
    }
    void lasts(double seconds) {
        edits([&](doc::Track& edited) { edited.as<doc::Path>()->duration = seconds; });
    }
};

} // namespace

TEST_CASE(
    "pacing: a new path walks as a person and drives as a car, keeps its waits, and is undone in one step") {
    Walker desk;
    desk.edits([](doc::Track& track) { editor::setWait(track, 1, 2); });
    const std::string before = desk.text();
    desk.does("scenery.person");
    CHECK(desk.notice == "It now walks at 1.4 m/s. Change its Speed under Timing.");
    CHECK(desk.motion("path").clock().duration ==
          doctest::Approx(2 + desk.motion("path").trajectory->length() / 1.4));
    desk.does("edit.undo");
    CHECK(desk.text() == before);
    desk.does("scenery.crate");
    CHECK(desk.path("path").duration == 7);
    desk.does("scenery.person");
    desk.does("scenery.car");
    CHECK(desk.path("path").speed == 8);

    Walker pixels(R"("plane": "xy", "editor": {"screen": [960, 540]},)");
    pixels.does("scenery.person");
    CHECK(pixels.path("path").speed == 140);
}

TEST_CASE("pacing: timing that was chosen stays") {
    Walker desk;
    std::string name = "path";
    SUBCASE("in the file") {
        desk.select(name = "old");
    }
    SUBCASE("a duration") {
        desk.lasts(9);
    }
    SUBCASE("a duration that happens to be the first one") {
        desk.lasts(9);
        desk.lasts(5);
    }
    SUBCASE("an arrival") {
        desk.edits([](doc::Track& track) { track.as<doc::Path>()->points[1].arrive = 1; });
    }
    SUBCASE("a person's own speed") {
        desk.does("scenery.person");
        desk.edits([](doc::Track& track) { track.as<doc::Path>()->speed = 3; });
    }
    const doc::Path before = desk.path(name);
    desk.does("scenery.car");
    CHECK(desk.track(name).standIn->shape == doc::Prop::Car);
    CHECK((desk.path(name) == before));
    CHECK(desk.notice.empty());
}

TEST_CASE("pacing: timing that was undone was never chosen") {
    Walker desk;
    desk.lasts(9);
    desk.does("edit.undo");
    desk.does("scenery.person");
    CHECK(desk.path("path").speed == 1.4);
}

} // namespace arcline::test
