#include "base/text.hpp"
#include "document/formulas/driven.hpp"
#include "editor/desk.hpp"
#include "editor/edits/parameters.hpp"
#include "editor/session/pins.hpp"
#include "support/containing.hpp"

namespace arcline::test {
namespace {

constexpr std::string_view drivenTracks = R"(
    {"name": "lob", "type": "launch", "from": [0, 0, 0], "to": ["=far", 0, 0], "duration": "=4*beat"},
    {"name": "walk", "type": "path", "duration": "=far/far2", "points": [[0, 0, 3], [2, 0, 3], ["=far", 0, 3]]},
    {"name": "still", "type": "path", "points": [[0, 0, -3], [1, 0, -3]]})";
constexpr std::string_view drivers =
    R"("parameters": [{"name": "far", "value": 6}, {"name": "far2", "value": "=far/3"},
    {"name": "beat", "value": 0.5}], "variants": [{"name": "hard", "set": {"far": 9}}],)";

bool setParameter(Desk& desk, const std::string& name, double value) {
    return desk.session.apply("Set",
                              [&](doc::Document& d) { editor::setParameterValue(d, name, Json::of(value)); });
}

} // namespace

TEST_CASE("a parameter moves what it drives, locked or not, and leaves the rest unsolved") {
    Desk desk(drivenTracks, drivers);
    desk.select("lob");
    desk.run("edit.lock");
    const motion::Motion* still = &desk.motion("still");
    REQUIRE(setParameter(desk, "far", 12));
    CHECK(desk.motion("lob").pose(2).position == Near{{12, 0, 0}});
    CHECK(&desk.motion("still") == still);
    CHECK_FALSE(setParameter(desk, "beat", -1));
    CHECK(desk.session.refusal().english() == Containing{R"(Flight time (in "lob"): "=4*beat" gives -4)"});
    desk.session.undo();
    CHECK(desk.motion("lob").pose(2).position == Near{{6, 0, 0}});
}

TEST_CASE("a drag leaves a number that has a formula alone, and says why") {
    Desk desk(drivenTracks, drivers);
    desk.run("view.top");
    desk.select("walk");
    desk.press(desk.pixelOf("walk", Handle::Kind::Point, 2));
    desk.moveTo(desk.pixelOf({8, 0, 5}));
    CHECK(desk.session.refusal().english() == Containing{R"(the formula "=far")"});
    desk.release();
    CHECK(desk.path("walk").points[2].position.x == 6);
    CHECK(desk.path("walk").points[2].position.z == doctest::Approx(5).epsilon(0.02));

    editor::Transaction gesture(desk.session, "Drag");
    CHECK_FALSE(gesture.update(
        [&](doc::Document& d) { d.edit(desk.track("walk").id).as<doc::Path>()->duration.reset(); }));
    CHECK(desk.session.refusal().english() == Containing{"would take a formula"});
}

TEST_CASE("a formula stays with its point, and gives way when its track is split") {
    Desk desk(drivenTracks, drivers);
    desk.select("walk");
    REQUIRE(desk.run("path.reverse"));
    REQUIRE(setParameter(desk, "far", 12));
    CHECK(desk.path("walk").points[0].position.x == 12);
    desk.selectPoints("walk", {1});
    REQUIRE(desk.run("path.split"));
    CHECK(desk.path("walk").duration == doctest::Approx(2.5));
}

TEST_CASE("renaming a parameter rewrites its formulas and overrides, and deleting it moves nothing") {
    Desk desk(drivenTracks,
              concat(drivers, R"("exports": [{"to": "clip", "file": "a.json", "set": {"far": 2}}],)"));
    REQUIRE(
        desk.session.apply("Rename", [](doc::Document& d) { editor::renameParameter(d, "far", "reach"); }));
    for (const char* part : {R"("=reach/far2")", R"("=reach/3")", R"("reach": 9)", R"("reach": 2)"})
        CHECK(desk.text() == Containing{part});
    desk.session.showVariant("hard");
    REQUIRE(desk.session.apply("Delete", [](doc::Document& d) { editor::removeParameter(d, "reach"); }));
    CHECK(desk.text().find("reach") == std::string::npos);
    CHECK(desk.text() == Containing{R"("=6/far2")"});
    CHECK(desk.launch("lob").to->offset.x == 6);
}

TEST_CASE("a variant is shown, tuned and ghosted without changing what the file plays") {
    Desk desk(drivenTracks, drivers);
    const std::string saved = desk.text();
    desk.session.showVariant("hard");
    CHECK(desk.launch("lob").to->offset.x == 9);
    CHECK_FALSE(desk.session.modified());
    CHECK(desk.text() == saved);
    desk.pins->showGhostsOf("");
    REQUIRE(desk.pins->ghosts().size() == 2);
    CHECK(desk.pins->ghosts()[0].motion->pose(2).position == Near{{6, 0, 0}});

    REQUIRE(setParameter(desk, "far", 15));
    CHECK(desk.session.document().parameters[0].value.number == 6);
    desk.session.undo();
    CHECK(desk.launch("lob").to->offset.x == 9);
    CHECK(desk.text() == saved);
    // It would work in this variant, but the file could not be opened again.
    CHECK_FALSE(
        desk.session.apply("Type", [](doc::Document& d) { d.parameters[2].value = Json::of("=far-7"); }));
}

TEST_CASE("pasted tracks bring the parameters that the document lacks, and follow those that it has") {
    std::string clipboard;
    const editor::Host host{.copyText = [&](const std::string& text) { clipboard = text; },
                            .pasteText = [&] { return clipboard; }};
    Desk source(drivenTracks, drivers, host);
    source.select("lob");
    source.run("edit.copy");
    Desk target({}, R"("parameters": [{"name": "far", "value": 20}],)", host);
    target.run("edit.paste");
    CHECK(*doc::valuesOf(target.session.document()) == doc::NamedValues{{"beat", 0.5}, {"far", 20}});
    CHECK(target.motion("lob").pose(2).position == Near{{20, 0, 0}});
}

TEST_CASE("a drag under a variant meets the default values only when it ends") {
    Desk desk(
        R"({"name": "a", "type": "path", "duration": "=t", "points": [[0,0,0], {"position": [1,0,0], "arrive": 1}, [2,0,0]]})",
        R"("parameters": [{"name": "t", "value": 2}], "variants": [{"name": "slow", "set": {"t": 9}}],)");
    desk.session.showVariant("slow");
    editor::Transaction drag(desk.session, "Drag");
    CHECK(drag.update([&](doc::Document& document) {
        document.edit(document.tracks[0]->id).as<doc::Path>()->points[1].arrive = 5;
    }));
    CHECK_FALSE(drag.commit());
    CHECK(desk.session.refusal().english().starts_with("with the default values"));
    CHECK(desk.path("a").points[1].arrive == 1);
    CHECK_FALSE(desk.session.busy());
}

} // namespace arcline::test
