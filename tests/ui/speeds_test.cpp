// Speeds, drives and overshoot through the real panels.
#include "user.hpp"

namespace arcline::test {
namespace {

constexpr std::string_view straightRoad =
    R"({"name": "road", "type": "path", "curve": "linear", "duration": 4, "points": [[0,0,0], [4,0,0], [8,0,0]]})";

const motion::Motion& roadOf(const User& user) {
    return *user.editor.session.scene().find(user.track().id);
}

} // namespace

TEST_CASE("a dot that is dragged up the speed graph makes its point faster") {
    User user(straightRoad);
    user.click("item/road");
    user.drag("speed/1", {0, -20});
    const double speed = user.path().points[1].speed.value_or(0);
    CHECK(speed > 2);
    CHECK(roadOf(user).clock().duration == doctest::Approx(16 / (2 + speed)));
    user.press("Z", {.ctrl = true});
    CHECK((user.path().duration == 4 && !user.path().variesSpeed()));
}

TEST_CASE("a drive's limits are typed in the inspector, and a typed duration scales them") {
    User user(straightRoad);
    user.click("item/road");
    user.choose("timedBy", "Drive");
    user.fill("acceleration", "1");
    user.fill("braking", "2");
    // 2 s to reach its top speed, 2.5 s at it, and 1 s to stop.
    CHECK(roadOf(user).clock().duration == doctest::Approx(5.5));
    user.fill("duration", "11");
    CHECK((user.path().speed == 1 && user.path().drive->acceleration == 0.25));
}

TEST_CASE("a custom ease's handle that is dragged above its box makes the path overshoot") {
    User user(straightRoad);
    user.click("item/road");
    user.click("choice/Ease");
    user.click("ease/Custom");
    user.drag("ease/handle1", {0, -60});
    CHECK(roadOf(user).position(3).x > 8);
}

TEST_CASE("choosing speeds at points for a drive adds points where it brakes, and no dots") {
    User user(
        R"({"name": "a", "type": "path", "speed": 10, "drive": {"acceleration": 2}, "points": [[0,0,0], [100,0,0]]})");
    user.click("item/a");
    const int dots = user.editor.session.selectedMotion()->sampleCount();
    user.choose("timedBy", "Speeds at points");
    CHECK(user.path().points.size() == 4);
    CHECK(user.editor.session.selectedMotion()->sampleCount() == dots);
}

} // namespace arcline::test
