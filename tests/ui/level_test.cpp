#include "editor/scenery/level.hpp"

#include "base/text.hpp"
#include "editor/files/imports.hpp"
#include "scenery/shapes.hpp"
#include "user.hpp"

namespace arcline::test {
namespace {

struct LevelUser : User {
    TemporaryFolder folder;

    LevelUser() : User({}) {}
    void drop(const std::string& name, std::string_view bytes) {
        writeFile(folder / name, bytes);
        editor.imports->receive(folder / name);
        waitForFiles();
    }
    void waitForFiles() {
        editor.imports->wait();
        editor.level->finish();
        settle();
    }
    const std::vector<doc::Scenery>& rows() const { return editor.session.document().scenery; }
};

} // namespace

TEST_CASE_FIXTURE(LevelUser, "scenery is selected in the outliner, edited, and removed with Delete") {
    drop("floor.obj", floorObj());
    click("scenery/floor.obj");
    fill("position/Y", "2");
    CHECK(editor.level->groundAt({0, 9, 0}) == 2);
    press("Delete");
    CHECK(rows().empty());
    press("Z", {.ctrl = true});
    CHECK(sees("scenery/floor.obj"));
}

TEST_CASE_FIXTURE(LevelUser, "the distance between two clicks is typed at once, and Enter sets the scale") {
    drop("floor.obj", floorObj());
    click("scenery.scale");
    const Vec2 middle = (placeOf("viewport/top left") + placeOf("viewport/bottom right")) / 2.0;
    for (const double x : {-60.0, 60.0})
        send({ui::event::Move{middle + Vec2(x, 0)}, ui::event::Button{0, true}, ui::event::Button{0, false}});
    const std::vector<Vec3> ends = editor.level->ruler.ends();
    REQUIRE(ends.size() == 2);
    type("3");
    press("Enter");
    CHECK(editor.dialog == editor::Dialog::None);
    CHECK(rows().at(0).scale.value.x * glm::distance(ends[0], ends[1]) == doctest::Approx(3));
}

TEST_CASE_FIXTURE(LevelUser, "a missing file is located from its row under Problems") {
    drop("floor.obj", floorObj());
    std::filesystem::rename(folder / "floor.obj", folder / "moved.obj");
    editor.level->select(doc::Id::None);
    editor.level->reload();
    waitForFiles();
    click("pane.problems");
    click("Locate…");
    click("row/moved.obj");
    click("Open");
    waitForFiles();
    CHECK(editor.level->shown().size() == 1);
    CHECK(editor.findings()->empty());
}

TEST_CASE_FIXTURE(LevelUser, "an OBJ's paths and faces take the same axes and unit, in one undo step") {
    drop("site.obj", boxObj({100, 200, 0}, {300, 400, 50}) + "v 150 250 50\nv 250 350 50\nl -2 -1\n");
    choose("up", "Z is up");
    fill("factor", "0.01");
    waitForFiles();
    click("Paths and Scenery");
    waitForFiles();
    CHECK(path().points.at(0).position == Near{{1.5, 0.5, -2.5}});
    CHECK(editor.level->groundAt({1.5, 9, -2.5}).value_or(0) == doctest::Approx(0.5));
    CHECK(editor.session.stepCount() == 2);
}

TEST_CASE_FIXTURE(LevelUser, "a map's tracks are ticked, and updated in one undo step when it comes again") {
    const auto dropMap = [&](int length) {
        drop("map.json", concat(R"({"tilewidth": 16, "tileheight": 16, "width": 4, "height": 2, "layers": [
            {"name": "tracks", "type": "objectgroup", "objects": [{"id": 1, "name": "wall", "polygon": [{}, {"y": 9}]},
            {"id": 2, "name": "guard", "polyline": [{}, {"x": )",
                                length, "}]}]}]}"));
    };
    dropMap(10);
    click("tick/wall");
    waitForFiles();
    click("Import");
    fill("duration", "2");
    dropMap(30);
    CHECK(editor.imports->trial()->plan.english() ==
          "This will update 1 track. The timing, markers and links that you added are kept.");
    click("Update");
    REQUIRE(editor.session.document().tracks.size() == 1);
    CHECK(path().points.at(1).position.x == 30);
    CHECK(path().duration == 2);
    editor.session.undo();
    CHECK(path().points.at(1).position.x == 10);
    dropMap(30);
    click("Add as new tracks");
    waitForFiles();
    click("Import");
    CHECK(editor.session.document().tracks.size() == 3);

    drop("sky.png", contentsOf(sourceFile("tests/import/fixtures/sky.png"))); // It has the map's proportions.
    CHECK(rows().at(0).position == Vec3(32, -16, 0));
    CHECK(rows().at(0).scale.value.x == 8);
}

} // namespace arcline::test
