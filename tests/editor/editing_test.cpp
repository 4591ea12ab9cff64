#include "document/text.hpp"
#include "editor/desk.hpp"
#include "editor/numbers.hpp"
#include "editor/path_edits.hpp"
#include "editor/track_edits.hpp"
#include "support/dice.hpp"
#include "view/composer.hpp"

#include <set>

namespace arcline::test {
namespace {

void checkSameWay(const motion::Motion& a, const motion::Motion& b) {
    for (int step = 0; step <= 20; ++step)
        CHECK(a.position(step / 4.0) == Near{b.position(step / 4.0)});
}

// One random thing that a user might do: an action, or a drag in either pane.
void flail(Desk& desk, Dice& dice) {
    desk.viewport.refresh();
    desk.inTimeline = dice.oneIn(4);
    desk.mouse.shift = dice.oneIn(6);
    desk.mouse.ctrl = dice.oneIn(8);
    desk.mouse.alt = desk.inTimeline && dice.oneIn(4);
    const auto& motions = desk.session.scene().motions;
    const auto anywhere = [&] {
        if (motions.empty() || dice.oneIn(5))
            return Vec2(dice.between(0, 800), dice.between(0, desk.inTimeline ? 150 : 600));
        const motion::Motion& motion = *motions[dice.below(motions.size())];
        const std::vector<editor::Grip> grips = editor::gripsOf(motion);
        if (desk.inTimeline && !grips.empty())
            return desk.timeline.layout.placeOf(grips[dice.below(grips.size())],
                                                desk.session.scene().indices.at(motion.track->id));
        const auto& handles = desk.viewport.handles();
        const Vec3 point = handles.empty() || dice.oneIn(3) ? motion.position(dice.between(0, 5))
                                                            : handles[dice.below(handles.size())].position;
        return desk.viewport.camera.lens().project(point).value_or(Vec2(0));
    };
    const Vec2 from = anywhere();
    const Vec2 to = dice.oneIn(2) ? anywhere() : from + Vec2(dice.within(60));
    const editor::Action& action = editor::allActions()[dice.below(editor::allActions().size())];
    const bool allowed =
        !action.id.starts_with("file.") && (!action.id.starts_with("add.") || motions.size() < 8);
    if (dice.oneIn(4)) {
        desk.click(from, dice.oneIn(3));
        return;
    }
    if (dice.oneIn(2)) desk.press(from);
    if (dice.oneIn(2) && allowed) editor::perform(action, desk); // Sometimes with the button down.
    desk.moveTo(to);
    if (dice.oneIn(10)) desk.cancelGesture();
    desk.release();
}

} // namespace

TEST_CASE("inserting into a Bezier, and turning any curve into a cubic, keep the shape") {
    for (const char* curve : {"linear", "uniform", "centripetal", "chordal", "quadratic", "cubic"}) {
        INFO(curve);
        const std::string track =
            concat(R"({"name": "a", "type": "path", "closed": true, "curve": ")", curve, R"(", "points": [
            {"position": [0, 0, 0], "control": [3, 4, -5], "in": [-2, 0, 1], "out": [3, 1, 0]}, {"position": [9, 1, 2], "in": [0, 0, -4]}, [4, 0, 8]]})");
        const Desk original(track);
        Desk desk(track);
        const doc::Id id = desk.track("a").id;
        if (!desk.path("a").isCatmullRom())
            desk.session.apply("Insert",
                               [&](doc::Document& document) { editor::insertPoint(document.edit(id), 0.3); });
        checkSameWay(desk.motion("a"), original.motion("a"));
        desk.session.apply("Cubic", [&](doc::Document& document) {
            editor::setCurve(*document.edit(id).as<doc::Path>(), doc::Curve::Cubic);
        });
        checkSameWay(desk.motion("a"), original.motion("a"));
    }
}

TEST_CASE("markers stay at their places when a straight path loses any point that is in line") {
    for (const std::size_t index : {0U, 2U}) {
        Desk desk(
            R"({"name": "a", "type": "path", "curve": "linear", "closed": true, "points": [[1, 0, 0], [4, 0, 0], [4, 0, 1], [4, 0, 4], [0, 0, 0]],
            "markers": [{"name": "p", "point": 0.5}, {"name": "q", "point": 1.5}, {"name": "r", "point": 2.5}, {"name": "s", "point": 4.5}]})");
        const auto places = [&] {
            std::vector<Vec3> all;
            for (const doc::Marker& marker : desk.track("a").markers)
                all.push_back(desk.motion("a").position(desk.motion("a").markerTime(marker.name).value()));
            return all;
        };
        const std::vector<Vec3> before = places();
        desk.session.select(editor::Selection::of(Handle{Handle::Kind::Point, desk.track("a").id, index}));
        desk.run("edit.delete");
        REQUIRE(desk.path("a").points.size() == 4);
        for (std::size_t i = 0; i < before.size(); ++i)
            CHECK(places()[i] == Near{before[i]});
    }
}

TEST_CASE("the Add menu's iTween path and quadratic Bezier are what they say") {
    Desk desk;
    desk.run("add.itween");
    desk.run("add.quadratic");
    desk.run("add.launch");
    CHECK(desk.path("itween path").curve == doc::Curve::Uniform);
    CHECK(desk.path("itween path").pace == doc::Pace::Segment);
    CHECK(desk.path("bezier").curve == doc::Curve::Quadratic);
    CHECK((desk.launch("launch").upwardVelocity && desk.launch("launch").duration));
}

TEST_CASE("renaming keeps references, and a duplicate of linked tracks is linked within itself") {
    Desk desk(
        R"({"name": "a", "type": "path", "points": [[0, 0, 0], [4, 0, 0]], "markers": [{"name": "m", "time": 1}]},
        {"name": "b", "type": "instance", "of": "a"}, {"name": "c", "type": "instance", "of": "a", "start": {"track": "b", "marker": "m"}})");
    const doc::Id id = desk.track("a").id;
    CHECK_FALSE(editor::rename(desk.session, id, "b"));
    CHECK(desk.session.refusal() == "the name \"b\" is taken");
    CHECK(editor::rename(desk.session, id, " 巡逻 "));
    CHECK(desk.session.apply("Rename",
                             [&](doc::Document& document) { editor::renameMarker(document, id, 0, "n"); }));
    CHECK(desk.text().find(R"("of": "巡逻")") != std::string::npos);
    CHECK(desk.track("c").start->marker == "n");
    desk.session.select({{id, desk.track("b").id}});
    desk.run("edit.duplicate");
    CHECK(desk.track("b 2").as<doc::Instance>()->of == desk.track("巡逻 2").id);
}

TEST_CASE("modified follows the place in the history") {
    Desk desk;
    desk.run("add.path");
    desk.session.markSaved();
    desk.run("edit.undo");
    CHECK(desk.files.windowTitle() == "test* - Arcline");
    desk.run("edit.redo");
    CHECK(desk.files.windowTitle() == "test - Arcline");
    CHECK(desk.session.selection().primary() == desk.track("path").id);
    desk.run("edit.undo");
    desk.run("add.launch");
    CHECK(desk.session.modified()); // The same depth, but another document.
}

TEST_CASE("decimal-comma: typed numbers take a point or a comma, a unit, or frames") {
    using doc::Unit;
    for (const char* typed : {"1.5", "1,5", " 1,5 s", "1.5s", "90f", "15e-1"})
        CHECK(editor::parseTyped(typed, Unit::Seconds, 60) == 1.5);
    for (const char* typed : {"", "s", "1,5,5", "1.000,5", "90f", "nan", "1e999", "2 s"})
        CHECK_FALSE(editor::parseTyped(typed, Unit::Length, 60));
    CHECK(editor::withUnit(-0.001, Unit::Speed) == "0.00 m/s");
}

TEST_CASE("no two actions share an id or a key") {
    std::set<std::string_view> ids;
    for (const editor::Action& action : editor::allActions()) {
        CHECK(ids.insert(action.id).second);
        if (!action.shortcut.empty())
            CHECK(editor::actionForKey(action.shortcut.substr(0, action.shortcut.find(", "))) == &action);
    }
    CHECK(editor::actionForKey("Ctrl+Shift+Z") == &editor::action("edit.redo"));
}

TEST_CASE("whatever a user does, the document saves, reopens the same, and undoes to where it began") {
    int steps = 0;
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        Dice dice(seed);
        Desk desk;
        desk.files.open(
            sourceFile(seed % 2 == 0 ? "assets/examples/bombing-run.json" : "assets/examples/patrol.json"));
        desk.viewport.frame(true);
        const std::string first = desk.text();
        view::Composer composer;
        for (int turn = 0; turn < 400; ++turn) {
            INFO("seed ", seed, ", turn ", turn);
            flail(desk, dice);
            if (dice.oneIn(3)) desk.simulation.finish();
            desk.viewport.refresh();
            composer.update(desk);
            const auto reopened = motion::openText(desk.text(), "saved");
            REQUIRE_MESSAGE(static_cast<bool>(reopened), reopened.error().message);
            REQUIRE(doc::write(reopened->scene.document) == desk.text());
        }
        for (; desk.run("edit.undo"); ++steps) {
        }
        CHECK(desk.text() == first);
    }
    CHECK(steps > 200);
}

} // namespace arcline::test
