#include "document/io/writer.hpp"
#include "support/containing.hpp"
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

TEST_CASE("code for a 2D engine has two axes, and that of a bouncing launch has every bounce") {
    const auto codeFor = [](std::string_view keys) {
        User user(
            R"({"name": "lob", "type": "launch", "from": [0,0,0], "to": [20,0,4], "gravity": 10, "duration": 2,
                      "bounces": {"count": 1, "restitution": 0.5}})",
            keys);
        user.windowSize.y = 2000;
        user.click("item/lob");
        user.click("C#");
        return user.clipboard;
    };
    const std::string sideOn = codeFor(R"("physics": "unity2d",)");
    for (const char* line :
         {"Vector2 to = new Vector2(30.0f, 0.0f);", "Vector2 velocity = new Vector2(10.0f, 10.1f);",
          "float duration = 3.0f;", "float[] bounceTimes = { 2.0f };",
          "Vector2[] bounceVelocities = { new Vector2(10.0f, 5.1f) };"})
        CHECK(sideOn == Containing{line});
    const std::string fromAbove = codeFor(R"("physics": "unity2d", "plane": "xz",)");
    CHECK(fromAbove == Containing{"velocity = new Vector2(10.0f, 2.0f);\nfloat gravity = 0.0f;"});
}

TEST_CASE("the palette finds banking") {
    User user(lobAtWall, wallInTheWay);
    user.click("item/lob");
    user.press("K", {.ctrl = true});
    user.type("bank");
    user.press("Enter");
    CHECK(user.launch().banks());
    user.click("choice/bank onto");
    user.click("bank/none");
    CHECK_FALSE(user.launch().banks());
}

TEST_CASE("an obstacle is hidden and locked in the list, and the file remembers") {
    User user(lobAtWall, wallInTheWay);
    editor::Session& session = user.editor.session;
    user.click("lock/wall");
    user.click("item/wall");
    user.fill("center/X", "3");
    user.press("Delete");
    CHECK(session.document().obstacles.at(0).center.x == 10);
    user.click("solo/lob");
    CHECK_FALSE(session.document().obstacles[0].hidden);
    user.click("End Solo");
    user.click("eye/wall");
    user.editor.files.openText(doc::write(session.document()), "again");
    CHECK((session.document().obstacles[0].hidden && session.document().obstacles[0].locked));
    user.press("H", {.alt = true});
    CHECK_FALSE(session.document().obstacles[0].hidden);
}

} // namespace arcline::test
