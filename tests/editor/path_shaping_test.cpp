// Operations that make or change a shape.
#include "editor/path_bench.hpp"
#include "editor/paths/path_fitting.hpp"

namespace arcline::test {

TEST_CASE("path: subdividing a Bezier changes nothing, and deleting the new points gives the old handles") {
    forAllPaths([](const doc::Track& track, const doc::Path& path, Dice&) {
        if (path.isCatmullRom()) return;
        Bench bench(track);
        bench.selectPoints({0, 1, 2});
        bench.operate("path.subdivide");
        REQUIRE(bench.path("a").points.size() == 9);
        checkWay(bench.motion("a"), [&](double time) { return bench.old().position(time); });
        bench.checkPlaces(1e-5);
        bench.selectPoints({1, 3});
        bench.operate("edit.delete");
        REQUIRE(bench.path("a").points.size() == 7);
        CHECK(bench.gap() < 0.003);
        CHECK(bench.path("a").points[0].out == Near{path.points[0].out, 0.05});
        bench.checkPlaces(0.003);
    });
}

TEST_CASE("path: deleting points of several paths is one step, and takes a path that loses all") {
    Desk desk(
        R"({"name": "a", "type": "path", "points": [[0, 0, 0], {"position": [1, 0, 0], "arrive": 8}, [2, 0, 0], {"position": [3, 0, 0], "arrive": 9}]},
                 {"name": "b", "type": "path", "points": [[0, 0, 1]]})");
    desk.session.select(Selection::of(
        {{Handle::Kind::Point, desk.track("a").id, 3}, {Handle::Kind::Point, desk.track("b").id, 0}}));
    desk.run("edit.delete");
    CHECK(desk.session.document().tracks.size() == 1);
    CHECK(desk.path("a").points.size() == 3);
    CHECK(desk.motion("a").position(8) == Near{{1, 0, 0}});
    CHECK(desk.undoSteps() == 1);
}

TEST_CASE("path: a mirrored path, a mirrored copy and a linked one are all the mirror image") {
    forAllPaths([](const doc::Track& track, const doc::Path&, Dice&) {
        Bench bench(track);
        for (const char* id : {"path.mirroredCopy", "path.mirror"}) {
            for (const double linked : {0, 1}) {
                bench.select("a");
                bench.operate(id, {{"axis", 2}, {"about", 3}, {"at", 4}, {"linked", linked}});
                const motion::Motion& made = *bench.session.selectedMotion();
                checkWay(made, [&](double time) {
                    return bench.old().position(time) * Vec3(1, 1, -1) + Vec3(0, 0, 8);
                });
                CHECK(made.pose(2).rotation * unitY ==
                      Near{(bench.old().pose(2).rotation * unitY) * Vec3(1, 1, -1)});
                bench.run("edit.undo");
            }
        }
    });
}

TEST_CASE("path: resampling gives that many points on the curve, and shows how far it strays") {
    forAllPaths([](const doc::Track& track, const doc::Path& path, Dice&) {
        Bench bench(track);
        const double shown = bench.operate("path.resample", {{"count", 25}});
        CHECK(bench.path("a").points.size() == 25);
        const Line line = lineOf(path);
        for (const doc::Point& point : bench.path("a").points)
            CHECK(distanceTo(line, point.position) < 0.003);
        CHECK(bench.gap() <= 1.05 * shown + 0.003);
        CHECK(bench.gap() >= 0.6 * shown - 0.003);
        bench.checkPlaces(1.05 * shown + 1e-4);
    });
    Bench even({.name = "a",
                .body = doc::Path{.curve = Curve::Linear,
                                  .points = {editor::pointAt({0, 0, 0}), editor::pointAt({1, 0, 0}),
                                             editor::pointAt({12, 0, 0})}}});
    even.operate("path.resample", {{"by", 1}, {"spacing", 3}});
    REQUIRE(even.path("a").points.size() == 5);
    for (std::size_t i = 0; i < 5; ++i)
        CHECK(even.path("a").points[i].position == Near{unitX * (3.0 * static_cast<double>(i))});
}

TEST_CASE("path: simplifying keeps within its tolerance with far fewer points, either way") {
    forAllPaths([](doc::Track& track, const doc::Path&, Dice& dice) {
        editor::resample(track, 90, true);
        for (const double refit : {0, 1}) {
            INFO("refit ", refit);
            Bench bench(track);
            const double tolerance = dice.between(0.05, 0.3);
            CHECK(bench.operate("path.simplify", {{"tolerance", tolerance}, {"refit", refit}}) <= tolerance);
            CHECK(bench.gap() <= tolerance);
            CHECK(bench.path("a").points.size() < (refit != 0 ? 16 : 45));
            bench.checkPlaces(tolerance);
        }
    });
}

TEST_CASE("path: smoothing and simplifying touch only the selected points") {
    doc::Path zigzag{.curve = Curve::Linear};
    for (int i = 0; i < 9; ++i)
        zigzag.points.push_back(editor::pointAt({i, 0, i % 2 == 0 ? 0.1 : -0.1}));
    Bench bench({.name = "a", .body = zigzag});
    bench.selectPoints({2, 3, 4});
    bench.operate("path.smooth", {{"strength", 1}});
    for (std::size_t i = 0; i < 9; ++i)
        CHECK(bench.path("a").points[i].position ==
              Near{zigzag.points[i].position * Vec3(1, 1, i >= 2 && i <= 4 ? 0 : 1)});
    bench.operate("path.simplify", {{"tolerance", 1}});
    CHECK(bench.path("a").points.size() == 6);
}

TEST_CASE("path: smoothing shortens the way, and leaves stops and markers on points where they are") {
    forAllPaths([](const doc::Track& track, const doc::Path& path, Dice&) {
        Bench bench(track);
        const double shown = bench.operate("path.smooth", {{"strength", 2}});
        CHECK(bench.motion("a").trajectory->length() < bench.old().trajectory->length());
        CHECK(bench.path("a").points[3].position == path.points[3].position);
        bench.checkPlaces(2 * shown);
    });
}

TEST_CASE("path: rounded corners are smooth, but for those where the path stops") {
    forAllPaths(
        [](const doc::Track& track, const doc::Path& path, Dice& dice) {
            Bench bench(track);
            if (path.isCatmullRom()) return void(CHECK(!bench.run("path.round")));
            const double shown = bench.operate("path.round", {{"radius", dice.pick({0.5, 3.0, 100.0})}});
            CHECK(editor::cornersOf(bench.path("a"), {}).empty());
            CHECK(bench.gap() <= 1.05 * shown + 0.003);
            bench.checkPlaces(1.5 * shown);
        },
        3);
    Desk desk(
        R"({"name": "a", "type": "path", "curve": "linear", "points": [[0, 0, 0], [10, 0, 0], [10, 0, 10], [20, 0, 10]]})");
    desk.session.apply("Round", [&](doc::Document& document) {
        editor::roundCorners(document.edit(desk.track("a").id), {1}, 2);
    });
    CHECK(desk.motion("a").trajectory->length() == doctest::Approx(26 + pi).epsilon(1e-4));
    CHECK(glm::distance(desk.motion("a").course()->spline.position({1, 0.5}), Vec3(8, 0, 2)) ==
          doctest::Approx(2));
}

TEST_CASE("path: any curve converts to any other within the tolerance, and exactly where it says so") {
    forAllPaths([](const doc::Track& track, const doc::Path& path, Dice&) {
        for (const Curve to : allCurves) {
            INFO("to ", static_cast<int>(to));
            Bench bench(track);
            const double shown =
                bench.operate("path.convert", {{"tolerance", 0.1}, {"curve", static_cast<double>(to)}});
            const bool exact = to == path.curve || to == Curve::Cubic ||
                               (to == Curve::Quadratic && path.curve == Curve::Linear);
            CHECK(bench.path("a").curve == to);
            CHECK((shown == 0) == exact);
            if (exact) CHECK(bench.path("a").points.size() == 7);
            CHECK(bench.gap() <= (exact ? 0.003 : 0.1));
            bench.checkPlaces(exact ? 1e-5 : 0.1);
        }
    });
}

TEST_CASE("path: a handle mode holds for every selected point, and makes the path a cubic") {
    Bench bench({.name = "a",
                 .body = doc::Path{.curve = Curve::Linear,
                                   .points = {editor::pointAt({0, 0, 0}), editor::pointAt({3, 0, 0}),
                                              editor::pointAt({3, 0, 6}), editor::pointAt({9, 0, 6})}}});
    const Vec3 diagonal = glm::normalize(Vec3(1, 0, 1));
    bench.selectPoints({1, 2});
    bench.operate("path.handlesAligned");
    CHECK(bench.path("a").points[1].in == Near{-diagonal});
    CHECK(bench.path("a").points[1].out == Near{diagonal * 2.0});
    CHECK(bench.path("a").points[2].out == Near{diagonal * 2.0});
    bench.operate("path.handlesMirrored");
    CHECK(bench.path("a").points[1].in == Near{diagonal * -1.5});
    CHECK(bench.path("a").points[1].out == Near{diagonal * 1.5});
    bench.operate("path.handlesAuto");
    CHECK(bench.path("a").points[1].in == Near{-diagonal});
    CHECK(editor::action("path.handlesAuto").checked(bench));
    CHECK(bench.path("a").points[3].handles == doc::HandleMode::Free);
}

TEST_CASE("path: each shape follows its formula, in the document's plane and around the view's pivot") {
    const auto check = [](std::string_view id, std::initializer_list<std::pair<const char*, double>> settings,
                          double tolerance, auto formula) {
        INFO(std::string(id));
        Desk desk({}, R"("plane": "xy",)");
        desk.viewport.camera.pivot = {2000, -1000, 7};
        desk.viewport.camera.distance = 3000;
        REQUIRE(desk.run(id));
        for (const auto& [key, value] : settings)
            desk.reshaping->set(key, value);
        REQUIRE(desk.reshaping->apply());
        doc::Path expected{.curve = Curve::Linear};
        for (int i = 0; i <= 400; ++i)
            expected.points.push_back({.position = Vec3(2000, -1000, 0) + Vec3(Vec2(formula(i / 400.0)), 0)});
        CHECK(gapBetween(expected, *desk.session.selectedMotion()->track->as<doc::Path>()) < tolerance);
        CHECK(desk.undoSteps() == 1);
    };
    const auto round = [](double turns) { return Vec2(std::cos(2 * pi * turns), std::sin(2 * pi * turns)); };
    check("shape.line", {{"length", 800}, {"turn", 90}}, 1e-9,
          [](double t) { return Vec2(0, 800 * t - 400); });
    check("shape.circle", {{"radius", 100}}, 0.04, [&](double t) { return round(t) * 100.0; });
    check("shape.arc", {{"radius", 100}, {"sweep", -120}}, 0.04,
          [&](double t) { return round(-t / 3) * 100.0; });
    check("shape.rectangle", {{"width", 200}, {"height", 200}, {"corner", 500}}, 0.04,
          [&](double t) { return round(t) * 100.0; });
    check("shape.helix", {{"radius", 100}, {"endRadius", 20}, {"turns", 2}}, 0.5,
          [&](double t) { return round(2 * t) * (100 - 80 * t); });
    check("shape.eight", {{"width", 200}, {"height", 100}}, 0.5,
          [&](double t) { return Vec2(100 * round(t).y, 50 * round(2 * t).y); });
    check("shape.wave", {{"length", 800}, {"amplitude", 100}, {"cycles", 2}}, 0.5,
          [&](double t) { return Vec2(800 * t - 400, 100 * round(2 * t).y); });
}

TEST_CASE("path: a panel's first settings scale with the path, and cancelling leaves no trace") {
    std::vector<std::size_t> counts;
    for (const double scale : {1.0, 1000.0}) {
        doc::Path path{.curve = Curve::Linear};
        for (int i = 0; i <= 200; ++i)
            path.points.push_back(editor::pointAt(Vec3(i / 10.0, std::sin(i / 10.0), 0) * scale));
        Bench bench({.name = "a", .body = path});
        const std::string text = bench.text();
        REQUIRE(bench.run("path.simplify"));
        counts.push_back(bench.path("a").points.size());
        CHECK(!bench.run("edit.undo"));
        CHECK(bench.run("view.top"));
        CHECK(bench.reshaping->cancel());
        CHECK(bench.text() == text);
        CHECK(bench.undoSteps() == 1);
    }
    CHECK(counts[0] == counts[1]);
    CHECK(counts[0] < 50);
}

TEST_CASE("path: a stroke becomes a few aligned points within the tolerance") {
    Line stroke;
    for (int i = 0; i <= 200; ++i)
        stroke.emplace_back(i / 10.0, 0, 2 * std::sin(i / 20.0));
    const doc::Path path = editor::fitStroke(stroke, 0.05);
    CHECK(path.points.size() <= 6);
    CHECK(path.points[1].handles == doc::HandleMode::Aligned);
    const Line line = lineOf(path);
    for (const Vec3& point : stroke)
        CHECK(distanceTo(line, point) <= 0.05);
    CHECK(editor::fitStroke({unitX}, 0.05).points.size() == 1);
}

} // namespace arcline::test
