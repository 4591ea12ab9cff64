#include "editor/desk.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/viewport/drags.hpp"
#include "motion/path/path.hpp"
#include "support/dice.hpp"

namespace arcline::test {

TEST_CASE("the pen makes corners of clicks and smooth points of drags, one undo step each") {
    Desk desk;
    desk.run("tool.pen");
    desk.click(desk.pixelOf({-4, 0, 0}));
    desk.drag(desk.pixelOf({0, 0, 3}), desk.pixelOf({2, 0, 3}));
    desk.click(desk.pixelOf({4, 0, 0}));
    desk.click(desk.pixelOf({-4, 0, 0}));
    const doc::Path& path = desk.path("path");
    REQUIRE(path.points.size() == 3);
    CHECK(path.closed);
    CHECK(path.curve == doc::Curve::Cubic);
    CHECK(path.points[1].out == Near{{2, 0, 0}, 0.02});
    CHECK(path.points[1].in == -path.points[1].out);
    CHECK(path.points[2].in == Vec3(0));
    CHECK(desk.undoSteps() == 4);
}

TEST_CASE("new points go on the chosen placement plane, where the ghost was") {
    Desk desk;
    desk.viewport.toolSettings = {
        .snap = true, .gridStep = 1, .placement = editor::Placement::Front, .placementLevel = 2};
    desk.run("tool.draw");
    desk.moveTo(desk.pixelOf({1.2, 2.9, 2}));
    CHECK(desk.viewport.hover().newPoint == editor::Spot{{1, 3, 2}, unitZ});
    desk.click(desk.mouse.position);
    CHECK(desk.path("path").points[0].position == Vec3(1, 3, 2));
}

TEST_CASE("a shaky freehand stroke becomes a few points that follow it") {
    Desk desk;
    desk.viewport.camera.view = editor::View::Top;
    desk.run("tool.freehand");
    const auto wave = [](double x) { return Vec3(x, 0, 3 * std::sin(x / 2)); };
    desk.press(desk.pixelOf(wave(-8)));
    for (int i = 1; i <= 160; ++i)
        desk.moveTo(glm::round(desk.pixelOf(wave(-8 + i / 10.0))) + Vec2(0, i % 3 - 1));
    desk.release();
    CHECK(desk.path("path").points.size() <= 7);
    for (double time = 0; time <= 5; time += 0.1) {
        const Vec3 at = desk.motion("path").position(time);
        CHECK(glm::distance(desk.pixelOf(at), desk.pixelOf(wave(at.x))) < 10);
    }
    CHECK(desk.undoSteps() == 1);
}

TEST_CASE(
    "a bent curve of any kind passes through where it was dragged to, and no point changes its height") {
    Dice dice(7);
    for (int round = 0; round < 300; ++round) {
        doc::Path path{.curve = static_cast<doc::Curve>(round % 6), .closed = round % 5 == 0};
        for (int i = 0; i < 3 + round % 4; ++i)
            path.points.push_back(editor::pointAt({6.0 * i, dice.between(-2, 2), dice.between(-4, 4)}));
        const std::size_t segment = static_cast<std::size_t>(round / 6) % path.segmentCount();
        const double u = dice.between(0.1, 0.9);
        const Vec3 shift(dice.between(-1, 1), 0, dice.between(-2, 2));
        const Vec3 goal = motion::segmentsOf(path)[segment].position(u) + shift;
        const doc::Path before = path;
        editor::bend(path, static_cast<double>(segment) + u, shift, 9);
        CHECK(onGround(motion::segmentsOf(path)[segment].position(u)) == Near{onGround(goal), 1e-5});
        for (std::size_t i = 0; i < path.points.size(); ++i)
            CHECK(path.points[i].position.y == before.points[i].position.y);
    }

    Desk desk(
        R"({"name": "a", "type": "path", "curve": "cubic", "points": [[0, 0, 0], [9, 0, 0], [9, 0, 9]]})");
    desk.select("a");
    desk.drag(desk.pixelOf({4.5, 0, 0}), desk.pixelOf({4.5, 0, -2}));
    CHECK(motion::segmentsOf(desk.path("a"))[0].position(0.5) == Near{{4.5, 0, -2}, 0.03});
    CHECK(desk.path("a").points[1].position == Vec3(9, 0, 0));
}

} // namespace arcline::test
