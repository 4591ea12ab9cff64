#include "base/text.hpp"
#include "cli/cli.hpp"
#include "motion/build/open.hpp"
#include "support/support.hpp"

#include <sstream>

namespace arcline::test {

TEST_CASE("import maps columns, reports what it skipped and never replaces its input") {
    const TemporaryFolder folder;
    const std::string table = "e,n,h,note\n1000,2000,500,start\n3000,2000,500,end\n";
    const std::string in = utf8(folder / "軌道.csv");
    writeFile(pathFromUtf8(in), table);
    std::ostringstream out;
    std::ostringstream err;
    const auto run = [&](const std::string& to, const std::string& unit) {
        return cli::run(std::vector<std::string>{"import", in, "-o", to, "--x", "e", "--y", "n", "--z", "3",
                                                 "--up", "z", "--unit", unit},
                        out, err);
    };
    REQUIRE(run(utf8(folder / "out.json"), "mm") == 0);
    CHECK(motion::open(folder / "out.json")->scene.find("軌道")->position(5) == Near{{3, 0.5, 2}});
    CHECK(out.str().find("1 path with 2 points") != std::string::npos);
    CHECK(err.str().find("\"note\"") != std::string::npos);
    CHECK(run(utf8(folder / "." / pathFromUtf8("軌道.csv")), "mm") == 1);
    CHECK(contentsOf(pathFromUtf8(in)) == table);
    CHECK(run(utf8(folder / "other.json"), "furlong") == 2);
}

TEST_CASE("import takes chosen tracks, and updates a document that has been edited") {
    const TemporaryFolder folder;
    const auto draw = [&](std::string_view end) {
        writeFile(
            folder / "map.tmx",
            concat(
                R"(<map><objectgroup><object id="1" name="guard"><polyline points="0,0 )", end,
                R"("/></object><object id="2" name="wall"><polygon points="0,0 1,0 1,1"/></object></objectgroup></map>)"));
    };
    std::ostringstream told;
    const auto run = [&](std::vector<std::string> flags) {
        flags.insert(flags.begin(), {"import", utf8(folder / "map.tmx"), "-o", utf8(folder / "out.json")});
        told.str("");
        return cli::run(flags, told, told);
    };
    const auto says = [&](std::string_view words) { return told.str().find(words) != std::string::npos; };
    draw("10,0");
    CHECK(run({"--track", "gaurd"}) == 1);
    CHECK(says("Did you mean \"guard\"?"));
    REQUIRE(run({"--track", "guard", "--unit", "0.5"}) == 0);
    std::string edited = contentsOf(folder / "out.json");
    writeFile(folder / "out.json", edited.insert(edited.find("\"curve\""), "\"duration\": 2, "));
    draw("30,0");
    CHECK(run({}) == 1);
    CHECK(says("--update"));
    REQUIRE(run({"--update"}) == 0);
    CHECK(says("1 track updated and 1 left out"));
    const motion::SolvedScene scene = motion::open(folder / "out.json")->scene;
    CHECK(scene.motions.size() == 1);
    CHECK(scene.find("guard")->position(2) == Near{{15, 0, 0}});
    CHECK(run({"--update"}) == 0);
    CHECK(says("is up to date"));
    CHECK(run({"--update", "--force"}) == 2);
}

} // namespace arcline::test
