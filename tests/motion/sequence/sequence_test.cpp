#include "base/text.hpp"
#include "checks/checks.hpp"
#include "curves/rotation.hpp"
#include "document/io/writer.hpp"
#include "export/export.hpp"
#include "motion/tracks.hpp"

namespace arcline::test {
namespace {

// "east" takes 2 s to x = 4, with a marker half way; "north" takes 1 s to z = 3.
motion::SolvedScene withParts(std::string_view tracks, std::string_view keys = {}) {
    return sceneOf(concat(R"(
        {"name": "east", "type": "path", "part": true, "start": 9, "duration": 2, "points": [[0,0,0],[4,0,0]],
         "markers": [{"name": "half", "time": 1}, {"name": "there", "point": 1}]},
        {"name": "north", "type": "path", "part": true, "duration": 1, "points": [[10,0,0],[10,0,3]]},)",
                          tracks),
                   keys);
}

motion::Motion sequenceWith(std::string_view keys, std::string_view others = {}) {
    return *withParts(concat(others, R"({"name": "s", "type": "sequence", )", keys, "}")).find("s");
}

std::string markersBetween(const motion::Motion& motion, double from, double to) {
    std::string text;
    for (const Crossing& crossing : Track(motion).crossings(from, to, From::Included))
        text += concat(text.empty() ? "" : " ", crossing.marker->name, "@", roundedNumber(crossing.time, 6));
    return text;
}

Vec3 facingOf(const motion::Motion& motion, double time) {
    return motion.pose(time).rotation * unitZ;
}

} // namespace

TEST_CASE("a step is moved, turned or left in place") {
    const auto endOf = [](std::string_view join) {
        return sequenceWith(concat(R"("steps": [{"track": "east"}, {"track": "north", "join": )", join, "}]"))
            .pose(3);
    };
    CHECK(endOf("true").position == Near{{4, 0, 3}});
    CHECK(endOf("false").position == Near{{10, 0, 3}});
    CHECK(endOf(R"("turn")").position == Near{{7, 0, 0}});
    CHECK(endOf(R"("turn")").rotation * unitZ == Near{unitX});
}

TEST_CASE("a turn carries on the way of a step that eased to a stop, and is about Z in the XY plane") {
    const motion::SolvedScene scene = sceneOf(R"(
        {"name": "up", "type": "path", "duration": 1, "ease": "inOutCubic", "points": [[0,0],[0,2]]},
        {"name": "right", "type": "path", "duration": 1, "ease": "inQuad", "points": [[5,5],[6,5]]},
        {"name": "s", "type": "sequence", "steps": [{"track": "up"}, {"wait": 1}, {"track": "right", "join": "turn"}]})",
                                              R"("plane": "xy",)");
    CHECK(scene.find("s")->position(3) == Near{{0, 3, 0}});
}

TEST_CASE("a wait before the first track rests at its beginning") {
    const motion::Motion motion =
        sequenceWith(R"("steps": [{"wait": 1}, {"track": "north", "reverse": true}])");
    CHECK(motion.position(0.5) == Near{{10, 0, 3}});
    CHECK(motion.pose(0.5).velocity == Vec3(0));
    CHECK(facingOf(motion, 0.5) == Near{-unitZ});
    CHECK(motion.position(2) == Near{{10, 0, 0}});
}

TEST_CASE("a blend leaves no jump in position, velocity or rotation") {
    const motion::Motion motion = sequenceWith(
        R"("loop": "repeat", "steps": [{"track": "east", "blend": 1}, {"track": "north", "join": false, "blend": 0.5, "speed": 0.5}])");
    CHECK(motion.position(0) == Near{{0, 0, 0}});
    for (const double join : {2.0, 4.0, 4000.0}) {
        CHECK(motion.position(join + 1e-6) == Near{motion.position(join - 1e-6)});
        CHECK(motion.pose(join + 1e-6).velocity == Near{motion.pose(join - 1e-6).velocity});
        CHECK(facingOf(motion, join + 1e-6) == Near{facingOf(motion, join - 1e-6)});
        checkVelocity(motion, join + 0.2);
    }
    CHECK(facingOf(motion, 2.25) == Near{glm::normalize(unitX + unitZ)});
}

TEST_CASE("markers come along, at the step's speed and in its direction") {
    const motion::Motion motion = sequenceWith(
        R"("steps": [{"track": "east", "speed": 2, "repeat": 2}, {"wait": 1, "name": "rest"}, {"track": "east", "reverse": true, "name": "back"}])");
    CHECK(markersBetween(motion, 0, 9) ==
          "east@0 half@0.5 there@1 east@1 half@1.5 there@2 rest@2 back@3 there@3 half@4");
    CHECK(motion.markerTime("half") == 0.5);
}

TEST_CASE("an entrance plays once, and the rest loops for ever") {
    const std::string_view steps = R"("loopFrom": "north", "steps": [{"track": "east"}, {"track": "north"}])";
    const motion::Motion repeats = sequenceWith(concat(R"("loop": "repeat", )", steps));
    CHECK(repeats.position(1000.5) == Near{{4, 0, 1.5}});
    CHECK(markersBetween(repeats, 0, 4.5) == "east@0 half@1 there@2 north@2 north@3 north@4");
    CHECK(markersBetween(repeats, 3.5, 0.5) == "north@3 north@2 there@2 half@1");
    const motion::Motion returns = sequenceWith(concat(R"("loop": "pingpong", )", steps));
    CHECK(returns.position(1001.25) == Near{{4, 0, 2.25}});
    CHECK(markersBetween(returns, 2.5, 6.5) == "north@4 north@6");

    const motion::SolvedScene scene = withParts(
        concat(R"({"name": "s", "type": "sequence", "loop": "repeat", )", steps,
               R"(}, {"name": "twin", "type": "instance", "of": "s", "start": 10, "timeScale": 2})"));
    CHECK(scene.find("twin")->position(510.25) == Near{{4, 0, 1.5}});
    CHECK(markersBetween(*scene.find("twin"), 10.9, 12) == "there@11 north@11 north@11.5 north@12");
}

TEST_CASE("a step looks and rides at the time at which it plays, from where it is moved to") {
    const std::string_view others = R"(
        {"name": "ship", "type": "path", "duration": 10, "facing": "fixed", "points": [[0,0,20],[10,0,20]]},
        {"name": "watch", "type": "path", "start": 50, "duration": 2, "facing": {"track": "ship"}, "points": [[-9,0,0]]},
        {"name": "deck", "type": "instance", "of": "north", "parent": "ship", "start": 70},)";
    CHECK(facingOf(sequenceWith(R"("steps": [{"track": "east"}, {"track": "watch", "speed": 0.5}])", others),
                   4) == Near{unitZ});
    const motion::Motion rider = sequenceWith(
        R"("steps": [{"track": "east"}, {"track": "deck", "join": false, "speed": 0.5}])", others);
    CHECK(rider.position(3) == Near{{13, 0, 21.5}});
    checkVelocity(rider, 3);
}

TEST_CASE("a step holds a channel that it lacks, and has its own lens") {
    const std::string_view others = R"(
        {"name": "wide", "type": "path", "duration": 2, "points": [[0,0,0]], "lens": {}, "channels": [
            {"name": "fov", "keys": [{"time": 0, "value": 80}, {"time": 2, "value": 40}]},
            {"name": "opacity", "keys": [{"time": 0, "value": 0}, {"time": 2, "value": 0.5}]}]},
        {"name": "close", "type": "path", "duration": 2, "points": [[5,0,0]], "lens": {"fov": 20, "aspect": 1}},)";
    const motion::Motion cut =
        sequenceWith(R"("steps": [{"track": "wide"}, {"track": "close", "join": false}])", others);
    CHECK(cut.pose(1).fov == 60);
    CHECK((cut.pose(2).fov == 20 && cut.pose(2).aspect == 1 && cut.channel("fov", 3)->x == 20));
    CHECK(cut.channel("opacity", 3)->x == 0.5);
    const motion::Motion blended = sequenceWith(
        R"("steps": [{"track": "wide", "repeat": 2, "blend": 1}, {"track": "close", "blend": 1}])", others);
    CHECK(blended.channel("opacity", 2.5)->x == doctest::Approx(0.125 + 0.25));
    CHECK(blended.pose(4.5).fov == doctest::Approx(30));
    const motion::Motion own = sequenceWith(
        R"("channels": [{"name": "opacity", "keys": [{"marker": "close", "value": 1}]}], "steps": [{"track": "wide"}, {"track": "close"}])",
        others);
    CHECK(own.channel("opacity", 1)->x == 1);
}

TEST_CASE("a reversed step does not flash the value to which its track jumps at its end") {
    const motion::Motion motion = sequenceWith(
        R"("steps": [{"track": "east"}, {"track": "lamp", "reverse": true}])",
        R"({"name": "lamp", "type": "path", "duration": 1, "points": [[0,0,0]], "channels": [{"name": "lit",
            "keys": [{"time": 0, "value": 1, "ease": "hold"}, {"marker": "end", "value": 0}]}]},)");
    CHECK(motion.channel("lit", 2)->x == 1);
}

TEST_CASE("a sequence in itself, or with too many repeats, fails alone and says where") {
    const motion::SolvedScene scene = withParts(R"(
        {"name": "a", "type": "sequence", "steps": [{"track": "east"}, {"track": "twin"}]},
        {"name": "twin", "type": "instance", "of": "a"},
        {"name": "self", "type": "sequence", "steps": [{"track": "self"}]},
        {"name": "million", "type": "sequence", "steps": [{"wait": 1}, {"track": "east", "repeat": 1000000}]},
        {"name": "inner", "type": "sequence", "steps": [{"track": "north", "repeat": 1000}]},
        {"name": "outer", "type": "sequence", "steps": [{"track": "inner", "repeat": 1000}]})");
    CHECK(mentions(scene.find("a")->status.reason.english(), "steps[1]"));
    CHECK(mentions(scene.find("a")->status.reason.english(), R"("a" > "twin" > "a")"));
    CHECK(mentions(scene.find("self")->status.reason.english(), "itself"));
    CHECK(mentions(scene.find("million")->status.reason.english(), "steps[1]"));
    CHECK(mentions(scene.find("outer")->status.reason.english(), "steps[0]"));
    CHECK(scene.find("inner")->position(1000) == Near{{10, 0, 3000}});
}

TEST_CASE("steps that contradict themselves are refused") {
    const auto refusal = [](std::string_view keys) {
        return checkAllowance(concat(
            R"({"name": "p", "type": "path", "points": [[0,0,0]]}, {"name": "s", "type": "sequence", )", keys,
            "}"));
    };
    CHECK(mentions(refusal(R"("steps": [{"track": "p", "wait": 1}])"), "steps[0]"));
    CHECK(mentions(refusal(R"("steps": [{"wait": 1}])"), "plays no track"));
    CHECK(mentions(refusal(R"("steps": [{"track": "p", "name": "end"}])"), "steps[0]"));
    CHECK(mentions(refusal(R"("steps": [{"track": "p", "join": "cut"}])"), "steps[0].join"));
    CHECK(mentions(refusal(R"("loopFrom": "q", "steps": [{"track": "p"}])"), "loopFrom"));
}

TEST_CASE("exports and checks leave parts out, and take a cut for no movement") {
    const motion::SolvedScene scene = withParts(
        R"({"name": "s", "type": "sequence", "limits": {"speed": 3.1}, "steps": [{"track": "east"}, {"track": "north", "join": false}]},
        {"name": "early", "type": "path", "part": true, "start": -1, "points": [[7,0,0]]})",
        R"("obstacles": [{"name": "between", "shape": "sphere", "center": [7,0,0], "radius": 1}],)");
    CHECK(checks::check(scene).empty());
    const auto namesIn = [&](const exchange::ExportRequest& request) {
        const Json clip = *parseJson(exchange::exportScene(scene, request)->bytes);
        std::string names;
        for (const Json& track : clip["tracks"].items)
            names += track["name"].text;
        return names;
    };
    CHECK(namesIn({}) == "s");
    CHECK(namesIn({.tracks = {"east"}}) == "east");
    CHECK(mentions(doc::write(scene.document), R"("join": false)"));
}

} // namespace arcline::test
