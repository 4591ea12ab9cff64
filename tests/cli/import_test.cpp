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

} // namespace arcline::test
