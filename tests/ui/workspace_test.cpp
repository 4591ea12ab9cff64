#include "editor/workspace.hpp"

#include "base/text.hpp"
#include "editor/edits/screen.hpp"
#include "user.hpp"

namespace arcline::test {
namespace {

using editor::Handle;

constexpr std::string_view trio = R"(
    {"name": "east", "type": "path", "curve": "linear", "duration": 2, "points": [[0, 0, 0], [4, 1, 0], [8, 1, 6]]},
    {"name": "west", "type": "path", "duration": 3, "loop": "repeat", "start": 1, "points": [[0, 0, 0], [-4, 0, 0]]},
    {"name": "shot", "type": "launch", "from": [0, 0, 0], "to": [40, 0, 0], "gravity": 10, "duration": 2})";
constexpr std::string_view flatWalk =
    R"({"name": "walk", "type": "path", "points": [[0, 0, 0], [900, 400, 0], [1, 2, 3]]})";
constexpr std::string_view inPixels = R"("plane": "xy", "editor": {"screen": [1920, 1080]},)";

const doc::Path& pathOf(const User& user, std::size_t index) {
    return std::get<doc::Path>(user.track(index).body);
}

std::ptrdiff_t countShown(User& user, std::string_view prefix) {
    return std::ranges::count_if(user.shell.state().map,
                                 [&](const auto& place) { return place.first.starts_with(prefix); });
}

void selectPoint(User& user, std::size_t index) {
    user.editor.session.select(editor::Selection::of(Handle{Handle::Kind::Point, user.track().id, index}));
    user.settle();
}

} // namespace

TEST_CASE("the outliner searches, locks and solos") {
    User user(trio);
    user.press("F", {.ctrl = true});
    user.type("ST pa");
    CHECK(countShown(user, "item/") == 2);
    user.press("Enter");
    CHECK(user.editor.session.selection().items.size() == 2);
    user.click("Clear");
    CHECK(countShown(user, "item/") == 3);

    user.click("solo/shot");
    CHECK((user.track(0).hidden && user.track(1).hidden && !user.track(2).hidden));
    user.click("End Solo");
    CHECK_FALSE(user.track(0).hidden);

    user.click("item/shot");
    user.click("lock/shot");
    const doc::Launch locked = user.launch(2);
    user.fill("gravity", "20");
    CHECK(user.launch(2) == locked);
    user.click("unlock");
    user.fill("gravity", "40/2");
    CHECK(user.launch(2).gravity == 20);
}

TEST_CASE("the inspector edits several tracks at once, as one undo step") {
    User user(trio);
    user.click("item/east");
    user.clickWith({.ctrl = true}, "item/west");
    user.click("field/duration");
    user.press("Enter");
    CHECK_FALSE(user.editor.session.modified());
    user.fill("duration", "*=2");
    CHECK((pathOf(user, 0).duration == 4 && pathOf(user, 1).duration == 6));
    user.fill("duration", "6");
    CHECK(pathOf(user, 0).duration == 6);
    user.choose("loop", "Repeat");
    CHECK(pathOf(user, 0).loop == Loop::Repeat);
    CHECK(user.editor.session.step() == 3);

    user.fill("speed", "*=3"); // Neither has its speed locked.
    CHECK(pathOf(user, 1).speed.value() == doctest::Approx(2).epsilon(1e-4));
    user.press("Z", {.ctrl = true});

    user.clickWith({.ctrl = true}, "item/shot");
    user.drag("field/start", {50, 0});
    CHECK(user.track(0).anchor().offset == 0.5);
    CHECK(user.track(1).anchor().offset == 1.5);
    CHECK(user.track(2).anchor().offset == 0.5);
    CHECK(user.editor.session.step() == 4);
    user.fill("apex", "20");
    CHECK(user.launch(2).gravity == 10);
    CHECK(user.launch(2).apex == 20);
    CHECK(user.editor.session.scene().motions[2]->clock().duration == doctest::Approx(4)); // 2 √(2 h / g)
}

TEST_CASE("one component of several points or obstacles changes alone") {
    User user(trio, R"("obstacles": [{"name": "a", "shape": "sphere", "center": [20, 50, 3]},
                                     {"name": "b", "shape": "sphere", "center": [24, 50, 6]}],)");
    user.editor.session.select(
        editor::Selection::of(std::vector<Handle>{{Handle::Kind::Point, user.track(1).id, 1},
                                                  {Handle::Kind::Point, user.track(0).id, 1},
                                                  {Handle::Kind::Point, user.track(0).id, 2}}));
    user.settle();
    user.fill("position/Y", "1");
    CHECK(pathOf(user, 1).points[1].position == Vec3(-4, 1, 0));
    user.fill("position/X", "+=1");
    CHECK(pathOf(user, 0).points[0].position == Vec3(0));
    CHECK(pathOf(user, 0).points[2].position == Vec3(9, 1, 6));
    CHECK(pathOf(user, 1).points[1].position == Vec3(-3, 1, 0));

    user.click("item/a");
    user.clickWith({.shift = true}, "item/b");
    user.fill("center/Z", "0");
    CHECK(user.editor.session.document().obstacles[0].center == Vec3(20, 50, 0));
    CHECK(user.editor.session.document().obstacles[1].center == Vec3(24, 50, 0));
}

TEST_CASE("the table of points moves on with Tab and Enter, and shares the selection") {
    User user(trio);
    user.click("item/east");
    user.click("pane.points");
    user.click("cell/0/Y");
    for (const auto& [text, key] : {std::pair{"12/5", "Tab"}, {"7", "Enter"}, {"-1,5", "Enter"}}) {
        user.type(text);
        user.press(key);
    }
    CHECK(user.path().points[0].position == Vec3(0, 2.4, 7));
    CHECK(user.path().points[1].position == Vec3(4, 1, -1.5));
    CHECK(user.editor.session.selection().handle.index == 2);
    user.type("99");
    user.press("Escape");
    CHECK(user.editor.session.step() == 3);
    user.click("point/0");
    user.clickWith({.shift = true}, "point/2");
    CHECK(user.editor.session.selection().pointsOf(user.track().id).size() == 3);
}

TEST_CASE("a row is added to a feed's table") {
    User user(R"({"name": "feed", "type": "feed", "interval": 2, "fixes": [[0, 0, 0, 0], [1, 3, 0, 1]]})");
    user.click("item/feed");
    user.click("Add Row");
    CHECK(user.track().as<doc::Feed>()->fixes.back() == FeedFix{3, {6, 0, 2}});
}

TEST_CASE("a 2D document shows a third axis only where it holds a value") {
    User user(flatWalk, inPixels);
    user.choose("screen frame", "1080 × 1920");
    user.fill("screen height", "2400 px");
    CHECK(editor::screenOf(user.editor.session.document()) == Vec2(1080, 2400));
    selectPoint(user, 1);
    CHECK(countShown(user, "field/position/") == 2);
    user.drag("field/position/X", {100, 0});
    CHECK(user.path().points[1].position == Vec3(1000, 400, 0));
    user.click("section/Orientation");
    CHECK(countShown(user, "field/spin/") == 1);
    CHECK(user.sees("field/spin/Z"));

    selectPoint(user, 2);
    user.click("pane.points");
    CHECK(user.sees("cell/0/Z"));
    user.fill("position/Z", "0");
    CHECK_FALSE(user.sees("field/position/Z"));
    CHECK_FALSE(user.sees("cell/0/Z"));
}

TEST_CASE("the palette runs a command from the keyboard, but not one that is blocked") {
    User user(trio);
    user.press("K", {.ctrl = true});
    user.type("duplic");
    user.press("Enter");
    CHECK(user.editor.dialog == editor::Dialog::Palette);
    user.press("Escape");
    CHECK(user.editor.dialog == editor::Dialog::None);

    user.click("item/west");
    user.press("F3");
    user.type("rename");
    user.press("Down");
    user.press("Up");
    user.press("Enter");
    user.type("north");
    user.press("Enter");
    CHECK(user.track(1).name == "north");
}

TEST_CASE("the sheet of keys lists every shortcut, and searches") {
    User user("");
    user.press("F1");
    CHECK(user.sees("key/Save"));
    user.type("ctrl+z");
    CHECK(user.sees("key/Undo"));
    CHECK_FALSE(user.sees("key/Save"));
    user.press("Escape");
    CHECK(user.sees("key/Save"));
    user.press("Escape");
    CHECK(user.editor.dialog == editor::Dialog::None);
}

TEST_CASE("context menus suit what was clicked, and the history goes to any step") {
    User user(trio);
    user.click("item/shot", 1);
    CHECK_FALSE(user.sees("menu/tool.append"));
    user.click("menu/edit.duplicate");
    user.click("timeline/west/bar", 1);
    CHECK(user.sees("menu/tool.append"));
    user.click("menu/edit.lock");
    CHECK(user.track(1).locked);
    user.click("pane.history");
    user.click("step/0");
    CHECK_FALSE(user.editor.session.modified());
    user.click("step/1");
    CHECK((user.editor.session.document().tracks.size() == 4 && !user.track(1).locked));
}

TEST_CASE("the templates are the empty documents and every example") {
    User user("");
    user.press("N", {.ctrl = true, .shift = true});
    const std::filesystem::directory_iterator examples(sourceFile("assets/examples"));
    CHECK(countShown(user, "template/") == 2 + std::distance(examples, {}));
    user.press("Right");
    user.press("Enter");
    CHECK(editor::screenOf(user.editor.session.document()) == Vec2(1920, 1080));
    user.press("N", {.ctrl = true, .shift = true});
    user.click("template/Moving platform");
    user.click("Create");
    CHECK(user.track().name == "ferry");
    CHECK(user.editor.files.path().empty());
}

TEST_CASE("pane sizes and preferences are written as they are changed") {
    const TemporaryFolder folder;
    User user("", "", folder.path());
    user.drag("split/left", {40, 0});
    user.click("menu/Edit");
    user.click("menu/edit.preferences");
    user.choose("interface scale", "125%");
    CHECK(user.shell.state().scale == 1.25F);
    const editor::Editor next({.configFolder = folder.path()});
    CHECK(next.workspace->layout.leftWidth == editor::Layout{}.leftWidth + 40);
    CHECK(next.workspace->preferences.scale == 1.25);
}

TEST_CASE("long lists draw only the rows in view, and follow the selection") {
    std::string tracks = R"({"name": "long", "type": "path", "curve": "linear", "points": [[0, 0, 0])";
    for (int i = 1; i < 500; ++i)
        tracks += concat(", [", i, ", 0, 0]");
    tracks += "]}";
    for (int i = 0; i < 300; ++i)
        tracks += concat(R"(, {"name": "t)", i,
                         R"(", "type": "path", "start": -1, "points": [[0, 0, 0], [1, 0, 0]]})");
    User user(tracks);
    CHECK(countShown(user, "item/") < 40);
    user.click("pane.problems");
    REQUIRE(user.editor.findings()->size() == 300);
    user.send({ui::event::Move{user.placeOf("problem/0")}, ui::event::Scroll{{0, -500}}});
    // The list grows as rows turn out taller than it guessed, by their buttons.
    for (int again = 0; again < 4; ++again)
        user.send({ui::event::Scroll{{0, -500}}});
    CHECK(user.sees("problem/299"));
    user.click("pane.points");
    selectPoint(user, 499);
    CHECK(user.sees("cell/499/X"));
    CHECK(countShown(user, "point/") < 40);
    user.click("Link time");
    CHECK(countShown(user, "row/") < 40);
}

} // namespace arcline::test
