#include "editor/files/outside_changes.hpp"
#include "user.hpp"

#include <thread>

namespace arcline::test {

TEST_CASE("a change from outside takes no keys from a field, and no key drops the user's work") {
    const auto walk = [](std::string_view end) {
        return documentText(R"({"name": "walk", "type": "path", "duration": 2, "points": [[0, 0], )" +
                            std::string(end) + "]}");
    };
    const TemporaryFolder folder;
    writeFile(folder / "level.json", walk("[4, 0]"));
    User user("");
    user.editor.files.open(folder / "level.json");
    user.settle();
    user.click("item/walk");
    user.click("field/duration");
    user.type("12");
    writeFile(folder / "level.json", walk("[40, 0]"));
    for (int i = 0; i < 12; ++i) { // Longer than the watcher takes to notice.
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        user.settle();
    }
    user.type(".5");
    user.press("Enter");
    user.editor.outside->look();
    user.settle();
    REQUIRE(user.sees("Keep Mine"));
    SUBCASE("Enter") {
        user.press("Enter");
    }
    SUBCASE("Escape") {
        user.press("Escape");
    }
    CHECK_FALSE(user.sees("Keep Mine"));
    CHECK(user.path().duration == 12.5);
    CHECK(user.path().points[1].position.x == 4);
}

} // namespace arcline::test
