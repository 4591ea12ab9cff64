#include "document/formulas/driven.hpp"
#include "document/io/writer.hpp"
#include "motion/build/open.hpp"
#include "motion/tracks.hpp"

namespace arcline::test {
namespace {

constexpr std::string_view tiedCoinAndBee = R"(
    {"name": "coin", "type": "path", "duration": 2, "points": [
        {"position": {"track": "chest"}}, [0, 9], {"position": {"track": "hud", "offset": [0, -2]}, "wait": 0.5}]},
    {"name": "bee", "type": "agent", "duration": 1, "position": {"track": "chest", "offset": [1, 0]},
     "behaviours": [{"type": "arrive", "target": {"track": "hud"}}]},
    {"name": "plain", "type": "path", "points": [[0, 0], [1, 1]]},
    {"name": "chest", "type": "anchor", "position": [-5, 1]},
    {"name": "hud", "type": "anchor", "position": [8, 5]})";

constexpr std::string_view tiesRunner =
    R"({"name": "runner", "type": "path", "curve": "linear", "duration": 10, "points": [[0, 0, 8], [30, 0, 8]]},)";

std::string tieRefusal(std::string_view tracks) {
    return motion::openText(documentText(tracks), "test").error().message.english();
}

} // namespace

TEST_CASE("a path's points and an agent's start follow their anchors, and nothing else is solved again") {
    const motion::SolvedScene scene = sceneOf(tiedCoinAndBee);
    CHECK(scene.find("coin")->position(0) == Near{{-5, 1, 0}});
    CHECK(scene.find("coin")->position(2) == Near{{8, 3, 0}});
    CHECK(scene.find("bee")->position(0) == Near{{-4, 1, 0}});
    CHECK(motion::build(scene.document, &scene).motions == scene.motions);

    doc::Document moved = scene.document;
    moved.edit(scene.find("chest")->track->id).as<doc::Anchor>()->position.offset = {2, 2, 2};
    const motion::SolvedScene after = motion::build(moved, &scene);
    CHECK(after.find("coin")->position(0) == Near{{2, 2, 2}});
    CHECK(after.document.find("coin")->as<doc::Path>()->points[0].position == Vec3(2));
    CHECK(after.find("bee")->position(0) == Near{{3, 2, 2}});
    CHECK(after.find("plain") == scene.find("plain"));
}

TEST_CASE("ties are saved as they were written, and are required") {
    const std::string text = doc::write(sceneOf(tiedCoinAndBee).document);
    CHECK(mentions(text, R"({"position": {"track": "chest"}})"));
    CHECK(mentions(text, R"({"position": {"track": "hud", "offset": [0, -2, 0]}, "wait": 0.5})"));
    CHECK(mentions(text, R"("position": {"track": "chest", "offset": [1, 0, 0]})"));
    CHECK(printJsonLine((*parseJson(text))["requires"]) == R"(["anchors", "ties"])");
    CHECK(doc::write(motion::openText(text, "again")->scene.document) == text);
}

TEST_CASE("a tie's offset follows its formula") {
    const motion::SolvedScene scene = sceneOf(R"({"name": "hud", "type": "anchor", "position": [8, 5]},
        {"name": "p", "type": "path", "points": [{"position": {"track": "hud", "offset": ["=gap", 0]}}]},
        {"name": "bee", "type": "agent", "duration": 1, "position": {"track": "hud", "offset": [0, "=gap"]}})",
                                              R"("parameters": [{"name": "gap", "value": 1}],)");
    const motion::SolvedScene wider = motion::build(*doc::tuned(scene.document, {.set = {{"gap", 3}}}));
    CHECK(wider.find("p")->position(0) == Near{{11, 5, 0}});
    CHECK(wider.find("bee")->position(0) == Near{{8, 8, 0}});
    CHECK(doc::write(scene.document).find(R"("offset": ["=gap", 0, 0])") != std::string::npos);
}

TEST_CASE("a point meets a moving track when it is reached") {
    for (const std::string timing :
         {R"("start": 1, "duration": 3)", R"("end": 4, "duration": 3)", R"("speed": 5)"}) {
        const motion::SolvedScene scene = sceneOf(
            std::string(tiesRunner) + R"({"name": "gift", "type": "path", "curve": "linear", )" + timing +
            R"(, "points": [{"position": {"track": "runner"}}, [4, 6, 0], {"position": {"track": "runner"}}]})");
        const motion::Motion& gift = *scene.find("gift");
        CHECK(gift.clock().duration > 1);
        for (const double time : {gift.clock().start, gift.clock().end()})
            CHECK(gift.position(time) == Near{{3 * time, 0, 8}, 1e-6});
    }
}

TEST_CASE("a slow path meets a faster track that comes towards it") {
    const motion::SolvedScene scene = sceneOf(std::string(tiesRunner) + R"({"name": "snail", "type": "path",
        "curve": "linear", "speed": 1, "points": [[20, 0, 8], {"position": {"track": "runner"}}]})");
    CHECK(scene.find("snail")->clock().duration == doctest::Approx(5));
    CHECK(scene.find("snail")->position(5) == Near{{15, 0, 8}, 1e-6});
}

TEST_CASE("a path that can never meet its track has no solution") {
    // The track jumps away just before the path would reach it.
    const motion::SolvedScene scene = sceneOf(R"(
        {"name": "blink", "type": "path", "curve": "linear", "duration": 4, "loop": "repeat", "points": [[1, 0], [30, 0]]},
        {"name": "snail", "type": "path", "curve": "linear", "speed": 1, "points": [[0, 0], {"position": {"track": "blink"}}]})");
    CHECK(scene.find("snail")->status.kind == motion::Status::Kind::Unsolvable);
}

TEST_CASE("an agent starts where a moving track is at its start") {
    const motion::SolvedScene scene =
        sceneOf(std::string(tiesRunner) +
                R"({"name": "dog", "type": "agent", "start": 2, "position": {"track": "runner"}})");
    CHECK(scene.find("dog")->position(2) == Near{{6, 0, 8}});
}

TEST_CASE("a smooth path closes itself only if its two ends are tied alike") {
    const auto pathEndingOn = [](const std::string& last) {
        return sceneOf(
            R"({"name": "a", "type": "anchor", "position": [1, 0]}, {"name": "b", "type": "anchor", "position": [5, 5]},
            {"name": "p", "type": "path", "points": [{"position": {"track": "a"}}, [4, 0], [0, 4], )" +
            last + "]}");
    };
    CHECK(!pathEndingOn(R"({"position": {"track": "b"}})").document.find("p")->as<doc::Path>()->closed);
    CHECK(!pathEndingOn("[0, 0]").document.find("p")->as<doc::Path>()->closed);
    const motion::SolvedScene lap = pathEndingOn(R"({"position": {"track": "a"}, "wait": 1})");
    CHECK(lap.document.find("p")->as<doc::Path>()->closed);
    const std::string text = doc::write(lap.document);
    CHECK(mentions(text, R"({"position": {"track": "a"}, "wait": 1})"));
    CHECK(doc::write(motion::openText(text, "again")->scene.document) == text);
}

TEST_CASE("a wrong tie is refused with its place and cause") {
    CHECK(
        mentions(tieRefusal(R"({"name": "hud", "type": "anchor"},
                       {"name": "p", "type": "path", "points": [{"position": {"track": "hut"}}]})"),
                 R"(points[0].position.track (in "p"): there is no track named "hut". Did you mean "hud"?)"));
    CHECK(mentions(tieRefusal(R"({"name": "p", "type": "path", "points": [{"position": {"track": "p"}}]})"),
                   "cycle"));
}

TEST_CASE("a vector that holds an unknown key named track is still a vector") {
    const Result<Scene> scene = parse(documentText(
        R"({"name": "p", "type": "path", "points": [{"position": {"x": 1, "y": 2, "track": "p"}}]})"));
    REQUIRE(scene);
    CHECK(scene->find("p")->position(0) == Vec3(1, 2, 0));
}

} // namespace arcline::test
