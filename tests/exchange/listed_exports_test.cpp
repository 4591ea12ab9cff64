#include "document/text.hpp"
#include "exchange/safe_write.hpp"
#include "exchange/saved_exports.hpp"
#include "support/support.hpp"

#ifndef _WIN32
#include <sys/stat.h>
#endif

namespace arcline::test {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view track = R"({"name": "a", "type": "path", "points": [[0,0,0],[1,0,0]]})";

exchange::ExportOutcome runListed(const TemporaryFolder& folder, std::string_view format,
                                  std::string_view file, std::string_view tracks = track) {
    fs::create_directories(folder / "design");
    const motion::SolvedScene scene =
        sceneOf(tracks, concat(R"("exports": [{"to": ")", format, R"(", "file": ")", file, "\"}],"));
    return exchange::runExports(scene, folder / "design/level.json", exchange::Outside::Write)->at(0);
}

} // namespace

TEST_CASE("a listed export replaces an export of any format, and says so when that is outside the folder") {
    const TemporaryFolder folder;
    for (const std::string_view tracks : {track, std::string_view()}) {
        for (const exchange::FormatInfo& info : exchange::formats) {
            INFO(std::string(info.key));
            const exchange::ExportOutcome outcome = runListed(folder, info.key, "../out", tracks);
            CHECK(!outcome.error);
            if (!outcome.changed) continue;
            CHECK(outcome.warnings.back().find(utf8(exchange::destinationOf(folder / "out"))) !=
                  std::string::npos);
        }
    }
    CHECK(runListed(folder, "clip", "../out").changed);
    CHECK(runListed(folder, "clip", "../out").warnings.empty());
    CHECK(runListed(folder, "clip", "in").warnings.empty());
}

TEST_CASE("a listed export leaves alone whatever is not an export") {
    const TemporaryFolder folder;
    for (const auto& [name, text] : std::initializer_list<std::pair<std::string, std::string>>{
             {"../notes.json", "Buy milk"},
             {"notes.txt", "Buy milk"},
             {"package.json", R"({"name": "game"})"},
             {"album.json", R"({"tracks": [{"name": "Intro", "duration": 61}]})"},
             {"other.json", documentText(track)},
             {"loot.csv", "item,price\nsword,3\n"},
             {"town.tscn", "[gd_scene format=3]\n\n[node name=\"Town\" type=\"Node3D\"]\n"},
             {"tank.gltf", R"({"asset": {"version": "2.0", "generator": "Blender"}})"}}) {
        writeFile(folder / ("design/" + name), text);
        CHECK(runListed(folder, "clip", name).error.value().message.find("left alone") != std::string::npos);
        CHECK(contentsOf(folder / ("design/" + name)) == text);
    }
}

#ifndef _WIN32
TEST_CASE("a listed export does not write into a pipe, where it would wait for ever") {
    const TemporaryFolder folder;
    REQUIRE(mkfifo((folder / "pipe").c_str(), 0600) == 0);
    CHECK(runListed(folder, "clip", "../pipe").error.value().message.find("left alone") != std::string::npos);
}
#endif

TEST_CASE("a listed export mends an empty, damaged or conflicted one") {
    const TemporaryFolder folder;
    for (const std::string& text :
         {std::string(), std::string(64, '\0'),
          std::string("{\r\n\t\"format\" : \"arcline-clip\",\r\n<<<<<<< HEAD\r\n")}) {
        writeFile(folder / "design/out.json", text);
        CHECK(runListed(folder, "clip", "out.json").changed);
    }
}

} // namespace arcline::test
