#include "base/text.hpp"
#include "document/io/reader.hpp"
#include "document/io/writer.hpp"
#include "motion/build/open.hpp"
#include "motion/tracks.hpp"

namespace arcline::test {
namespace {

// Ten units along x in ten seconds, with a point halfway.
constexpr std::string_view tenSeconds =
    R"("curve": "linear", "duration": 10, "points": [[0,0,0], [5,0,0], [10,0,0]])";

std::string channelText(std::string_view name, std::string_view keys) {
    return concat(R"("channels": [{"name": ")", name, R"(", "keys": [)", keys, "]}]");
}

std::string keyedPath(std::string_view name, std::string_view keys, std::string_view more = {}) {
    return concat(R"({"name": "p", "type": "path", )", tenSeconds, ", ", more, channelText(name, keys), "}");
}

motion::Motion keyed(std::string_view name, std::string_view keys, std::string_view more = {}) {
    return *sceneOf(keyedPath(name, keys, more)).motions[0];
}

double numberAt(const motion::Motion& motion, double time, std::size_t copy = 0) {
    return motion.channels->value(0, motion.timing().at(time, copy)).x;
}

} // namespace

TEST_CASE("channels: a hold jumps at the next key, and the later of two keys at one time counts") {
    const auto held = keyed("v", R"({"time": 1, "value": 2, "ease": "hold"}, {"marker": "end", "value": 7})");
    CHECK(numberAt(held, -5) == 2);
    CHECK(numberAt(held, 9.999999) == 2);
    CHECK(numberAt(held, 10) == 7);
    CHECK(numberAt(held, 50) == 7);

    const auto twice = keyed("v", R"({"time": 0.1, "offset": 0.2, "value": 3}, {"time": 0, "value": 0},
                                     {"time": 0.3, "value": 10}, {"time": 1.3, "value": 20})");
    CHECK(numberAt(twice, 0.15) == doctest::Approx(1.5));
    CHECK(numberAt(twice, 0.3) == doctest::Approx(10));
    CHECK(numberAt(twice, 0.8) == doctest::Approx(15));
}

TEST_CASE("channels: smooth keys never overshoot, and have no corner") {
    const auto motion = keyed("v", R"({"time": 0, "value": 0, "ease": "smooth"},
        {"time": 1, "value": 9, "ease": "smooth"}, {"time": 6, "value": 10, "ease": "smooth"},
        {"time": 7, "value": 4})");
    for (double time = 0; time < 5.99; time += 0.01)
        REQUIRE(numberAt(motion, time) <= numberAt(motion, time + 0.01));
    const auto slope = [&](double from) {
        return (numberAt(motion, from + 1e-6) - numberAt(motion, from)) / 1e-6;
    };
    CHECK(slope(1) > 0.2);
    CHECK(slope(1 - 1e-6) == doctest::Approx(slope(1)).epsilon(1e-3));
    CHECK(std::abs(slope(6)) < 1e-3);
    CHECK(std::abs(slope(0)) < 1e-3);
}

TEST_CASE("channels: each copy of a launch has keys on its own markers") {
    const auto motion = launchWith(concat(
        R"("from": [0,0,0], "to": [10,0,0], "groundSpeed": 5, "copies": {"count": 2, "offsets": [[0,0,0], [10,0,0]]},)",
        channelText("v", R"({"marker": "apex", "value": 0}, {"marker": "end", "value": 1})")));
    CHECK(numberAt(motion, 1.5, 0) == doctest::Approx(0.5));
    CHECK(numberAt(motion, 3, 1) == doctest::Approx(0.5));
}

TEST_CASE("channels: scale multiplies, and rotation is applied last") {
    const auto scaled =
        pathWith(concat(R"("duration": 2, "points": [{"position": [0,0,0], "scale": 2},
        {"position": [1,0,0], "scale": 2}],)",
                        channelText("scale", R"({"time": 0, "value": 1}, {"time": 2, "value": [3, 5, 1]})")));
    CHECK(scaled.pose(1).scale == Near{{4, 6, 2}});
    CHECK(keyed("scale", R"({"time": 0, "value": [2, 3]})").pose(1).scale == Near{{2, 3, 1}});

    // It faces +X, and pitches down about its own side.
    CHECK(keyed("rotation", R"({"time": 0, "value": [90, 0, 0]})").pose(1).rotation * unitZ ==
          Near{{0, -1, 0}});
    CHECK(keyed("rotation", R"({"time": 0, "value": 90})").pose(1).rotation * unitZ == Near{{0, 0, -1}});
    const auto flat = sceneOf(keyedPath("rotation", R"({"time": 0, "value": 90})"), R"("plane": "xy",)");
    CHECK(flat.motions[0]->pose(1).rotation * unitX == Near{{0, 1, 0}});
}

TEST_CASE("channels: an instance replays, reverses and mirrors them, and its own win") {
    const auto scene = sceneOf(concat(
        keyedPath("rotation", R"({"time": 0, "value": [0, 0, 0]}, {"time": 10, "value": [20, 80, 10]})"),
        R"(, {"name": "late", "type": "instance", "of": "p", "start": 3, "reverse": true},
             {"name": "mirrored", "type": "instance", "of": "p", "mirror": "z"},
             {"name": "own", "type": "instance", "of": "p", )",
        channelText("rotation", R"({"time": 0, "value": 0})"), "}"));
    CHECK(scene.find("late")->channel("rotation", 5)->y == doctest::Approx(64));
    const Quat source = scene.find("p")->pose(5).rotation;
    for (const Vec3& axis : {unitY, unitZ})
        CHECK(scene.find("mirrored")->pose(5).rotation * axis == Near{source * axis * Vec3(1, 1, -1)});
    CHECK(scene.find("own")->pose(5).rotation * unitZ == Near{unitX});
    CHECK(scene.find("own")->allChannels().size() == 1);
}

TEST_CASE("channels: fov and size act only on a lens of that kind") {
    constexpr std::string_view zoom = R"({"time": 0, "value": 20}, {"time": 10, "value": 40})";
    CHECK(keyed("fov", zoom).pose(5).fov == 0);
    CHECK_FALSE(keyed("fov", zoom).hasLens());
    const Pose perspective = keyed("fov", zoom, R"("lens": {},)").pose(5);
    CHECK(perspective.fov == 30);
    CHECK(perspective.size == 0);
    CHECK(perspective.aspect == 16.0 / 9);
    CHECK(keyed("size", zoom, R"("lens": {},)").pose(5).fov == 60);
    const Pose orthographic = keyed("size", zoom, R"("lens": {"size": 3, "aspect": 2},)").pose(5);
    CHECK(orthographic.size == 30);
    CHECK(orthographic.fov == 0);
    CHECK(orthographic.aspect == 2);

    const auto scene = sceneOf(concat(keyedPath("fov", zoom, R"("lens": {},)"),
                                      R"(, {"name": "again", "type": "instance", "of": "p", "reverse": true},
                                           {"name": "rig", "type": "camera", "targets": ["p"], "aspect": 1.5})"));
    CHECK(scene.find("again")->pose(1).fov == 38);
    CHECK(scene.find("rig")->hasLens());
    CHECK(scene.find("rig")->pose(1).aspect == 1.5);
}

TEST_CASE("channels: a key on a missing marker fails its own track only") {
    const auto scene =
        sceneOf(concat(keyedPath("v", R"({"time": 0, "value": 0}, {"marker": "hit", "value": 1})"),
                       R"(, {"name": "other", "type": "path", )", tenSeconds, "}"));
    CHECK(mentions(motion::describeFailure(*scene.motions[0]).english(), R"(key 1 of the channel "v")"));
    CHECK(mentions(motion::describeFailure(*scene.motions[0]).english(), R"(no marker named "hit")"));
    CHECK(scene.motions[0]->position(4) == Near{{4, 0, 0}});
    CHECK(scene.motions[1]->status.solved());
}

TEST_CASE("channels: keys that contradict each other are refused with their place") {
    CHECK(mentions(checkAllowance(keyedPath("v", R"({"value": 1})")),
                   R"(key 0 of the channel "v" needs one of)"));
    CHECK(mentions(checkAllowance(keyedPath("v", R"({"point": 3, "value": 1})")), "off its path"));
    CHECK(mentions(checkAllowance(keyedPath("v", R"({"time": 0, "value": [1, 2]}, {"time": 1, "value": 1})")),
                   "key 1"));
    CHECK(mentions(checkAllowance(keyedPath("v", "")), "no keys"));
    CHECK(mentions(checkAllowance(keyedPath("scale", R"({"time": 0, "value": [1, 2, 3, 4]})")), "at most 3"));
    CHECK(mentions(
        checkAllowance(keyedPath("v", R"({"time": 0, "value": 1})", R"("lens": {"fov": 9, "size": 9},)")),
        "both"));
}

TEST_CASE("channels: a save keeps them and lists them as required; a released file's own key is kept") {
    const doc::Document document =
        sceneOf(keyedPath("color", R"({"point": 1, "value": [1, 0, 0], "ease": "hold", "mine": 1},
                                      {"marker": "end", "offset": -1, "value": [0, 1, 0], "ease": [0, 2, 1, 2]})",
                          R"("lens": {},)"))
            .document;
    const std::string text = doc::write(document);
    CHECK(printJsonLine((*parseJson(text))["requires"]) ==
          printJsonLine(*parseJson(R"(["channels", "lens"])")));
    const auto again = doc::read(text);
    REQUIRE(static_cast<bool>(again));
    CHECK(again->document.tracks[0]->channels == document.tracks[0]->channels);
    CHECK(again->document.tracks[0]->lens);

    const auto old = motion::openText(
        documentText(
            concat(R"({"name": "p", "type": "path", "channels": 3, "lens": "wide", )", tenSeconds, "}")),
        "old");
    REQUIRE(static_cast<bool>(old));
    CHECK(old->warnings.size() == 2);
    CHECK(mentions(doc::write(old->scene.document), R"("lens": "wide")"));
}

TEST_CASE("channels: a game reads them by name or by handle") {
    const auto scene = parse(documentText(
        concat(keyedPath("tint", R"({"time": 0, "value": [0, 4]}, {"time": 10, "value": [10, 4]})"),
               R"(, {"name": "twin", "type": "instance", "of": "p", "start": 1})")));
    REQUIRE(static_cast<bool>(scene));
    const Track& track = *scene->find("p");
    const TrackChannel* tint = track.findChannel("tint");
    REQUIRE(tint);
    CHECK(tint->width == 2);
    CHECK(track.value(*tint, 3) == glm::dvec4(3, 4, 0, 0));
    CHECK(track.value("tint", 3) == glm::dvec4(3, 4, 0, 0));
    CHECK(scene->find("twin")->value(*tint, 3).x == 2);
    CHECK_FALSE(track.value("other", 3));
}

} // namespace arcline::test
