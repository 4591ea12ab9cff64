#include "ui/user.hpp"

namespace arcline::test {

TEST_CASE("a click on a preset's picture sets the pattern, and the timeline has a tick for each burst") {
    User user(R"({"name": "emitter", "type": "emitter", "from": [0,0,0]})");
    user.click("item/emitter");
    user.click("pattern/Aimed fan");
    CHECK(user.track().name == "aimed-fan");
    CHECK(user.sees("timeline/aimed-fan/burst/2"));
    CHECK_FALSE(user.sees("timeline/aimed-fan/burst/3"));
    CHECK(user.placeOf("timeline/aimed-fan/burst/2").x - user.placeOf("timeline/aimed-fan/burst/0").x ==
          doctest::Approx(0.5 * user.editor.timeline.layout.pixelsPerSecond).epsilon(0.03));

    CHECK(user.shell.wakeIn() < 0.1);
    user.send({ui::event::Move{{600, 5}}});
    CHECK(user.shell.wakeIn() > 0.1);
}

TEST_CASE("the eye of an emitter that fires in every lap is clear of its ticks") {
    User user(
        R"({"name": "boss", "type": "path", "start": 2, "duration": 2, "loop": "repeat", "points": [[0,0,0],[4,0,0]]},
                 {"name": "gun", "type": "emitter", "from": {"track": "boss"}, "at": "start", "bursts": 20, "interval": 0.1})");
    CHECK(user.placeOf("timeline/gun/eye").x + 11 < user.placeOf("timeline/gun/burst/0").x);
}

} // namespace arcline::test
