#include "clip/helpers.hpp"

namespace arcline::test {
namespace {

std::string step(Player& player, double seconds) {
    player.advance(seconds);
    std::string text;
    while (const auto event = player.nextEvent())
        text += concat(event->marker->name, event->copy > 0 ? concat("#", event->copy) : "", "@", event->time,
                       " ");
    return text;
}

Clip line(std::string_view keys) {
    return clipOf(sceneOf(concat(R"({"name": "t", "type": "path", "curve": "linear", )", keys,
                                 R"(, "points": [[0,0,0],[4,0,0],[8,0,0]]})")));
}

std::string launch(std::string_view from, std::string_view to, std::string_view keys = {}) {
    return concat(R"({"name": "t", "type": "launch", "start": 1, "gravity": 10, "duration": 2, )", keys,
                  R"("from": )", from, R"(, "to": )", to, "}");
}

} // namespace

TEST_CASE("exact-end: a player stepped past the end stays on it") {
    const Clip clip = line(R"("duration": 0.07)");
    Player player(*clip.find("t"));
    for (int frame = 0; frame < 4; ++frame)
        player.advance(1.0 / 60);
    CHECK(!player.finished());
    player.advance(1.0 / 60);
    CHECK(player.finished());
    CHECK(player.pose().position == Vec3(8, 0, 0));
}

TEST_CASE("pingpong-once and long-frame: each crossing comes once, in order") {
    const Clip clip = line(
        R"("duration": 2, "loop": "pingpong", "markers": [{"name": "a", "point": 1}, {"name": "b", "point": 2}])");
    Player player(*clip.find("t"));
    CHECK(step(player, 4) == "a@1 b@2 a@3 ");
    CHECK(!player.finished());
    player.setSpeed(-2);
    CHECK(step(player, 100) == "a@3 b@2 a@1 ");
    CHECK(player.time() == 0);
    CHECK(player.finished());
}

TEST_CASE("first-and-last: a playback includes its start, and so does the next") {
    const Clip clip =
        line(R"("duration": 1, "markers": [{"name": "a", "time": 0}, {"name": "b", "point": 2}])");
    Player player(*clip.find("t"));
    for (int playback = 0; playback < 2; ++playback) {
        CHECK(step(player, 0.3) == "a@0 ");
        CHECK(step(player, 0.6).empty());
        CHECK(step(player, 0.3) == "b@1 ");
        CHECK(step(player, 0.3).empty());
        player.seek(0);
    }
}

TEST_CASE("pause, seek, speed and reverse") {
    const Clip clip =
        line(R"("duration": 4, "markers": [{"name": "a", "time": 1}, {"name": "b", "time": 3}])");
    Player player(*clip.find("t"));
    player.pause();
    CHECK(step(player, 2).empty());
    CHECK(player.time() == 0);
    player.play();
    player.setSpeed(0.5);
    CHECK(step(player, 3) == "a@1 ");
    CHECK(player.pose().position == Near{{3, 0, 0}});
    player.advance(100);
    player.seek(60);
    CHECK(!player.nextEvent());
    player.setSpeed(-1);
    CHECK(step(player, 1.5) == "b@3 ");
    CHECK(player.time() == 2.5);
    CHECK(step(player, std::nan("")).empty());
    CHECK(player.time() == 2.5);
}

TEST_CASE("the copies' events are merged in order of time") {
    const Clip clip = line(R"("duration": 4, "copies": {"count": 3, "interval": 0.5},
        "markers": [{"name": "a", "time": 1}, {"name": "b", "time": 1.75}])");
    Player player(*clip.find("t"));
    CHECK(step(player, 4.5) == "a@1 a#1@1.5 b@1.75 a#2@2 b#1@2.25 b#2@2.75 ");
    CHECK(!player.finished());
    CHECK(!player.pose(0).visible);
    CHECK(player.pose(2).position == Near{{7, 0, 0}});
}

TEST_CASE("a retargeted launch is the exact arc of the same gravity and duration, facing included") {
    for (const auto& [plane, to] :
         {std::pair{"", Vec3(-7, 9, -20)}, std::pair{R"("plane": "xy",)", Vec3(-7, 9, 0)}}) {
        const motion::SolvedScene source = sceneOf(launch("[0,0,0]", "[30,2,0]"), plane);
        const motion::SolvedScene wanted = sceneOf(launch("[1,2,0]", printJsonLine(Json::of(to))), plane);
        const Clip clip = clipOf(source);
        for (const Track& track : {*clip.find("t"), Track(*source.motions[0])}) {
            Player player(track);
            player.retarget({1, 2, 0}, to);
            for (const double time : {0.0, 1.0, 1.3, 2.2, 3.0, 9.0}) {
                const Pose want = wanted.motions[0]->pose(time);
                CHECK(player.poseAt(time).position == Near{want.position, 1e-9});
                CHECK(player.poseAt(time).velocity == Near{want.velocity, 1e-9});
                CHECK(degreesBetween(player.poseAt(time).rotation, want.rotation) < 0.01);
            }
        }
    }
}

TEST_CASE("retargeting leaves a fixed facing alone") {
    const Clip clip =
        clipOf(sceneOf(R"({"name": "t", "type": "path", "facing": "fixed", "points": [[0,0,0],[0,0,9]]})"));
    Player player(*clip.find("t"));
    player.retarget({0, 0, 0}, {10, 0, 0});
    CHECK(player.poseAt(2.5).position == Near{{5, 0, 0}});
    CHECK(degreesBetween(player.poseAt(2.5).rotation, noRotation) == 0);
}

TEST_CASE("a clip may hold positions alone") {
    const Result<Clip> clip = parseClip(R"({"format": "arcline-clip", "version": 1, "later": 1, "tracks": [
        {"name": "t", "start": 1, "duration": 2, "position": {"times": [0, 1, 1, 2],
         "values": [0,0,0, 1,0,0, 5,0,0, 5,2,0], "in": [0,0,0, 1,0,0, 0,0,0, 0,2,0], "out": [1,0,0, 0,0,0, 0,2,0, 0,0,0]}}]})");
    REQUIRE(clip);
    const Track& track = clip->tracks()[0];
    CHECK(track.position(1.5) == Near{{0.5, 0, 0}});
    CHECK(track.position(2) == Vec3(5, 0, 0));
    CHECK(track.pose(2).velocity == Vec3(0, 2, 0));
    CHECK(track.pose(3).velocity == Vec3(0, 2, 0));
    CHECK(track.pose(4).velocity == Vec3(0));
    CHECK(clip->find("u") == nullptr);
}

TEST_CASE("every cut-off clip is an error, and a missing file is named") {
    const std::string whole = exported(sceneOf(launch("[0,0,0]", "[3,0,0]"))).bytes;
    for (std::size_t size = 0; size + 1 < whole.size(); ++size)
        CHECK(parseClip(whole.substr(0, size)).error().message.ends_with("Export it again."));
    const TemporaryFolder folder;
    CHECK(loadClip(folder / "none.json").error().message.find("none.json") != std::string::npos);
    writeFile(folder / "軌道.json", whole);
    CHECK(loadClip(folder / "軌道.json"));
}

} // namespace arcline::test
