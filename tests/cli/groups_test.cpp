#include "cli/command.hpp"

namespace arcline::test {
namespace {

constexpr std::string_view groupedWaves = R"(
    {"name": "left", "type": "path", "group": "wave 1/left", "points": [[-5, 0, 0], [5, 0, 0]]},
    {"name": "late", "type": "path", "group": "wave 10", "points": [[0, 0, -5], [0, 0, 5]]},
    {"name": "lead", "type": "path", "group": " wave 1 /", "points": [[0, 9, 0], [5, 9, 0]]},
    {"name": "free", "type": "path", "points": [[0, 7, 0], [5, 7, 0]]})";

std::string namesListed(const Json& list, std::string_view key) {
    std::string names;
    for (const Json& item : list.items)
        names += item[key].text + " ";
    return names;
}

} // namespace

TEST_CASE("export takes a group with the folders in it, and not one whose name only begins alike") {
    const Level level(groupedWaves);
    const auto exportOf = [&](std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {"export", level.file, "--to", "clip", "-o", "-"});
        return arcline(arguments);
    };
    CHECK(namesListed(exportOf({"--group", "wave 1"}).json()["tracks"], "name") == "left lead ");
    CHECK(namesListed(exportOf({"--group", "wave 1/left/"}).json()["tracks"], "name") == "left ");
    CHECK(namesListed(
              exportOf({"--group", "wave 1/left", "--group", "wave 10", "--track", "free", "--track", "left"})
                  .json()["tracks"],
              "name") == "left late free ");
    const Outcome wrong = exportOf({"--group", "wave1"});
    CHECK(wrong.code == 1);
    CHECK(mentions(wrong.err, R"(no track is in the group "wave1". Did you mean "wave 1"?)"));
    CHECK(exportOf({"--group", ""}).code == 1);
}

TEST_CASE("a listed export takes a group") {
    const Level level(groupedWaves,
                      R"("exports": [{"to": "clip", "file": "out.json", "group": "wave 10", "scale": 2}],)");
    const Outcome outcome = arcline({"export", level.file});
    CHECK(outcome.err == "");
    CHECK(namesListed((*parseJson(contentsOf(level.folder / "out.json")))["tracks"], "name") == "late ");
}

TEST_CASE("check lists a group's findings, also with obstacles outside it") {
    const Level level(groupedWaves,
                      R"("obstacles": [{"name": "rock", "shape": "sphere", "group": "level"}],)");
    CHECK(namesListed(arcline({"check", level.file, "--json"}).json()["findings"], "track") == "left late ");
    CHECK(namesListed(arcline({"check", level.file, "--json", "--group", "wave 1"}).json()["findings"],
                      "track") == "left ");
    CHECK(arcline({"check", level.file, "--group", "wave 2"}).code == 1);
}

TEST_CASE("a group of another type is kept with a warning, and an obstacle without one gets none") {
    const Level level(R"({"name": "a", "type": "path", "group": 3, "points": [[0, 5], [1, 5]]})",
                      R"("obstacles": [{"name": "rock", "shape": "sphere"}],
                         "exports": [{"to": "clip", "file": "out.json", "group": 4}],)");
    CHECK(arcline({"check", level.file, "--json"}).json()["findings"].items.size() == 2);
    const Json saved = arcline({"format", level.file, "-o", "-"}).json();
    CHECK(saved["tracks"].items.at(0)["group"].number == 3);
    CHECK(saved["exports"].items.at(0)["group"].number == 4);
    CHECK(!saved["obstacles"].items.at(0)["group"].present());
}

} // namespace arcline::test
