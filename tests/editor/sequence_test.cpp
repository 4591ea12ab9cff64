#include "editor/desk.hpp"
#include "editor/edits/sequence_edits.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/timeline/step_blocks.hpp"

namespace arcline::test {
namespace {

// A sequence of "enter" (0 to 2 s), "hover" (to 3 s) and "exit" (to 5 s).
struct Boss : Desk {
    explicit Boss(editor::Host givenHost = {})
        : Desk(R"({"name": "exit", "type": "path", "start": 2, "duration": 2, "points": [[0,0,0],[0,0,-4]]},
                  {"name": "enter", "type": "path", "duration": 2, "points": [[-4,0,0],[0,0,0]]},
                  {"name": "hover", "type": "path", "start": 1, "duration": 1, "points": [[0,0,3],[0,0,5]]})",
               {}, std::move(givenHost)) {
        run("edit.selectAll");
        REQUIRE(run("add.sequence"));
        inTimeline = true;
        moveTo({-1, -1});
    }
    const doc::Sequence& sequence() const { return *track("sequence").as<doc::Sequence>(); }
    Handle step(std::size_t index) const { return {Handle::Kind::Step, track("sequence").id, index}; }
    std::string order() const {
        std::string names;
        for (const std::string_view name : doc::stepNames(sequence(), session.document()))
            names.append(name).append(" ");
        return names;
    }
    Vec2 at(double time) { return rowPixel("sequence", time); }
    void slideGrip(double x, double seconds) {
        drag({x, at(0).y}, {x + seconds * timeline.layout.pixelsPerSecond, at(0).y});
    }
    editor::StepBlock block(std::size_t index) const { return editor::blocksOf(motion("sequence"))[index]; }
};

} // namespace

TEST_CASE("selected tracks become the parts of one row, in the order of their starts") {
    Boss desk;
    CHECK(desk.order() == "enter hover exit ");
    CHECK((desk.track("enter").part && !desk.track("sequence").part));
    CHECK(desk.timeline.layout.height() == editor::TimelineLayout::rowHeight);
    desk.run("edit.delete");
    CHECK_FALSE(desk.track("enter").part);
    CHECK(desk.undoSteps() == 2);
}

TEST_CASE("blocks are repeated, blended, stretched and reordered by dragging") {
    Boss desk;
    desk.slideGrip(desk.block(1).repeatX(desk.timeline.layout).value(), 1.2);
    CHECK(desk.sequence().steps[1].repeat == 2);
    desk.slideGrip(desk.block(1).blendX(desk.timeline.layout).value(), 0.4);
    CHECK(desk.sequence().steps[1].blend == 0.4);
    desk.drag(desk.at(2), desk.at(1));
    CHECK(desk.sequence().steps[0].speed == 2);
    desk.drag(desk.at(4), desk.at(2.5));
    CHECK(desk.order() == "enter exit hover ");
    CHECK(desk.session.selection().handle == desk.step(1));
    CHECK(desk.undoSteps() == 5);
}

TEST_CASE("a part's points are dragged where its step plays") {
    Boss desk;
    desk.session.apply("Turn", [&](doc::Document& document) {
        editor::editStep(document, desk.step(1)).join = doc::Join::Turn;
    });
    desk.click(desk.at(2.5), true);
    desk.inTimeline = false;
    desk.viewport.frame(true);
    desk.drag(desk.pixelOf({2, 0, 0}), desk.pixelOf({3, 0, 1}));
    CHECK(desk.motion("sequence").position(3) == Near{{std::sqrt(10), 0, 0}, 0.05}); // It is turned anew.
    CHECK(desk.path("hover").points[1].position == Near{{-1, 0, 6}, 0.05});
    desk.select("sequence");
    desk.select("enter");
    desk.viewport.refresh();
    CHECK(desk.viewport.inPlace() == editor::InPlace{});
}

TEST_CASE("what refers to a step survives renaming and deleting its part") {
    Boss desk;
    desk.session.apply("Link", [&](doc::Document& document) {
        editor::loopFromStep(document, desk.step(1));
        editor::addTrack(
            document,
            {.name = "cue", .body = desk.path("exit"), .start = doc::Time{0, desk.step(1).owner, "hover"}});
    });
    REQUIRE(editor::rename(desk.session, desk.track("hover").id, "float"));
    CHECK((desk.sequence().loopFrom == "float" && desk.track("cue").start->marker == "float"));
    desk.select("float");
    desk.run("edit.delete");
    CHECK(desk.order() == "enter exit ");
    CHECK(desk.track("cue").start == doc::Time{2});
    desk.session.select({{desk.track("enter").id, desk.track("exit").id}});
    desk.run("edit.delete");
    CHECK(desk.session.document().tracks.size() == 1);
}

TEST_CASE("a pasted sequence brings the parts that are missing") {
    std::string clipboard;
    const editor::Host host{.copyText = [&](const std::string& text) { clipboard = text; },
                            .pasteText = [&] { return clipboard; }};
    Boss(host).run("edit.copy");
    Desk other(R"({"name": "enter", "type": "path", "duration": 2, "points": [[-4,0,0],[0,0,0]]})", {}, host);
    other.run("edit.paste");
    CHECK(other.session.document().tracks.size() == 4);
    CHECK(other.motion("sequence").position(5) == Near{{0, 0, -2}});
}

TEST_CASE("a sequence of a loop and an entrance enters first, and goes on looping") {
    Desk desk(
        R"({"name": "hover", "type": "path", "duration": 2, "loop": "repeat", "points": [[0,0,0],[0,0,4]]},
                 {"name": "enter", "type": "path", "duration": 1, "points": [[-4,0,0],[0,0,0]]})");
    desk.run("edit.selectAll");
    REQUIRE(desk.run("add.sequence"));
    CHECK(desk.motion("sequence").position(0.5) == Near{{-2, 0, 0}});
    CHECK(desk.motion("sequence").position(10) == Near{{0, 0, 2}});
}

TEST_CASE("a sequence of cameras is the one that is looked through, across its cuts") {
    Desk desk(R"({"name": "wide", "type": "path", "duration": 2, "points": [[0,0,0]], "lens": {"fov": 80},
                  "channels": [{"name": "opacity", "keys": [{"time": 0, "value": 1}]}]},
                 {"name": "close", "type": "path", "duration": 2, "points": [[5,0,0]], "lens": {"fov": 20}})");
    desk.run("edit.selectAll");
    REQUIRE(desk.run("add.sequence"));
    desk.inTimeline = true;
    desk.moveTo({-1, -1});
    CHECK(desk.timeline.layout.lanes.empty());
    desk.click(desk.rowPixel("shots", 3), true);
    REQUIRE(desk.session.selection().primary() == desk.track("close").id);
    REQUIRE(desk.watchedCamera() == &desk.motion("shots"));
    CHECK(desk.watchedCamera()->pose(1.99).fov == 80);
    CHECK(desk.watchedCamera()->pose(2).fov == 20);
    CHECK(desk.watchedCamera()->position(2) == Near{{5, 0, 0}});
}

TEST_CASE("instances, throws, feeds and sequences stretch, and keep their way") {
    for (const char* name : {"twin", "toss", "fixes", "steps"}) {
        INFO(name);
        Desk desk(R"({"name": "a", "type": "path", "duration": 2, "points": [[0,0,0],[4,0,0]]},
            {"name": "twin", "type": "instance", "of": "a"},
            {"name": "toss", "type": "launch", "from": [0,0,0], "velocity": [3,10,0], "gravity": 10, "wind": [1,0,0]},
            {"name": "fixes", "type": "feed", "fixes": [[0,0,0,0],[1,2,0,0]]},
            {"name": "steps", "type": "sequence", "steps": [{"track": "a", "speed": 2}, {"wait": 1, "blend": 1}]})");
        const motion::Motion before = desk.motion(name);
        REQUIRE(before.clock().duration == doctest::Approx(2));
        desk.session.apply("Stretch", [&](doc::Document& document) {
            editor::moveTimeHandle(document, desk.session.scene(),
                                   {editor::TimeHandle::Kind::End, before.track->id}, 4);
        });
        CHECK(desk.motion(name).clock().duration == doctest::Approx(4));
        for (const double time : {0.6, 1.3})
            CHECK(desk.motion(name).position(2 * time) == Near{before.position(time)});
    }
}

TEST_CASE("a part's faint point takes no drag from a point of the selected track") {
    Desk desk(R"({"name": "part", "type": "path", "part": true, "points": [[0,0,0],[4,0,0]]},
                 {"name": "own", "type": "path", "points": [[0,5,0],[4,1,0]]})",
              R"("plane": "xy",)");
    const Vec2 faint = desk.pixelOf(Vec3(4, 0, 0));
    REQUIRE(desk.session.apply("Move", [&](doc::Document& document) {
        document.edit(desk.track("own").id).as<doc::Path>()->points[1].position.y =
            4 * desk.viewport.camera.lens().unitsPerPixel(Vec3(0));
    }));
    desk.select("own");
    desk.drag(faint, faint + Vec2(60, 0));
    CHECK(desk.path("part").points[1].position == Vec3(4, 0, 0));
    CHECK(desk.path("own").points[1].position.x != 4);
}

} // namespace arcline::test
