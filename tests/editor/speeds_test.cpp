// Speeds at points, drives and overshoot, under the editor's operations.
#include "editor/edits/speed_edits.hpp"
#include "editor/path_bench.hpp"

namespace arcline::test {

using doctest::Approx;
using editor::TimedBy;

namespace {

constexpr std::string_view evenRoad =
    R"({"name": "a", "type": "path", "curve": "linear", "duration": 4, "points": [[0,0,0], [4,0,0], [8,0,0]]})";

bool editPath(Desk& desk, const std::function<void(doc::Path&)>& edit) {
    return desk.session.apply(
        "Edit", [&](doc::Document& document) { edit(*document.edit(desk.track("a").id).as<doc::Path>()); });
}

// Of every kind of curve, open and closed, by speeds and by a drive.
void forPathsWithSpeeds(const std::function<void(const doc::Track&, const doc::Path&)>& check) {
    for (unsigned seed = 0; seed < 48; ++seed) {
        CAPTURE(seed);
        Dice dice(seed);
        doc::Track track = randomTrack(dice, allCurves[seed % 6], seed / 6 % 2 == 0);
        doc::Path& path = *track.as<doc::Path>();
        editor::dropTimes(path);
        path.speed = 10;
        path.loop = path.closed ? Loop::Repeat : Loop::Once;
        path.points[dice.below(2)].speed = 3;
        path.points[4 + dice.below(3)].speed = dice.pick({0.0, 6.0});
        if (seed / 12 % 2 == 0) path.drive = doc::Drive{4, 4, 6};
        check(track, path);
    }
}

} // namespace

TEST_CASE("speeds: reversing, splitting, joining and a new start keep the motion") {
    forPathsWithSpeeds([](const doc::Track& track, const doc::Path& path) {
        Bench bench(track);
        const double duration = bench.old().clock().duration;
        const auto asBefore = [&](double time) { return bench.old().position(time); };
        bench.operate("path.reverse");
        checkWay(bench.motion("a"), [&](double time) { return asBefore(duration - time); });
        bench.session.undo();

        bench.selectPoints({3});
        if (path.closed) {
            const double shift = bench.old().course()->arrivalAt(3);
            for (const char* operation : {"path.startHere", "path.split"}) {
                bench.selectPoints({3});
                bench.operate(operation);
                checkWay(bench.motion("a"), [&](double time) { return asBefore(time + shift); });
                bench.session.undo();
            }
            return;
        }
        bench.operate("path.split");
        for (const char* part : {"a", "a 2"})
            checkWay(bench.motion(part), asBefore);
        bench.session.select({{bench.track("a").id, bench.track("a 2").id}});
        bench.operate("path.join");
        CHECK(bench.motion("a").clock().duration == Approx(duration));
        checkWay(bench.motion("a"), asBefore);
    });
}

TEST_CASE("speeds: every way of timing converts to every other, and keeps the duration but for a drive") {
    forPathsWithSpeeds([](const doc::Track& track, const doc::Path& path) {
        Bench bench(track);
        const double duration = bench.old().clock().duration;
        REQUIRE(editPath(bench, [](doc::Path& each) { editor::setTimedBy(each, TimedBy::Times); }));
        for (std::size_t i = 0; i < path.points.size(); ++i)
            CHECK(bench.motion("a").position(bench.old().course()->arrivalAt(i)) ==
                  Near{path.points[i].position});
        for (const TimedBy way : {TimedBy::Speeds, TimedBy::Times, TimedBy::Drive, TimedBy::Speeds}) {
            const double before = bench.motion("a").clock().duration;
            REQUIRE(editPath(bench, [&](doc::Path& each) { editor::setTimedBy(each, way); }));
            CHECK(editor::timedBy(bench.path("a")) == way);
            if (way != TimedBy::Drive)
                CHECK(bench.motion("a").clock().duration == Approx(before).epsilon(1e-4));
        }
        bench.session.goToStep(1);
        CHECK(bench.motion("a").clock().duration == duration);
    });
}

TEST_CASE("speeds: a drive that becomes speeds at points brakes where it did") {
    const auto convert = [](Bench& bench) {
        REQUIRE(bench.session.apply("Edit", [&](doc::Document& document) {
            editor::setTrackTimedBy(document.edit(bench.track("a").id), TimedBy::Speeds);
        }));
        REQUIRE(editor::timedBy(bench.path("a")) == TimedBy::Speeds);
    };
    // It needs v²/2a to reach its top speed, 25 m, and 10 m to stop.
    Bench straight(*sceneOf(R"({"name": "a", "type": "path", "curve": "linear", "speed": 10,
        "drive": {"acceleration": 2, "braking": 5}, "points": [[0,0,0], [100,0,0]]})")
                        .document.tracks[0]);
    convert(straight);
    REQUIRE(straight.path("a").points.size() == 4);
    CHECK(straight.path("a").points[1].position == Near{Vec3(25, 0, 0)});
    CHECK(straight.path("a").points[2].position == Near{Vec3(90, 0, 0)});
    checkWay(straight.motion("a"), [&](double time) { return straight.old().position(time); });

    forPathsWithSpeeds([&](const doc::Track& track, const doc::Path& path) {
        if (!path.drive) return;
        Bench bench(track);
        convert(bench);
        const motion::Course& before = *bench.old().course();
        const motion::Course& after = *bench.motion("a").course();
        CHECK(after.spline.length() == Approx(before.spline.length()));
        double worst = 0;
        for (int i = 0; i < 200; ++i) {
            const double distance = before.spline.length() * (i + 0.5) / 200;
            worst = std::max(worst, std::abs(after.schedule.profile()->speedAt(distance, Side::After) -
                                             before.schedule.profile()->speedAt(distance, Side::After)));
        }
        CHECK(worst < 0.1 * editor::meanSpeed(before));
    });
}

TEST_CASE("speeds: a stretched path plays the same, only slower") {
    forPathsWithSpeeds([](const doc::Track& track, const doc::Path& /*path*/) {
        Bench bench(track);
        const double end = 1.7 * bench.old().clock().duration;
        REQUIRE(bench.session.apply("Stretch", [&](doc::Document& document) {
            editor::moveTimeHandle(document, *bench.before,
                                   {editor::TimeHandle::Kind::End, bench.track("a").id}, end);
        }));
        CHECK(bench.motion("a").clock().duration == Approx(end));
        checkWay(bench.motion("a"), [&](double time) { return bench.old().position(time / 1.7); });
    });
}

TEST_CASE("speeds: whichever of times and speeds has just been set wins") {
    Desk desk(evenRoad);
    REQUIRE(editPath(desk, [](doc::Path& path) { path.points[1].speed = 6; }));
    CHECK((!desk.path("a").duration && desk.path("a").speed == 2 && !desk.path("a").points[0].speed));
    CHECK(desk.motion("a").clock().duration == Approx(2));

    REQUIRE(editPath(desk, [](doc::Path& path) { path.points[1].arrive = 0.5; }));
    CHECK(editor::timedBy(desk.path("a")) == TimedBy::Times);
    CHECK(desk.motion("a").position(0.5) == Near{{4, 0, 0}});
    CHECK(desk.motion("a").clock().duration == Approx(2));

    desk.session.undo();
    REQUIRE(editPath(desk, [](doc::Path& path) { path.ease.kind = doc::Ease::Kind::InQuad; }));
    CHECK(desk.motion("a").position(1) == Near{{2, 0, 0}});
}

TEST_CASE("speeds: no edit leaves two stops in a row") {
    Desk desk(R"({"name": "a", "type": "path", "curve": "linear", "speed": 2,
        "points": [{"position": [0,0,0], "speed": 0}, [4,0,0], [8,0,0]]})");
    CHECK_FALSE(editPath(desk, [](doc::Path& path) { path.points[1].speed = 0; }));
    CHECK(editPath(desk, [](doc::Path& path) { path.points[2].speed = 0; }));
    CHECK(desk.motion("a").clock().duration == Approx(8));
    desk.selectPoints("a", {1});
    desk.run("edit.delete");
    CHECK(desk.path("a").points.size() == 2);
    CHECK(desk.motion("a").clock().duration == Approx(8));
    desk.select("a");
    desk.run("path.close");
    CHECK((desk.path("a").closed && desk.motion("a").status.solved()));
}

TEST_CASE("speeds: a path from a file that has both times and speeds can be mended") {
    for (const TimedBy way : {TimedBy::Times, TimedBy::Drive}) {
        Desk desk(
            R"({"name": "a", "type": "path", "duration": 2, "points": [{"position": [0,0,0], "speed": 1}, [4,0,0]]})");
        CHECK_FALSE(desk.motion("a").status.solved());
        REQUIRE(editPath(desk, [&](doc::Path& path) { editor::setTimedBy(path, way); }));
        CHECK(desk.motion("a").status.solved());
    }
}

TEST_CASE("speeds: inserting a point changes nothing, and simplifying keeps the points that have one") {
    Bench bench(*sceneOf(R"({"name": "a", "type": "path", "curve": "linear", "speed": 2,
        "points": [[0,0,0], [1,0,0], {"position": [4,0,0], "speed": 5}, [6,0,0], [8,0,0]]})")
                     .document.tracks[0]);
    const auto asBefore = [&](double time) { return bench.old().position(time); };
    bench.selectPoints({2});
    bench.run("edit.insertPoint");
    checkWay(bench.motion("a"), asBefore);
    bench.select("a");
    bench.operate("path.simplify");
    CHECK(bench.path("a").points.size() == 3);
    checkWay(bench.motion("a"), asBefore);
}

TEST_CASE("speeds: joined to a timed path, each half keeps its pace") {
    Desk desk(concat(evenRoad, R"(, {"name": "b", "type": "path", "curve": "linear", "speed": 6,
        "points": [{"position": [8,0,0], "speed": 2}, [8,0,8]]})"));
    desk.session.select({{desk.track("a").id, desk.track("b").id}});
    desk.run("path.join");
    CHECK(desk.motion("a").position(4) == Near{{8, 0, 0}});
    CHECK(desk.motion("a").clock().duration == Approx(6));
}

TEST_CASE("speeds: a point is dragged on the speed graph, in one undo step") {
    Desk desk(evenRoad);
    desk.inTimeline = true;
    desk.select("a");
    editor::SpeedGraph& graph = desk.timeline.speeds;
    const auto middle = [&] {
        graph.arrange(260, 160);
        desk.moveTo({-50, -50});
        return graph.placeOf(graph.dots().at(1), desk.timeline.layout);
    };
    desk.click(middle());
    CHECK((desk.undoSteps() == 0 && desk.session.selection().handle.index == 1));
    desk.drag(middle(), middle() + Vec2(0, 40));
    CHECK((desk.path("a").points[1].speed == 1 && desk.undoSteps() == 1));
    desk.click(middle(), true);
    CHECK_FALSE(desk.path("a").variesSpeed());
    CHECK(desk.motion("a").clock().duration == Approx(4));
}

TEST_CASE("a custom ease that is drawn beyond its ends overshoots, but an old one stays held") {
    Desk desk(R"({"name": "a", "type": "path", "curve": "linear", "duration": 4, "ease": [0.3, 0, 0.4, 2],
        "points": [[0,0,0], {"position": [4,0,0], "wait": 1}, [8,0,0]]})");
    desk.select("a");
    desk.run("path.reverse");
    desk.run("path.reverse");
    CHECK_FALSE(desk.path("a").overshoot);
    REQUIRE(editPath(desk, [](doc::Path& path) { path.ease.bezier[3] = 1.8; }));
    CHECK(desk.motion("a").position(1.2).x > 4.5);
    // It passes the point earlier, but its wait begins when its leg ends.
    for (const editor::TimeHandle& handle : editor::timeHandlesOf(desk.motion("a"))) {
        if (handle.kind == editor::TimeHandle::Kind::Arrival) CHECK(handle.time == Approx(1.5));
        if (handle.kind == editor::TimeHandle::Kind::Departure) CHECK(handle.time == Approx(2.5));
    }
}

} // namespace arcline::test
