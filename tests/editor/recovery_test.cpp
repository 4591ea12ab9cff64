#include "base/read_file.hpp"
#include "document/model/artwork.hpp"
#include "editor/files/recovery.hpp"
#include "editor/saved_desk.hpp"

namespace arcline::test {
namespace {

namespace fs = std::filesystem;
using Answer = editor::Files::Answer;
using Prompt = editor::Files::Prompt;
using FileState = editor::LeftWork::FileState;

// An editor that ends without having quit has, for all that the next one can tell, crashed.
struct Machine {
    TemporaryFolder folder;
    fs::path file = folder / "Größe/軌道.json";
    editor::Host host{.stateFolder = folder / "state"};

    Machine() { writeFile(file, patrolText()); }
    void crashWith(double rate, const fs::path& document) const { SavedDesk(document, host).setRate(rate); }
    std::vector<fs::path> kept(std::string_view ending = "") const {
        std::vector<fs::path> files;
        std::error_code none;
        for (const fs::directory_entry& entry : fs::directory_iterator(folder / "state/recovery", none)) {
            if (utf8(entry.path()).ends_with(ending)) files.push_back(entry.path());
        }
        return files;
    }
    bool keeps(std::string_view text) const {
        return std::ranges::any_of(kept(".recovery"), [&](const fs::path& copy) {
            const Expected<std::string> bytes = readFile(copy);
            return bytes && bytes->ends_with(text);
        });
    }
};

} // namespace

TEST_CASE("recovery: the last of many edits is copied with no further frame, and so is an unfinished drag") {
    const Machine machine;
    SavedDesk desk(machine.file, machine.host);
    desk.recovery->flush();
    CHECK_FALSE(fs::exists(machine.host.stateFolder));
    {
        editor::Transaction drag(desk.session, "Drag");
        double fps = 1;
        waitFor("a copy in a drag that never rests", [&] {
            drag.update([&](doc::Document& document) { document.fps = fps += 0.01; });
            desk.advance(0);
            return !machine.kept(".recovery").empty();
        });
        waitFor("a copy of where the drag rests", [&] { return machine.keeps(desk.text()); });
    }
    desk.advance(0);
    waitFor("a cancelled drag's copy to go", [&] { return machine.kept().empty(); });
    for (const double fps : {24, 25, 30})
        desk.setRate(fps);
    waitFor("a copy of the last edit", [&] { return machine.keeps(desk.text()); });
}

TEST_CASE("recovery: the copy goes with a save, an undo to the saved state, or a deliberate discard") {
    const Machine machine;
    SavedDesk desk(machine.file, machine.host);
    const auto keepsAfter = [&](const char* action, std::optional<Answer> answer = {}) {
        desk.setRate(desk.rate() + 1);
        desk.recovery->flush();
        REQUIRE(machine.keeps(desk.text()));
        desk.run(action);
        if (answer) desk.files.answer(*answer);
        desk.advance(0);
        desk.recovery->flush();
        return !machine.kept().empty();
    };
    CHECK_FALSE(keepsAfter("edit.undo"));
    CHECK(keepsAfter("file.quit", Answer::Cancel));
    CHECK_FALSE(keepsAfter("file.save"));
    CHECK_FALSE(keepsAfter("file.new3d", Answer::Discard));
    CHECK_FALSE(keepsAfter("file.quit", Answer::Discard));
}

TEST_CASE("recovery: recovered work is modified, keeps its file and its paths, and survives another crash") {
    const Machine machine;
    const std::string before = patrolText(
        "[0,0,0], [4,0,0]",
        R"("scenery": [{"file": "../art/town.obj"}], "exports": [{"to": "csv", "file": "out/a.csv"}],)");
    writeFile(machine.file, before);
    machine.crashWith(24, machine.file);
    for (const bool saves : {false, true}) {
        SavedDesk desk({}, machine.host);
        REQUIRE(desk.recovery->offer().size() == 1);
        CHECK(desk.recovery->offer()[0].file == FileState::Same);
        desk.recovery->recover(0);
        CHECK_FALSE(desk.run("edit.undo"));
        desk.advance(0);
        desk.recovery->flush();
        CHECK(machine.kept(".recovery").size() == 1);
        CHECK(desk.rate() == 24);
        CHECK(desk.files.windowTitle() == "軌道.json* - Arcline");
        CHECK(doc::pathOf(desk.session.document().scenery.at(0)) ==
              fs::weakly_canonical(machine.folder / "art/town.obj"));
        CHECK(contentsOf(machine.file) == before);
        if (!saves) continue;
        desk.run("file.save");
        desk.exports.finish();
        desk.advance(0);
    }
    CHECK(machine.kept().empty());
    CHECK(contentsOf(machine.file).find("\"../art/town.obj\"") != std::string::npos);
    CHECK(fs::exists(machine.folder / "Größe/out/a.csv"));
}

TEST_CASE("recovery: untitled work keeps its scenery") {
    const Machine machine;
    {
        SavedDesk desk({}, machine.host);
        desk.session.apply("Scenery", [&](doc::Document& document) {
            document.scenery.emplace_back().id = doc::newId();
            doc::setFile(document.scenery.back(), machine.folder / "town.obj");
        });
        desk.advance(0);
    }
    SavedDesk desk({}, machine.host);
    REQUIRE(desk.recovery->offer().size() == 1);
    CHECK(desk.recovery->offer()[0].file == FileState::None);
    desk.recovery->recover(0);
    CHECK(desk.files.path().empty());
    CHECK(desk.session.modified());
    CHECK(doc::pathOf(desk.session.document().scenery.at(0)) ==
          fs::weakly_canonical(machine.folder / "town.obj"));
}

TEST_CASE("recovery: a running editor's copy, or one on offer, is never another's") {
    const Machine machine;
    machine.crashWith(24, {});
    SavedDesk first(machine.file, machine.host);
    first.setRate(25);
    first.recovery->flush();
    SavedDesk second(machine.file, machine.host);
    CHECK(first.recovery->offer().size() == 1);
    CHECK(second.recovery->offer().empty());
    second.setRate(30);
    second.recovery->flush();
    CHECK(machine.kept(".recovery").size() == 3);
    second.run("file.save");
    second.advance(0);
    second.recovery->flush();
    CHECK(machine.keeps(first.text()));
    first.recovery->postpone();
    REQUIRE(second.recovery->findOffer());
    second.recovery->discard(0);
    CHECK(machine.kept(".recovery").size() == 1);
    CHECK(machine.keeps(first.text()));
}

TEST_CASE("recovery: of several copies the open file's comes first, and the others are kept") {
    const Machine machine;
    machine.crashWith(24, machine.file);
    machine.crashWith(25, {});
    machine.crashWith(30, {});
    SavedDesk desk(machine.file, machine.host);
    REQUIRE(desk.recovery->offer().size() == 3);
    desk.recovery->recover(0);
    CHECK(desk.rate() == 24);
    REQUIRE(desk.run("file.recover"));
    desk.recovery->recover(1);
    REQUIRE(desk.files.prompt() == Prompt::SaveChanges);
    desk.files.answer(Answer::Cancel);
    CHECK(desk.rate() == 24);
    desk.recovery->findOffer();
    CHECK(desk.recovery->offer().size() == 2);
}

TEST_CASE("recovery: a file that has changed since is not saved over unasked") {
    const Machine machine;
    machine.crashWith(24, machine.file);
    const std::string theirs = patrolText("[1,1,1], [2,2,2]");
    writeFile(machine.file, theirs);
    for (int crashes = 0; crashes < 2; ++crashes) {
        SavedDesk desk({}, machine.host);
        CHECK(desk.recovery->offer().at(0).file == FileState::Changed);
        desk.recovery->recover(0);
        desk.advance(0);
        CHECK(desk.rate() == 24);
        desk.run("file.save");
        CHECK(desk.files.prompt() == Prompt::Overwrite);
    }
    CHECK(contentsOf(machine.file) == theirs);
    fs::remove(machine.file);
    SavedDesk desk({}, machine.host);
    CHECK(desk.recovery->offer().at(0).file == FileState::Missing);
    desk.recovery->recover(0);
    desk.run("file.save");
    CHECK(contentsOf(machine.file) == desk.text());
}

TEST_CASE("recovery: a copy that its file has caught up with is not offered, and a damaged one is kept") {
    const Machine machine;
    {
        SavedDesk desk(machine.file, machine.host);
        desk.setRate(24);
        desk.run("file.save"); // And no frame follows.
    }
    writeFile(machine.folder / "state/recovery/stale.lock", "");
    CHECK(SavedDesk({}, machine.host).recovery->offer().empty());
    CHECK(machine.kept().empty());

    writeFile(machine.folder / "state/recovery/a.recovery", "{\"fi");
    SavedDesk desk(machine.file, machine.host);
    desk.recovery->recover(0);
    CHECK(desk.files.failure.value().message.english().find("a.recovery") != std::string::npos);
    CHECK(desk.rate() == 24);
    CHECK(machine.kept().size() == 1);
}

TEST_CASE("recovery: a copy that cannot be written is reported once, and written when it can be") {
    const Machine machine;
    writeFile(machine.host.stateFolder, "a file in the folder's place");
    SavedDesk desk(machine.file, machine.host);
    for (const bool first : {true, false}) {
        desk.setRate(desk.rate() + 1);
        desk.recovery->flush();
        desk.advance(0);
        CHECK(std::exchange(desk.files.failure, std::nullopt).has_value() == first);
    }
    fs::remove(machine.host.stateFolder);
    waitFor("another try", [&] { return machine.keeps(desk.text()); });
}

} // namespace arcline::test
