#include "curves/rotation.hpp"
#include "editor/desk.hpp"

namespace arcline::test {
namespace {

using Kind = Handle::Kind;
using editor::View;

constexpr std::string_view twoRows =
    R"({"name": "a", "type": "path", "points": [[0, 0, 0], [2, 0, 0], [4, 0, 1], [8, 1, 0]]},
       {"name": "b", "type": "path", "curve": "cubic", "points": [{"position": [0, 0, 6], "out": [1, 0, 1]}, [4, 0, 6], [8, 0, 6]]})";

void typeTransform(Desk& desk, std::string_view action, const std::string& axis, const std::string& amount) {
    REQUIRE(desk.run(action));
    if (!axis.empty()) desk.key(axis);
    desk.type(amount);
    desk.key("Enter");
}

void dragBox(Desk& desk, const Vec3& from, const Vec3& to) {
    desk.drag(desk.pixelOf(from), desk.pixelOf(to));
}

std::vector<std::size_t> chosen(const Desk& desk, std::string_view name) {
    return desk.session.selection().pointsOf(desk.track(name).id);
}
using Points = std::vector<std::size_t>;

} // namespace

TEST_CASE("a box selects points across tracks; Shift adds, Ctrl takes away, and Esc restores") {
    Desk desk(twoRows);
    desk.viewport.camera.view = View::Top;
    desk.run("view.frameAll");
    dragBox(desk, {1, 0, -0.5}, {5, 0, 6.5});
    CHECK(chosen(desk, "a") == Points{1, 2});
    CHECK(chosen(desk, "b") == Points{1});
    desk.mouse.shift = true;
    dragBox(desk, {7, 0, 2}, {8.5, 0, -0.5});
    desk.click(desk.pixelOf({0, 0, 0}));
    CHECK(chosen(desk, "a") == Points{0, 1, 2, 3});
    desk.mouse = {.ctrl = true};
    dragBox(desk, {1, 0, -0.5}, {2.5, 0, 0.5});
    CHECK(chosen(desk, "a") == Points{0, 2, 3});
    desk.run("select.invert");
    CHECK(chosen(desk, "a") == Points{1});
    CHECK(chosen(desk, "b") == Points{0, 2});
    desk.mouse = {};
    desk.press(desk.pixelOf({7, 0, 3}));
    desk.moveTo(desk.pixelOf({8.5, 0, -0.5}));
    desk.cancelGesture();
    desk.release();
    CHECK(chosen(desk, "b") == Points{0, 2});
    CHECK(desk.undoSteps() == 0);

    dragBox(desk, {5.5, 0, -0.6}, {6.5, 0, 6.5}); // No point is in it, so it takes the curves.
    CHECK(desk.session.selection() == editor::Selection{{desk.track("a").id, desk.track("b").id}});
    desk.selectPoints("a", {1});
    desk.run("edit.selectAll");
    CHECK(desk.session.selection().handles().size() == 4);
    desk.run("edit.selectAll");
    CHECK(desk.session.selection().handles().size() == 7);
}

TEST_CASE("dragging one of several points moves them all alike; X constrains it and digits finish it") {
    Desk desk(twoRows);
    desk.selectPoints("a", {1, 3});
    desk.press(desk.pixelOf({2, 0, 0}));
    desk.moveTo(desk.pixelOf({3, 0, 2}));
    CHECK(desk.path("a").points[3].position == Near{{9, 1, 2}, 0.03});
    CHECK(desk.path("a").points[3].position - desk.path("a").points[1].position == Near{{6, 1, 0}, 1e-12});
    desk.key("X");
    CHECK(desk.path("a").points[1].position.z == 0);
    desk.type("12/5-");
    desk.key("Enter");
    desk.moveTo({5, 5});
    desk.release();
    CHECK(desk.path("a").points[1].position == Vec3(-0.4, 0, 0));
    CHECK(desk.path("a").points[2].position == Vec3(4, 0, 1));
    CHECK(desk.undoSteps() == 1);

    desk.run("transform.move");
    desk.type("1");
    desk.key("Tab");
    desk.type("2,5");
    desk.click({5, 5});
    CHECK(desk.path("a").points[1].position == Vec3(0.6, 2.5, 0));
    CHECK(chosen(desk, "a") == Points{1, 3});
}

TEST_CASE("rotating and scaling keep the pivot still: the centre, the last point or the origin") {
    for (const auto& [pivot, at] : {std::pair{"transform.aboutCentre", Vec3(2, 0, 6)},
                                    {"transform.aboutPoint", Vec3(4, 0, 6)},
                                    {"transform.aboutOrigin", Vec3(0)}}) {
        Desk desk(twoRows);
        desk.run(pivot);
        desk.selectPoints("b", {0, 1});
        typeTransform(desk, "transform.rotate", "", "90");
        const Quat quarter = curves::aboutAxis(unitY, pi / 2);
        CHECK(desk.path("b").points[0].position == Near{at + quarter * (Vec3(0, 0, 6) - at), 1e-9});
        CHECK(desk.path("b").points[0].out == Vec3(1, 0, -1));
        desk.run("edit.undo");
        typeTransform(desk, "transform.scale", "X", "3");
        CHECK(desk.path("b").points[0].position == Vec3(-2 * at.x, 0, 6));
        CHECK(desk.path("b").points[0].out == Vec3(3, 0, 1));
        CHECK(desk.path("b").points[2].position == Vec3(8, 0, 6));
    }
}

TEST_CASE("the rotate ring keeps what is held under the mouse, and snaps to angle steps") {
    for (const std::string_view keys : {"", R"("handedness": "right",)"}) {
        Desk desk(twoRows, keys);
        desk.select("b");
        desk.run("tool.rotate");
        desk.viewport.refresh();
        const std::vector<Vec3> ring = desk.viewport.gizmo().at(1).outline;
        desk.press(desk.pixelOf(ring[6]));
        desk.moveTo(desk.pixelOf(ring[14]));
        const auto turned = [&] {
            return toDegrees(
                curves::signedAngle(unitX, desk.path("b").points[2].position - Vec3(4, 0, 6), unitY));
        };
        CHECK(turned() == doctest::Approx(45).epsilon(1e-4));
        desk.mouse.ctrl = true;
        desk.moveTo(desk.pixelOf(ring[17]));
        CHECK(turned() == doctest::Approx(60).epsilon(1e-4));
    }
}

TEST_CASE("whole tracks of every type turn as one rigid thing, an instance with its source too") {
    Desk desk(
        R"({"name": "p", "type": "path", "curve": "quadratic", "points": [{"position": [1, 0, 0], "control": [3, 2, 5]}, [6, 1, 1]],
                  "copies": {"count": 2, "offsets": [[0, 0, 0], [1, 0, 2]]}},
                 {"name": "i", "type": "instance", "of": "p", "mirror": "x", "rotation": [10, 20, 30], "offset": [1, 2, 3]},
                 {"name": "j", "type": "instance", "of": "p", "rotation": [0, 50, 0]},
                 {"name": "l", "type": "launch", "from": [0, 0, 2], "velocity": [3, 4, 0], "gravity": 9},
                 {"name": "f", "type": "feed", "fixes": [[0, 0, 0, 0], [1, 2, 0, 1]]})");
    const std::shared_ptr<const editor::SolvedScene> before = desk.session.sharedScene();
    desk.run("edit.selectAll");
    desk.run("transform.aboutOrigin");
    typeTransform(desk, "transform.rotate", "Y", "35");
    typeTransform(desk, "transform.move", "Z", "2");
    for (const auto& was : before->motions) {
        for (const double time : {0.0, 0.7, 1.5, 4.0}) {
            const std::size_t copy = was->timing().copies - 1;
            CHECK(desk.motion(was->track->name).position(time, copy) ==
                  Near{curves::aboutAxis(unitY, toRadians(35)) * was->position(time, copy) + 2.0 * unitZ,
                       1e-4});
        }
    }
}

TEST_CASE("a box obstacle turns and grows with the selection") {
    Desk desk({}, R"("obstacles": [{"name": "o", "shape": "box", "center": [3, 1, 0], "size": [2, 2, 4]}],)");
    desk.session.select(editor::Selection::of(desk.session.document().obstacles[0].id));
    typeTransform(desk, "transform.rotate", "Y", "90");
    typeTransform(desk, "transform.scale", "X", "2");
    CHECK(desk.session.document().obstacles[0].rotation == Vec3(0, 90, 0));
    CHECK(desk.session.document().obstacles[0].size == Vec3(2, 2, 8));
    CHECK(desk.session.document().obstacles[0].center == Vec3(3, 1, 0));
}

TEST_CASE("a drag snaps to the grid, to another point and to scenery") {
    Desk desk(twoRows);
    desk.viewport.toolSettings.gridStep = 0.5;
    desk.mouse.ctrl = true;
    desk.drag(desk.pixelOf({2, 0, 0}), desk.pixelOf({2.6, 0, 2.9}));
    CHECK(desk.path("a").points[1].position == Vec3(2.5, 0, 3));
    desk.drag(desk.pixelOf({2.5, 0, 3}), desk.pixelOf({8, 1, 0}) + Vec2(3, 2));
    CHECK(desk.path("a").points[1].position == Vec3(8, 1, 0));

    desk.mouse.ctrl = false;
    desk.viewport.surface = [](const editor::Ray& ray) { // The slope y = x / 2.
        const Vec3 normal(-0.5, 1, 0);
        return std::optional(ray.at(-glm::dot(ray.origin, normal) / glm::dot(ray.direction, normal)));
    };
    desk.drag(desk.pixelOf({0, 0, 0}), desk.pixelOf({2, 1, 2}));
    CHECK(desk.path("a").points[0].position == Near{{2, 1, 2}, 0.002});
    desk.drag(desk.pixelOf({8, 0, 6}),
              desk.pixelOf({7, 0, 4})); // It was not on the slope, so it keeps its height.
    CHECK(desk.path("b").points[2].position.y == 0);
}

TEST_CASE("soft selection takes neighbours along by a smooth falloff") {
    Desk desk(
        R"({"name": "a", "type": "path", "points": [[0, 0, 0], [1, 0, 0], [2, 0, 0], [3, 0, 0], [5, 0, 0]]})");
    desk.viewport.toolSettings = {.soft = true, .softRadius = 4};
    desk.selectPoints("a", {0});
    typeTransform(desk, "transform.move", "Y", "32");
    for (const auto& [point, height] : {std::pair{0U, 32}, {1U, 27}, {2U, 16}, {3U, 5}, {4U, 0}})
        CHECK(desk.path("a").points[point].position.y == height);
}

TEST_CASE("arrow keys nudge along the screen's nearest axes") {
    Desk desk(twoRows);
    desk.viewport.toolSettings.gridStep = 0.25;
    desk.selectPoints("a", {0});
    for (const char* action : {"nudge.right", "nudge.farUp", "nudge.lower"})
        desk.run(action);
    CHECK(desk.path("a").points[0].position == Vec3(0.25, -0.25, 2.5));
    desk.viewport.camera.yaw = pi;
    desk.run("nudge.right");
    CHECK(desk.path("a").points[0].position.x == 0);
    CHECK(desk.undoSteps() == 4);
}

TEST_CASE("align, distribute and flatten") {
    Desk desk(twoRows);
    desk.selectPoints("a", {0, 3, 2});
    desk.run("transform.alignZ");
    CHECK(desk.path("a").points[0].position == Vec3(0, 0, 1));
    CHECK(desk.path("a").points[1].position == Vec3(2, 0, 0));
    desk.select("a");
    desk.run("transform.spreadX");
    CHECK(desk.path("a").points[2].position == Near{{16.0 / 3, 0, 1}, 1e-6});
    desk.run("transform.flatten");
    const auto edge = [&](std::size_t point) {
        return desk.path("a").points[point].position - desk.path("a").points[0].position;
    };
    CHECK(std::abs(glm::dot(glm::normalize(glm::cross(edge(1), edge(2))), edge(3))) < 1e-5);
    CHECK(desk.path("a").points[3].position == Near{{8, 1, 1}, 0.3});
    desk.run("transform.spreadLine");
    CHECK(edge(1) * 3.0 == Near{edge(3), 1e-5});
    desk.run("transform.flattenToGround");
    CHECK(desk.path("a").points[3].position.y == 0);

    const Vec3 shape = edge(3);
    desk.run("edit.selectAll");
    desk.run("transform.alignZ"); // Whole tracks keep their shape.
    CHECK(edge(3) == Near{shape, 1e-6});
    CHECK(desk.path("a").points[0].position.z + shape.z / 2 == doctest::Approx(6));
    CHECK_FALSE(desk.run("transform.spreadX"));
}

TEST_CASE("a 2D document has one flat view and no third axis") {
    Desk desk(R"({"name": "a", "type": "path", "points": [[0, 0], [900, 0], [900, 500]]})",
              R"("plane": "xy", "editor": {"screen": [1920, 1080]},)");
    CHECK(desk.pixelOf({-960, -540, 0}).x > 0);
    CHECK_FALSE(desk.run("view.perspective"));
    desk.mouse.alt = true;
    desk.drag({20, 20}, {60, 50});
    desk.mouse.alt = false;
    CHECK(desk.viewport.camera.view == View::Front);
    desk.drag(desk.pixelOf({900, 0, 0}), desk.pixelOf({700.4, -100.3, 0}));
    CHECK(desk.path("a").points[1].position == Vec3(700, -100, 0));
    typeTransform(desk, "transform.move", "Z", "5");
    CHECK(desk.path("a").points[1].position == Vec3(705, -100, 0));
    desk.run("transform.aboutOrigin");
    typeTransform(desk, "transform.rotate", "X", "90");
    CHECK(desk.path("a").points[1].position == Vec3(100, 705, 0));
}

TEST_CASE("a locked track is passed over, and a right click selects for the menu") {
    Desk desk(twoRows);
    desk.session.apply("Lock",
                       [&](doc::Document& document) { document.edit(desk.track("a").id).locked = true; });
    desk.click(desk.pixelOf({2, 0, 0}));
    CHECK(desk.session.selection().items.empty());
    desk.moveTo(desk.pixelOf({4, 0, 6}));
    for (const bool down : {true, false}) {
        desk.mouse.right = down;
        desk.moveTo(desk.mouse.position);
    }
    CHECK(desk.viewport.takeMenuRequest());
    CHECK(desk.session.selection().handle == Handle{Kind::Point, desk.track("b").id, 1});
}

} // namespace arcline::test
