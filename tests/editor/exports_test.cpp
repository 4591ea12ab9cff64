#include "artwork/library.hpp"
#include "base/safe_write.hpp"
#include "base/text.hpp"
#include "editor/desk.hpp"
#include "editor/edits/track_edits.hpp"
#include "export/files/recognise.hpp"

namespace arcline::test {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view stroll = R"({"name": "stroll", "type": "path", "points": [[0, 0, 0], [4, 0, 0]]})";

struct ExportingDesk : Desk {
    void open(std::string_view tracks, std::string_view keys = {}) {
        writeFile(folder / "design/level.json", documentText(tracks, keys));
        files.open(folder / "design/level.json");
    }
    void saveAndWait() {
        run("file.save");
        exports.finish();
    }
    TemporaryFolder folder;
};

} // namespace

TEST_CASE_FIXTURE(ExportingDesk, "a save asks before it exports over someone's work, and writes the rest") {
    open(stroll, R"("exports": [{"to": "godot4", "file": "a.tscn"}, {"to": "csv", "file": "a.csv"}],)");
    saveAndWait();
    const fs::path scene = folder / "design/a.tscn";
    const std::string edited = contentsOf(scene) + "\n[node name=\"Mine\" type=\"Node\" parent=\".\"]\n";
    writeFile(scene, edited);
    fs::remove(folder / "design/a.csv");
    run("add.path");
    files.quit();
    files.answer(editor::Files::Answer::Save);
    exports.finish();
    CHECK(!files.quitting());
    CHECK(exports.foreign() == std::vector{destinationOf(scene)});
    CHECK(fs::exists(folder / "design/a.csv"));
    exports.answerForeign(false);
    exports.finish();
    CHECK(contentsOf(scene) == edited);

    saveAndWait();
    exports.answerForeign(true);
    exports.finish();
    CHECK(contentsOf(scene).find("Mine") == std::string::npos);
    CHECK(exports.foreign().empty());
}

TEST_CASE_FIXTURE(ExportingDesk, "a chosen file that is someone's work is listed only once it is replaced") {
    open(stroll);
    const fs::path file = folder / "design/other.json";
    writeFile(file, documentText(stroll));
    CHECK(!exportTo({{}, file, true}));
    CHECK(exports.saved().empty());
    CHECK(contentsOf(file) == documentText(stroll));
    exports.answerForeign(true);
    exports.finish();
    CHECK(exports.wrote());
    CHECK(exports.saved().at(0).file == "other.json");
}

TEST_CASE_FIXTURE(ExportingDesk, "a cancelled export writes and lists nothing") {
    open(R"({"name": "roamer", "type": "agent", "duration": 14000, "behaviours": [{"type": "wander"}]})");
    exports.write({{}, folder / "design/a.json", true});
    CHECK(exports.writing());
    exports.cancel();
    exports.finish();
    CHECK(!exports.wrote());
    CHECK(!files.failure);
    CHECK(!fs::exists(folder / "design/a.json"));
    CHECK(exports.saved().empty());
}

TEST_CASE_FIXTURE(ExportingDesk,
                  "refusing one file outside the folder does not stop another that was allowed") {
    open(stroll, R"("exports": [{"to": "csv", "file": "../theirs.csv"}],)");
    REQUIRE(exportTo({{}, folder / "mine.json", true}));
    fs::remove(folder / "mine.json");
    run("file.save");
    exports.answer(false);
    exports.finish();
    CHECK(fs::exists(folder / "mine.json"));
    CHECK(!fs::exists(folder / "theirs.csv"));
}

TEST_CASE_FIXTURE(ExportingDesk, "an export reads scenery that has changed since the editor last did") {
    const fs::path wall = folder / "design/wall.obj";
    writeFile(wall, ""); // As the editor may find it while another program is saving it.
    open(R"({"name": "shot", "type": "launch", "from": [0, 1, 0], "to": [20, 1, 0], "gravity": 1,
             "duration": 2, "stopAt": "obstacles"})",
         R"("handedness": "right", "scenery": [{"file": "wall.obj"}],)");
    const std::atomic<bool> never = false;
    auto shown = std::make_shared<const editor::SolvedScene>(
        motion::build(session.document(), nullptr, {.meshes = scenery::loadAll(session.document())}));
    REQUIRE(!shown->find("shot")->status.solved());
    writeFile(wall, "v 10 -9 -9\nv 10 9 -9\nv 10 0 20\nf 1 2 3\n");
    shown = editor::completed(shown, never);
    CHECK(shown->find("shot")->clock().duration == doctest::Approx(1));
    writeFile(wall, "v 5 -9 -9\nv 5 9 -9\nv 5 0 20\nf 1 2 3\n");
    CHECK(editor::completed(shown, never)->find("shot")->clock().duration == doctest::Approx(0.5));
}

TEST_CASE_FIXTURE(ExportingDesk, "an export waits for the scenery that stops a shot, and fails without it") {
    writeFile(folder / "design/wall.obj", "v 10 -9 -9\nv 10 9 -9\nv 10 0 20\nf 1 2 3\n");
    const auto exportsShot = [&] {
        open(R"({"name": "shot", "type": "launch", "from": [0, 1, 0], "to": [20, 1, 0], "gravity": 1,
                 "duration": 2, "stopAt": "obstacles"})",
             R"("handedness": "right", "scenery": [{"file": "wall.obj"}],)");
        return exportTo({{exchange::Format::Points}, folder / "shot.json"});
    };
    REQUIRE(exportsShot());
    CHECK((*parseJson(contentsOf(folder / "shot.json")))["tracks"].items.at(0)["duration"].number == 1);
    fs::remove(folder / "design/wall.obj");
    CHECK(!exportsShot());
    CHECK(files.failure.value().message.english().find("wall.obj") != std::string::npos);
}

TEST_CASE_FIXTURE(ExportingDesk,
                  "an imported document stays replaceable through a save, until it is edited") {
    const fs::path file = folder / "route.json";
    writeFile(file, exchange::writeImported(sceneOf(stroll).document));
    files.open(file);
    saveAndWait();
    CHECK(exchange::effectOfWriting(file, "other", exchange::Output::Import) == exchange::Effect::Harmless);
    editor::rename(session, track("stroll").id, "patrol");
    saveAndWait();
    CHECK(exchange::effectOfWriting(file, "other", exchange::Output::Import) == exchange::Effect::Destroys);
}

} // namespace arcline::test
