#include "clip/helpers.hpp"
#include "document/model/artwork.hpp"
#include "export/files/export_files.hpp"

namespace arcline::test {
namespace {

namespace fs = std::filesystem;

Expected<exchange::SavedExports> read(std::string_view list) {
    return exchange::readExports(*parseJson(list));
}

struct Project {
    explicit Project(std::string_view exports)
        : scene(sceneOf(R"({"name": "a", "type": "path", "points": [[0,0,0],[1,0,0]]})",
                        concat(R"("scenery": [{"file": "art/level.glb"}], "exports": )", exports, ","))) {
        writeFile(document, "the document");
        doc::anchorArtwork(scene.document, document);
    }
    std::vector<exchange::PlannedExport> plan() const { return *exchange::planExports(scene, document); }
    std::vector<exchange::PlannedExport> run() const {
        std::vector<exchange::PlannedExport> plans = plan();
        for (exchange::PlannedExport& each : plans)
            each.feasible = exchange::carryOut(each);
        return plans;
    }
    TemporaryFolder folder;
    fs::path document = folder / "design/level.json";
    motion::SolvedScene scene;
};

} // namespace

TEST_CASE("the exports list is read and written whole, with unknown keys kept") {
    constexpr std::string_view list =
        R"([{"to": "gltf", "file": "a.glb", "axes": "godot", "tracks": ["a", "b"], "tolerance": 0.01, )"
        R"("range": [-1, 30], "axis": {"x": 1}}, {"to": "clip", "file": "軌道.json"}, )"
        R"({"to": "glb", "file": "b.glb", "scale": 0.01, "origin": "top-left", "keys": "cubic"}])";
    const Expected<exchange::SavedExports> saved = read(list);
    REQUIRE(saved);
    CHECK(saved->entries.at(0).request ==
          exchange::ExportRequest{
              exchange::Format::Gltf, exchange::Engine::Godot, {"a", "b"}, 0.01, {{-1, 30}}});
    CHECK(saved->warnings.at(0).error.message ==
          R"(exports[0]: unknown key "axis" is kept but has no effect. Did you mean "axes"?)");
    Json written = exchange::writeExports(saved->entries);
    CHECK(printJsonLine(written) == list);
    exchange::renameExportedTrack(written, "b", "c");
    CHECK(printJsonLine(written.items[0]["tracks"]) == R"(["a", "c"])");
    CHECK(exchange::readExports({})->entries.empty());
    CHECK(!exchange::writeExports({}).present());
}

TEST_CASE("a bad exports list names the place") {
    for (const auto& [list, begins] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
             {"{}", "exports: expected a list"},
             {"[3]", "exports[0]: expected an object"},
             {R"([{"to": "clip"}])", R"(exports[0]: "file" is missing)"},
             {R"([{"to": "fbx", "file": "a"}])", R"(exports[0].to: expected "clip", )"},
             {R"([{"to": "clip", "file": ""}])", "exports[0].file: expected a file name"},
             {R"([{"to": "clip", "file": "a", "axes": "x"}])", R"(exports[0].axes: expected "unity")"},
             {R"([{"to": "clip", "file": "a", "tracks": "a"}])", "exports[0].tracks: expected a list"},
             {R"([{"to": "clip", "file": "a", "tolerance": 0}])",
              "exports[0].tolerance: expected a number from"},
             {R"([{"to": "clip", "file": "a", "range": [2, 1]}])", "exports[0].range: expected two"}})
        CHECK(read(list).error().message.english().substr(0, begins.size()) == begins);
}

TEST_CASE("exports land beside the document, and one that fails does not stop the rest") {
    const Project project(R"([{"to": "clip", "file": "bad.json", "tracks": ["gone"]},
        {"to": "clip", "file": "out/軌道.json"}, {"to": "gltf", "file": "a.glb"}, {"to": "csv", "file": "./a.glb"}])");
    const auto outcomes = project.run();
    REQUIRE(outcomes.size() == 4);
    CHECK(!outcomes[0].feasible);
    CHECK(!fs::exists(project.folder / "design/bad.json"));
    CHECK(loadClip(project.folder / "design/out/軌道.json"));
    CHECK(!outcomes[3].feasible);
    CHECK(contentsOf(project.folder / "design/a.glb").starts_with("glTF"));
    CHECK(outcomes[1].changes);
    CHECK(!project.run()[1].changes);
    CHECK(project.run()[1].feasible);
}

TEST_CASE("an export never overwrites its document or its scenery, by any name") {
    const Project project(
        R"([{"to": "clip", "file": "../design/level.json"}, {"to": "glb", "file": "art/level.glb"},
        {"to": "clip", "file": "twin.json"}])");
    writeFile(project.folder / "design/art/level.glb", "the scenery");
    fs::create_hard_link(project.document, project.folder / "design/twin.json");
    for (const exchange::PlannedExport& outcome : project.run())
        CHECK(!outcome.feasible);
    CHECK(contentsOf(project.document) == "the document");
    CHECK(contentsOf(project.folder / "design/art/level.glb") == "the scenery");
    fs::remove(project.folder / "design/art/level.glb");
    CHECK(!project.plan().at(1).feasible);
}

TEST_CASE("exports outside the document's folder are listed") {
    const Project project(
        R"([{"to": "clip", "file": "in/../..a.json"}, {"to": "clip", "file": "../design2.json"}])");
    const auto outside = exchange::exportsOutside(project.scene.document, project.document);
    REQUIRE(outside.size() == 1);
    CHECK(outside[0].filename() == "design2.json");
    CHECK(!project.plan().at(0).outside);
    CHECK(project.plan().at(1).outside);
    CHECK(!fs::exists(outside[0]));
    project.run();
    CHECK(fs::exists(outside[0]));
    CHECK(exchange::savedName(outside[0], project.document) == "../design2.json");
}

#ifndef _WIN32
TEST_CASE("a link does not hide that an export leaves the folder") {
    const Project project(R"([{"to": "clip", "file": "up/a.json"}, {"to": "clip", "file": "dangling.json"},
        {"to": "clip", "file": "missing/../up/c.json"}])");
    fs::create_directory_symlink("..", project.folder / "design/up");
    fs::create_symlink("../b.json", project.folder / "design/dangling.json");
    CHECK(exchange::exportsOutside(project.scene.document, project.document).size() == 3);
    CHECK(std::ranges::all_of(project.plan(), &exchange::PlannedExport::outside));
}
#endif

} // namespace arcline::test
