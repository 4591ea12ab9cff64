#include "editor/desk.hpp"
#include "editor/tools/move_tool.hpp"
#include "view/composer.hpp"

namespace arcline::test {
namespace {

using Kind = Handle::Kind;
using editor::View;

constexpr std::string_view zigzag =
    R"({"name": "a", "type": "path", "points": [[0, 0, 0], [6, 2, 5], [12, 0, -3]]})";
constexpr double aPixel = 0.06; // In these scenes, with the rounding that a drag does.

} // namespace

TEST_CASE("a waypoint follows the mouse over the ground, in one undo step") {
    for (const std::string_view handedness : {R"("handedness": "left",)", R"("handedness": "right",)"}) {
        Desk desk(zigzag, handedness);
        const std::string before = desk.text();
        desk.drag(desk.pixelOf("a", Kind::Point, 1), desk.pixelOf({8, 2, 1}));
        CHECK(desk.path("a").points[1].position == Near{{8, 2, 1}, aPixel});
        CHECK(desk.path("a").points[1].position.y == 2);
        CHECK(desk.undoSteps() == 1);
        desk.run("edit.undo");
        CHECK(desk.text() == before);
        CHECK_FALSE(desk.session.modified());
    }
}

TEST_CASE("a handle that is grabbed off its middle does not jump, and a click changes nothing") {
    Desk desk(zigzag);
    const Vec2 middle = desk.pixelOf("a", Kind::Point, 1);
    desk.click(middle + Vec2(6, -5));
    CHECK(desk.undoSteps() == 0);
    CHECK(desk.session.selection().handle == Handle{Kind::Point, desk.track("a").id, 1});
    desk.drag(middle + Vec2(-6, 5), middle + Vec2(24, 5));
    CHECK(glm::distance(desk.pixelOf("a", Kind::Point, 1), middle + Vec2(30, 0)) < 1);
}

TEST_CASE("a flat view drags in its own plane and leaves the third axis exactly as it was") {
    for (const auto& [view, goal] :
         {std::pair{View::Top, Vec3(7, 2, 3)}, {View::Front, Vec3(7, 4, 5)}, {View::Side, Vec3(6, 4, 3)}}) {
        Desk desk(zigzag);
        desk.viewport.camera.view = view;
        desk.drag(desk.pixelOf("a", Kind::Point, 1), desk.pixelOf(goal));
        const Vec3 moved = desk.path("a").points[1].position;
        CHECK(moved == Near{goal, aPixel});
        CHECK(glm::dot(moved - goal, desk.viewport.camera.axes().forward) == 0);
    }
}

TEST_CASE("the gizmo moves along one axis or within one plane") {
    for (int axis = 0; axis < 3; ++axis) {
        for (const auto kind : {editor::GizmoPart::Kind::Axis, editor::GizmoPart::Kind::Plane}) {
            Desk desk(zigzag);
            desk.viewport.camera.yaw = toRadians(-135);
            desk.click(desk.pixelOf("a", Kind::Point, 1));
            const auto part = std::ranges::find_if(desk.viewport.gizmo(), [&](const auto& p) {
                return p.isSame({kind, axis});
            });
            REQUIRE(part != desk.viewport.gizmo().end());
            const Vec3 grabbed = part->outline[kind == editor::GizmoPart::Kind::Axis ? 1 : 2];
            const Vec3 shift = kind == editor::GizmoPart::Kind::Axis
                                   ? editor::unitAlong(axis) * 2.0
                                   : Vec3(2) - editor::unitAlong(axis) * 2.0;
            desk.drag(desk.pixelOf(grabbed), desk.pixelOf(grabbed + shift));
            CHECK(desk.path("a").points[1].position == Near{Vec3(6, 2, 5) + shift, aPixel});
        }
    }
}

TEST_CASE("a selected path is lifted whole by its curve") {
    Desk desk(
        R"({"name": "a", "type": "path", "curve": "quadratic", "points": [{"position": [0, 0, 0], "control": [5, 0, 6]}, [10, 0, 0]]})");
    desk.select("a");
    desk.mouse.shift = true;
    const Vec3 held = desk.motion("a").position(1.2);
    desk.drag(desk.pixelOf(held), desk.pixelOf(held + 3.0 * unitY));
    CHECK(desk.path("a").points[1].position == Near{{10, 3, 0}, aPixel});
    CHECK(desk.path("a").controlOf(0) - desk.path("a").points[0].position == Vec3(5, 0, 6));
}

TEST_CASE("Esc cancels a drag, and undo waits for a drag to end") {
    Desk desk(zigzag);
    const std::string before = desk.text();
    desk.press(desk.pixelOf("a", Kind::Point, 1));
    desk.moveTo({100, 400});
    CHECK(desk.text() != before);
    CHECK_FALSE(desk.run("edit.delete"));
    CHECK(desk.cancelGesture());
    desk.moveTo({120, 420});
    desk.release();
    CHECK(desk.text() == before);
    CHECK(desk.undoSteps() == 0);
}

TEST_CASE("the preview keeps playing while a handle is dragged") {
    Desk desk(zigzag);
    desk.run("play.toggle");
    desk.press(desk.pixelOf("a", Kind::Point, 1));
    desk.moveTo({100, 400});
    desk.advance(0.5);
    CHECK(desk.playback.time == 0.5);
    desk.advance(4.75);
    CHECK(desk.playback.time == doctest::Approx(0.25));
    desk.run("play.loop");
    desk.playback.speed = 4;
    desk.advance(2);
    CHECK(desk.playback.time == 5);
    CHECK_FALSE(desk.playback.playing);
}

TEST_CASE("control points and cubic handles drag, and handle modes are kept") {
    Desk desk(R"({"name": "q", "type": "path", "curve": "quadratic", "points": [[0, 0, 0], [10, 0, 0]]},
        {"name": "c", "type": "path", "curve": "cubic", "points": [[0, 0, 8],
          {"position": [5, 0, 8], "in": [-1, 0, 0], "out": [2, 0, 0], "handles": "aligned"}, [10, 0, 8]]})");
    desk.select("q");
    desk.drag(desk.pixelOf("q", Kind::Control), desk.pixelOf({4, 0, 3}));
    CHECK(desk.path("q").controlOf(0) == Near{{4, 0, 3}, aPixel});
    desk.select("c");
    desk.drag(desk.pixelOf("c", Kind::Out, 1), desk.pixelOf({5, 0, 11}));
    CHECK(desk.path("c").points[1].out == Near{{0, 0, 3}, aPixel});
    CHECK(desk.path("c").points[1].in == Near{{0, 0, -1}, aPixel});
    // A handle of no length can be told from its point and pulled out.
    desk.drag(desk.pixelOf("c", Kind::Out, 0), desk.pixelOf({1, 0, 5}));
    CHECK(desk.path("c").points[0].out == Near{{1, 0, -3}, aPixel});
    CHECK(desk.path("c").points[0].position == Vec3(0, 0, 8));
}

TEST_CASE("clicks draw a path, close it, and append to it") {
    Desk desk;
    desk.run("tool.draw");
    for (const Vec3& point : {Vec3(-4, 0, 0), Vec3(0, 0, 4), Vec3(4, 0, 0)})
        desk.click(desk.pixelOf(point));
    REQUIRE(desk.path("path").points.size() == 3);
    CHECK(desk.path("path").points[1].position == Near{{0, 0, 4}, aPixel});
    desk.cancelGesture();
    desk.run("tool.append");
    desk.click(desk.pixelOf({0, 0, -4}));
    CHECK(desk.path("path").points.back().position == Near{{0, 0, -4}, aPixel});
    desk.click(desk.pixelOf("path", Kind::Point, 0));
    CHECK(desk.path("path").closed);
    CHECK(desk.viewport.uses<editor::MoveTool>());
    CHECK(desk.undoSteps() == 5);
}

TEST_CASE("insert-keeps-marker: a point inserted and deleted leaves a marker at its place") {
    Desk desk(
        R"({"name": "a", "type": "path", "curve": "linear", "speed": 2, "points": [[0, 0, 0], [4, 0, 0], [8, 0, 0]],
                  "markers": [{"name": "a", "point": 1.5}]})");
    desk.viewport.camera.view = View::Top;
    desk.click(desk.pixelOf({2, 0, 0}));
    desk.click(desk.pixelOf({2, 0, 0}), true);
    REQUIRE(desk.path("a").points.size() == 4);
    CHECK(desk.path("a").points[1].position == Near{{2, 0, 0}});
    CHECK(desk.track("a").markers[0].point == 2.5);
    CHECK(desk.motion("a").markerTime("a").value() == doctest::Approx(3));
    desk.run("edit.delete");
    CHECK(desk.path("a").points.size() == 3);
    CHECK(desk.track("a").markers[0].point == 1.5);

    const Vec2 pin = desk.pixelOf("a", Kind::Marker);
    desk.drag(pin, pin + desk.pixelOf({1, 0, 0}) - desk.pixelOf({6, 0, 0}) + Vec2(0, 40));
    CHECK(desk.track("a").markers[0].point.value() == doctest::Approx(0.25));
}

TEST_CASE("the ring rolls a point the way the mouse goes round, from either side") {
    for (const double yaw : {0.2, pi + 0.2}) {
        Desk desk(
            R"({"name": "a", "type": "path", "curve": "linear", "points": [[0, 0, -5], [0, 0, 0], [0, 0, 5]]})");
        desk.viewport.camera.yaw = yaw;
        desk.run("tool.roll");
        desk.click(desk.pixelOf("a", Kind::Point, 1));
        const std::vector<Vec3> ring = desk.viewport.gizmo().at(0).outline;
        desk.press(desk.pixelOf(ring[16]));
        for (const std::size_t step : {24U, 32U, 40U, 48U})
            desk.moveTo(desk.pixelOf(ring[step]));
        desk.release();
        CHECK(desk.path("a").points[1].roll == doctest::Approx(180).epsilon(0.01));
    }
}

TEST_CASE("an obstacle is picked, moved and resized") {
    Desk desk(zigzag,
              R"("obstacles": [{"name": "box", "shape": "box", "center": [3, 1, -4], "size": [2, 2, 2]}],)");
    const auto box = [&] { return desk.session.document().obstacles[0]; };
    desk.click(desk.pixelOf({3.5, 1, -5}));
    REQUIRE(desk.session.selection().primary() == box().id);
    const auto& handles = desk.viewport.chosenHandles();
    const Vec3 top =
        std::ranges::find(handles, Handle{Kind::Face, box().id, 1}, &editor::PlacedHandle::handle)->position;
    desk.drag(desk.pixelOf(top), desk.pixelOf(top + 2.0 * unitY));
    CHECK(box().size == Near{{2, 4, 2}, aPixel});
    CHECK(box().center.y - box().size.y / 2 == doctest::Approx(0));
    desk.drag(desk.pixelOf(box().center), desk.pixelOf(box().center + Vec3(4, 0, 0)));
    CHECK(box().center.x == doctest::Approx(7).epsilon(0.01));
}

TEST_CASE(
    "zoom keeps the point under the mouse, pan carries it along, and orbit and look keep their centres") {
    for (const View view : {View::Perspective, View::Top}) {
        Desk desk(zigzag);
        editor::Camera& camera = desk.viewport.camera;
        camera.view = view;
        const Vec3 point = camera.onPlane({600, 100}, camera.pivot, camera.axes().forward).value();
        const double distance = camera.distance;
        desk.mouse.scroll = {0, 3};
        desk.moveTo({600, 100});
        CHECK(camera.distance < 0.8 * distance);
        CHECK(glm::distance(desk.pixelOf(point), Vec2(600, 100)) < 1e-6);
        desk.mouse.shift = desk.mouse.alt = true;
        desk.drag({20, 20}, {70, 40});
        CHECK(glm::distance(desk.pixelOf(point), Vec2(650, 120)) < 1e-6);
    }
    Desk desk(zigzag);
    const editor::Camera before = desk.viewport.camera;
    desk.mouse.alt = true;
    desk.drag({20, 20}, {120, 60});
    desk.mouse.alt = false;
    CHECK(desk.viewport.camera.pivot == before.pivot);
    CHECK(glm::distance(desk.viewport.camera.eye(), before.eye()) > 1);
    const Vec3 eye = desk.viewport.camera.eye();
    desk.mouse.right = true;
    desk.moveTo({120, 60});
    desk.moveTo({220, 60});
    CHECK(desk.viewport.camera.eye() == Near{eye});
    desk.mouse.fly = unitZ;
    desk.mouse.seconds = 0.1;
    desk.moveTo({220, 60});
    CHECK(glm::normalize(desk.viewport.camera.eye() - eye) == Near{desk.viewport.camera.axes().forward});
}

TEST_CASE("handedness decides whether +Z points into the screen, and framing shows everything") {
    for (const bool right : {false, true}) {
        Desk desk(zigzag, right ? R"("handedness": "right",)" : "");
        for (const View view : {View::Perspective, View::Top, View::Side, View::Front}) {
            desk.viewport.camera.view = view;
            desk.run("view.frame");
            for (const doc::Point& point : desk.path("a").points) {
                const Vec2 pixel = desk.pixelOf(point.position);
                CHECK(pixel == glm::clamp(pixel, Vec2(20), desk.viewport.camera.size - 20.0));
            }
        }
        CHECK(desk.viewport.camera.axes().right == unitX);
        CHECK(desk.viewport.camera.axes().forward == (right ? -unitZ : unitZ));
    }
}

TEST_CASE("what is drawn is where it is picked, even far from the origin, and only what changed is redrawn") {
    Desk desk(
        R"({"name": "a", "type": "path", "samples": 7, "points": [[5000000, 0, 0], [5000006, 2, 5], [5000012, 0, -3]]})");
    view::Composer composer;
    composer.update(desk);
    const render::Picture& picture = composer.picture();
    const render::DrawList& tracks = picture.layers[render::Picture::Tracks];
    REQUIRE(std::ranges::count(tracks.dots, 1.8F, &render::Dot::radius) == 8);
    const glm::vec4 clip = picture.toClip * glm::vec4(tracks.dots.back().position, 1);
    const Vec2 drawn =
        (Vec2(clip.x, -clip.y) / static_cast<double>(clip.w) + 1.0) * desk.viewport.camera.size / 2.0;
    CHECK(glm::distance(drawn, desk.pixelOf("a", Kind::Point, 2)) < 0.05);

    const std::uint64_t revision = tracks.revision;
    desk.playback.time = 2;
    desk.viewport.camera.orbit({30, 5});
    composer.update(desk);
    CHECK(tracks.revision == revision);
    desk.select("a");
    desk.run("edit.hide");
    desk.viewport.refresh();
    composer.update(desk);
    CHECK(tracks.dots.empty());
}

} // namespace arcline::test
