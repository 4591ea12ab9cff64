// Operations on the order of points: reversing, splitting, joining, opening and closing.
#include "editor/path_bench.hpp"

namespace arcline::test {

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

} // namespace arcline::test
