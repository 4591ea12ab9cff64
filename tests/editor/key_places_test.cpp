// Channels' keys while what they are placed by is edited.
#include "editor/edits/duplication.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/path_bench.hpp"

namespace arcline::test {
namespace {

// Keys of every kind of place and ease, on a path of `randomTrack`.
void addRandomKeys(doc::Track& track, Dice& dice) {
    using Kind = doc::Ease::Kind;
    for (const char* name : {"one", "two", "three"}) {
        doc::Channel& channel = track.channels.emplace_back(doc::Channel{name});
        for (doc::ChannelKey key : std::initializer_list<doc::ChannelKey>{{.marker = "start"},
                                                                          {.time = 0.4},
                                                                          {.point = 2},
                                                                          {.point = 2, .offset = 0.3},
                                                                          {.marker = "on", .offset = 0.1},
                                                                          {.point = 4.5},
                                                                          {.marker = "end", .offset = -0.2},
                                                                          {.marker = "end"}}) {
            key.value.numbers.x = roundTo(dice.between(0, 9), 2);
            key.ease = {{dice.pick({Kind::Linear, Kind::Linear, Kind::InQuad, Kind::OutBack})},
                        dice.oneIn(4)};
            if (channel.keys.empty() || !dice.oneIn(3)) channel.keys.push_back(key);
        }
    }
}

template <class OldTime>
void checkKeys(const motion::Motion& now, const motion::Motion& old, OldTime oldTime) {
    for (double share = 0.0013; share < 1; share += 0.01) {
        const double time = now.clock().start + share * now.clock().duration;
        for (const char* name : {"one", "two", "three"}) {
            INFO(name, " at ", time);
            REQUIRE(std::abs(now.channel(name, time).value().x - old.channel(name, oldTime(time))->x) < 1e-4);
        }
    }
}

constexpr std::string_view keysOnMarkers = R"(
    {"name": "a", "type": "path", "curve": "linear", "duration": 4, "points": [[0,0,0],[2,0,0],[4,0,0]],
     "markers": [{"name": "m", "time": 1}],
     "channels": [{"name": "v", "keys": [{"marker": "m", "offset": 0.5, "value": 0}, {"point": 2, "value": 1}]}]},
    {"name": "back", "type": "instance", "of": "a", "reverse": true,
     "channels": [{"name": "w", "keys": [{"marker": "m", "value": 0}, {"marker": "end", "value": 1}]}]},
    {"name": "ball", "type": "launch", "from": [0,0,0], "to": [5,0,0], "duration": 2, "bounces": {"count": 2},
     "channels": [{"name": "v", "keys": [{"marker": "apex", "value": 0}, {"marker": "bounce1", "value": 1}]}]})";

} // namespace

TEST_CASE("keys: a reversed path shows its channels backwards") {
    forAllPaths(
        [](doc::Track& track, doc::Path& /*path*/, Dice& dice) {
            addRandomKeys(track, dice);
            Bench bench(track);
            bench.operate("path.reverse");
            checkKeys(bench.motion("a"), bench.old(),
                      [&](double time) { return bench.old().clock().end() - time; });
            bench.operate("path.reverse");
            checkKeys(bench.motion("a"), bench.old(), std::identity());
        },
        3);
}

TEST_CASE("keys: the parts of a split show what the whole did, and so does their join") {
    forAllPaths(
        [](doc::Track& track, doc::Path& path, Dice& dice) {
            if (path.closed) return;
            addRandomKeys(track, dice);
            track.markers.push_back({.name = "timed", .time = 6.5});
            Bench bench(track);
            bench.selectPoints({1 + dice.below(2), 3 + dice.below(3)});
            bench.operate("path.split");
            for (const char* part : {"a", "a 2", "a 3"})
                checkKeys(bench.motion(part), bench.old(), std::identity());
            bench.session.select({{bench.track("a").id, bench.track("a 3").id, bench.track("a 2").id}});
            bench.operate("path.join");
            checkKeys(bench.motion("a"), bench.old(), std::identity());
        },
        8);
}

TEST_CASE("keys: a closed path that starts elsewhere shows the same at each place") {
    forAllPaths(
        [](doc::Track& track, doc::Path& path, Dice& dice) {
            if (!path.closed) return;
            path.loop = Loop::Repeat;
            addRandomKeys(track, dice);
            Bench bench(track);
            const std::size_t first = 1 + dice.below(6);
            REQUIRE(bench.session.apply("Start here", [&](doc::Document& document) {
                editor::startAt(document.edit(bench.track("a").id), first);
            }));
            const double skipped = bench.old().course()->timeAt(static_cast<double>(first));
            checkKeys(bench.motion("a"), bench.old(), [&](double time) { return time + skipped; });
        },
        6);
}

TEST_CASE("keys: one on a point stays there when points come and go") {
    Desk desk(keysOnMarkers);
    const doc::Id id = desk.track("a").id;
    REQUIRE(desk.session.apply("Insert", [&](doc::Document& document) {
        editor::insertPointsAfter(document.edit(id), 0, {editor::pointAt({1, 0, 0})});
    }));
    CHECK(desk.track("a").channels[0].keys[1].point == 3);
    desk.selectPoints("a", {1, 2});
    REQUIRE(desk.run("edit.delete"));
    CHECK(desk.track("a").channels[0].keys[1].point == 1);
}

TEST_CASE("keys: one on a marker follows its renaming, and keeps its time when that goes") {
    Desk desk(keysOnMarkers);
    const doc::Id id = desk.track("a").id;
    const auto firstKey = [&](const char* name) { return desk.track(name).channels[0].keys[0]; };
    REQUIRE(desk.session.apply("Rename",
                               [&](doc::Document& document) { editor::renameMarker(document, id, 0, "n"); }));
    CHECK(firstKey("a").marker == "n");
    CHECK(firstKey("back").marker == "n");

    REQUIRE(desk.session.apply("Delete", [&](doc::Document& document) {
        editor::removeMarker(document, desk.session.scene(), id, 0);
    }));
    CHECK(firstKey("a") == doc::ChannelKey{.time = 1.5});
    CHECK(firstKey("back") == doc::ChannelKey{.time = 3});

    REQUIRE(desk.session.apply("No bounces", [&](doc::Document& document) {
        document.edit(desk.track("ball").id).as<doc::Launch>()->bounces.reset();
    }));
    CHECK(firstKey("ball").marker == "apex");
    CHECK(desk.track("ball").channels[0].keys[1].time == 2);
    for (const auto& motion : desk.session.scene().motions)
        CHECK(motion->status.solved());
}

} // namespace arcline::test
