#include "base/text.hpp"
#include "document/model/launch_figures.hpp"
#include "motion/launch/launch.hpp"
#include "ui/user.hpp"

namespace arcline::test {
namespace {

std::string parabolaNamed(std::string_view name, double upward) {
    return concat(R"({"name": ")", name,
                  R"(", "type": "launch", "from": [0, 0, 0], "to": [20, 0, 0], "duration": 2, )",
                  R"("upwardVelocity": )", upward, "}");
}

const motion::Motion& motionOf(const User& user, std::size_t index = 0) {
    return *user.editor.session.scene().motions.at(index);
}

constexpr std::string_view squareRound =
    R"({"name": "round", "type": "path", "curve": "linear", "closed": true,
    "points": [[0, 0, 0], [10, 0, 0], {"position": [10, 0, 10], "arrive": 2.5}, [0, 0, 10]]})";

void checkRound(const User& user, double waits) {
    CHECK(motionOf(user).clock().duration == doctest::Approx(5 + waits));
    for (const double time : {0.1, 4.9 + waits})
        CHECK(glm::length(motionOf(user).pose(time).velocity) == doctest::Approx(8));
}

} // namespace

TEST_CASE("typing into a figure of several launches locks it, and frees the one set longest ago") {
    User user(concat(parabolaNamed("a", 6), ",", parabolaNamed("b", 12), ",", parabolaNamed("c", 20)));
    user.press("A", {.ctrl = true});
    user.fill("gravity", "9.81");
    user.fill("apex", "10");
    for (std::size_t i = 0; i < 3; ++i) {
        CHECK(motionOf(user, i).flightPath()->flight.gravity == 9.81);
        CHECK(motionOf(user, i).flightPath()->flight.measure(Known::Apex) == doctest::Approx(10));
        CHECK(user.launch(i).usesDocumentGravity());
    }
    user.fill("duration", "4");
    CHECK(givenPair(user.launch(1)) == std::array{Known::Duration, Known::Apex});
    user.click("Lock gravity");
    for (std::size_t i = 0; i < 3; ++i)
        CHECK((user.launch(i).gravity == 5 && user.launch(i).duration == 4));
}

TEST_CASE("typing into a free figure of one launch fires no shortcut, and makes a straight shot") {
    User user(parabolaNamed("a", 6));
    user.click("item/a");
    const editor::View view = user.editor.viewport.camera.view;
    user.fill("gravity", "0");
    user.fill("speed", "25");
    CHECK(user.editor.viewport.camera.view == view);
    CHECK(motionOf(user).position(0.4) == Near{{10, 0, 0}});
    CHECK(user.editor.session.stepCount() == 3);
}

TEST_CASE("a launch follows the document's gravity until it overrides it, and can revert or derive it") {
    User user("");
    user.click("Add");
    user.click("menu/add.launch");
    user.editor.session.select({});
    user.settle();
    user.fill("gravity", "20");
    CHECK(motionOf(user).flightPath()->flight.gravity == 20);
    user.click("item/launch");
    CHECK_FALSE(user.sees("Use the document's gravity"));
    user.click("Lock angle");
    CHECK(user.launch().usesDocumentGravity());
    user.fill("gravity", "30");
    CHECK(user.launch().gravity == 30);
    user.click("Use the document's gravity");
    CHECK(user.launch().usesDocumentGravity());

    const Vec3 before = motionOf(user).position(0.4);
    user.click("Derive Gravity");
    CHECK(givenPair(user.launch()) == std::array{Known::Duration, Known::UpwardVelocity});
    CHECK(motionOf(user).position(0.4) == Near{before});
}

TEST_CASE("a wait adds time from the inspector, and removing it takes the time back") {
    User user(squareRound);
    user.click("item/round");
    user.click("handle/round/point 1");
    user.fill("wait", "3");
    checkRound(user, 3);
    user.clickWith({.shift = true}, "handle/round/point 3");
    user.fill("wait", "4");
    checkRound(user, 8);
    user.fill("wait", "0");
    checkRound(user, 0);
}

} // namespace arcline::test
