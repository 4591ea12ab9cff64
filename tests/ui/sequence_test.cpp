#include "ui/user.hpp"

namespace arcline::test {

TEST_CASE("a sequence is made from the keyboard, and changed by its blocks' menu and the inspector") {
    User user(R"({"name": "enter", "type": "path", "duration": 2, "points": [[-4, 0, 0], [0, 0, 0]]},
                 {"name": "hover", "type": "path", "duration": 2, "points": [[0, 0, 3], [0, 0, 5]]})");
    user.press("A", {.ctrl = true});
    user.press("G", {.ctrl = true});
    const auto sequence = [&] { return std::get<doc::Sequence>(user.track().body); };
    CHECK_FALSE(user.sees("timeline/hover/bar"));

    user.click("timeline/sequence/step 1");
    user.fill("repeat", "3");
    user.fill("step name", "attack");
    user.click("timeline/sequence/step 1", 1);
    user.click("menu/Loop from This Step");
    CHECK((sequence().loop == Loop::Repeat && sequence().loopFrom == "attack"));
    CHECK(sequence().steps[1].repeat == 3);

    user.click("timeline/sequence/step 0", 1);
    user.click("menu/Wait After");
    CHECK(sequence().steps[1].wait == 1);
    user.press("Delete");
    CHECK(sequence().steps.size() == 2);
}

} // namespace arcline::test
