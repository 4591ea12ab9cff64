#include "checks/findings.hpp"
#include "support/dice.hpp"

namespace arcline::test {
namespace {

std::vector<Finding> meetingsWith(std::string_view keys, std::string_view other) {
    return findingsOf(Finding::Kind::Collision,
                      concat(path(concat(R"("hits": ["b"], "curve": "linear", )", keys)),
                             R"(, {"name": "b", )", other, "}"));
}

constexpr std::string_view stillBall = R"("type": "anchor", "position": [5,0,0], "radius": 1)";

std::string randomMover(Dice& dice, std::string_view name) {
    const auto point = [&] { return printJsonLine(Json::of(dice.within(4))); };
    std::string text = concat(R"({"name": ")", name, R"(", "radius": 0.6, "start": )", dice.below(3));
    text += concat(R"(, "copies": {"spread": 2, "interval": 0.3, "count": )", dice.pick({1, 2, 7}), "}, ");
    text += concat(R"("visible": ")", dice.pick({"always", "during"}), "\", ");
    const std::string from = point();
    const std::string to = point();
    if (dice.oneIn(3))
        return text + concat(R"("type": "launch", "duration": 1.5, "from": )", from, R"(, "to": )", to);
    text += concat(R"("type": "path", "duration": 2, "loop": ")", dice.pick({"once", "repeat", "pingpong"}));
    return text + concat(R"(", "points": [)", from, ",", point(), ",", to, "]");
}

} // namespace

TEST_CASE("two bodies hit for as long as their radii overlap, however fast") {
    const auto slow =
        meetingsWith(R"("radius": 0.5, "duration": 10, "points": [[0,0,0],[10,0,0]])", stillBall);
    checkStretches(slow, {{3.5, 6.5}});
    CHECK(slow.at(0).other == "b");
    checkStretches(meetingsWith(R"("speed": 1e6, "points": [[-1e6,0,0],[1e6,0,0]])", stillBall),
                   {{1.000004, 1.000006}}, 1e-8);
    checkStretches(meetingsWith(R"("points": [[0,1.01,0],[10,1.01,0]])", stillBall), {});
}

TEST_CASE("ways that cross hit only at the same time, and only while both are shown") {
    const std::string across =
        R"("type": "path", "duration": 2, "radius": 0.1, "points": [[5,0,-5],[5,0,5]])";
    const std::string along = R"("duration": 2, "points": [[0,0,0],[10,0,0]])";
    const double half = 0.1 / std::sqrt(50);
    checkStretches(meetingsWith(along, across), {{1 - half, 1 + half}});
    checkStretches(meetingsWith(along + R"(, "start": 0.5)", across), {});
    const std::string leaving = R"("start": 3, "speed": 1, "points": [[5,0,0],[9,0,0]])";
    checkStretches(meetingsWith(leaving, stillBall), {{0, 4}});
    checkStretches(meetingsWith(leaving + R"(, "visible": "during")", stillBall), {{3, 4}});
}

TEST_CASE("a hit is found in a late lap, and by any copy of either track") {
    checkStretches(
        meetingsWith(R"("loop": "repeat", "duration": 10, "points": [[0,0,0],[10,0,0]])",
                     R"("type": "path", "start": 9000, "duration": 10, "visible": "during", "radius": 1,
                                   "points": [[5,0,0]])"),
        {{9004, 9006}});
    const auto found = meetingsWith(R"("radius": 1, "points": [[5,0,9]])",
                                    R"("type": "path", "speed": 1, "points": [[0,0,0],[10,0,0]],
                                       "copies": {"count": 3, "interval": 2, "offsets": [[0,0,0],[0,0,4],[0,0,9]]})");
    checkStretches(found, {{8, 10}});
    CHECK(found.at(0).message.english().starts_with(R"(track "a" hits copy 2 of track "b")"));
}

TEST_CASE("many hits are counted in a few findings, with the times of the rest") {
    const auto found = meetingsWith(
        R"("speed": 10, "points": [[0,0,0],[10,0,0]], "copies": {"count": 50, "interval": 1})", stillBall);
    REQUIRE(found.size() == 20);
    REQUIRE(found.back().recurs.size() == 30);
    CHECK(found.back().recurs.back() == doctest::Approx(49.4));
}

TEST_CASE("the first hit of random tracks is the one that sampling every pair finds") {
    Dice dice(1818);
    int hits = 0;
    for (int round = 0; round < 30; ++round) {
        std::string tracks = randomMover(dice, "a") + R"(, "hits": ["b"]},)";
        tracks += randomMover(dice, "b") + "}";
        INFO(tracks);
        const motion::SolvedScene scene = sceneOf(tracks);
        const auto gapAt = [&](double time) {
            double least = infinity;
            for (std::size_t i = 0; i < scene.motions[0]->timing().copies; ++i) {
                const Pose one = scene.motions[0]->pose(time, i);
                for (std::size_t j = 0; one.visible && j < scene.motions[1]->timing().copies; ++j) {
                    const Pose other = scene.motions[1]->pose(time, j);
                    if (other.visible)
                        least = std::min(least, glm::distance(one.position, other.position) - 1.2);
                }
            }
            return least;
        };
        std::vector<Finding> found = checks::check(scene);
        std::erase_if(found, [](const Finding& finding) { return finding.kind != Finding::Kind::Collision; });
        for (double time = 0.003; time < (found.empty() ? 10 : *found[0].time); time += 0.02)
            REQUIRE(gapAt(time) > -1e-3);
        for (const Finding& finding : found)
            CHECK(gapAt((*finding.time + finding.until) / 2) < 1e-3);
        hits += found.empty() ? 0 : 1;
    }
    CHECK(hits > 8);
}

TEST_CASE("the hits of an emitter's shots, in every lap, are those that sampling finds") {
    for (
        const char* keys :
        {R"("count": 3, "of": "curl", "turn": 17, "speedStep": 0.3)",
         R"("count": 3, "aim": {"track": "a"}, "tilt": true, "fan": 40)",
         R"("count": 12, "of": "curl", "jitter": 5, "speedJitter": 0.4, "stopAt": "obstacles")",
         R"("count": 3, "modifiers": [{"type": "wave", "space": "world", "amplitude": [1,0,0], "frequency": 1}])"}) {
        INFO(std::string(keys));
        const motion::SolvedScene scene =
            sceneOf(concat(R"({"name": "a", "type": "path", "duration": 7, "visible": "during", "radius": 1,
                       "hits": ["b"], "points": [[-4,1,3],[4,0,5],[1,0,-5]]},
                      {"name": "boss", "type": "path", "duration": 1.5, "loop": "repeat", "points": [[0,0,0],[1,0,0]]},
                      {"name": "curl", "type": "path", "part": true, "duration": 2, "points": [[0,0,0],[2,0,4],[0,0,9]]},
                      {"name": "b", "type": "emitter", "from": {"track": "boss"}, "at": "start", "speed": 5,
                       "lifetime": 1.4, "bursts": 2, "radius": 0.2, )",
                           keys, "}"),
                    R"("obstacles": [{"name": "rock", "shape": "sphere", "center": [0,0,3], "radius": 1}],)");
        std::vector<Finding> found = checks::check(scene);
        std::erase_if(found, [](const Finding& finding) { return finding.other != "b"; });
        REQUIRE(!found.empty());
        REQUIRE(found.back().recurs.empty());
        const motion::Motion& shots = *scene.find("b");
        for (double time = 0.003; time < 7; time += 0.02) {
            double gap = infinity;
            for (std::size_t shot = 0; shot < shots.timing().copies; ++shot) {
                if (const Pose pose = shots.pose(time, shot); pose.visible)
                    gap = std::min(gap, glm::distance(pose.position, scene.find("a")->position(time)) - 1.2);
            }
            const bool listed = std::ranges::any_of(found, [&](const Finding& finding) {
                return *finding.time <= time && time <= finding.until;
            });
            if (std::abs(gap) > 1e-3) REQUIRE_MESSAGE(listed == (gap < 0), time);
        }
    }
}

} // namespace arcline::test
