#include "user.hpp"

namespace arcline::test {

TEST_CASE("a folder is made, filled by dragging, folded, hidden, locked and soloed through the panels") {
    User user(R"({"name": "a", "type": "path", "points": [[0, 0], [4, 0]]},
                 {"name": "b", "type": "path", "points": [[0, 2], [4, 2]]},
                 {"name": "c", "type": "path", "points": [[0, 4], [4, 4]]})");
    const auto dragOnto = [&](const std::string& from, const std::string& to) {
        user.drag(from, user.placeOf(to) - user.placeOf(from));
    };
    user.click("item/a");
    user.press("G", {.shift = true});
    user.type("wave");
    user.press("Enter");
    dragOnto("item/c", "folder/wave");
    CHECK(user.track(2).group == "wave");
    dragOnto("timeline/b/name", "timeline/folder/wave");
    CHECK(user.track(1).group == "wave");
    user.drag("item/b", {0, 200});
    CHECK(user.track(1).group == "");

    user.click("fold/timeline/folder/wave");
    CHECK(!user.sees("item/a"));
    CHECK(!user.sees("timeline/a/bar"));
    user.click("solo/folder/wave");
    CHECK((!user.track(0).hidden && user.track(1).hidden && !user.track(2).hidden));
    user.click("solo/folder/wave");
    user.click("eye/folder/wave");
    CHECK((user.track(0).hidden && !user.track(1).hidden && user.track(2).hidden));
    user.click("lock/timeline/folder/wave");
    CHECK((user.track(0).locked && !user.track(1).locked && user.track(2).locked));

    user.click("folder/wave");
    user.fill("folder", "first");
    CHECK(user.track(2).group == "first");
    CHECK(!user.sees("item/a"));
}

} // namespace arcline::test
