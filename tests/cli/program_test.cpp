// What needs the real program, a shell or the system's locales.
#include "cli/command.hpp"

#ifndef _WIN32
#include <sys/wait.h>

#include <clocale>
#include <cstdlib>
#include <locale>

namespace arcline::test {
namespace {

/// Runs a shell line in the level's folder, with the program as $A.
Outcome shell(const Level& level, std::string_view line) {
    const TemporaryFolder streams;
    const int status =
        std::system(concat("A='" ARCLINE_PROGRAM "'; cd '", utf8(level.folder.path()), "' && (", line, ") >'",
                           utf8(streams / "out"), "' 2>'", utf8(streams / "err"), "'")
                        .c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, contentsOf(streams / "out"),
            contentsOf(streams / "err")};
}

} // namespace

TEST_CASE("the program passes on its arguments, streams and exit code") {
    const Level level(straight);
    const Outcome sampled =
        shell(level, R"(cp level.json 軌道.json && LC_ALL=C "$A" sample 軌道.json --track a --times -1,2)");
    CHECK(sampled.code == 0);
    CHECK(vectorOf(sampled.json()["samples"].items.at(1)["position"]) == Near{{5, 0, 0}});
    CHECK(shell(level, R"("$A" info missing.json)").code == 1);
    CHECK(shell(level, R"("$A" info)").code == 2);
    CHECK(shell(level, R"("$A" info level.json >&-)").code == 1);
    const Outcome piped = shell(level, R"("$A" sample level.json --track a --count 100000 | head -n 1)");
    CHECK(piped.out == "{\n");
    CHECK(piped.err.empty());
}

TEST_CASE("full-disk: a write that fails halfway changes nothing") {
    const Level level(straight, concat(R"("data": ")", std::string(20'000, 'x'), "\","));
    const std::string before = contentsOf(level.folder / "level.json");
    const Outcome outcome = shell(level, R"(ulimit -f 8; "$A" format level.json)");
    CHECK(outcome.code == 1);
    CHECK(mentions(outcome.err, "level.json: cannot write"));
    CHECK(contentsOf(level.folder / "level.json") == before);
    CHECK(std::distance(std::filesystem::directory_iterator(level.folder.path()), {}) == 1);
    CHECK(shell(level, R"(ulimit -f 8; "$A" sample level.json --track a --count 1000)").code == 1);
}

#ifdef __GLIBC__
TEST_CASE("decimal-comma: nothing changes under a German locale") {
    const Level level(
        R"({"name": "a", "type": "path", "duration": 1.5, "limits": {"speed": 0.5}, "points": [[0.25,0,0],[12345.5,0,0]]})");
    const auto everything = [&] {
        std::string text = arcline({"sample", level.file, "--track", "a", "--times", "0.5,1.25"}).out;
        text += arcline({"sample", level.file, "--track", "a", "--fps", "2.5", "--format", "csv"}).out;
        text += arcline({"info", level.file}).out + arcline({"check", level.file}).out;
        CHECK(arcline({"format", level.file, "-o", level.output, "--force"}).code == 0);
        text += contentsOf(level.folder / "out.json");
        CHECK(arcline({"export", level.file, "--to", "points", "-o", level.output, "--force"}).code == 0);
        return text + contentsOf(level.folder / "out.json");
    };
    const std::string usual = everything();
    CHECK(mentions(usual, "12345.5"));

    const Outcome made = shell(level, "localedef -i de_DE -f ISO-8859-1 ./de_TEST");
    REQUIRE_MESSAGE(made.code == 0, "this test needs the package \"locales\": ", made.err);
    setenv("LOCPATH", level.folder.path().c_str(), 1);
    REQUIRE(std::setlocale(LC_ALL, "de_TEST"));
    unsetenv("LOCPATH");
    struct Comma : std::numpunct<char> {
        char do_decimal_point() const override { return ','; }
    };
    const std::locale previous = std::locale::global(std::locale(std::locale::classic(), new Comma));
    CHECK(std::to_string(1.5) == "1,500000");
    const std::string german = everything();
    std::locale::global(previous);
    CHECK(german == usual);
}
#endif

} // namespace arcline::test
#endif
