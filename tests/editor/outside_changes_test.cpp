#include "editor/files/outside_changes.hpp"
#include "editor/saved_desk.hpp"

#include <atomic>

namespace arcline::test {
namespace {

namespace fs = std::filesystem;
using Clash = editor::Files::Clash;
using Prompt = editor::Files::Prompt;
using News = editor::OutsideChanges::News;

struct Shared {
    TemporaryFolder folder;
    fs::path file = folder / "level.json";
    std::string ours = patrolText();
    std::string theirs = patrolText("[-4,0,0], [0,0,0], [4,0,0], [8,0,4]");
    Shared() { writeFile(file, ours); }

    void change(Desk& desk, std::string_view text) const {
        writeFile(file, text);
        desk.outside->look();
    }
};

} // namespace

TEST_CASE("outside: an unmodified document reloads as one undo step, keeping the selection and the view") {
    const Shared shared;
    SavedDesk desk(shared.file);
    const std::string before = desk.text();
    const doc::Id guard = desk.track("guard").id;
    const doc::Track* shell = &desk.track("shell");
    desk.session.select(editor::Selection::of(std::vector{Handle{Handle::Kind::Point, guard, 1}}));
    desk.needsFraming = false;
    desk.playback.time = 1.5;
    writeFile(shared.file, shared.theirs);
    waitFor("the reload", [&] {
        desk.advance(0);
        return desk.text() != before;
    });
    CHECK(desk.path("guard").points.size() == 4);
    CHECK(desk.session.selection().handle == Handle{Handle::Kind::Point, guard, 2});
    CHECK(&desk.track("shell") == shell);
    CHECK(desk.playback.time == 1.5);
    CHECK_FALSE(desk.needsFraming);
    CHECK_FALSE(desk.session.modified());
    CHECK(desk.undoSteps() == 1);

    desk.session.undo();
    CHECK(desk.text() == before);
    CHECK(desk.session.modified());
    desk.run("file.save");
    REQUIRE(desk.files.prompt() == Prompt::Overwrite);
    desk.files.answer(Clash::Overwrite);
    CHECK(contentsOf(shared.file) == before);
}

TEST_CASE("outside: a save asks exactly while a reload is undone") {
    const Shared shared;
    SavedDesk desk(shared.file);
    const auto saveAsks = [&] {
        desk.run("file.save");
        const bool asks = desk.files.prompt() == Prompt::Overwrite;
        if (asks) desk.files.answer(Clash::Cancel);
        return asks;
    };
    shared.change(desk, shared.theirs);
    desk.session.undo();
    SUBCASE("redone") {
        desk.session.redo();
        desk.setRate(24);
        CHECK_FALSE(saveAsks());
    }
    SUBCASE("dropped from the history by further edits") {
        for (const double rate : {24, 25, 26}) {
            desk.setRate(rate);
            CHECK(saveAsks());
        }
        desk.run("file.save");
        desk.files.answer(Clash::Overwrite);
        desk.setRate(30);
        CHECK_FALSE(saveAsks());
    }
}

TEST_CASE("outside: a save makes the file again when its folder went too") {
    const TemporaryFolder folder;
    const fs::path file = folder / "levels/one/level.json";
    writeFile(file, patrolText());
    SavedDesk desk(file);
    fs::remove_all(folder / "levels/one");
    CHECK(fs::equivalent(desk.files.folder(), folder / "levels"));
    desk.run("file.save");
    CHECK(contentsOf(file) == desk.text());
}

TEST_CASE("outside: a locked track is reloaded too") {
    const Shared shared;
    SavedDesk desk(shared.file);
    const doc::Id guard = desk.track("guard").id;
    desk.session.apply("Lock", [&](doc::Document& document) { document.edit(guard).locked = true; });
    desk.run("file.save");
    doc::Document theirs = desk.session.document();
    theirs.edit(guard).as<doc::Path>()->points[0].position.y = 5;
    shared.change(desk, doc::write(theirs));
    CHECK(desk.path("guard").points[0].position.y == 5);
}

TEST_CASE("outside: a change waits for the end of a drag, and then asks") {
    const Shared shared;
    std::atomic<int> wakes = 0;
    SavedDesk desk(shared.file, {.wake = [&] { ++wakes; }});
    editor::Transaction drag(desk.session, "Drag");
    drag.update([](doc::Document& document) { document.fps = 24; });
    desk.advance(0);
    desk.checks.wait();
    wakes = 0;
    writeFile(shared.file, shared.theirs);
    waitFor("a call for a frame", [&] { return wakes > 0; });
    desk.advance(0);
    CHECK(desk.outside->news() == News::None);
    drag.commit();
    waitFor("the question", [&] {
        desk.advance(0);
        return desk.outside->news() == News::Changed;
    });
    CHECK(desk.rate() == 24);

    desk.outside->reload();
    CHECK(desk.rate() == 60);
    CHECK(desk.path("guard").points.size() == 4);
    CHECK_FALSE(desk.session.modified());
    desk.session.undo();
    CHECK(desk.rate() == 24);
}

TEST_CASE("outside: keeping mine asks no more, until a save would overwrite theirs") {
    const Shared shared;
    SavedDesk desk(shared.file);
    desk.setRate(24);
    shared.change(desk, shared.theirs);
    desk.outside->dismiss();
    desk.outside->look();
    CHECK(desk.outside->news() == News::None);
    desk.session.undo();
    CHECK(desk.session.modified());
    desk.run("file.save");
    REQUIRE(desk.files.prompt() == Prompt::Overwrite);
    desk.files.answer(Clash::SaveAs);
    CHECK(desk.files.nameToSaveAs() == "level-mine.json");
    desk.files.choose(shared.folder / "mine.json");
    CHECK(contentsOf(shared.file) == shared.theirs);
    CHECK(contentsOf(shared.folder / "mine.json") == desk.text());
}

TEST_CASE("outside: Reload from Disk drops the edits as one undo step") {
    const Shared shared;
    CHECK_FALSE(Desk().run("file.reload"));
    SavedDesk desk(shared.file);
    desk.setRate(24);
    REQUIRE(desk.run("file.reload"));
    CHECK(desk.rate() == 60);
    CHECK_FALSE(desk.session.modified());
    desk.session.undo();
    CHECK(desk.rate() == 24);
    CHECK_FALSE(desk.files.lacksOutsideChanges());
}

TEST_CASE("outside: a save compares contents, not times") {
    const Shared shared;
    SavedDesk desk(shared.file);
    desk.setRate(24);
    const fs::file_time_type time = fs::last_write_time(shared.file);
    const std::string sameSize = patrolText("[0,0,0], [5,0,0], [8,0,4]");
    writeFile(shared.file, sameSize);
    fs::last_write_time(shared.file, time);
    for (const Clash answer : {Clash::Cancel, Clash::Overwrite}) {
        desk.run("file.quit");
        desk.files.answer(editor::Files::Answer::Save);
        REQUIRE(desk.files.prompt() == Prompt::Overwrite);
        CHECK(contentsOf(shared.file) == sameSize);
        desk.files.answer(answer);
        CHECK(desk.files.quitting() == (answer == Clash::Overwrite));
    }
    CHECK(contentsOf(shared.file) == desk.text());

    fs::last_write_time(shared.file, time + std::chrono::hours(1));
    desk.setRate(25);
    desk.run("file.save");
    CHECK_FALSE(desk.session.modified());
}

TEST_CASE("outside: a change of layout alone is no news") {
    const Shared shared;
    SavedDesk desk(shared.file);
    shared.change(desk, shared.ours + "\r\n");
    CHECK(desk.undoSteps() == 0);
    desk.setRate(24);
    shared.change(desk, "\xEF\xBB\xBF" + shared.ours);
    CHECK(desk.outside->news() == News::None);
    desk.run("file.save");
    CHECK(contentsOf(shared.file) == desk.text());
}

TEST_CASE("outside: a deleted, half-written or conflicted file loses nothing, and is followed once mended") {
    const Shared shared;
    SavedDesk desk(shared.file);
    const std::string before = desk.text();
    fs::remove(shared.file);
    desk.outside->look();
    CHECK(desk.outside->news() == News::Missing);
    CHECK(desk.session.modified());
    shared.change(desk, shared.ours);
    CHECK(desk.outside->news() == News::None);
    CHECK_FALSE(desk.session.modified());

    for (std::size_t length = 0; length < shared.theirs.size(); length += 17) {
        shared.change(desk, shared.theirs.substr(0, length));
        CHECK(desk.outside->news() == News::Unreadable);
    }
    shared.change(desk,
                  concat("\n<<<<<<< HEAD\n", shared.ours, "\n=======\n", shared.theirs, "\n>>>>>>> main\n"));
    CHECK(desk.outside->cause().english().find("level.json, line 2: this is a merge conflict") !=
          std::string::npos);
    CHECK(desk.text() == before);
    CHECK(desk.session.modified());
    desk.run("file.save");
    REQUIRE(desk.files.prompt() == Prompt::Overwrite);
    desk.files.answer(Clash::Cancel);

    shared.change(desk, shared.theirs);
    CHECK(desk.outside->news() == News::None);
    CHECK(desk.path("guard").points.size() == 4);
    CHECK_FALSE(desk.session.modified());
}

TEST_CASE("exports run behind a save, are of what was saved, and quitting waits for them") {
    const Shared shared;
    writeFile(shared.file, patrolText("[0,0,0], [4,0,0]", R"("exports": [{"to": "csv", "file": "a.csv"}],)"));
    SavedDesk desk(shared.file);
    desk.run("file.save");
    desk.select("shell");
    desk.run("edit.delete");
    desk.run("file.quit");
    desk.files.answer(editor::Files::Answer::Discard);
    CHECK(desk.files.prompt() == Prompt::Waiting);
    CHECK_FALSE(desk.files.quitting());
    desk.exports.finish();
    CHECK(desk.files.quitting());
    CHECK(contentsOf(shared.folder / "a.csv").find("shell") != std::string::npos);

    writeFile(shared.folder / "a.csv", "item,price\n");
    SavedDesk second(shared.file);
    second.run("file.save");
    second.run("file.quit");
    second.exports.finish();
    CHECK(second.exports.foreign().size() == 1);
    CHECK(second.files.prompt() == Prompt::None);
    CHECK_FALSE(second.files.quitting());
}

} // namespace arcline::test
