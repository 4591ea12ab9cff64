#include "base/text.hpp"
#include "editor/playtest/playtest.hpp"
#include "editor/workspace.hpp"
#include "user.hpp"

#include <embedded.hpp>

namespace arcline::test {

TEST_CASE("in a window that is 1280 wide, no example has a text cut short, in either language") {
    User user({});
    user.windowSize = {1280, 2400}; // Tall, so that no section needs scrolling to.
    std::set<std::string> opened;
    std::string cut;
    const auto lookAt = [&](doc::Id track, std::string_view example) {
        user.editor.session.select(editor::Selection::of(track));
        user.shell.frame(user.windowSize, 1, 0.05);
        user.shell.render();
        for (const std::string title : {"Checks", "In the Game", "Drag and Wind", "Orientation"}) {
            if (user.sees("section/" + title) && opened.insert(title).second) user.click("section/" + title);
        }
        for (const auto& [name, place] : user.shell.state().map) {
            // The example's own names may be too long for a short block in the timeline.
            if (name.starts_with("cut/") &&
                example.find(concat("\"", name.substr(4), "\"")) == std::string_view::npos &&
                cut.find(name) == std::string::npos)
                cut += name + '\n';
        }
    };
    for (const std::string_view language : {ui::Language::english, ui::Language::chinese}) {
        user.editor.workspace->preferences.language = language;
        for (const embedded::File& file : embedded::all()) {
            if (!file.name.ends_with(".json")) continue;
            user.editor.files.openText(std::string(file.bytes), "example");
            const doc::Document document = user.editor.session.document();
            for (const auto& track : document.tracks)
                lookAt(track->id, file.bytes);
        }
    }
    CHECK(opened.size() == 4);
    CHECK_MESSAGE(cut.empty(), cut);
}

TEST_CASE("no tab of the bottom pane moves when another is opened") {
    User user({});
    user.windowSize = {1280, 720};
    user.settle();
    const Vec2 first = user.placeOf("pane.timeline");
    const Vec2 last = user.placeOf("pane.parameters");
    for (const char* tab : {"pane.curves", "pane.sheet", "pane.parameters"}) {
        user.click(tab);
        CHECK(user.placeOf("pane.timeline").x == doctest::Approx(first.x).epsilon(0.002));
        CHECK(user.placeOf("pane.parameters").x == doctest::Approx(last.x).epsilon(0.002));
    }
}

TEST_CASE("the timeline grows to show the rows of a volley that is previewed") {
    User user(R"({"name": "a", "type": "launch", "from": [0,0,0], "to": [10,0,0], "apex": 5})");
    user.windowSize = {1280, 720};
    user.settle();
    user.click("item/a");
    user.click("add.volley");
    REQUIRE(user.editor.session.document().tracks.size() >= 3);
    CHECK(user.editor.timeline.layout.rowsHeight >= user.editor.timeline.layout.height());
}

TEST_CASE("no label is drawn over the playtest's bar") {
    User user(R"({"name": "hero", "type": "anchor", "position": [0,-100,0]},
                 {"name": "sign", "type": "anchor", "position": [0,0,0]})",
              R"("plane": "xy",)");
    user.editor.playtest->start(); // It waits for the mouse, and its bar says so.
    user.settle();
    const Vec2 middle = (user.placeOf("playtest/top left") + user.placeOf("playtest/bottom right")) / 2.0;
    const Vec2 way = middle - user.placeOf("tag/sign");
    editor::Camera& camera = user.editor.viewport.camera;
    camera.pivot += Vec3(-way.x, way.y, 0) * camera.lens().unitsPerPixel(Vec3(0));
    user.settle();
    CHECK(glm::distance(user.placeOf("object/sign"), middle) < 40);
    CHECK_FALSE(user.sees("tag/sign"));
}

} // namespace arcline::test
