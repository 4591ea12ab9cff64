#include "curves/fit.hpp"
#include "document/text.hpp"
#include "editor/desk.hpp"
#include "editor/path_edits.hpp"
#include "editor/path_fitting.hpp"
#include "editor/paths/sequence.hpp"
#include "editor/paths/shaping.hpp"
#include "editor/reshaping.hpp"
#include "motion/path.hpp"
#include "support/dice.hpp"

#include <algorithm>

namespace arcline::test {
namespace {

using doc::Curve;
using editor::Selection;
using Line = std::vector<Vec3>;

constexpr std::array allCurves{Curve::Linear,  Curve::Uniform,   Curve::Centripetal,
                               Curve::Chordal, Curve::Quadratic, Curve::Cubic};

Line lineOf(const doc::Path& path, int steps = 60) {
    Line line;
    for (const curves::Cubic& segment : motion::segmentsOf(path)) {
        for (int step = 0; step <= steps; ++step)
            line.push_back(segment.position(static_cast<double>(step) / steps));
    }
    return line;
}

double distanceTo(const Line& line, const Vec3& point) {
    double nearest = infinity;
    for (std::size_t i = 1; i < line.size(); ++i)
        nearest = std::min(nearest, curves::distanceToChord(point, line[i - 1], line[i]));
    return nearest;
}

// Hausdorff's distance by brute force, good to about 0.002 on these paths.
double gapBetween(const doc::Path& a, const doc::Path& b) {
    double worst = 0;
    for (const auto& [probed, other] : {std::pair(&a, &b), std::pair(&b, &a)}) {
        const Line line = lineOf(*other, 8 + 500 / static_cast<int>(other->points.size()));
        for (const Vec3& point : lineOf(*probed, 2 + 30 / static_cast<int>(probed->points.size())))
            worst = std::max(worst, distanceTo(line, point));
    }
    return worst;
}

// Seven points round a ring: a wait with a roll at 2, an arrival at 4, and an unknown key at 5.
doc::Track randomTrack(Dice& dice, Curve curve, bool closed) {
    doc::Path path{.curve = curve, .closed = closed};
    for (int i = 0; i < 7; ++i) {
        const Vec3 outward(std::cos(i * 0.85), 0, std::sin(i * 0.85));
        const Vec3 along(-outward.z, 0, outward.x);
        doc::Point& point = path.points.emplace_back(editor::pointAt(outward * 10.0 + dice.within(2)));
        if (curve == Curve::Quadratic && (closed || i < 6))
            point.control = point.position + along * 4.0 + dice.within(1);
        if (curve == Curve::Cubic) point.in = along * -2.0 + dice.within(1);
        if (curve == Curve::Cubic) point.out = along * 2.0 + dice.within(1);
    }
    path.points[2].wait = 1;
    path.points[2].roll = 30;
    if (dice.oneIn(2)) path.points[4].arrive = 6;
    path.points[5].extras = {{"", Json::object().add("loot", Json::of(3)).items[0]}};
    (dice.oneIn(2) ? path.duration : path.speed) = 10;
    return {.name = "a",
            .body = path,
            .markers = {{.name = "on", .point = 3},
                        {.name = "between", .point = dice.between(0, 6)},
                        {.name = "late", .point = dice.between(5, 6)}}};
}

class Bench : public Desk {
public:
    explicit Bench(const doc::Track& made) {
        REQUIRE(session.apply("Add", [&](doc::Document& document) { document.add(made); }));
        select("a");
        before = session.sharedScene();
    }

    const motion::Motion& old() const { return *before->find("a"); }
    const doc::Path& oldPath() const { return *old().track->as<doc::Path>(); }
    double gap() const { return gapBetween(oldPath(), path("a")); }

    void selectPoints(std::initializer_list<std::size_t> indices) {
        std::vector<Handle> handles;
        for (const std::size_t index : indices)
            handles.push_back({Handle::Kind::Point, track("a").id, index});
        session.select(Selection::of(handles));
    }
    /// Gives the deviation that the panel showed.
    double operate(std::string_view id, std::initializer_list<std::pair<const char*, double>> settings = {}) {
        const std::size_t step = session.step();
        REQUIRE(run(id));
        for (const auto& [key, value] : settings)
            reshaping->set(key, value);
        const double deviation = reshaping->outcome().deviation.value_or(0);
        if (reshaping->isOpen()) reshaping->apply();
        REQUIRE(session.refusal() == "");
        CHECK(session.step() <= step + 1);
        return deviation;
    }
    /// The markers, and the points with keys, are no farther than this from where they were.
    void checkPlaces(double tolerance) const {
        const auto placeOf = [](const motion::Motion& owner, const std::string& name) {
            const doc::Marker& marker = *std::ranges::find(owner.track->markers, name, &doc::Marker::name);
            const curves::Spline& spline = owner.course()->spline;
            return marker.point && marker.offset == 0 ? spline.position(spline.atParameter(*marker.point))
                                                      : owner.position(owner.markerTime(name).value());
        };
        REQUIRE(track("a").markers.size() == old().track->markers.size());
        for (const doc::Marker& marker : old().track->markers) {
            INFO(marker.name);
            CHECK(placeOf(motion("a"), marker.name) == Near{placeOf(old(), marker.name), tolerance});
        }
        for (const doc::Point& was : oldPath().points) {
            if (was.wait == 0 && !was.arrive && was.extras.empty()) continue;
            const auto now = std::ranges::find(path("a").points, was.id, &doc::Point::id);
            REQUIRE(now != path("a").points.end());
            CHECK(now->position == Near{was.position, was.wait > 0 ? 1e-9 : tolerance});
            CHECK(now->wait == was.wait);
            CHECK(now->extras == was.extras);
        }
    }

    std::shared_ptr<const editor::Scene> before;
};

template <class Check>
void forAllPaths(Check check, int rounds = 1) {
    Dice dice(7);
    for (int round = 0; round < rounds; ++round) {
        for (const Curve curve : allCurves) {
            for (const bool closed : {false, true}) {
                INFO("round ", round, ", curve ", static_cast<int>(curve), ", closed ", closed);
                doc::Track track = randomTrack(dice, curve, closed);
                check(track, *track.as<doc::Path>(), dice);
            }
        }
    }
}

template <class Expected>
void checkWay(const motion::Motion& motion, Expected expected, double tolerance = 1e-4) {
    for (double share = 0.013; share < 1; share += 0.04) {
        const double time = motion.clock().start + share * motion.clock().duration;
        CHECK(motion.position(time) == Near{expected(time), tolerance});
    }
}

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

TEST_CASE("path: a reversed path is the old one played backwards, with the same lean") {
    forAllPaths(
        [](doc::Track& track, doc::Path& path, Dice& dice) {
            using Kind = doc::Ease::Kind;
            path.ease.kind = dice.pick({Kind::Linear, Kind::Smooth, Kind::InQuad, Kind::OutSine});
            if (dice.oneIn(2))
                path.points[dice.below(6)].ease = doc::Ease{Kind::Bezier, {0.1, 0.4, 0.7, 0.8}};
            if (dice.oneIn(2)) path.points[0].wait = 0.5;
            track.markers.push_back({.name = "timed", .time = 2.5});
            track.markers.push_back({.name = "after", .point = 2, .offset = 1.25});
            Bench bench(track);
            bench.operate("path.reverse");
            const double turn = bench.old().clock().duration + (path.closed ? path.points[0].wait : 0);
            CHECK(bench.motion("a").clock().duration == doctest::Approx(bench.old().clock().duration));
            checkWay(bench.motion("a"), [&](double time) { return bench.old().position(turn - time); });
            CHECK(bench.motion("a").pose(turn - 1.2).rotation * unitY ==
                  Near{bench.old().pose(1.2).rotation * unitY});
            bench.checkPlaces(1e-4);
            bench.operate("path.reverse");
            checkWay(bench.motion("a"), [&](double time) { return bench.old().position(time); });
        },
        4);
}

TEST_CASE("path: the parts of a split play as the whole did, and join up to it again") {
    forAllPaths(
        [](doc::Track& track, doc::Path& path, Dice& dice) {
            if (path.closed) return;
            track.markers.push_back({.name = "timed", .time = 6.5});
            (dice.oneIn(2) ? track.start : track.end) = doc::Time{20};
            Bench bench(track);
            bench.selectPoints({1 + dice.below(2), 3 + dice.below(3)});
            bench.operate("path.split");
            for (const char* part : {"a", "a 2", "a 3"})
                checkWay(bench.motion(part), [&](double time) { return bench.old().position(time); });
            CHECK(bench.motion("a 3").clock().end() == doctest::Approx(bench.old().clock().end()));
            bench.session.select({{bench.track("a").id, bench.track("a 3").id, bench.track("a 2").id}});
            bench.operate("path.join");
            CHECK(bench.session.document().tracks.size() == 1);
            CHECK(bench.path("a").points.size() == 7);
            checkWay(bench.motion("a"), [&](double time) { return bench.old().position(time); });
            CHECK(bench.motion("a").markerTime("timed").value() ==
                  doctest::Approx(*bench.old().markerTime("timed")));
        },
        4);
}

TEST_CASE("path: a locked speed survives a split and a join") {
    Desk desk(
        R"({"name": "a", "type": "path", "curve": "linear", "speed": 2, "points": [[0, 0], [4, 0], [4, 6]], "markers": [{"name": "m", "time": 3}]})");
    desk.selectPoints("a", {1});
    desk.run("path.split");
    desk.session.select({{desk.track("a").id, desk.track("a 2").id}});
    desk.run("path.join");
    CHECK(desk.path("a").speed == 2);
    CHECK_FALSE(desk.path("a").points[1].arrive.has_value());
    CHECK(desk.motion("a").markerTime("m") == 3);
}

TEST_CASE("path: what refers to a path stays put when it is split and joined") {
    Desk desk(
        R"({"name": "a", "type": "path", "duration": 8, "points": [[0, 0, 0], [4, 0, 3], [9, 2, 0], [12, 0, 4]], "markers": [{"name": "drop", "point": 2.5}]},
        {"name": "twin", "type": "instance", "of": "a", "mirror": "x", "reverse": true},
        {"name": "bomb", "type": "launch", "from": {"track": "a"}, "gravity": 10, "floor": -9, "start": {"track": "a", "marker": "drop"}},
        {"name": "flak", "type": "launch", "from": [0, 0, 0], "to": {"track": "twin"}, "gravity": 10, "duration": 2, "end": 7},
        {"name": "next", "type": "path", "points": [[0, 0, 0], [1, 0, 0]], "start": {"track": "a", "marker": "end"}},
        {"name": "dog", "type": "agent", "duration": 1, "behaviours": [{"type": "follow", "track": "a"}]},
        {"name": "eye", "type": "camera", "targets": ["a"]})",
        R"("exports": [{"to": "clip", "file": "a.clip.json", "tracks": ["a"]}],)");
    const auto before = desk.session.sharedScene();
    const auto checkOthers = [&] {
        REQUIRE(desk.session.refusal() == "");
        for (const char* name : {"twin", "bomb", "flak", "next"}) {
            INFO(name);
            checkWay(desk.motion(name), [&](double time) { return before->find(name)->position(time); });
        }
    };
    desk.session.select(Selection::of(Handle{Handle::Kind::Point, desk.track("a").id, 2}));
    desk.run("path.split");
    checkOthers();
    checkWay(desk.motion("twin 2"), [&](double time) { return before->find("twin")->position(time); });
    CHECK(desk.exports.saved().at(0).request.tracks == std::vector<std::string>{"a", "a 2"});
    CHECK(desk.track("eye").as<doc::Camera>()->targets.size() == 2);
    CHECK(desk.notice == "These now go by the first part only: \"dog\".");
    desk.session.select({{desk.track("a").id, desk.track("a 2").id}});
    desk.run("path.join");
    checkOthers();
    CHECK(desk.session.document().tracks.size() == before->document.tracks.size());
    CHECK(desk.exports.saved().at(0).request.tracks == std::vector<std::string>{"a"});
}

TEST_CASE("path: joining bridges the nearest ends, turns the other round, and keeps links to the joint") {
    Desk desk(
        R"({"name": "a", "type": "path", "curve": "linear", "duration": 4, "points": [[0, 0, 0], [4, 0, 0]], "markers": [{"name": "m", "point": 0.5}]},
        {"name": "b", "type": "path", "curve": "cubic", "duration": 4, "points": [[10, 0, 0], [6, 0, 0]], "markers": [{"name": "m", "point": 0.5}]},
        {"name": "c", "type": "path", "points": [[0, 0, 0]], "start": {"track": "a", "marker": "end"}},
        {"name": "d", "type": "path", "points": [[0, 0, 0]], "start": {"track": "b", "marker": "m"}})");
    desk.session.select({{desk.track("a").id, desk.track("b").id}});
    desk.run("path.join");
    checkWay(desk.motion("a"), [](double time) { return unitX * time; });
    CHECK(desk.motion("a").clock().duration == 10);
    CHECK(desk.motion("c").clock().start == doctest::Approx(4));
    CHECK(desk.motion("d").clock().start == doctest::Approx(8));
}

TEST_CASE(
    "path: a loop keeps its shape and pace when it starts elsewhere, is cut open, and is closed again") {
    forAllPaths(
        [](const doc::Track& track, const doc::Path& path, Dice& dice) {
            if (!path.closed) return;
            Bench bench(track);
            const std::size_t point = 1 + dice.below(6);
            const double shift = bench.old().course()->timeAt(static_cast<double>(point));
            const auto shifted = [&](double time) {
                return bench.old().position(std::fmod(time + shift, bench.old().clock().duration));
            };
            bench.selectPoints({point});
            for (const char* id : {"path.startHere", "path.split", "path.close"}) {
                INFO(id);
                bench.operate(id);
                CHECK(bench.path("a").points.size() == (bench.path("a").closed ? 7 : 8));
                checkWay(bench.motion("a"), shifted);
                bench.checkPlaces(1e-4);
            }
        },
        2);
}

TEST_CASE("path: opening keeps a last segment that has a marker, and closing finds time for a new one") {
    Desk desk(
        R"({"name": "a", "type": "path", "curve": "linear", "points": [[0, 0, 0], [4, 0, 0], {"position": [4, 0, 4], "arrive": 6}]})");
    desk.select("a");
    desk.run("path.close");
    CHECK(desk.motion("a").clock().duration == 9);
    desk.playback.time = 7.5;
    desk.run("add.marker");
    desk.run("path.close");
    CHECK(!desk.path("a").closed);
    CHECK(desk.motion("a").position(desk.motion("a").timing().markers.at(0).time) == Near{{2, 0, 2}});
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

} // namespace
} // namespace arcline::test
