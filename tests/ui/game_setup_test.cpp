#include "base/text.hpp"
#include "ui/user.hpp"

namespace arcline::test {

TEST_CASE("an untitled document is saved and set up for a game from one dialog") {
    const TemporaryFolder folder;
    std::filesystem::create_directory(folder / "ferry");
    writeFile(folder / "ferry/project.godot", "config_version=5\n");
    User user("");
    editor::perform(editor::action("file.setUp"), user.editor);
    user.settle();
    user.fill("folder", utf8(folder / ""));
    user.click("Choose");
    REQUIRE(user.editor.files.failure);
    user.click("OK");
    user.click("row/ferry");
    user.click("Choose");
    user.choose("dimensions", "2D");
    user.click("Save…");
    user.editor.files.choose(folder / "level.json");
    user.settle();
    user.click("field/copiesPlayer");
    user.click("Set Up");
    user.editor.exports.finish();
    user.settle();
    user.editor.exports.finish();
    CHECK_FALSE(user.editor.session.modified());
    CHECK(contentsOf(folder / "level.json").find("ferry/level.clip.json") != std::string::npos);
    CHECK(user.editor.dialog == editor::Dialog::None);
    CHECK(user.editor.session.document().gravity() == 980);
    CHECK(user.editor.viewport.camera.view == editor::View::Front);
    CHECK(std::filesystem::exists(folder / "ferry/level.clip.json"));
    CHECK_FALSE(std::filesystem::exists(folder / "ferry/addons"));
}

TEST_CASE("fields count positions from the top left corner, for one track or several") {
    User user(R"({"name": "a", "type": "anchor", "position": [0,0,0]},
                 {"name": "b", "type": "anchor", "position": [100,200,0]})",
              R"("plane": "xy", "editor": {"screen": [1280, 720]},)");
    const auto placeOf = [&](std::size_t index) {
        return user.track(index).as<doc::Anchor>()->position.offset;
    };
    user.choose("shown origin", "Top left");
    user.click("item/a");
    user.fill("position/X", "40");
    user.fill("position/Y", "60");
    CHECK(placeOf(0) == Vec3(-600, 300, 0));
    user.clickWith({.ctrl = true}, "item/b");
    user.fill("position/Y", "*=2");
    CHECK(placeOf(0) == Vec3(-600, 240, 0));
    CHECK(placeOf(1) == Vec3(100, 40, 0));
}

} // namespace arcline::test
