#include "cli/command.hpp"

#include <arcline/arcline.hpp>

namespace arcline::test {
namespace {

constexpr std::string_view drivenWalk =
    R"({"name": "a", "type": "path", "duration": 2, "points": [[0,0,0], ["=far",0,0]], "limits": {"speed": 10}})";
constexpr std::string_view walkParameters = R"("parameters": [{"name": "far", "value": 10, "max": 50}],
    "variants": [{"name": "easy", "set": {"far": 4}}, {"name": "hard", "set": {"far": 40}}],
    "exports": [{"to": "clip", "file": "own.json"}, {"to": "clip", "file": "set.json", "set": {"far": 20}},
                {"to": "clip", "file": "hard.json", "variant": "hard"}],)";

} // namespace

TEST_CASE("--set and --variant reach every command, and are never saved") {
    const Level level(drivenWalk, walkParameters);
    const auto endWith = [&](std::vector<std::string> more) {
        more.insert(more.begin(), {"sample", level.file, "--track", "a", "--times", "2"});
        return vectorOf(arcline(more).json()["samples"].items[0]["position"]).x;
    };
    CHECK(endWith({}) == 10);
    CHECK(endWith({"--set", "far=1", "--set", "far=2.5"}) == 2.5);
    CHECK(endWith({"--variant", "easy"}) == 4);
    CHECK(endWith({"--set", "far=7", "--variant", "easy"}) == 7);
    CHECK(arcline({"format", "--set", "far=7", level.file, "-o", "-"}).out ==
          arcline({"format", level.file, "-o", "-"}).out);
    CHECK(arcline({"info", level.file, "--set", "far=51"}).code == 1);
    CHECK(arcline({"info", level.file, "--set", "near=1"}).code == 1);
    CHECK(arcline({"info", level.file, "--set", "far"}).code == 2);
    CHECK(arcline({"info", level.file, "--set", "far=nan"}).code == 2);
}

TEST_CASE("each listed export has its own values, and the command line wins over them") {
    const Level level(drivenWalk, walkParameters);
    const auto endIn = [&](std::string_view file) {
        return loadClip(level.folder / file)->find("a")->position(2).x;
    };
    const Outcome first = arcline({"export", level.file});
    REQUIRE(first.code == 0);
    CHECK(first.err == "");
    CHECK(Vec3(endIn("own.json"), endIn("set.json"), endIn("hard.json")) == Near{{10, 20, 40}});
    REQUIRE(arcline({"export", level.file, "--set", "far=3"}).code == 0);
    CHECK(Vec3(endIn("own.json"), endIn("set.json"), endIn("hard.json")) == Near{{3, 3, 3}});
    REQUIRE(arcline({"export", level.file, "--variant", "easy"}).code == 0);
    CHECK(Vec3(endIn("own.json"), endIn("set.json"), endIn("hard.json")) == Near{{4, 20, 40}});
}

TEST_CASE("check finds what is wrong in any variant, and names it") {
    const Level level(drivenWalk, walkParameters);
    CHECK(arcline({"check", "--strict", level.file}).code == 0);
    CHECK(arcline({"check", "--strict", "--variant", "easy", level.file}).code == 0);
    const Outcome all = arcline({"check", "--strict", "--json", "--variant", "all", level.file});
    CHECK(all.code == 1);
    REQUIRE(all.json()["findings"].items.size() == 1);
    CHECK(all.json()["findings"].items[0]["variant"].text == "hard");
    CHECK(mentions(arcline({"check", "--variant", "hrad", level.file}).out, R"(Choose "easy" or "hard")"));
}

} // namespace arcline::test
