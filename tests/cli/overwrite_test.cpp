#include "cli/command.hpp"
#include "export/export.hpp"

#include <regex>

#ifndef _WIN32
#include <sys/stat.h>
#endif

namespace arcline::test {
namespace {

namespace fs = std::filesystem;
using CommandWords = std::vector<std::string>;

constexpr std::string_view moved = R"({"name": "a", "type": "path", "points": [[0,0,0],[3,1,4]]})";

CommandWords withWord(CommandWords words, const std::string& word) {
    words.push_back(word);
    return words;
}

std::string listing(std::string_view format, std::string_view file) {
    return concat(R"("exports": [{"to": ")", format, R"(", "file": ")", file, "\"}],");
}

std::string asOnWindows(const std::string& text) {
    return "\xEF\xBB\xBF" + std::regex_replace(text, std::regex("\n"), "\r\n");
}

void checkNeedsForce(const CommandWords& command, const fs::path& file) {
    const std::string before = contentsOf(file);
    const Outcome refused = arcline(command);
    CHECK(refused.code == 1);
    CHECK(mentions(refused.err, utf8(file.filename())));
    CHECK(mentions(refused.err, "--force"));
    CHECK((contentsOf(file) == before));
    CHECK(arcline(withWord(command, "--force")).code == 0);
    CHECK((contentsOf(file) != before));
    CHECK(arcline(command).code == 0);
}

} // namespace

TEST_CASE("no command replaces someone's file without --force, however like ours it looks") {
    const Level level(straight, listing("points", "out.json"));
    const std::string table = utf8(level.folder / "route.csv");
    writeFile(level.folder / "route.csv", "x,y,z\n0,0,0\n1,2,3\n");
    for (const std::string& text : CommandWords{
             documentText(moved),
             documentText(moved, R"("data": {"format": "arcline-clip", "generator": "Arcline"},)"),
             "Buy milk", "{ broken", std::string(64, '\0'), R"({"tracks": []})",
             R"({"tracks": [{"name": "Intro", "duration": 61, "times": [0], "points": []}]})",
             "track,time,x,y,z,note\na,0,1,2,3,mine\n", "track,time,x,y,z,vx,vy,vz,qx,qy,qz,qw,note\n",
             "[gd_scene format=3]\n\nsignal marker(track, marker_name, data, copy)\n",
             R"({"asset": {"version": "2.0", "generator": "Blender"}, "extras": {"generator": "Arcline"}})",
             R"({"$schema": "http://json-schema.org/draft-07/schema#", "title": "Loot"})"}) {
        for (const CommandWords& command :
             {CommandWords{"export", level.file},
              CommandWords{"export", level.file, "--to", "csv", "-o", level.output},
              CommandWords{"format", level.file, "-o", level.output},
              CommandWords{"import", table, "-o", level.output},
              CommandWords{"schema", "clip", "-o", level.output}}) {
            INFO(command[0], " over ", text);
            writeFile(level.folder / "out.json", text);
            checkNeedsForce(command, level.folder / "out.json");
            writeFile(level.folder / "out.json", "");
            CHECK(arcline(command).code == 0);
        }
    }
}

TEST_CASE("an export replaces one of any format, after a checkout has changed its line ends too") {
    const Level level(straight);
    const Level newer(moved);
    for (const exchange::FormatInfo& info : exchange::formats) {
        for (const bool checkedOut : {false, true}) {
            INFO(std::string(info.key));
            REQUIRE(arcline({"export", level.file, "--to", std::string(info.key), "-o", level.output}).code ==
                    0);
            if (checkedOut && info.format != exchange::Format::Glb)
                writeFile(level.folder / "out.json", asOnWindows(contentsOf(level.folder / "out.json")));
            CHECK(arcline({"export", newer.file, "--to", "clip", "-o", level.output}).code == 0);
        }
    }
    writeFile(level.folder / "out.json", "{\r\n\t\"format\" : \"arcline-clip\",\r\n<<<<<<< HEAD\r\n");
    CHECK(arcline({"export", level.file, "--to", "clip", "-o", level.output}).code == 0);
    checkNeedsForce({"schema", "clip", "-o", level.output}, level.folder / "out.json");
    CHECK(arcline({"schema", "document", "-o", level.output}).code == 0);
    CHECK(arcline({"schema", "clip", "-o", level.output}).code == 0);
}

TEST_CASE("a scene or a drawing that was edited after its export is no longer ours") {
    const Level level(straight);
    for (const char* format : {"godot3", "godot4", "svg"}) {
        const CommandWords command{"export", level.file, "--to", format, "-o", level.output};
        REQUIRE(arcline(command).code == 0);
        const std::string exported = contentsOf(level.folder / "out.json");
        for (const std::string& edited : {exported + "\n[node name=\"Mine\" type=\"Node\" parent=\".\"]\n",
                                          std::regex_replace(exported, std::regex("\"a\""), "\"b\"")}) {
            writeFile(level.folder / "out.json", edited);
            checkNeedsForce(command, level.folder / "out.json");
        }
    }
}

TEST_CASE("an import replaces an earlier one until that has been edited") {
    const TemporaryFolder folder;
    const fs::path file = folder / "route.json";
    const CommandWords command{"import", utf8(folder / "route.csv"), "-o", utf8(file)};
    const auto importTo = [&](int x) {
        writeFile(folder / "route.csv", concat("x,y,z\n0,0,0\n", x, ",2,3\n"));
        return arcline(command).code;
    };
    CHECK(importTo(1) == 0);
    CHECK(arcline({"check", utf8(file), "--strict"}).code == 0);
    CHECK(importTo(2) == 0);
    CHECK(arcline({"format", utf8(file)}).code == 0);
    CHECK(importTo(3) == 0);
    writeFile(file, asOnWindows(contentsOf(file)));
    CHECK(importTo(4) == 0);
    const Level level(straight);
    CHECK(arcline({"export", level.file, "--to", "clip", "-o", utf8(file)}).code == 1);

    writeFile(file, std::regex_replace(contentsOf(file), std::regex("\"route\""), "\"patrol\""));
    CHECK(arcline({"format", utf8(file)}).code == 0);
    checkNeedsForce(command, file);
}

TEST_CASE("a formatted copy does not export over its original's files") {
    const Level level(straight, R"("exports": [{"to": "clip", "file": "level.clip.json"},
        {"to": "csv", "file": "game.csv"}, {"to": "csv", "file": "sub/game.csv"}],)");
    REQUIRE(arcline({"export", level.file}).code == 0);
    const auto filesOfCopy = [&](const fs::path& copy) {
        const Outcome outcome = arcline({"format", level.file, "-o", utf8(copy)});
        CHECK(outcome.code == 0);
        CHECK(mentions(outcome.err, "\"game.csv\" is left out"));
        CommandWords files;
        const Json document = *parseJson(contentsOf(copy));
        for (const Json& entry : document["exports"].items)
            files.push_back(entry["file"].text);
        return files;
    };
    CHECK(filesOfCopy(level.folder / "out.json") == CommandWords{"out.clip.json"});
    CHECK(filesOfCopy(level.folder / "sub/b.json") == CommandWords{"b.clip.json", "sub/game.csv"});
    writeFile(level.folder / "out.json", asOnWindows(contentsOf(level.folder / "out.json")));
    CHECK(filesOfCopy(level.folder / "out.json") == CommandWords{"out.clip.json"});

    CHECK(arcline({"format", level.file, "-o", utf8(level.folder / "./level.json")}).code == 0);
    CHECK(mentions(contentsOf(level.folder / "level.json"), "\"game.csv\""));
}

TEST_CASE("a listed export outside the folder needs consent, and without it nothing is written") {
    const TemporaryFolder folder;
    const std::string file = utf8(folder / "design/level.json");
    constexpr std::string_view two =
        R"("exports": [{"to": "csv", "file": "in.csv"}, {"to": "csv", "file": "../out.csv"}],)";
    writeFile(pathFromUtf8(file), documentText(straight, two));
    const Outcome refused = arcline({"export", file});
    CHECK(refused.code == 1);
    CHECK(mentions(refused.err, "out.csv"));
    CHECK(!fs::exists(folder / "out.csv"));
    CHECK(!fs::exists(folder / "design/in.csv"));
    CHECK(arcline({"check", file}).code == 1);
    CHECK(arcline({"check", file, "--allow-outside"}).code == 0);
    CHECK(arcline({"export", file, "--allow-outside"}).code == 0);
    CHECK(mentions(arcline({"export", file}).out, "unchanged"));
    CHECK(arcline({"check", file}).code == 0);

    writeFile(pathFromUtf8(file), documentText(moved, two));
    checkNeedsForce({"export", file}, folder / "out.csv");
    writeFile(folder / "out.csv", "Buy milk");
    checkNeedsForce({"export", file, "--allow-outside"}, folder / "out.csv");
}

TEST_CASE("check fails on every list that export refuses, and writes nothing") {
    for (const auto& [list, cause] : std::initializer_list<std::pair<std::string, std::string>>{
             {R"({"to": "clip", "file": "a.json", "tracks": ["zz"]})", "no track named \"zz\""},
             {R"({"to": "clip", "file": "a.json"}, {"to": "points", "file": "./A.json"})", "two exports"},
             {R"({"to": "godot4", "file": "a.tscn", "axes": "unity"})", "axes"},
             {R"({"to": "clip", "file": "level.json"})", "its own document"},
             {R"({"to": "clip", "file": "."})", "not an ordinary file"},
             {R"({"to": "clip", "file": "../no such folder/a.json"})", "does not exist"},
             {R"({"to": "clip", "file": "notes.txt"})", "--force"}}) {
        INFO(list);
        const Level level(straight, concat("\"exports\": [", list, "],"));
        writeFile(level.folder / "notes.txt", "Buy milk");
        const Outcome checked = arcline({"check", level.file, "--json"});
        CHECK(checked.code == 1);
        const Json finding = checked.json()["findings"].items.at(0);
        CHECK(finding["kind"].text == "invalid");
        CHECK(mentions(finding["message"].text, "level.json, line 1: exports["));
        CHECK(mentions(finding["message"].text, cause));
        CHECK(std::distance(fs::directory_iterator(level.folder.path()), fs::directory_iterator()) == 2);
        const Outcome exported = arcline({"export", level.file});
        CHECK(exported.code == 1);
        CHECK(mentions(exported.err, cause));
    }
}

TEST_CASE("not even --force replaces a command's own input") {
    const Level level(straight);
    const std::string before = contentsOf(level.folder / "level.json");
    CHECK(arcline({"export", level.file, "--to", "clip", "-o", level.file, "--force"}).code == 1);
    CHECK(arcline({"import", level.file, "-o", level.file, "--force"}).code == 1);
    CHECK(contentsOf(level.folder / "level.json") == before);
}

#ifndef _WIN32
TEST_CASE("a listed export does not write into a pipe, where it would wait for ever") {
    const Level level(straight, listing("clip", "pipe"));
    REQUIRE(mkfifo((level.folder / "pipe").c_str(), 0600) == 0);
    CHECK(mentions(arcline({"export", level.file, "--force"}).err, "not an ordinary file"));
    CHECK(arcline({"export", level.file, "--to", "clip", "-o", "/dev/null"}).code == 0);
}
#endif

} // namespace arcline::test
