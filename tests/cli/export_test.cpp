#include "cli/command.hpp"

#include <arcline/clip.hpp>

namespace arcline::test {

TEST_CASE("export writes every format, and binary glTF for a .glb") {
    const Level level(straight);
    for (const auto& [format, begins] : std::initializer_list<std::pair<std::string, std::string>>{
             {"clip", "{\n  \"format\": \"arcline-clip\""},
             {"points", "{\n  \"generator\""},
             {"dotween", "{\n  \"generator\""},
             {"bezier", "{\n  \"generator\""},
             {"svg", "<?xml"},
             {"csv", "track,"},
             {"gltf", "{\n  \"asset\""},
             {"glb", "glTF"},
             {"godot3", "[gd_scene load_steps=5 format=2]"},
             {"godot4", "[gd_scene load_steps=6 format=3]"}}) {
        const Outcome outcome = arcline({"export", level.file, "--to", format, "-o", level.output});
        CHECK(outcome.code == 0);
        CHECK((outcome.out + outcome.err).empty());
        CHECK(contentsOf(level.folder / "out.json").starts_with(begins));
        CHECK((arcline({"export", level.file, "--to", format, "-o", "-"}).out ==
               contentsOf(level.folder / "out.json")));
    }
    CHECK(arcline({"export", level.file, "--to", "gltf", "-o", utf8(level.folder / "a.glb")}).code == 0);
    CHECK(contentsOf(level.folder / "a.glb").starts_with("glTF"));
}

TEST_CASE("export passes on axes, range and tolerance") {
    const Level level(
        concat(straight, R"(, {"name": "b", "type": "path", "loop": "repeat", "spin": [0, 1.7, 0],
        "points": [[0,0,0],[9,0,4],[0,0,9]]})"));
    const auto run = [&](std::vector<std::string> options) {
        options.insert(options.begin(), {"export", level.file, "--to", "clip", "-o", level.output});
        CHECK(arcline(options).code == 0);
        return contentsOf(level.folder / "out.json");
    };
    CHECK(parseClip(run({"--axes", "unreal"}))->find("a")->position(2) == Near{{-500, 0, 0}});
    CHECK(parseClip(run({"--range", "-2,40"}))->find("b")->duration() == 40);
    CHECK(parseClip(run({"--range", "12"}))->find("b")->duration() == 12);
    CHECK(parseClip(run({"--scale", "3", "--origin", "center"}))->find("a")->position(2) == Near{{15, 0, 0}});
    CHECK(run({"--tolerance", "0.1"}).size() < run({}).size());
}

TEST_CASE("export's bad usage exits 2") {
    const Level level(straight);
    for (const auto& [option, value] :
         {std::pair{"--axes", "blender"}, std::pair{"--tolerance", "0"}, std::pair{"--tolerance", "nan"},
          std::pair{"--range", "5,1"}, std::pair{"--range", "1,2,3"}}) {
        const Outcome outcome =
            arcline({"export", level.file, "--to", "clip", option, value, "-o", level.output});
        CHECK(outcome.code == 2);
        CHECK(mentions(outcome.err, option));
    }
    CHECK(arcline({"export", level.file, "--to", "clip"}).code == 2);
    CHECK(arcline({"export", level.file, "-o", level.output}).code == 2);
    CHECK(arcline({"export", level.file}).code == 2);
}

TEST_CASE("export alone runs the document's exports") {
    const Level level(straight,
                      R"("exports": [{"to": "clip", "file": "out.json", "axes": "unreal", "track": []}],)");
    const Outcome outcome = arcline({"export", level.file});
    CHECK(outcome.code == 0);
    CHECK(outcome.out == concat("wrote ", level.output, "\n"));
    CHECK(mentions(outcome.err, R"(Did you mean "tracks"?)"));
    CHECK(loadClip(level.folder / "out.json")->find("a")->position(3) == Near{{-1000, 0, 0}});
    CHECK(mentions(arcline({"check", level.file}).out, "[unknown-key]"));
    CHECK(arcline({"export", level.file, "--axes", "unity"}).code == 2);

    const Level broken(straight, R"("exports": [{"to": "fbx", "file": "a"}],)");
    CHECK(mentions(arcline({"export", broken.file}).err, "level.json, line 1: exports[0].to"));
    CHECK(arcline({"check", broken.file}).code == 1);
    const Level selfish(straight, R"("exports": [{"to": "clip", "file": "level.json"}],)");
    CHECK(arcline({"export", selfish.file}).code == 1);
}

} // namespace arcline::test
