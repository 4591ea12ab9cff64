// The usual first jobs, by visible controls alone, and how many gestures each takes with File > New.
#include "motion/launch/launch.hpp"
#include "user.hpp"
#include "view/layers.hpp"

namespace arcline::test {
namespace {

struct Newcomer : User {
    Newcomer() : User({}) {
        windowSize = {1280, 720};
        settle();
    }

    int gestures = 0;

    void begin(const std::string& kind) {
        press("N", {.ctrl = true});
        ++gestures;
        tap(kind);
    }
    void tap(const std::string& name) {
        click(name);
        ++gestures;
    }
    /// In shares of the view's size.
    void tapView(double x, double y) {
        const Vec2 at = glm::mix(placeOf("viewport/top left"), placeOf("viewport/bottom right"), Vec2(x, y));
        send({ui::event::Move{at}, ui::event::Button{0, true}, ui::event::Button{0, false}});
        ++gestures;
    }
    void pull(const std::string& name, const Vec2& by) {
        drag(name, by);
        ++gestures;
    }
    void enter(const std::string& field, std::string_view text) {
        fill(field, text);
        ++gestures;
    }
    const motion::Motion& motion(std::size_t index) const {
        return *editor.session.scene().motions.at(index);
    }
};

} // namespace

TEST_CASE_FIXTURE(Newcomer, "first jobs: a parabola by its ends, upward velocity and time") {
    begin("file.new3d");
    tap("start/add.parabola");
    const doc::Launch first = launch();
    pull("handle/launch/start", {-30, 10});
    pull("handle/launch/target", {30, 10});
    enter("upwardVelocity", "12");
    enter("duration", "2");
    CHECK(launch().from != first.from);
    CHECK(launch().to != first.to);
    CHECK(motion(0).flightPath()->flight.gravity == doctest::Approx(12));
    CHECK(gestures == 7);
}

TEST_CASE_FIXTURE(Newcomer, "first jobs: a mirrored wave through four points") {
    begin("file.new2d");
    tap("start/tool.draw");
    for (const Vec2& at : {Vec2(0.4, 0.2), Vec2(0.25, 0.4), Vec2(0.45, 0.6), Vec2(0.3, 0.85)})
        tapView(at.x, at.y);
    tap("add.copies");
    tap("path.mirroredCopy");
    tap("Apply");
    CHECK(path().points.size() == 4);
    CHECK(motion(1).timing().copies == 6);
    CHECK(motion(1).position(2, 3) == Near{motion(0).position(2, 3) * Vec3(-1, 1, 1)});
    CHECK(gestures == 10);
}

TEST_CASE_FIXTURE(Newcomer, "first jobs: a closed patrol through four points, with two pauses") {
    begin("file.new3d");
    tap("start/tool.draw");
    tapView(0.3, 0.8);
    tapView(0.35, 0.5);
    tap("path.wait");
    tapView(0.7, 0.5);
    tapView(0.75, 0.8);
    tap("path.wait");
    tapView(0.3, 0.8);
    CHECK(path().closed);
    std::vector<double> waits;
    for (const doc::Point& point : path().points)
        waits.push_back(point.wait);
    CHECK(waits == std::vector<double>{0, 1, 0, 1});
    CHECK(gestures == 10);
}

TEST_CASE_FIXTURE(Newcomer, "first jobs: three mortars that land together behind a wall") {
    begin("file.new3d");
    tap("start/add.wall");
    tap("start/add.launch");
    tap("add.volley");
    tap("Apply");
    const double wall = editor.session.document().obstacles.at(0).center.x;
    for (std::size_t i = 1; i < 3; ++i) {
        const Flight& flight = motion(i).flightPath()->flight;
        CHECK(flight.from.x < wall);
        CHECK(flight.to.x > wall);
        CHECK(flight.to == Near{motion(0).flightPath()->flight.to});
        CHECK(motion(i).clock().end() == doctest::Approx(motion(0).clock().end()));
        CHECK(motion(i).clock().start < motion(i - 1).clock().start);
    }
    CHECK(editor.findings()->empty());
    CHECK(gestures == 6);
}

TEST_CASE_FIXTURE(Newcomer,
                  "first jobs: a volley from a parabola has one gravity, and the inspector shows it whole") {
    begin("file.new3d");
    tap("start/add.parabola");
    tap("add.volley");
    tap("Apply");
    for (std::size_t i = 1; i < 3; ++i) {
        CHECK(motion(i).flightPath()->flight.gravity == doctest::Approx(9.81));
        CHECK(motion(i).clock().start < motion(i - 1).clock().start);
    }
    CHECK(sees("field/apex"));
    const auto explains = [](const view::Label& label) { return label.text == R"(tied to "target")"; };
    view::Labels labels;
    render::DrawList list;
    view::Pen pen(list, Vec3(0));
    view::drawHandles(pen, labels, editor);
    CHECK(std::ranges::any_of(labels, explains));
}

} // namespace arcline::test
