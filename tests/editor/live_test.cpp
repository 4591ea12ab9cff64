#include "editor/saved_desk.hpp"

#include <arcline/arcline.hpp>

namespace arcline::test {

TEST_CASE("live exports follow each gesture without a save, and are put back when the edits are discarded") {
    const TemporaryFolder folder;
    const std::string text =
        patrolText("[0,0,0], [4,0,0]", R"("exports": [{"to": "clip", "file": "game.json"}],)");
    writeFile(folder / "level.json", text);
    SavedDesk desk(folder / "level.json");
    desk.files.save();
    const std::string saved = contentsOf(folder / "level.json");
    const auto exportedEnd = [&] {
        desk.advance(0);
        desk.exports.finish();
        return loadClip(folder / "game.json")->find("guard")->position(99).x;
    };
    const auto endAt = [&](double x) {
        return [&desk, x](doc::Document& d) {
            d.edit(desk.track("guard").id).as<doc::Path>()->points[1].position.x = x;
        };
    };
    REQUIRE(desk.session.apply("Move", endAt(5)));
    CHECK(exportedEnd() == 4);
    REQUIRE(desk.run("file.live"));
    CHECK(exportedEnd() == 5);
    {
        editor::Transaction gesture(desk.session, "Drag");
        REQUIRE(gesture.update(endAt(6)));
        CHECK(exportedEnd() == 5);
        gesture.commit();
    }
    CHECK(exportedEnd() == 6);
    desk.session.undo();
    CHECK(exportedEnd() == 5);
    CHECK(contentsOf(folder / "level.json") == saved);

    desk.files.quit();
    desk.files.answer(editor::Files::Answer::Discard);
    CHECK(desk.files.quitting());
    CHECK(exportedEnd() == 4);
}

TEST_CASE("live leaves a file that is not an export alone, and says so") {
    const TemporaryFolder folder;
    writeFile(folder / "level.json",
              patrolText("[0,0,0], [4,0,0]", R"("exports": [{"to": "clip", "file": "notes.txt"}],)"));
    writeFile(folder / "notes.txt", "mine");
    SavedDesk desk(folder / "level.json");
    REQUIRE(desk.run("file.live"));
    desk.setRate(30);
    desk.exports.finish();
    CHECK(contentsOf(folder / "notes.txt") == "mine");
    CHECK(desk.session.refusal().english().starts_with("notes.txt is not an untouched export"));
}

} // namespace arcline::test
