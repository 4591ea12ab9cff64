#include "editor/paths/reshaping.hpp"
#include "editor/site.hpp"

namespace arcline::test {
namespace {

Vec3 tipOfArrow(Desk& desk, int axis) {
    desk.viewport.refresh();
    for (const editor::GizmoPart& part : desk.viewport.gizmo()) {
        if (part.kind == editor::GizmoPart::Kind::Axis && part.axis == axis) return part.outline.back();
    }
    FAIL("there is no such arrow");
    return Vec3(0);
}

void dragArrow(Desk& desk, int axis, double distance) {
    const Vec3 tip = tipOfArrow(desk, axis);
    desk.drag(desk.pixelOf(tip), desk.pixelOf(tip + editor::unitAlong(axis) * distance));
}

void transformByNumber(Desk& desk, const char* action, const char* amount) {
    REQUIRE(desk.run(action));
    desk.type(amount);
    desk.key("Enter");
}

} // namespace

TEST_CASE("scenery is picked in the view, transformed about its base, and framed with the rest") {
    Site site(R"({"name": "walk", "type": "path", "points": [[-30, 0, 0], [-28, 0, 0]]})");
    site.add("hut.obj", boxObj({4, 0, 4}, {6, 2, 6}));
    site.level->update();
    site.session.select({});
    site.run("view.frameAll");
    for (const Vec3& point : {Vec3(6, 2, 6), Vec3(-30, 0, 0)})
        CHECK(editor::PixelBox{Vec2(0), site.viewport.camera.size}.holds(site.pixelOf(point)));
    site.click(site.pixelOf({5, 1, 5}));
    REQUIRE(site.level->selected());

    dragArrow(site, 0, 3);
    CHECK(site.level->selected()->position == Near{{3, 0, 0}, 0.1});
    site.run("edit.undo");
    transformByNumber(site, "transform.scale", "2");
    CHECK(site.level->selected()->scale.value == Near{Vec3(2)});
    CHECK(site.level->selected()->position == Near{{-5, 0, -5}});
    transformByNumber(site, "transform.rotate", "180");
    CHECK(site.level->selected()->position == Near{{15, 0, 15}});
    site.select("walk");
    CHECK_FALSE(site.level->selected());
}

TEST_CASE("the arrows of a shape's preview move it, within its one undo step") {
    Desk desk;
    desk.run("shape.circle");
    const Vec3 centre = desk.reshaping->operation().settings.at("centre").position;
    const Vec3 first = desk.path("circle").points[0].position;
    dragArrow(desk, 2, 2);
    CHECK(desk.reshaping->operation().settings.at("centre").position == Near{centre + 2.0 * unitZ, 0.05});
    REQUIRE(desk.reshaping->apply());
    CHECK(desk.path("circle").points[0].position == Near{first + 2.0 * unitZ, 0.05});
    CHECK(desk.undoSteps() == 1);

    desk.run("path.resample");
    desk.viewport.refresh();
    CHECK(desk.viewport.gizmo().empty());
}

TEST_CASE("a box's size handles are clear of its arrows in every view, and it grows from its base") {
    Desk desk;
    for (const char* add : {"add.wall", "add.box"}) {
        desk.run(add);
        for (const char* view : {"view.top", "view.front", "view.side", "view.perspective"}) {
            desk.run(view);
            desk.viewport.refresh();
            for (const editor::PlacedHandle& placed : desk.viewport.chosenHandles()) {
                if (placed.handle.kind == Handle::Kind::Face)
                    CHECK_FALSE(pickGizmo(desk.viewport.gizmo(), desk.viewport.camera,
                                          desk.pixelOf(placed.position)));
            }
        }
    }
    const double height = desk.session.document().obstacles[1].size.y;
    transformByNumber(desk, "transform.scale", "3");
    CHECK(desk.session.document().obstacles[1].center.y == doctest::Approx(1.5 * height));
}

TEST_CASE("points that are drawn on anchors are tied to them") {
    for (const std::string_view tool : {"tool.draw", "tool.pen", "tool.freehand"}) {
        Desk desk(
            R"({"name": "door", "type": "anchor", "position": [-4, 0, 0]}, {"name": "post", "type": "anchor", "position": [4, 1, 0]})");
        desk.run(tool);
        const Vec2 door = desk.pixelOf({-4, 0, 0}) + Vec2(5, 0);
        const Vec2 post = desk.pixelOf({4, 1, 0}) + Vec2(0, 5);
        if (tool == "tool.freehand") {
            desk.drag(door, post);
        } else {
            for (const Vec2& pixel : {door, desk.pixelOf({0, 0, 4}), post})
                desk.click(pixel);
        }
        const doc::Path& path = desk.path("path");
        REQUIRE(path.ties.size() == 2);
        CHECK(path.tieOf(0)->track == desk.track("door").id);
        CHECK(path.points.back().position == Near{{4, 1, 0}});
        if (tool != "tool.draw") continue;
        desk.click(door);
        CHECK(desk.path("path").closed);
    }
}

} // namespace arcline::test
