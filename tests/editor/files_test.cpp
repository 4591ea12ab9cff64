#include "base/text.hpp"
#include "editor/desk.hpp"
#include "editor/edits/track_edits.hpp"

#ifdef __unix__
#include <csignal>
#include <sys/resource.h>
#endif

namespace arcline::test {
namespace {

namespace fs = std::filesystem;
using Prompt = editor::Files::Prompt;
using Answer = editor::Files::Answer;

constexpr std::string_view line =
    R"({"name": "巡逻", "type": "path", "points": [[0, 0, 0], [4, 0, 0]], "note": 7})";

} // namespace

TEST_CASE("New, Open and Quit ask first, and go on only once the changes are safe") {
    const TemporaryFolder folder;
    Desk desk;
    desk.run("add.path");
    for (const char* id : {"file.new3d", "file.open", "file.quit"}) {
        desk.run(id);
        CHECK(desk.files.prompt() == Prompt::SaveChanges);
        desk.files.answer(Answer::Cancel);
    }
    desk.run("file.quit");
    desk.files.answer(Answer::Save);
    REQUIRE(desk.files.prompt() == Prompt::ChooseToSave);
    desk.files.choose(folder / "missing/level.json");
    CHECK(desk.files.failure);
    CHECK_FALSE(desk.files.quitting());
    CHECK(desk.session.modified());

    desk.run("file.new3d");
    desk.files.answer(Answer::Save);
    desk.files.choose(folder / "level.json");
    CHECK(desk.session.document().tracks.empty());
    CHECK(contentsOf(folder / "level.json").find("\"path\"") != std::string::npos);
    desk.run("add.path");
    desk.run("file.quit");
    desk.files.answer(Answer::Discard);
    CHECK(desk.files.quitting());
}

TEST_CASE("an edit is refused if the document could not be opened again") {
    Desk desk(line);
    const std::string before = desk.text();
    const doc::Id track = desk.track("巡逻").id;
    CHECK_FALSE(desk.session.apply("Grow", [&](doc::Document& document) {
        document.edit(track).as<doc::Path>()->points.resize(1'000'001);
    }));
    CHECK(desk.session.refusal().english().find("more than 1000000 points") != std::string::npos);
    CHECK_FALSE(
        desk.session.apply("Rename", [&](doc::Document& document) { document.edit(track).name = "\xE9"; }));
    CHECK(desk.text() == before);
}

TEST_CASE("a bad file is reported with its line, and the open document stays as it was") {
    const TemporaryFolder folder;
    writeFile(
        folder / "bad.json",
        documentText("\n{\"name\": \"a\", \"type\": \"path\",\n\"speed\": \"fast\", \"points\": [[0, 0]]}"));
    Desk desk(line);
    desk.run("add.launch");
    const std::string before = desk.text();
    desk.files.open(folder / "bad.json");
    desk.files.answer(Answer::Discard);
    CHECK(desk.files.failure.value().message.english().find("bad.json, line 3") != std::string::npos);
    CHECK(desk.text() == before);
    CHECK(desk.session.modified());
    CHECK(desk.undoSteps() == 1);
}

TEST_CASE("foreign-names: opening, saving, exporting and the recent list keep every byte") {
    const TemporaryFolder folder;
    const fs::path file = folder / "Größe/軌道.json";
    writeFile(file, documentText(line));
    {
        Desk desk({}, {}, {folder / "settings"});
        desk.files.open(file);
        CHECK(desk.files.warnings().size() == 1);
        desk.select("巡逻");
        desk.run("edit.hide");
        desk.run("file.save");
        CHECK(desk.exportTo({{exchange::Format::Points}, folder / "Größe/点.json", false}));
        CHECK_FALSE(desk.exportTo({{exchange::Format::Points}, file, false}));
    }
    CHECK((*parseJson(contentsOf(folder / "Größe/点.json")))["tracks"].items.at(0)["name"].text == "巡逻");
    Desk later({}, {}, {folder / "settings"});
    REQUIRE(later.files.recent() == std::vector{utf8(file)});
    later.files.open(file);
    CHECK(later.files.windowTitle() == "軌道.json - Arcline");
    CHECK(later.track("巡逻").hidden);
    CHECK(later.text().find("\"note\": 7") != std::string::npos);
}

#ifdef __unix__
TEST_CASE("full-disk: a save that fails halfway leaves the old file, says why, and stays modified") {
    const TemporaryFolder folder;
    writeFile(folder / "level.json", documentText(line));
    Desk desk;
    desk.files.open(folder / "level.json");
    desk.run("add.path");
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit tight{100, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    desk.run("file.save");
    setrlimit(RLIMIT_FSIZE, &usual);
    CHECK(desk.files.failure.value().message.english().find("cannot write") != std::string::npos);
    CHECK(desk.session.modified());
    CHECK(contentsOf(folder / "level.json") == documentText(line));
}
#endif

TEST_CASE("an export on every save follows edits, renames and deletions") {
    const TemporaryFolder folder;
    writeFile(folder / "level.json", documentText(line));
    Desk desk;
    desk.files.open(folder / "level.json");
    desk.run("add.launch");
    REQUIRE(desk.exportTo({{.tracks = {"launch"}}, folder / "game.json", true}));
    editor::rename(desk.session, desk.track("launch").id, "shell");
    desk.run("file.save");
    desk.exports.finish();
    CHECK_FALSE(desk.files.failure);
    CHECK((*parseJson(contentsOf(folder / "game.json")))["tracks"].items.at(0)["name"].text == "shell");
    CHECK(desk.exports.code(exchange::Language::Cpp).find("game.json") != std::string::npos);
    desk.run("edit.delete");
    CHECK(desk.exports.saved().empty());
}

TEST_CASE("Save As leaves the original's exports alone, and saving twice changes nothing") {
    const TemporaryFolder folder;
    writeFile(folder / "level.json", documentText(line));
    Desk desk;
    desk.files.open(folder / "level.json");
    for (const char* name : {"level.clip.json", "game.json"})
        REQUIRE(desk.exportTo({{}, folder / name, true}));
    desk.run("file.save");
    desk.exports.finish();
    CHECK(doc::write(motion::open(folder / "level.json")->scene.document) ==
          contentsOf(folder / "level.json"));
    const std::string exported = contentsOf(folder / "game.json");
    desk.run("add.launch");
    desk.run("file.saveAs");
    desk.files.choose(folder / "second.json");
    desk.exports.finish();
    CHECK(contentsOf(folder / "game.json") == exported);
    CHECK(contentsOf(folder / "level.clip.json") == exported);
    CHECK(contentsOf(folder / "second.clip.json") != exported);
    CHECK(desk.files.failure.value().message.english().find("game.json") != std::string::npos);
    CHECK_FALSE(desk.session.modified());

    desk.run("edit.undo");
    desk.run("add.launch");
    desk.run("file.save");
    desk.exports.finish();
    CHECK(contentsOf(folder / "game.json") == exported);
    CHECK(contentsOf(folder / "level.clip.json") == exported);
}

TEST_CASE("a document from elsewhere asks once before it writes outside its folder") {
    const TemporaryFolder folder;
    writeFile(
        folder / "download/level.json",
        documentText(
            line, R"("exports": [{"to": "clip", "file": "../out.json"}, {"to": "csv", "file": "in.csv"}],)"));
    const auto saveAsks = [&](std::optional<bool> answer) {
        Desk desk({}, {}, {folder / "settings"});
        desk.files.open(folder / "download/level.json");
        desk.run("file.save");
        const bool asked = !desk.exports.question().empty();
        if (answer) desk.exports.answer(*answer);
        desk.run("file.save");
        desk.exports.finish();
        CHECK(desk.exports.question().empty());
        return asked;
    };
    CHECK(saveAsks(false));
    CHECK(fs::exists(folder / "download/in.csv"));
    CHECK_FALSE(fs::exists(folder / "out.json"));
    CHECK(saveAsks(true));
    CHECK(fs::remove(folder / "out.json"));
    CHECK_FALSE(saveAsks(std::nullopt));
    CHECK(fs::exists(folder / "out.json"));
}

TEST_CASE("every example is as the editor would save it, and has no problems") {
    int count = 0;
    for (const fs::directory_entry& entry : fs::directory_iterator(sourceFile("assets/examples"))) {
        INFO(utf8(entry.path()));
        Desk desk;
        desk.files.open(entry.path());
        desk.simulation.finish();
        desk.advance(0);
        desk.checks.wait();
        CHECK(desk.text() == contentsOf(entry.path()));
        CHECK(desk.findings()->empty());
        CHECK(desk.files.warnings().empty());
        ++count;
    }
    CHECK(count >= 11);
}

} // namespace arcline::test
