#include "cli/command.hpp"

namespace arcline::test {

TEST_CASE("every command names a merge conflict by its first marker's line, and leaves the file alone") {
    const std::string head = "{\"format\": \"arcline\", \"version\": 1,\r\n\"tracks\": [],\r\n";
    for (const auto& [text, line] : std::initializer_list<std::pair<std::string, int>>{
             {head + "<<<<<<< HEAD\r\n\"fps\": 30\r\n=======\r\n\"fps\": 50\r\n>>>>>>> theirs\r\n}", 3},
             {head + "\"fps\": 30\r\n||||||| base\r\n}", 4},
             {head + "\"fps\": 30 \"data\": 1\r\n}\r\n>>>>>>> theirs", 5},
             {head + ">>>> ORIGINAL //depot/level.json#4\r\n}", 3},
             {"\xEF\xBB\xBF<<<<<<< HEAD\n{}\n=======\n{}\n>>>>>>> theirs\n", 1}}) {
        const Level level(straight);
        writeFile(level.folder / "level.json", text);
        for (const char* command : {"info", "check", "format", "export"}) {
            const Outcome outcome = arcline({command, level.file});
            CHECK(outcome.code == 1);
            CHECK(mentions(outcome.out + outcome.err,
                           concat("line ", line, ": this is a merge conflict marker")));
        }
        CHECK(contentsOf(level.folder / "level.json") == text);
    }
}

TEST_CASE("text that only looks like a conflict marker is kept") {
    const Level level(straight, "\"data\":\n\"<<<<<<< HEAD\\n=======\",");
    CHECK(arcline({"info", level.file}).code == 0);
}

} // namespace arcline::test
