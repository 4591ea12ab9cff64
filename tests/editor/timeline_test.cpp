#include "editor/desk.hpp"
#include "view/graphs.hpp"

namespace arcline::test {
namespace {

// Points at 0, 2, 4 and 8 s; a marker at 6 s; and a second track to snap and link to.
struct Timeline : Desk {
    Timeline()
        : Desk(
              R"({"name": "a", "type": "path", "curve": "linear", "duration": 8, "points": [[0, 0, 0], [2, 0, 0], [4, 0, 0], [8, 0, 0]],
                          "markers": [{"name": "m", "point": 2.5}]},
        {"name": "b", "type": "launch", "start": 0.51, "from": [0, 0, 0], "to": [9, 0, 0], "gravity": 10, "apex": 1.25})") {
        inTimeline = true;
    }
    void slide(std::string_view name, double from, double to, bool marker = false) {
        drag(rowPixel(name, from, marker), rowPixel(name, to, marker));
    }
};

} // namespace

TEST_CASE("a bar moves by whole frames, or snaps to the playhead and to other tracks") {
    Timeline desk;
    desk.slide("a", 3, 4.204);
    CHECK(desk.motion("a").clock().start == 1.2);
    desk.slide("a", 4.2, 4.49);
    CHECK(desk.motion("a").clock().start == doctest::Approx(1.51)); // The end of b.
    desk.playback.time = 2.345;
    desk.slide("a", 4.5, 5.32);
    CHECK(desk.motion("a").clock().start == 2.345);
    CHECK(desk.undoSteps() == 3);
}

TEST_CASE("an end stretches a track, and the other end stays") {
    Timeline desk;
    desk.slide("a", 8, 4);
    CHECK(desk.path("a").duration == 4);
    CHECK(desk.motion("a").markerTime("m").value() == doctest::Approx(3));
    desk.slide("a", 0, 2.5);
    CHECK(desk.motion("a").clock().start == 2.5);
    CHECK(desk.motion("a").clock().end() == 4);
    desk.slide("b", 1.51, 2);
    CHECK(desk.motion("b").clock().end() == doctest::Approx(2).epsilon(1e-4));
    CHECK(desk.launch("b").apex.value() ==
          doctest::Approx(10 * 1.49 * 1.49 / 8).epsilon(1e-4)); // Its locks are kept.
}

TEST_CASE("arrivals, waits and markers drag") {
    Timeline desk;
    desk.slide("a", 4, 5);
    CHECK(desk.path("a").points[2].arrive == 5);
    CHECK(desk.motion("a").position(5) == Near{{4, 0, 0}});
    desk.mouse.alt = true;
    desk.slide("a", 5, 6);
    desk.mouse.alt = false;
    CHECK(desk.path("a").points[2].wait == 1);
    desk.slide("a", 6, 7);
    CHECK(desk.path("a").points[2].wait == 2);
    CHECK(desk.motion("a").clock().duration == 10);
    desk.slide("a", 8.5, 7.75, true);
    CHECK(desk.track("a").markers[0].point.value() == doctest::Approx(2.25));
    desk.click(desk.rowPixel("a", 3.5), true);
    CHECK(desk.motion("a").markerTime("marker").value() == doctest::Approx(3.5));
}

TEST_CASE("a drag stops a frame short of timing that contradicts itself") {
    Timeline desk;
    desk.slide("a", 4, 5);
    desk.slide("a", 2.5, 7);
    CHECK(desk.path("a").points[1].arrive.value() == doctest::Approx(5 - 1.0 / 60));
    desk.run("edit.undo");
    desk.slide("a", 5, 20);
    CHECK(desk.path("a").points[2].arrive.value() == doctest::Approx(8 - 1.0 / 60));
    CHECK(desk.session.scene().firstInvalid() == nullptr);
}

TEST_CASE("an end dropped on another track's marker links them, but never in a cycle") {
    Timeline desk;
    desk.drag(desk.rowPixel("b", 1.51), desk.rowPixel("a", 6, true));
    CHECK(desk.track("b").end == doc::Time{0, desk.track("a").id, "m"});
    CHECK(desk.launch("b").apex == 1.25);
    desk.slide("a", 3, 4);
    CHECK(desk.motion("b").clock().end() == doctest::Approx(7));
    const std::string linked = desk.text();
    desk.press(desk.rowPixel("a", 1));
    desk.moveTo(desk.rowPixel("b", 6));
    CHECK(desk.session.refusal().english().find("cycle") != std::string::npos);
    desk.release();
    CHECK(desk.text() == linked);

    desk.session.select(editor::Selection::of(Handle{Handle::Kind::Marker, desk.track("a").id, 0}));
    desk.run("edit.delete");
    CHECK(desk.track("b").end == doc::Time{7});
}

TEST_CASE("the ruler scrubs, sets a loop range, and zooms about the mouse") {
    Timeline desk;
    const auto ruler = [&](double time) { return Vec2(desk.timeline.layout.xOf(time), 18); };
    desk.drag(ruler(1), ruler(2.504));
    CHECK(desk.playback.time == 2.5);
    desk.run("play.forward");
    CHECK(desk.playback.time == doctest::Approx(151.0 / 60));
    desk.mouse.shift = true;
    desk.drag(ruler(4), ruler(3));
    desk.mouse.shift = false;
    CHECK(desk.playback.range == editor::TimeRange{3, 4});
    desk.run("play.toggle");
    desk.advance(1.25);
    CHECK(desk.playback.time == doctest::Approx(3.25));

    const Vec2 held = ruler(6);
    const double zoom = desk.timeline.layout.pixelsPerSecond;
    desk.mouse.scroll = {0, 4};
    desk.moveTo(held);
    CHECK(desk.timeline.layout.pixelsPerSecond > 2 * zoom);
    CHECK(desk.timeline.layout.timeAt(held.x) == doctest::Approx(6));
    CHECK(desk.undoSteps() == 0);
}

TEST_CASE("the graphs give a launch's speed, height and gravity") {
    const Timeline desk;
    const motion::Motion& shot = desk.motion("b");
    CHECK(view::measure(shot, view::Quantity::Speed, 1.01) == doctest::Approx(9));
    CHECK(view::measure(shot, view::Quantity::Height, 1.01) == doctest::Approx(1.25));
    CHECK(view::Graph::of(shot, view::Quantity::Acceleration, 0, 2, 200).highest == doctest::Approx(10));
}

} // namespace arcline::test
