#include "editor/workspace.hpp"

#include "base/text.hpp"
#include "desk.hpp"
#include "editor/actions/action_search.hpp"
#include "editor/arithmetic.hpp"
#include "editor/edits/screen.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/session/solo.hpp"

#include <numbers>

namespace arcline::test {
namespace {

using doc::Unit;

constexpr std::string_view convoy = R"(
    {"name": "truck", "type": "path", "points": [[0, 0, 0], [10, 0, 0]], "markers": [{"name": "go", "time": 2}]},
    {"name": "shell", "type": "launch", "from": {"track": "truck"}, "to": [30, 0, 0], "gravity": 10,
     "duration": 2, "start": {"track": "truck", "marker": "go"}},
    {"name": "twin", "type": "instance", "of": "truck", "mirror": "x"})";

double typed(std::string_view text, Unit unit = Unit::Length, double old = 10) {
    const Expected<editor::Adjustment> adjustment = editor::evaluateTyped(text, {unit});
    REQUIRE_MESSAGE(static_cast<bool>(adjustment), std::string(text));
    return adjustment->of(old);
}

bool failsWith(std::string_view text, std::string_view cause) {
    const Expected<editor::Adjustment> adjustment = editor::evaluateTyped(text, {Unit::Length});
    return !adjustment && adjustment.error().message.english().find(cause) != std::string::npos;
}

} // namespace

TEST_CASE("a number field works out sums, units and changes") {
    CHECK(typed("12/5") == 2.4);
    CHECK(typed("1 + 2*3 - 4") == 3);
    CHECK(typed("(1,5 + 0,5) * -3") == -6);
    CHECK(typed("8/4/2") == 1);
    CHECK(typed("-2^2") == -4);
    CHECK(typed("0.1+0.2") == 0.3);
    CHECK(typed("1e-12") == 1e-12);
    CHECK(typed("1/3") == 1.0 / 3);
    CHECK(typed("sqrt(9) * pi") == 3 * std::numbers::pi);
    CHECK(typed("4 m + 25cm") == 4.25);
    CHECK(typed("1 s + 30F", Unit::Seconds) == 1.5);
    CHECK(typed("250 ms", Unit::Seconds) == 0.25);
    CHECK(typed("36 km/h / 2", Unit::Speed) == 5);
    CHECK(typed("9.81 m/s²*2", Unit::Acceleration) == 19.62);
    CHECK(typed("pi rad", Unit::Degrees) == 180);
    CHECK(typed("50%", Unit::None) == 0.5);
    CHECK(typed("+=2") == 12);
    CHECK(typed("-= 1+1") == 8);
    CHECK(typed("*=3") == 30);
    CHECK(typed("/=4") == 2.5);
    CHECK(editor::evaluateTyped("1920 px / 2", {Unit::Length, 60, editor::Lengths::Pixels})->of(0) == 960);
}

TEST_CASE("a sum that cannot be worked out says why") {
    CHECK(failsWith("", "not a number"));
    CHECK(failsWith("far", "not a number"));
    CHECK(failsWith("1/0", "divides by zero"));
    CHECK(failsWith("(1+2", "not closed"));
    CHECK(failsWith("1+2)", "never opened"));
    CHECK(failsWith("3*", "missing at the end"));
    CHECK(failsWith("3 4", "missing before \"4\""));
    CHECK(failsWith("1,000.5", "more than one decimal"));
    CHECK(failsWith("5 s", "m, cm, mm or km"));
    CHECK(failsWith("sqrt(-1)", "no result"));
    CHECK(failsWith("9^999", "no result"));
    CHECK(failsWith(std::string(100, '(') + "1", "too many brackets"));
    CHECK(failsWith(std::string(100'000, '(') + "1", "longer than"));
}

TEST_CASE("a locked track refuses edits, but can be hidden and unlocked, and is saved as locked") {
    Desk desk(convoy);
    desk.select("truck");
    desk.run("edit.lock");
    const std::string locked = desk.text();
    const doc::Id truck = desk.track("truck").id;
    CHECK_FALSE(
        desk.session.apply("Edit", [&](doc::Document& document) { document.edit(truck).radius = 2; }));
    CHECK(desk.session.refusal().english().starts_with("\"truck\" is locked"));
    CHECK_FALSE(editor::rename(desk.session, truck, "lorry"));
    desk.run("edit.delete");
    CHECK(desk.text() == locked);

    Desk reopened;
    reopened.files.openText(locked, "again");
    CHECK(reopened.track("truck").locked);
    CHECK_FALSE(reopened.track("shell").locked);
    CHECK(reopened.text() == locked);

    desk.run("edit.hide");
    CHECK(desk.track("truck").hidden);
    desk.run("edit.lock");
    CHECK(editor::rename(desk.session, truck, "lorry"));
}

TEST_CASE("a locked track lets go of what is deleted, and is not deleted along with it") {
    Desk desk(convoy);
    desk.select("shell");
    desk.run("edit.lock");
    const doc::Id truck = desk.track("truck").id;
    CHECK(desk.session.apply(
        "Rename", [&](doc::Document& document) { editor::renameMarker(document, truck, 0, "now"); }));
    CHECK(desk.track("shell").anchor().marker == "now");

    desk.select("twin");
    desk.run("edit.lock");
    desk.select("truck");
    desk.run("edit.delete");
    CHECK(desk.session.refusal().english().starts_with("this would delete \"twin\""));
    desk.session.undo();
    desk.select("truck");
    desk.run("edit.delete");
    REQUIRE(desk.session.document().tracks.size() == 1);
    CHECK(desk.track("shell").locked);
    CHECK(desk.track("shell").start == doc::Time{2});
    CHECK(desk.launch("shell").from.offset == Near{{4, 0, 0}});
}

TEST_CASE("ending a solo brings back what was hidden, also after a rename and a save") {
    Desk desk(convoy, R"("editor": {"hidden": ["shell"], "mine": 1},)");
    const std::string before = desk.text();
    desk.select("shell");
    desk.run("edit.solo");
    CHECK((desk.track("truck").hidden && !desk.track("shell").hidden && desk.track("twin").hidden));
    editor::solo(desk.session, {desk.track("twin").id});
    desk.run("edit.solo");
    CHECK(desk.text() == before);

    desk.run("edit.solo");
    REQUIRE(editor::rename(desk.session, desk.track("shell").id, "bomb"));
    Desk reopened;
    reopened.files.openText(desk.text(), "again");
    CHECK(reopened.track("truck").hidden);
    reopened.run("edit.solo");
    CHECK(
        (!reopened.track("truck").hidden && reopened.track("bomb").hidden && !reopened.track("twin").hidden));
    reopened.run("edit.showAll");
    CHECK_FALSE(reopened.track("bomb").hidden);
}

TEST_CASE("a screen frame counts only in 2D, and only if it makes sense") {
    const auto screenIn = [](std::string_view keys) { return editor::screenOf(sceneOf("", keys).document); };
    CHECK(screenIn(R"("plane": "xy", "editor": {"screen": [1080, 1920]},)") == Vec2(1080, 1920));
    CHECK_FALSE(screenIn(R"("editor": {"screen": [1080, 1920]},)"));
    for (const char* screen : {"[0, 5]", "[5]", R"(["a", 5])", "7", "[1e12, 5]"})
        CHECK_FALSE(screenIn(concat(R"("plane": "xy", "editor": {"screen": )", screen, "},")));
}

TEST_CASE("the search finds each action by its name, and the usual ones by a few letters") {
    const auto first = [](std::string_view query) { return editor::searchActions(query).at(0)->id; };
    CHECK(first("save") == "file.save");
    CHECK(first("sav as") == "file.saveAs");
    CHECK(first("fr all") == "view.frameAll");
    CHECK(first("nft") == "file.template");
    CHECK(first("add launch") == "add.launch");
    CHECK(editor::searchActions("qqqq").empty());
    editor::Keymap keys;
    keys.bind(editor::action("file.saveAs"), "Ctrl+F9");
    CHECK(editor::searchActions("ctrl+f9", keys).at(0)->id == "file.saveAs");
    for (const editor::Action& action : editor::allActions()) {
        INFO(action.id);
        CHECK(editor::searchActions(action.label).at(0)->label == action.label);
        CHECK_FALSE(editor::menuOf(action).empty());
    }
}

TEST_CASE("no two actions share a key") {
    for (const editor::Action& action : editor::allActions()) {
        for (std::string_view rest = action.shortcut; !rest.empty();) {
            const std::string_view chord = rest.substr(0, rest.find(", "));
            CHECK(editor::Keymap().actionFor(chord)->id == action.id);
            rest.remove_prefix(std::min(chord.size() + 2, rest.size()));
        }
    }
}

TEST_CASE("settings and each document's view are there at the next start") {
    const TemporaryFolder folder;
    const editor::Host host{.configFolder = folder / "config"};
    writeFile(folder / "a.json", documentText(convoy));
    writeFile(folder / "b.json", documentText(convoy));
    {
        Desk desk("", "", host);
        Desk second("", "", host);
        second.workspace->preferences.scale = 1.25;
        desk.workspace->layout.leftWidth = 300;
        desk.workspace->windowSize = {1400, 800};
        desk.run("show.ghosts");
        desk.run("pane.history");
        desk.files.open(folder / "a.json");
        desk.needsFraming = false;
        desk.viewport.camera.pivot = {1, 2, 3};
        desk.run("view.top");
        desk.advance(0);
    }
    Desk desk("", "", host);
    CHECK(desk.workspace->layout.leftWidth == 300);
    CHECK(desk.workspace->layout.tab == editor::Tab::History);
    CHECK(desk.workspace->preferences.scale == 1.25);
    CHECK(desk.overlays.ghosts);
    CHECK(editor::lastWindowSize(host.configFolder) == Vec2(1400, 800));
    desk.files.open(folder / "a.json");
    desk.advance(0);
    CHECK_FALSE(desk.needsFraming);
    CHECK(desk.viewport.camera.pivot == Vec3(1, 2, 3));
    CHECK(desk.viewport.camera.view == editor::View::Top);
    desk.files.open(folder / "b.json");
    desk.advance(0);
    CHECK(desk.needsFraming);
}

TEST_CASE("settings that are broken or cannot be written leave the defaults") {
    const TemporaryFolder folder;
    for (const char* text :
         {"", "{\"scale\": ", "[1, 2]", R"({"scale": 0, "leftWidth": "wide", "tab": 9, "dots": 0})"}) {
        writeFile(folder / "settings.json", text);
        const Desk desk("", "", {.configFolder = folder.path()});
        CHECK(desk.workspace->preferences.scale == 1);
        CHECK(desk.workspace->layout.leftWidth == editor::Layout{}.leftWidth);
        CHECK(desk.workspace->layout.tab == editor::Tab::Timeline);
        CHECK(desk.overlays.dots);
    }
    writeFile(folder / "file", "in the way");
    Desk desk("", "", {.configFolder = folder / "file" / "config"});
    desk.run("show.ghosts");
    desk.workspace->saveSettings();
    CHECK_FALSE(desk.files.failure);
    CHECK(contentsOf(folder / "file") == "in the way");
}

} // namespace arcline::test
