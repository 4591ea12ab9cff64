#include "cli/command.hpp"

namespace arcline::test {
namespace {

constexpr std::string_view wallAtTen = "v 10 -9 -9\nv 10 9 -9\nv 10 0 20\nf 1 2 3\n";
constexpr std::string_view stoppedShot = R"(
    {"name": "shot", "type": "launch", "from": [0, 1, 0], "to": [20, 1, 0], "gravity": 1, "duration": 2,
     "stopAt": "obstacles"},
    {"name": "debris", "type": "path", "points": [[0,0,0],[1,0,0]], "start": {"track": "shot", "marker": "end"}},
    {"name": "walker", "type": "path", "points": [[0,0,0],[1,0,0]]})";

std::string sceneryRow(std::string_view row) {
    return concat(R"("handedness": "right", "scenery": [)", row, "],");
}

} // namespace

TEST_CASE("a shot whose wall cannot be loaded fails every command that needs it") {
    const Level level(stoppedShot, sceneryRow(R"({"file": "wall.obj"})"));
    SUBCASE("missing") {}
    SUBCASE("unreadable") {
        writeFile(level.folder / "wall.obj", "version https://git-lfs.github.com/spec/v1\n");
    }
    for (const auto& command : std::initializer_list<std::vector<std::string>>{
             {"export", level.file, "--to", "clip", "-o", level.output},
             {"export", level.file, "--to", "csv", "--track", "debris", "-o", level.output},
             {"sample", level.file, "--track", "shot"},
             {"info", level.file},
             {"check", level.file},
             {"format", level.file, "-o", level.output}}) {
        const Outcome outcome = arcline(command);
        CHECK(outcome.code == 1);
        CHECK(mentions(outcome.out + outcome.err, "wall.obj"));
        CHECK(!std::filesystem::exists(level.folder / "out.json"));
    }
    CHECK(arcline({"export", level.file, "--to", "clip", "--track", "walker", "-o", level.output}).code == 0);
    CHECK(arcline({"export", level.file, "--to", "bezier", "--track", "walker", "-o", level.output}).code ==
          0);
}

TEST_CASE("a saved hit stands in for a missing wall until the shot is changed") {
    const Level level(stoppedShot, sceneryRow(R"({"file": "wall.obj"})"));
    writeFile(level.folder / "wall.obj", std::string(wallAtTen));
    REQUIRE(arcline({"format", level.file}).code == 0);
    std::filesystem::remove(level.folder / "wall.obj");
    const std::vector<std::string> sample{"sample", level.file, "--track", "shot", "--times", "9"};
    CHECK(vectorOf(arcline(sample).json()["samples"].items.at(0)["position"]) == Near{{10, 1.5, 0}});

    std::string text = contentsOf(level.folder / "level.json");
    writeFile(level.folder / "level.json", text.replace(text.find("\"gravity\": 1"), 12, "\"gravity\": 2"));
    CHECK(arcline(sample).code == 1);
}

TEST_CASE("a missing picture, or a mesh that is not solid, stops no export") {
    const Level level(stoppedShot,
                      sceneryRow(R"({"file": "sky.png"}, {"file": "bush.obj", "solid": false})"));
    CHECK(arcline({"export", level.file, "--to", "clip", "-o", level.output}).code == 0);
}

} // namespace arcline::test
