// Whole scenes: references between tracks, building again after an edit, and the public API.
#include "base/text.hpp"
#include "motion/build/open.hpp"
#include "motion/path/path.hpp"
#include "motion/tracks.hpp"

#include <thread>

namespace arcline::test {
namespace {

std::string still(std::string_view name, std::string_view keys) {
    return concat(R"({"type": "path", "points": [[0,0,0]], "name": ")", name, "\", ", keys, "}");
}

void editAtRandom(doc::Document& document, Dice& dice) {
    if (dice.oneIn(8)) {
        document.obstacles[0].center = dice.within(3);
        return;
    }
    doc::Track& track = document.edit(document.tracks[dice.below(document.tracks.size())]->id);
    if (auto* path = track.as<doc::Path>()) {
        path->points[dice.below(path->points.size())].position += dice.within(2);
        if (dice.oneIn(3)) track.start = doc::Time{dice.between(0, 2)};
    } else if (auto* launch = track.as<doc::Launch>()) {
        launch->gravity = dice.pick({5.0, 9.0, 12.0, -1.0});
    } else {
        track.as<doc::Instance>()->offset = dice.within(5);
    }
}

bool samePose(const Pose& a, const Pose& b) {
    return a.position == b.position && a.velocity == b.velocity && a.rotation == b.rotation &&
           a.visible == b.visible;
}

} // namespace

TEST_CASE("a cycle of references lists its tracks, and a missing marker those that exist") {
    const std::string cycle = checkAllowance(concat(still("outside", R"("start": {"track": "a"})"), ",",
                                                    still("a", R"("start": {"track": "b", "marker": "end"})"),
                                                    ",", still("b", R"("end": {"track": "c"})"), ",",
                                                    still("c", R"("start": {"track": "a"})")));
    CHECK(mentions(cycle, "references form a cycle"));
    for (const char* name : {R"("a")", R"("b")", R"("c")"})
        CHECK(mentions(cycle, name));
    CHECK(cycle.find("outside") == std::string::npos);
    CHECK(mentions(checkAllowance(R"({"name": "a", "type": "instance", "of": "a"})"), R"("a" needs itself)"));
    CHECK(mentions(checkAllowance(still("a", R"("markers": [{"name": "go", "time": 1}])") + "," +
                                  still("b", R"("start": {"track": "a", "marker": "og"})")),
                   R"("a" has no marker named "og". Use "start", "end" or "go")"));
}

TEST_CASE("a track may start at the impact of a timed shot that is aimed at it") {
    const auto scene = sceneOf(R"(
        {"name": "crate", "type": "path", "start": {"track": "shot", "marker": "end"}, "points": [[9,0,0], [20,0,0]]},
        {"name": "shot", "type": "launch", "from": [0,0,0], "to": {"track": "crate"}, "gravity": 9, "duration": 2})");
    CHECK(scene.find("crate")->clock().start == 2);
    CHECK(scene.find("shot")->position(2) == Near{{9, 0, 0}});
}

TEST_CASE("a long chain of times is solved, and instances nested beyond reason are refused") {
    std::string times = still("0", R"("duration": 1)");
    for (int i = 1; i < 3000; ++i)
        times += "," + still(concat(i),
                             concat(R"("duration": 1, "start": {"marker": "end", "track": ")", i - 1, "\"}"));
    CHECK(sceneOf(times).motions.back()->clock().start == 2999);
    std::string riders = still("0", R"("duration": 1)");
    for (int i = 1; i < 80; ++i)
        riders += concat(R"(, {"type": "instance", "name": ")", i, R"(", "of": ")", i - 1,
                         R"(", "parent": ")", i - 1, "\"}");
    CHECK(mentions(checkAllowance(riders), "nested too deeply"));
}

TEST_CASE("a build that reuses the last scene equals a fresh one, through failures too") {
    motion::SolvedScene scene = motion::open(sourceFile("tests/document/every_key.json"))->scene;
    doc::Document document = scene.document;
    Dice dice(4);
    for (int edit = 0; edit < 200; ++edit) {
        CAPTURE(edit);
        editAtRandom(document, dice);
        scene = motion::build(document, &scene);
        const motion::SolvedScene fresh = motion::build(document);
        for (std::size_t i = 0; i < fresh.motions.size(); ++i) {
            CHECK(scene.motions[i]->status.reason == fresh.motions[i]->status.reason.english());
            for (const double time : {0.5, 2.0, 4.5, 20.0})
                CHECK(samePose(scene.motions[i]->pose(time, 1), fresh.motions[i]->pose(time, 1)));
        }
    }
}

TEST_CASE("an edit keeps the motions that it does not reach") {
    const motion::SolvedScene before = motion::open(sourceFile("tests/reference/launch-linked.json"))->scene;
    doc::Document document = before.document;
    document.edit(document.find("bomber")->id).as<doc::Path>()->points[1].position.y += 1;
    const motion::SolvedScene after = motion::build(document, &before);
    for (const auto& track : document.tracks) {
        const bool independent = track->name == "gun-1" || track->name == "gun-2";
        CHECK_MESSAGE((after.find(track->id) == before.find(track->id)) == independent, track->name);
    }
}

TEST_CASE("moving one of 10,000 points measures four segments again") {
    const motion::SolvedScene before = motion::open(sourceFile("tests/reference/workloads/long.json"))->scene;
    doc::Document document = before.document;
    document.edit(document.tracks[0]->id).as<doc::Path>()->points[5000].position.y += 1;
    CHECK(motion::build(document, &before).motions[0]->course()->spline.measuredSegments() == 4);
}

TEST_CASE("a game gets tracks, data, warnings and problems as values") {
    const TemporaryFolder folder;
    writeFile(folder / "Größe/軌道.json",
              documentText(still("巡逻", R"("data": [1], "sped": 2)") +
                               R"(, {"name": "bad", "type": "launch", "from": [0,0], "gravity": 0})",
                           R"("data": {"level": 3}, )"));
    const Result<Scene> scene = load(folder / "Größe/軌道.json");
    REQUIRE(static_cast<bool>(scene));
    CHECK(scene->tracks().size() == 2);
    CHECK(scene->data() == R"({"level": 3})");
    CHECK(scene->find("nobody") == nullptr);
    CHECK(scene->find("巡逻")->data() == "[1]");
    CHECK(scene->find("巡逻")->problem().empty());
    CHECK(mentions(scene->find("bad")->problem(), "gravity above 0"));
    REQUIRE(scene->warnings().size() == 1);
    CHECK(mentions(scene->warnings()[0], R"(Did you mean "speed"?)"));
    CHECK(mentions(load(folder / "missing.json").error().message, "missing.json"));
    CHECK(parse("{\n,", "level").error().line == 2);
}

TEST_CASE("no time gives NaN") {
    const Result<Scene> scene = load(sourceFile("tests/document/every_key.json"));
    for (const Track& track : scene->tracks()) {
        for (const double time : {-infinity, -1e300, 5e-324, 1e18, 1e300, 1.7e308, infinity, std::nan("")}) {
            INFO(track.name(), " at ", time);
            CHECK(isFinite(track.position(time)));
            CHECK(isFinite(track.pose(time).velocity));
            CHECK(isFinite(track.pose(time).rotation * unitZ));
        }
    }
}

TEST_CASE("many threads read one scene and get what one does") {
    const Result<Scene> scene = load(sourceFile("tests/document/every_key.json"));
    const auto play = [&](Vec3& sum) {
        for (int frame = 0; frame < 3000; ++frame) {
            for (const Track& track : scene->tracks()) {
                sum += track.pose(frame / 60.0).rotation * track.position(frame / 60.0);
                for (const Crossing& crossing : track.crossings(frame / 60.0, (frame + 1) / 60.0))
                    sum.x += crossing.time;
            }
        }
    };
    std::vector<Vec3> sums(6, Vec3(0));
    std::vector<std::thread> threads;
    threads.reserve(sums.size());
    for (Vec3& sum : sums)
        threads.emplace_back(play, std::ref(sum));
    for (std::thread& thread : threads)
        thread.join();
    Vec3 alone(0);
    play(alone);
    for (const Vec3& sum : sums)
        CHECK(sum == alone);
}

} // namespace arcline::test
