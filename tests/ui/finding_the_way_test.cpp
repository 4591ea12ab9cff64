#include "editor/actions/action_search.hpp"
#include "editor/actions/synonyms.hpp"
#include "editor/workspace.hpp"
#include "ui/manual/manual.hpp"
#include "ui/widgets/number_text.hpp"
#include "ui/widgets/shown_keys.hpp"
#include "user.hpp"

namespace arcline::test {
namespace {

constexpr std::string_view aShot =
    R"({"name": "shot", "type": "launch", "from": [0, 0, 0], "to": [10, 0, 0], "gravity": 10, "speed": 20})";

} // namespace

TEST_CASE("the palette finds commands by other words for them") {
    for (const auto& [id, words] : editor::synonyms)
        CHECK(editor::action(id).id == id);
    for (const auto& [word, id] : {std::pair{"background", "scenery.add"},
                                   {"add backgr", "scenery.add"},
                                   {"hotkeys", "edit.keys"},
                                   {"bullets", "add.emitter"}})
        CHECK(editor::searchActions(word).at(0)->id == id);
}

TEST_CASE("a key is rebound in its dialog, leaves the command that had it, and is kept") {
    const TemporaryFolder folder;
    {
        User user(aShot, {}, folder / "settings");
        user.editor.dialog = editor::Dialog::Keys;
        user.settle();
        user.type("box obstacle");
        user.click("binding/add.box");
        user.press("D");
        user.click("binding/add.box");
        user.press("Escape");
        CHECK(user.editor.dialog == editor::Dialog::Keys);
    }
    User user(aShot, {}, folder / "settings");
    user.press("D");
    CHECK(user.editor.session.document().obstacles.size() == 1);
    editor::Keymap& keys = user.editor.workspace->preferences.keys;
    CHECK(keys.keysOf(editor::action("tool.draw")).empty());
    keys.restore(editor::action("tool.draw"));
    CHECK(keys.actionFor("D")->id == "tool.draw");
    keys.bind(editor::action("tool.move"), "Q");
    CHECK(keys.keysOf(editor::action("tool.move")) == "Q, Enter");
}

TEST_CASE("Unity's and Blender's keys leave no command without one") {
    editor::Keymap keys;
    for (const editor::KeyStyle style : {editor::KeyStyle::Unity, editor::KeyStyle::Blender}) {
        keys.setStyle(style);
        for (const editor::Action& action : editor::allActions())
            CHECK_MESSAGE((action.shortcut.empty() || !keys.keysOf(action).empty()), std::string(action.id));
        CHECK(keys.actionFor("R")->id ==
              (style == editor::KeyStyle::Unity ? "tool.scale" : "transform.rotate"));
    }
}

TEST_CASE("hints name the keys that the user has, and leave out those that are gone") {
    User user(aShot);
    const auto hint = [&] {
        user.send({ui::event::Move{user.placeOf("viewport/bottom right") - Vec2(200, 20)}});
        return user.shell.state().hint.english();
    };
    editor::Keymap& keys = user.editor.workspace->preferences.keys;
    CHECK(hint().ends_with("fly  ·  F: frame"));
    keys.setStyle(editor::KeyStyle::Blender);
    CHECK(hint().ends_with("fly  ·  Numpad Period: frame"));
    keys.bind(editor::action("view.frame"), "Ctrl+J");
    CHECK(hint().ends_with("fly  ·  Ctrl+J: frame"));
    keys.bind(editor::action("view.frame"), "");
    CHECK(hint().ends_with("fly"));
}

TEST_CASE("the list of formats has a web page second") {
    User user(aShot);
    user.press("E", {.ctrl = true});
    user.click("choice/format");
    CHECK(user.placeOf("row/Clip").y < user.placeOf("row/Web page").y);
    CHECK(user.placeOf("row/Web page").y < user.placeOf("row/Points").y);
}

TEST_CASE("the acceleration graph names a jump on the way, but not the start or the end of a path") {
    User user(R"({"name": "a", "type": "path", "points": [[0, 0, 0], [9, 0, 0]]},
                 {"name": "b", "type": "path", "points": [[0, 0, 0], {"position": [4, 0, 0], "wait": 1}, [9, 0, 0]]})");
    user.click("item/a");
    CHECK(!user.sees("graph/jump"));
    user.click("item/b");
    CHECK(user.sees("graph/jump"));
}

TEST_CASE("with Blender's navigation the middle button orbits") {
    User user(aShot);
    user.editor.dialog = editor::Dialog::Preferences;
    user.settle();
    user.choose("keys", "Like Blender's");
    user.click("Close");
    const editor::Camera before = user.editor.viewport.camera;
    const Vec2 from = user.placeOf("curve/shot");
    user.send({ui::event::Move{from}, ui::event::Button{2, true}});
    user.send({ui::event::Move{from + Vec2(40, 0)}, ui::event::Button{2, false}});
    CHECK(user.editor.viewport.camera.yaw != before.yaw);
    CHECK(user.editor.viewport.camera.pivot == before.pivot);
}

TEST_CASE("keys have Chinese names") {
    User user({});
    user.editor.workspace->preferences.language = ui::Language::chinese;
    user.settle();
    CHECK(ui::shownKeys("Ctrl+Space, Shift+Left, NumpadPeriod") == "Ctrl+空格, Shift+左箭头, 小键盘 句号");
}

TEST_CASE("the manual holds every page of docs, and its links to them lead to their headings") {
    std::size_t files = 0;
    for (const auto& file : std::filesystem::recursive_directory_iterator(sourceFile("docs"))) {
        if (file.path().extension() != ".md") continue;
        ++files;
        const std::string name = file.path().filename().string();
        CHECK_MESSAGE(ui::followLink(name, 0), "Add ", name, " to the README's table of pages.");
    }
    CHECK(files > 30);
    const ui::ManualPlace place = ui::followLink("../workspace.md#2d-documents", 0).value();
    CHECK(ui::markdown::plainText(ui::manualPages()[place.page].blocks[place.block].line) == "2D documents");
    CHECK(ui::searchManual("2d DOCUMENTS").at(0) == place);

    User user({});
    user.click("menu/Help");
    user.click("menu/help.manual");
    user.click("link/wave.md");
    CHECK(user.sees("link/mortars.md"));
    user.click("Go Back");
    CHECK(user.sees("link/wave.md"));
}

TEST_CASE("Markdown keeps its words and loses its marks") {
    const auto blocks = ui::markdown::parse(
        "# A\n\n1. **b** `*c*`\n   [d](e.md)!\n\n![f](g.png)\n\n| h | i\\|j |\n|---|---|\n| k | |\n");
    REQUIRE(blocks.size() == 3);
    CHECK(ui::markdown::plainText(blocks[1].line) == "b *c* d!");
    REQUIRE(blocks[2].rows.size() == 2);
    CHECK(ui::markdown::plainText(blocks[2].rows[0].at(1)) == "i|j");
}

TEST_CASE("the save dialog makes folders, by its button or for a typed path") {
    const TemporaryFolder folder;
    User user(aShot);
    user.press("S", {.ctrl = true});
    user.fill("folder", (folder / "").string());
    user.click("New Folder");
    user.type("levels");
    user.press("Enter");
    REQUIRE(std::filesystem::is_directory(folder / "levels"));
    user.type("one/two/shot");
    user.press("Enter");
    CHECK_FALSE(std::filesystem::exists(folder / "levels/one"));
    user.click("Save");
    CHECK(std::filesystem::exists(folder / "levels/one/two/shot.json"));
}

TEST_CASE("figures show sensible digits") {
    for (const auto& [value, decimals] :
         {std::pair{403.5571, 1}, {-123.45, 2}, {2.21359, 3}, {0.0123456, 5}, {19200.123, 0}})
        CHECK(ui::decimalsToShow(value) == decimals);
}

TEST_CASE("no row moves when a launch loses its solution, and a locked track's fields take no typing") {
    User user(aShot);
    user.click("item/shot");
    const auto rows = [&] {
        return std::array{user.placeOf("label/speed").y, user.placeOf("section/On Hit").y};
    };
    const std::array before = rows();
    user.fill("speed", "1");
    REQUIRE(user.sees("fix"));
    CHECK(rows() == before);
    user.click("fix");
    user.fill("apex", "4");
    CHECK(rows() == before);

    user.press("L", {.shift = true});
    user.click("field/apex");
    CHECK(user.shell.state().typing.empty());
    user.click("section/Arc");
    CHECK_FALSE(user.sees("field/apex"));
}

TEST_CASE("the eye beside a bar says whether the object shows outside its motion") {
    User user(aShot);
    const auto showsLater = [&] { return user.editor.session.scene().motions[0]->pose(100).visible; };
    const bool atFirst = showsLater();
    user.click("timeline/shot/eye");
    CHECK(showsLater() != atFirst);
    user.click("timeline/shot/bar", 1);
    user.click("menu/Show Before and After");
    CHECK(showsLater() == atFirst);
    CHECK_FALSE(user.track().visible);
}

TEST_CASE("a ring keeps its radius as it gains copies, and a 2D document has no handedness") {
    User user(
        R"({"name": "ship", "type": "path", "points": [[0, 0, 0], [90, 0, 0]], "copies": {"count": 5}})",
        R"("plane": "xy",)");
    CHECK_FALSE(user.sees("choice/handedness"));
    user.click("item/ship");
    user.choose("formation", "Ring");
    user.fill("radius", "7");
    user.fill("count", "40");
    CHECK(glm::length(user.track().copies->offsets.at(20)) == doctest::Approx(14));
    CHECK(user.sees("field/radius"));
}

TEST_CASE("a typed height leaves a box standing where it stood") {
    User user({},
              R"("obstacles": [{"name": "crate", "shape": "box", "center": [0, 1, 0], "size": [2, 2, 2]}],)");
    user.click("item/crate");
    user.fill("size/Y", "6");
    CHECK(user.editor.session.document().obstacles[0].center == Near{{0, 3, 0}});
}

TEST_CASE("a click on a disabled button says why it does nothing") {
    User user({});
    user.send({ui::event::Move{user.placeOf("playtest.toggle")}, ui::event::Button{0, true}});
    user.send({ui::event::Button{0, false}});
    CHECK(user.sees("tooltip/Play It"));
}

} // namespace arcline::test
