#include "cli/command.hpp"

namespace arcline::test {

TEST_CASE("help and version are results") {
    CHECK(mentions(arcline({"--help"}).out, "sample"));
    CHECK(mentions(arcline({"sample", "--help"}).out, "--spacing"));
    CHECK(arcline({"sample", "--help"}).code == 0);
    CHECK(arcline({"--version"}).out.starts_with("arcline "));
}

TEST_CASE("out-of-range: only what needs the launch fails") {
    const Level level(concat(straight, R"(,
        {"name": "far", "type": "launch", "from": [0,0,0], "to": [40,0,0], "gravity": 10, "speed": 15},
        {"name": "echo", "type": "instance", "of": "far"})"));
    const Outcome sampled = arcline({"sample", level.file, "--track", "far"});
    CHECK(sampled.code == 1);
    CHECK(sampled.out.empty());
    CHECK(mentions(sampled.err, "no solution"));
    CHECK(mentions(sampled.err, "20"));
    CHECK(arcline({"sample", level.file, "--track", "echo"}).code == 1);
    CHECK(arcline({"sample", level.file, "--track", "a"}).code == 0);
    CHECK(arcline({"format", level.file}).code == 0);
    CHECK(arcline({"export", level.file, "--to", "points", "-o", level.output}).code == 1);
    CHECK(!std::filesystem::exists(level.folder / "out.json"));
    CHECK(arcline({"export", level.file, "--to", "points", "--track", "a", "-o", level.output}).code == 0);

    const Outcome info = arcline({"info", level.file, "--json"});
    CHECK(info.code == 1);
    CHECK(info.json()["tracks"].items.at(0)["length"].number == 10);
    CHECK(info.json()["tracks"].items.at(1)["error"].present());
    const Outcome checked = arcline({"check", level.file, "--json"});
    CHECK(checked.code == 1);
    CHECK(checked.json()["findings"].items.at(0)["kind"].text == "unsolvable");
    CHECK(checked.json()["findings"].items.at(0)["track"].text == "far");
}

TEST_CASE("warnings go to standard error, and fail a check only when it is strict") {
    const Level level(
        R"({"name": "a", "type": "launch", "from": [0,0,0], "to": [9,9,0], "upwardVelocity": 1, "duration": 1, "colour": 1})");
    const Outcome sampled = arcline({"sample", level.file, "--track", "a"});
    CHECK(sampled.code == 0);
    CHECK(sampled.json()["samples"].items.size() == 21);
    CHECK(mentions(sampled.err, R"(Did you mean "color"?)"));
    CHECK(mentions(sampled.err, "negative gravity (-16)"));
    const Outcome checked = arcline({"check", level.file});
    CHECK(checked.code == 0);
    CHECK(mentions(checked.out, "[unknown-key]"));
    CHECK(mentions(checked.out, "[gravity]\n0 errors and 2 warnings in 1 file.\n"));
    CHECK(arcline({"check", "--strict", level.file}).code == 1);
    CHECK(arcline({"check", "--strict", Level(straight).file}).code == 0);
}

TEST_CASE("check goes on past a bad file, and places each finding") {
    const Level broken("\n{,}");
    const Level contradictory(
        "\n\n"
        R"({"name": "b", "type": "path", "speed": 1, "duration": 1, "points": [[0,0,0]]})");
    const Level blocked(
        straight, R"("obstacles": [{"name": "rock", "shape": "sphere", "center": [5,0,0], "radius": 1}],)");
    const Outcome outcome =
        arcline({"check", "--json", broken.file, broken.output, contradictory.file, blocked.file});
    CHECK(outcome.code == 1);
    const std::vector<Json> findings = outcome.json()["findings"].items;
    REQUIRE(findings.size() == 4);
    for (std::size_t i = 0; i < 3; ++i) {
        CHECK(findings[i]["kind"].text == "invalid");
        CHECK(findings[i]["severity"].text == "error");
    }
    CHECK(findings[0]["line"].number == 2);
    CHECK(findings[1]["file"].text == broken.output);
    CHECK(findings[2]["line"].number == 3);
    CHECK(findings[3]["severity"].text == "warning");
    CHECK(findings[3]["kind"].text == "collision");
    CHECK(findings[3]["other"].text == "rock");
    CHECK(findings[3]["time"].number == 1.8);
    CHECK(findings[3]["until"].number == 2.2);

    const std::string before = contentsOf(broken.folder / "level.json");
    CHECK(arcline({"format", broken.file}).code == 1);
    CHECK(contentsOf(broken.folder / "level.json") == before);
    CHECK(mentions(arcline({"info", broken.file}).err, "level.json, line 2: "));
}

TEST_CASE("an export never overwrites its own document, and refuses absurd sizes") {
    const Level level(straight);
    CHECK(arcline({"export", level.file, "--to", "points", "-o", utf8(level.folder / "./level.json")}).code ==
          1);
    CHECK(contentsOf(level.folder / "level.json") == documentText(straight));
    CHECK(mentions(arcline({"export", level.file, "--to", "points", "--track", "A", "-o", level.output}).err,
                   R"(Did you mean "a"?)"));
    const Level huge(
        R"({"name": "a", "type": "path", "samples": 10000000, "copies": {"count": 100000}, "points": [[0,0,0]]})");
    CHECK(arcline({"export", huge.file, "--to", "points", "-o", huge.output}).code == 1);
}

TEST_CASE("foreign-names: a name survives every command byte for byte") {
    const TemporaryFolder folder;
    const std::string file = utf8(folder / "Größe/軌道.json");
    writeFile(
        folder / "Größe/軌道.json",
        documentText(concat(R"({"name": "巡逻", "type": "path", "samples": 2, "points": [[0,0,0],[4,0,0]]},)",
                            straight)));
    CHECK(arcline({"format", file}).code == 0);
    CHECK(mentions(contentsOf(folder / "Größe/軌道.json"), "巡逻"));
    CHECK(arcline({"sample", file, "--track", "巡逻"}).json()["track"].text == "巡逻");
    CHECK(arcline({"info", file}).out == "track  type  start  duration  end  length  copies  markers\n"
                                         "巡逻   path  0      5         5    4       1\n"
                                         "a      path  1      2         3    10      1\n");
    CHECK(arcline({"export", "--track", "巡逻", file, "--to", "points", "-o", utf8(folder / "Größe/点.json")})
              .code == 0);
    CHECK(
        *parseJson(contentsOf(folder / "Größe/点.json")) ==
        *parseJson(
            R"({"generator": "arcline export", "tracks": [{"name": "巡逻", "start": 0, "duration": 5, "times": [0, 2.5, 5],
              "points": [{"x": 0, "y": 0, "z": 0}, {"x": 2, "y": 0, "z": 0}, {"x": 4, "y": 0, "z": 0}]}]})"));
}

TEST_CASE("spreadsheet-csv: a document with a byte order mark opens, and formats like one without") {
    const Level plain(straight);
    writeFile(plain.folder / "marked.json", concat("\xEF\xBB\xBF", documentText(straight), "\r\n"));
    CHECK(arcline({"format", utf8(plain.folder / "marked.json"), "-o", plain.output}).code == 0);
    CHECK(contentsOf(plain.folder / "marked.json").starts_with("\xEF\xBB\xBF"));
    CHECK(arcline({"format", plain.file}).code == 0);
    CHECK(contentsOf(plain.folder / "out.json") == contentsOf(plain.folder / "level.json"));
}

TEST_CASE("a failed standard output is a failure") {
    const Level level(straight);
    for (const std::vector<std::string>& arguments :
         std::vector<std::vector<std::string>>{{"sample", level.file, "--track", "a"},
                                               {"info", level.file},
                                               {"check", level.file},
                                               {"--help"}}) {
        std::ostream nowhere(nullptr);
        std::ostringstream err;
        errno = 0;
        CHECK(cli::run(arguments, nowhere, err) == 1);
        CHECK(mentions(err.str(), "standard output"));
    }
}

} // namespace arcline::test
