#include "clip/helpers.hpp"

namespace arcline::test {
namespace {

std::string lapClip(int seconds) {
    return exported(sceneOf(concat(R"(
        {"name": "lap", "type": "path", "curve": "linear", "closed": true, "loop": "repeat", "duration": )",
                                   seconds, R"(,
         "points": [[0,0,0], [10,0,0], [10,0,10], [0,0,10]], "markers": [{"name": "one", "time": 1}]},
        {"name": "hud", "type": "anchor", "position": [)",
                                   seconds, R"(, 9, 0]},
        {"name": "shot", "type": "launch", "from": [)",
                                   seconds, R"(, 0, 0], "to": {"track": "hud"}, "duration": 2})")))
        .bytes;
}

} // namespace

TEST_CASE("reload-in-a-loop: a replaced track goes on from the same time, and the swap fires no marker") {
    Clip clip = *parseClip(lapClip(4));
    Player player(*clip.find("lap"));
    player.setSpeed(2);
    player.advance(4.5);
    clip = *parseClip(lapClip(5));
    player.replace(*clip.find("lap"));
    CHECK(player.pose().position == Near{{0, 0, 8}});
    CHECK_FALSE(player.nextEvent());
    player.advance(1);
    CHECK(player.nextEvent().value().time == 11);
    CHECK_FALSE(player.nextEvent());
}

TEST_CASE("a replaced track stays retargeted, by its ends or by an anchor") {
    const Clip older = *parseClip(lapClip(4));
    const Clip newer = *parseClip(lapClip(5));
    Player byEnds(*older.find("shot"));
    Player byAnchor = byEnds;
    byEnds.retarget({1, 2, 3}, {7, 7, 7});
    REQUIRE(byAnchor.moveAnchor("hud", {7, 7, 7}));
    byEnds.replace(*newer.find("shot"));
    byAnchor.replace(*newer.find("shot"));
    CHECK(byEnds.poseAt(0).position == Near{{1, 2, 3}});
    CHECK(byEnds.poseAt(2).position == Near{{7, 7, 7}});
    CHECK(byAnchor.poseAt(0).position == Near{{5, 0, 0}});
    CHECK(byAnchor.poseAt(2).position == Near{{7, 7, 7}});
}

TEST_CASE("a watcher tells of each change once, and of why a half-written clip cannot be read") {
    const TemporaryFolder folder;
    const std::filesystem::path file = folder / "level.clip.json";
    writeFile(file, lapClip(4));
    ClipWatcher watcher(file);
    CHECK_FALSE(watcher.poll());
    std::filesystem::remove(file);
    CHECK_FALSE(watcher.poll());
    writeFile(file, lapClip(5).substr(0, 200));
    CHECK(watcher.poll().value().error().message.starts_with(utf8(file)));
    CHECK_FALSE(watcher.poll());
    writeFile(file, lapClip(5));
    CHECK(watcher.poll().value()->find("lap")->duration() == 5);
    CHECK_FALSE(watcher.poll());
}

} // namespace arcline::test
