#include "ui/user.hpp"

namespace arcline::test {
namespace {

constexpr std::string_view lobAtWall =
    R"({"name": "lob", "type": "launch", "from": [0,0,0], "to": [20,0,0], "gravity": 10, "duration": 2, "start": -1})";
constexpr std::string_view wallInTheWay =
    R"("obstacles": [{"name": "wall", "shape": "box", "center": [10,3,0], "size": [1,6,30]}],)";

} // namespace

TEST_CASE("the inspector sets what a launch does on a hit, and copies its numbers for the engine") {
    User user(lobAtWall, wallInTheWay);
    user.windowSize.y = 1800;
    user.click("item/lob");
    user.choose("on hit", "Stop");
    CHECK(user.launch().stopAt.has_value());
    user.choose("on hit", "Bounce");
    CHECK((user.launch().rebounds() && !user.launch().stopAt));
    user.choose("on hit", "Pass");
    CHECK_FALSE(user.launch().bounces.has_value());

    user.click("section/Physics Engine");
    user.choose("physics", "Unity 3D");
    const auto copied = [&](const std::string& dialect, std::string_view line) {
        user.click(dialect);
        return user.clipboard.find(line) != std::string::npos;
    };
    CHECK(copied("C#", "Vector3 velocity = new Vector3(10.0f, 10.1f, 0.0f);\n"));
    CHECK(copied("GDScript", "var velocity := Vector3(-10.0, 10.1, 0.0)\n"));
    CHECK(copied("JavaScript", "const velocity = { x: -10, y: 10.1, z: 0 };\n"));
    CHECK(copied("C++", "const float velocity[] = {10.0f, 10.1f, 0.0f};\n"));
    user.press("Z", {.ctrl = true});
    CHECK_FALSE(user.editor.session.document().physics.has_value());
}

TEST_CASE("the buttons in the list of problems mend a collision and an early start") {
    User user(lobAtWall, wallInTheWay);
    user.click("Problems");
    CHECK(user.editor.findings()->size() == 2);
    user.click("shift");
    user.fill("room", "2");
    user.click("Clear It");
    CHECK(user.editor.findings()->empty());
    CHECK(user.launch().duration > 2.5);
}

} // namespace arcline::test
