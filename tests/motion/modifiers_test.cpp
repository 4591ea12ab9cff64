#include "base/text.hpp"
#include "curves/rotation.hpp"
#include "motion/tracks.hpp"

namespace arcline::test {
namespace {

motion::Motion modifiedPath(std::string_view keys, std::string_view modifiers,
                            std::string_view documentKeys = {}) {
    return pathWith(concat(keys, R"(, "modifiers": [)", modifiers, "]"), documentKeys);
}

constexpr std::string_view stillLoop = R"("duration": 2.5, "loop": "repeat", "points": [[0,0,0]])";
constexpr std::string_view aheadForFour = R"("duration": 4, "points": [[0,0,0],[0,0,8]],
    "markers": [{"name": "a", "time": 1}, {"name": "b", "time": 3}])";
// Constant, so that it shows the axes and the weight alone.
constexpr std::string_view heldAside = R"("type": "wave", "amplitude": [1,0,0], "frequency": 0, "phase": 90)";

double longestStep(const motion::Motion& motion, double from, double to, std::size_t copy = 0) {
    constexpr double step = 0.001;
    double longest = 0;
    for (int i = 0; from + i * step < to; ++i)
        longest = std::max(longest, glm::distance(motion.position(from + i * step, copy),
                                                  motion.position(from + (i + 1) * step, copy)));
    return longest;
}

} // namespace

TEST_CASE("looping-shake: a loop rounds the frequency, does not fade, and repeats its noise") {
    const auto wave =
        modifiedPath(stillLoop, R"({"type":"wave","amplitude":[0.2,0,0],"frequency":1.3,"fade":0.5})");
    CHECK(wave.position(0.625) == Near{{-0.2, 0, 0}, 1e-9});
    CHECK(wave.position(2500.625) == Near{{-0.2, 0, 0}, 1e-9});
    const auto noise =
        modifiedPath(stillLoop, R"({"type":"noise","amplitude":[0.2,0,0],"frequency":1.3,"fade":0.5})");
    CHECK(noise.position(2.5) == Near{noise.position(0), 1e-12});
    CHECK(noise.pose(2.5).velocity == Near{noise.pose(0).velocity, 1e-12});
    CHECK(noise.pose(0).velocity != Vec3(0));
    // 2.5 cycles go up to 3, and 0.025 to 1.
    for (const auto& [frequency, crest] : {std::pair{1.0, 2.5 / 12}, std::pair{0.01, 2.5 / 4}}) {
        const std::string modifier =
            concat(R"({"type":"wave","amplitude":[1,0,0],"frequency":)", frequency, "}");
        CHECK(modifiedPath(stillLoop, modifier).position(crest) == Near{unitX, 1e-9});
    }
}

TEST_CASE("noise is smooth, bounded, and differs by axis, copy and seed") {
    const auto noiseWith = [](int seed) {
        return modifiedPath(
            R"("duration": 60, "points": [[0,0,0]], "copies": {"count": 2})",
            concat(R"({"type":"noise","amplitude":[2,2,0],"frequency":3,"seed":)", seed, "}"));
    };
    const auto noise = noiseWith(0);
    const auto other = noiseWith(1);
    double farthest = 0;
    Vec3 likeness(0);
    double power = 0;
    for (int i = 0; i < 6000; ++i) {
        const double time = i / 100.0;
        const Vec3 at = noise.position(time);
        farthest = std::max({farthest, std::abs(at.x), std::abs(at.y), 1e9 * std::abs(at.z)});
        likeness += at.x * Vec3(at.y, noise.position(time, 1).x, other.position(time).x);
        power += at.x * at.x;
    }
    CHECK(farthest <= 2);
    CHECK(farthest > 1.6);
    CHECK(likeness / power == Near{Vec3(0), 0.25});
    CHECK(longestStep(noise, 0, 5) < 0.001 * 2 * (2 * pi * 3) * std::sqrt(2));
}

TEST_CASE("a modified velocity is the rate of the modified position") {
    const motion::SolvedScene scene = sceneOf(R"(
        {"name": "loop", "type": "path", "loop": "pingpong", "duration": 3, "pace": "segment",
         "points": [[0,0,0],[5,1,4],[0,0,9]],
         "copies": {"count": 3, "vary": {"speed": 0.4, "start": 0.2}}, "markers": [{"name": "a", "time": 1}],
         "modifiers": [{"type": "wave", "amplitude": [1,0.3,0], "space": "own", "phaseStep": 40},
                       {"type": "noise", "amplitude": [1,1,1], "from": "a", "decay": 0.3, "fade": 0.2}]},
        {"name": "back", "type": "instance", "of": "loop", "reverse": true, "mirror": "x"},
        {"name": "shot", "type": "launch", "from": [0,0,0], "to": [9,0,0], "duration": 2, "facing": {"track": "loop"},
         "modifiers": [{"type": "wave", "amplitude": [1,0,0], "space": "own", "fade": 0.7},
                       {"type": "wave", "amplitude": [0,1,0], "from": "end", "decay": 0.5}]})");
    for (const auto& motion : scene.motions) {
        for (const double time : {-0.53, 0.31, 1.13, 1.77, 2.61, 3.9, 5.23, 6.37}) {
            INFO(motion->track->name, " at ", time);
            for (const std::size_t copy : {0, 2}) {
                const Vec3 rate =
                    (motion->position(time + 1e-6, copy) - motion->position(time - 1e-6, copy)) / 2e-6;
                CHECK(motion->pose(time, copy).velocity == Near{rate});
            }
        }
    }
}

TEST_CASE("a modifier acts between its markers, and fades from them") {
    const auto held =
        modifiedPath(aheadForFour, concat("{", heldAside, R"(, "from": "a", "to": "b", "fade": 0.5})"));
    for (const auto& [time, aside] :
         {std::pair{0.9, 0.0}, {1.25, 0.5}, {2.0, 1.0}, {2.875, 0.15625}, {3.5, 0.0}})
        CHECK(held.position(time) == Near{{aside, 0, 2 * time}, 1e-9});
}

TEST_CASE("a shake on impact runs on past the end, halves, and comes to rest") {
    const auto shaken =
        modifiedPath(aheadForFour, R"({"type":"wave","amplitude":[1,0,0],"from":"end","decay":0.25})");
    CHECK(shaken.position(3.9) == Near{{0, 0, 7.8}, 1e-9});
    CHECK(shaken.position(4.25) == Near{{0.5, 0, 8}, 1e-9});
    CHECK(shaken.position(4.75) == Near{{-0.125, 0, 8}, 1e-9});
    CHECK(shaken.position(20.1) == Vec3(0, 0, 8));
    CHECK(shaken.clock().duration == 4);
    const auto noisy =
        modifiedPath(aheadForFour, R"({"type":"noise","amplitude":[1,1,1],"from":"a","decay":1})");
    CHECK(longestStep(noisy, 0.9, 1.1) < 0.02);
}

TEST_CASE("a loop shakes at each crossing of the marker, but not before the first") {
    const std::string shake = R"({"type":"wave","amplitude":[1,0,0],"from":"b","decay":0.25})";
    const auto lapping = modifiedPath(concat(aheadForFour, R"(, "loop": "repeat")"), shake);
    CHECK(lapping.position(0.25).x == 0);
    CHECK(lapping.position(4003.25).x == doctest::Approx(0.5));
    CHECK(lapping.position(4004.25).x == doctest::Approx(1.0 / 32));
    const auto returning = modifiedPath(concat(aheadForFour, R"(, "loop": "pingpong")"), shake);
    CHECK(returning.position(3.25).x == doctest::Approx(0.5));
    CHECK(returning.position(5.25).x == doctest::Approx(0.5));
}

TEST_CASE("own axes follow the bends, and ignore spin and a ping-pong's turn") {
    const std::string weave = R"({"type":"wave","amplitude":[1,0,0],"frequency":0.25,"space":"own"})";
    const auto spun = modifiedPath(
        R"("duration": 4, "loop": "pingpong", "spin": [0,70,50], "points": [[0,0,0],[8,0,0]])", weave);
    CHECK(spun.position(1) == Near{{2, 0, -1}, 1e-6});
    CHECK(spun.position(5) == Near{{6, 0, -1}, 1e-6});
    const auto flat = modifiedPath(R"("duration": 4, "points": [[0,0],[0,8]])",
                                   R"({"type":"wave","amplitude":[0,1],"frequency":0.25,"space":"own"})",
                                   R"("plane": "xy",)");
    CHECK(flat.position(1) == Near{{-1, 2, 0}, 1e-6});
}

TEST_CASE("own axes blend across corners, reversals, waits and the seam") {
    const std::string weave =
        R"({"type":"wave","amplitude":[1,0.5,0],"frequency":0.01,"phase":90,"space":"own"})";
    for (
        const char* keys :
        {R"("points": [[0,0,0],[4,0,0],[4,0,4]])", R"("points": [[0,0,0],[4,0,0],[0,0,0]])",
         R"("points": [[0,0,0],{"position": [4,0,0], "wait": 1},[4,0,4]])",
         R"("closed": true, "loop": "repeat", "points": [{"position": [0,0,0], "wait": 0.5},[4,0,0],[4,0,4]])",
         R"("ease": [0.3,-0.8,0.6,1.8], "points": [[0,0,0],[4,0,0]])"}) {
        INFO(keys);
        CHECK(longestStep(modifiedPath(concat(R"("curve": "linear", "duration": 4, )", keys), weave), -0.1,
                          8.2) < 0.03);
    }
    const auto bouncing =
        launchWith(concat(R"("from": [0,0,0], "to": [0,0,0], "duration": 2, "bounces": {"count": 2},
        "copies": {"count": 2, "spread": 3}, "modifiers": [)",
                          weave, "]"));
    CHECK(longestStep(bouncing, 0, 4) < 0.03);
    CHECK(longestStep(bouncing, 0, 4, 1) < 0.03);
}

TEST_CASE("steers turns a facing along into the modified travel") {
    const auto fishWith = [](std::string_view keys, bool steers) {
        return modifiedPath(concat(R"("duration": 4, "points": [[0,0,0],[5,1,4],[0,0,9]])", keys),
                            concat(R"({"type":"wave","amplitude":[0.5,0.1,0],"space":"own","steers":)",
                                   steers ? "true}" : "false}"));
    };
    const auto plain = pathWith(R"("duration": 4, "points": [[0,0,0],[5,1,4],[0,0,9]])");
    for (const double time : {0.0, 0.6, 2.1, 3.5}) {
        const Pose pose = fishWith(R"(, "spin": [0,0,360])", true).pose(time);
        CHECK(pose.rotation * unitZ == Near{glm::normalize(pose.velocity)});
        CHECK(std::abs((fishWith("", true).pose(time).rotation * unitX).y) < 1e-9);
        CHECK(fishWith("", false).pose(time).rotation == plain.pose(time).rotation);
        CHECK(fishWith(R"(, "facing": "fixed")", true).pose(time).rotation == noRotation);
    }
    CHECK(fishWith("", true).pose(9).rotation == fishWith("", true).pose(4).rotation);
}

TEST_CASE("modifiers turn about the world's or their own axes, and add to a scale of 1") {
    const auto eastWith = [](std::string_view keys) {
        return modifiedPath(
                   R"("points": [{"position": [0,0,0], "scale": 2}, {"position": [8,0,0], "scale": 2}])",
                   concat(R"({"type": "wave", "phase": 90, "frequency": 0, )", keys, "}"))
            .pose(1);
    };
    CHECK(eastWith(R"("on": "rotation", "amplitude": [0,0,90])").rotation * unitZ == Near{unitY});
    const Quat rolled = eastWith(R"("on": "rotation", "amplitude": [0,0,90], "space": "own")").rotation;
    CHECK(rolled * unitZ == Near{unitX});
    CHECK(rolled * unitX == Near{unitY});
    CHECK(eastWith(R"("on": "scale", "amplitude": [0.5,0,-0.25])").scale == Near{{3, 2, 1.5}});
}

TEST_CASE("an instance mirrors and reverses the modified motion") {
    const motion::SolvedScene scene = sceneOf(R"(
        {"name": "a", "type": "path", "duration": 3, "loop": "pingpong", "points": [[1,0,0],[5,1,4]],
         "modifiers": [{"type": "noise", "amplitude": [1,1,1], "space": "own"}]},
        {"name": "b", "type": "instance", "of": "a", "mirror": "x", "reverse": true})");
    for (const double time : {0.4, 2.2, 3.7, 5.5})
        CHECK(scene.find("b")->position(time) ==
              Near{scene.find("a")->position(9 - time) * Vec3(-1, 1, 1), 1e-9});
}

TEST_CASE("every type of track takes modifiers, and is still solved without them") {
    const auto sceneWith = [](std::string_view keys) {
        std::string tracks = R"({"name": "a", "type": "path", "points": [[0,0,0],[9,0,0]]})";
        for (
            const char* body :
            {R"("name": "b", "type": "launch", "from": [0,1,0], "to": [9,1,0], "duration": 1, "stopAt": "obstacles")",
             R"("name": "c", "type": "instance", "of": "a", "parent": "a")",
             R"("name": "d", "type": "camera", "targets": ["a"])",
             R"("name": "e", "type": "agent", "behaviours": [{"type": "seek", "target": [9,0,9]}])",
             R"("name": "f", "type": "feed", "source": {"track": "a"})"})
            tracks += concat(",{", body, keys, "}");
        return sceneOf(
            tracks,
            R"("obstacles": [{"name": "wall", "shape": "box", "center": [7,1,0], "size": [1,9,1]}],)");
    };
    const motion::SolvedScene plain = sceneWith("");
    const motion::SolvedScene moved =
        sceneWith(concat(R"(, "modifiers": [{)", heldAside, R"(, "space": "own"}])"));
    for (std::size_t i = 1; i < plain.motions.size(); ++i) {
        INFO(plain.motions[i]->track->name);
        const Pose before = plain.motions[i]->pose(0.6);
        CHECK(moved.motions[i]->clock().duration == plain.motions[i]->clock().duration);
        CHECK(moved.motions[i]->position(0.6) == Near{before.position + before.rotation * unitX});
        CHECK(moved.motions[i]->pose(0.6).size == before.size);
    }
    CHECK(moved.find("b")->flightPath()->stoppedBy.has_value());
    CHECK(motion::build(moved.document, &moved).motions == moved.motions);
}

TEST_CASE("two tracks that weave may look at each other") {
    const motion::SolvedScene scene = sceneOf(concat(
        R"({"name": "a", "type": "path", "points": [[0,0,0]], "facing": {"track": "b"}, "modifiers": [{)",
        heldAside,
        R"(, "space": "own"}]}, {"name": "b", "type": "path", "points": [[0,0,9]], "facing": {"track": "a"}, "modifiers": [{)",
        heldAside, R"(, "space": "own"}]})"));
    CHECK(scene.find("a")->position(1) == Near{{1, 0, 0}});
    CHECK(scene.find("b")->position(1) == Near{{-1, 0, 9}});
    // A modifier adds to the finished motion, so it aims from where it would be without its own.
    CHECK(scene.find("a")->pose(1).rotation * unitZ == Near{glm::normalize(Vec3(-1, 0, 9))});
}

TEST_CASE("a modifier on a missing marker stops only its track") {
    const motion::SolvedScene scene = sceneOf(R"({"name": "a", "type": "path", "points": [[0,0,0]]},
        {"name": "b", "type": "path", "points": [[0,0,0]],
         "modifiers": [{"type": "wave", "amplitude": [1,0,0], "from": "hit"}]})");
    CHECK(scene.find("a")->status.solved());
    CHECK(mentions(scene.find("b")->status.reason.english(), R"(modifier 0: "b" has no marker named "hit")"));
}

TEST_CASE("a length counts the wobble") {
    const auto circling = modifiedPath(
        R"("duration": 3, "points": [[0,0,0]])",
        R"({"type":"wave","amplitude":[2,0,0]}, {"type":"wave","amplitude":[0,0,2],"phase":90})");
    CHECK(circling.trajectory->length() == doctest::Approx(12 * pi));
}

} // namespace arcline::test
