#include "base/text.hpp"
#include "editor/tools/move_tool.hpp"
#include "user.hpp"

namespace arcline::test {
namespace {

constexpr std::string_view walk =
    R"({"name": "walk", "type": "path", "curve": "linear", "points": [[0, 0, 0], [4, 0, 0], [4, 0, 6]]})";
constexpr std::string_view shot =
    R"({"name": "shot", "type": "launch", "from": [0, 0, 0], "to": [40, 0, 0], "gravity": 10, "speed": 15})";

} // namespace

TEST_CASE("number fields take a comma and frames, and refuse nonsense with the reason") {
    User user(walk);
    user.click("item/walk");
    user.fill("duration", "1,5");
    CHECK(user.path().duration == 1.5);
    user.fill("start", "90f");
    CHECK(user.track().start == doc::Time{1.5});
    user.fill("duration", "-2");
    CHECK(user.editor.session.refusal() == "Duration must be above 0");
    user.fill("duration", "soon");
    CHECK(user.editor.session.refusal().english().find("not a number") != std::string::npos);
    CHECK(user.path().duration == 1.5);
    user.fill("speed", "2");
    CHECK_FALSE(user.path().duration);
    CHECK(user.editor.session.scene().motions[0]->clock().duration == 5);
}

TEST_CASE("contradictory timing is refused, naming the points") {
    User user(walk);
    user.click("handle/walk/point 1");
    user.fill("wait", "9");
    user.fill("duration", "8");
    CHECK(user.editor.session.refusal().english().find("point 1 waits 9 s") != std::string::npos);
    CHECK(user.path().duration == 14);
}

TEST_CASE("text fields keep their keys, and names may be Chinese or look like ImGui's own syntax") {
    User user(walk);
    user.click("item/walk");
    user.press("F2");
    user.type("had fe##%s 巡逻x");
    user.press("Backspace");
    user.press("Enter");
    CHECK(user.track().name == "had fe##%s 巡逻");
    CHECK_FALSE(user.track().hidden);
    CHECK_FALSE(user.editor.playback.playing);
    CHECK(user.editor.viewport.uses<editor::MoveTool>());
    user.click("field/name");
    user.type("other");
    user.press("Escape");
    CHECK(user.track().name == "had fe##%s 巡逻");
    CHECK(user.editor.session.selectedMotion());
    user.press("Space");
    CHECK(user.editor.playback.playing);
}

TEST_CASE("what was typed is kept by a click elsewhere, and saved by Ctrl+S") {
    const TemporaryFolder folder;
    User user(concat(walk, ",", shot));
    user.click("item/walk");
    user.click("field/duration");
    user.type("7");
    user.click("item/shot");
    CHECK(user.path().duration == 7);
    user.click("field/speed");
    user.type("33");
    user.press("S", {.ctrl = true});
    user.type(utf8(folder / "saved"));
    user.press("Enter");
    CHECK(contentsOf(folder / "saved.json").find("\"speed\": 33") != std::string::npos);

    writeFile(folder / "other.json", "precious");
    user.press("S", {.ctrl = true, .shift = true});
    user.type("other");
    user.press("Enter");
    CHECK(contentsOf(folder / "other.json") == "precious");
    user.click("Replace");
    CHECK(contentsOf(folder / "other.json") == contentsOf(folder / "saved.json"));
    user.press("N", {.ctrl = true});
    user.press("3");
    user.press("O", {.ctrl = true});
    user.click("row/saved.json");
    user.click("Open");
    CHECK(user.editor.files.name() == "saved.json");
}

TEST_CASE("dragging a label is one undo step, and Esc takes it back") {
    User user(walk);
    user.click("item/walk");
    const Vec2 label = user.placeOf("label/duration");
    const auto pull = [&] {
        user.send({ui::event::Move{label}, ui::event::Button{0, true}, ui::event::Move{label + Vec2(30, 0)}});
        user.send({ui::event::Move{label + Vec2(60, 0)}});
    };
    pull();
    CHECK(user.path().duration == 6);
    user.press("Escape");
    user.send({ui::event::Button{0, false}});
    CHECK_FALSE(user.editor.session.modified());
    pull();
    user.send({ui::event::Button{0, false}});
    user.press("Z", {.ctrl = true});
    CHECK_FALSE(user.editor.session.modified());
}

TEST_CASE("curves, eases, copies and hiding are set from the panels") {
    User user(walk);
    user.click("item/walk");
    user.choose("curve", "Cubic Bezier");
    user.click("field/closed");
    user.click("choice/Ease");
    user.click("ease/In-out sine");
    CHECK((user.path().curve == doc::Curve::Cubic && user.path().closed &&
           user.path().ease.kind == doc::Ease::Kind::InOutSine));
    user.click("choice/Ease");
    user.click("ease/Custom");
    const Vec2 knob = user.placeOf("ease/handle0");
    user.send({ui::event::Move{knob}, ui::event::Button{0, true}, ui::event::Move{knob + Vec2(45, 0)},
               ui::event::Button{0, false}});
    CHECK(user.path().ease.bezier[0] == doctest::Approx(0.55).epsilon(0.02));
    user.press("Escape");
    user.click("section/Copies");
    user.fill("count", "3");
    user.choose("formation", "V");
    user.fill("spacing", "5");
    user.fill("count", "5");
    REQUIRE(user.track().copies.value().offsets.size() == 5);
    CHECK(glm::length(user.track().copies->offsets[4]) == doctest::Approx(10 * std::sqrt(2)).epsilon(1e-3));
    user.click("eye/walk");
    CHECK(user.track().hidden);
}

TEST_CASE("a problem leads to its track and time, and its remedy is one click") {
    User user(concat(shot, ",", walk),
              R"("obstacles": [{"name": "rock", "shape": "sphere", "center": [4, 0, 4], "radius": 1}],)");
    user.click("pane.problems");
    user.click("problem/1");
    CHECK(user.editor.session.selection().primary() == user.track(1).id);
    CHECK(user.editor.playback.time == doctest::Approx(3.5).epsilon(1e-3));
    user.click("fix");
    CHECK(user.launch().speed == 20);
    user.click("item/shot");
    user.click("Lock apex");
    user.click("Lock duration");
    CHECK(user.launch().apex.value() == doctest::Approx(10));
    CHECK((user.launch().duration && !user.launch().gravity));
}

TEST_CASE("launches land together from the dialog, and the sheet copies") {
    User user("");
    for (int i = 0; i < 2; ++i) {
        user.click("Add");
        user.click("menu/add.launch");
        user.fill("duration", "2");
    }
    user.press("A", {.ctrl = true});
    user.click("edit.landTogether");
    user.fill("landing", "240f");
    user.fill("stagger", "0.5");
    user.click("Apply");
    user.click("Timing Sheet");
    user.click("Copy as Table");
    CHECK(user.clipboard.ends_with("launch\t2\t2\t4\t240\nlaunch 2\t2.5\t2\t4.5\t270\n"));
}

TEST_CASE("the export dialog measures, writes on every save, and copies code") {
    const TemporaryFolder folder;
    writeFile(folder / "level.json", documentText(walk));
    User user("");
    user.editor.files.open(folder / "level.json");
    user.press("E", {.ctrl = true});
    user.choose("engine", "Godot");
    user.click("field/everySave");
    user.click("Unity");
    CHECK(user.clipboard.find("walk") != std::string::npos);
    user.click("Export…");
    user.press("Enter");
    user.editor.exports.finish();
    user.settle();
    const auto clip = parseJson(contentsOf(folder / "level.clip.json"));
    CHECK((*clip)["tracks"].items.at(0)["position"]["values"].items.back().number == 6);
    CHECK(user.editor.exports.saved().at(0).file == "level.clip.json");

    user.click("menu/File");
    user.click("menu/file.exportPoints");
    user.press("Enter");
    user.editor.exports.finish();
    CHECK(
        (*parseJson(contentsOf(folder / "level.points.json")))["tracks"].items.at(0)["points"].items.size() ==
        61);
}

TEST_CASE("cameras, agents and feeds are tuned from the panels") {
    User user(walk);
    const auto add = [&](const std::string& id) {
        user.click("Add");
        if (id == "camera") user.click("menu/Camera");
        user.click("menu/add." + id);
    };
    add("agent");
    user.choose("behaviour", "Follow");
    user.click("behaviour/Arrive");
    const doc::Agent& agent = *user.track(1).as<doc::Agent>();
    CHECK((agent.behaviours.at(2).track == user.track().id && !agent.behaviours[0].enabled));

    add("camera");
    user.click("tool.pick");
    user.click("item/walk");
    user.press("Enter");
    user.choose("screen", "4:3");
    CHECK(user.track(2).as<doc::Camera>()->targets.size() == 2);
    const ImVec2 small = user.shell.inset().size;
    user.click("camera inset");
    CHECK(user.shell.inset().size.x > 2 * small.x);
    CHECK(user.shell.inset().size.x / user.shell.inset().size.y == doctest::Approx(4.0 / 3).epsilon(0.01));
    user.press("5");

    add("feed");
    user.clipboard = "time\tx\ty\tz\n0\t1\t0\t1\n2\t5,5\t0\t1\n";
    user.click("Paste Table");
    CHECK(user.track(3).as<doc::Feed>()->fixes.back() == FeedFix{2, {5.5, 0, 1}});
    user.choose("source", "walk");
    user.fill("loss", "0.5");
    CHECK(user.track(3).as<doc::Feed>()->source.value().loss == 0.5);
}

TEST_CASE("a dropped file asks first, even in the middle of typing") {
    const TemporaryFolder folder;
    writeFile(folder / "dropped.json", documentText(shot));
    User user(walk);
    user.click("item/walk");
    user.click("field/duration");
    user.type("7");
    user.shell.interrupt([&] { user.editor.files.open(folder / "dropped.json"); });
    user.settle();
    CHECK(user.path().duration == 7);
    user.click("Don't Save");
    CHECK(user.track().name == "shot");
}

TEST_CASE("the UI asks for frames only while something moves") {
    User user(walk);
    user.send({ui::event::Move{user.placeOf("play.toggle")}});
    user.settle();
    CHECK(user.shell.wakeIn() == infinity);
    user.click("play.toggle");
    CHECK(user.shell.wakeIn() == 0);
}

} // namespace arcline::test
