#include "base/text.hpp"
#include "editor/actions/keymap.hpp"
#include "editor/arithmetic.hpp"
#include "editor/desk.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/numbers.hpp"

#include <set>

namespace arcline::test {
namespace {

void checkSameWay(const motion::Motion& a, const motion::Motion& b) {
    for (int step = 0; step <= 20; ++step)
        CHECK(a.position(step / 4.0) == Near{b.position(step / 4.0)});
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
    desk.run("add.parabola");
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
        CHECK(editor::evaluateTyped(typed, {Unit::Seconds, 60})->of(0) == 1.5);
    for (const char* typed : {"", "s", "1,5,5", "1.000,5", "90f", "nan", "1e999", "2 s"})
        CHECK_FALSE(static_cast<bool>(editor::evaluateTyped(typed, {Unit::Length, 60})));
    CHECK(editor::withUnit(-0.001, Unit::Speed) == "0.00 m/s");
}

TEST_CASE("no two actions share an id or a key") {
    std::set<std::string_view> ids;
    for (const editor::Action& action : editor::allActions()) {
        CHECK(ids.insert(action.id).second);
        if (!action.shortcut.empty())
            CHECK(editor::Keymap().actionFor(action.shortcut.substr(0, action.shortcut.find(", "))) ==
                  &action);
    }
    CHECK(editor::Keymap().actionFor("Ctrl+Shift+Z") == &editor::action("edit.redo"));
}

} // namespace arcline::test
