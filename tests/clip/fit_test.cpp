#include "clip/helpers.hpp"
#include "support/dice.hpp"

namespace arcline::test {
namespace {

using exchange::ExportRequest;

// Compares at times that the fitter never saw, and at round ones, where jumps and corners lie.
void checkPlaysAlike(const motion::SolvedScene& scene, double until, const ExportRequest& request = {},
                     int samples = 1500) {
    const Clip clip = clipOf(scene, request);
    Dice dice(7);
    for (const Track& track : clip.tracks()) {
        const motion::Motion& motion = *scene.find(track.name());
        REQUIRE(track.copyCount() == motion.timing().copies);
        for (std::size_t copy = 0; copy < track.copyCount(); ++copy) {
            double distance = 0;
            double angle = 0;
            double worstTime = 0;
            int disagreements = 0;
            for (int i = 0; i <= samples; ++i) {
                const double drawn = dice.between(0, until);
                const double time = i % 8 == 0 ? std::floor(drawn * 4) / 4 : drawn;
                const Pose want = motion.pose(time, copy);
                const Pose got = track.pose(time, copy);
                distance = std::max({distance, glm::distance(want.position, got.position),
                                     glm::distance(want.scale, got.scale), std::abs(want.size - got.size)});
                const double turned = degreesBetween(want.rotation, got.rotation);
                if (turned > angle) worstTime = time;
                angle = std::max(angle, turned);
                disagreements += want.visible != got.visible ? 1 : 0;
            }
            INFO(track.name(), " copy ", copy, ", turned most at ", worstTime);
            CHECK(distance <= request.tolerance.value_or(0.001));
            CHECK(angle <= 0.5);
            CHECK(disagreements == 0);
        }
    }
}

Json firstTrack(const motion::SolvedScene& scene, const ExportRequest& request = {}) {
    return exportedJson(scene, request)["tracks"].items.at(0);
}

std::string timesOf(const Json& track, std::string_view channel = "position") {
    Json times = Json::array();
    for (const Json& time : track[channel]["times"].items)
        times.push(Json::of(roundTo(time.number, 7)));
    return printJsonLine(times);
}

std::string randomTracks(std::uint64_t seed) {
    Dice dice(seed);
    const auto oneOf = [&](std::initializer_list<std::string_view> items) { return dice.pick(items); };
    std::string points;
    for (std::size_t i = 0, count = 2 + dice.below(5); i < count; ++i) {
        const Vec3 at = dice.within(10);
        points += concat(
            i > 0 ? "," : "", R"({"position": )", printJsonLine(Json::of(at)),
            oneOf({"", "", "", R"(, "wait": 0.3)", R"(, "roll": 200)", R"(, "scale": 2, "spread": 0)"}), "}");
    }
    std::string text = R"({"name": "a", "type": "path", "start": 0.3, "duration": 3.7, )";
    text += concat(R"("curve": ")", oneOf({"linear", "uniform", "centripetal", "chordal", "cubic"}), "\", ");
    text += concat(R"("loop": ")", oneOf({"once", "repeat", "pingpong"}), "\", ");
    text += concat(R"("ease": )",
                   oneOf({R"("linear")", R"("inOutQuart")", R"("outExpo")", "[0.3,-0.5,0.6,1.4]"}), ", ");
    text += oneOf({"", R"("closed": true,)"});
    text += oneOf({"", R"("pace": "segment",)"});
    text +=
        oneOf({"", R"("bank": 1,)", R"("up": "carried",)", R"("spin": [0,0,77],)", R"("facing": [1,2,3],)"});
    text += oneOf({"", "", R"("copies": {"count": 2, "interval": 0.41, "spread": 2},)"});
    text += concat(R"("points": [)", points, R"(]}, {"name": "b", "type": "instance", "of": "a", )");
    return concat(text,
                  oneOf({R"("reverse": true})", R"("parent": "a", "start": 1.13})", R"("mirror": "x"})"}));
}

} // namespace

TEST_CASE("a plain launch is two position keys, with its true rates") {
    const Json track = firstTrack(sceneOf(
        R"({"name": "shell", "type": "launch", "from": [0,0,0], "to": [30,2,10], "upwardVelocity": 20, "duration": 2})"));
    CHECK(
        printJsonLine(track["position"]) ==
        R"({"times": [0, 2], "values": [0, 0, 0, 30, 2, 10], "in": [15, 20, 5, 15, -18, 5], "out": [15, 20, 5, 15, -18, 5]})");
    CHECK(track["visible"].text == "during");
    CHECK(track["markers"].items.at(0)["time"].number == doctest::Approx(20.0 / 19));
    CHECK(!track["scale"].present());
    CHECK(!track["size"].present());
}

TEST_CASE("the workloads need few keys, and hold between them") {
    for (const auto& [name, most] :
         {std::pair{"typical", 105}, std::pair{"uneven", 130}, std::pair{"cusp", 60}}) {
        const motion::SolvedScene scene = sceneIn(concat("tests/reference/workloads/", name, ".json"));
        const std::size_t keys = firstTrack(scene)["position"]["times"].items.size();
        CHECK(keys <= most);
        checkPlaysAlike(scene, scene.motions[0]->clock().end(), {}, 40'000);
    }
}

TEST_CASE("every reference document plays alike") {
    for (const char* name :
         {"curves", "timing", "instances", "launch-basic", "launch-linked", "launch-modes"})
        checkPlaysAlike(sceneIn(concat("tests/reference/", name, ".json")), 25, {.range = {{0, 25}}});
    checkPlaysAlike(sceneIn("tests/ports/scene.json"), 20, {.range = {{0, 20}}});
}

TEST_CASE("random paths play alike") {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        const std::string tracks = randomTracks(seed);
        INFO(tracks);
        checkPlaysAlike(sceneOf(tracks), 13, {.tolerance = seed % 4 == 0 ? 1e-4 : 1e-3, .range = {{0, 13}}},
                        800);
    }
}

TEST_CASE("corners and waits get keys of their own, and a corner's turn is a jump") {
    const Json track = firstTrack(sceneOf(R"({"name": "a", "type": "path", "curve": "linear", "speed": 2,
        "points": [[0,0,0], {"position": [4,0,0], "wait": 1}, [4,0,3], [4,2,3]]})"));
    CHECK(timesOf(track) == "[0, 2, 3, 4.5, 5.5]");
    CHECK(timesOf(track, "rotation") == "[0, 3, 3, 4.5, 4.5, 5.5]");
}

TEST_CASE("a corner too slight to break the tolerance is still kept") {
    CHECK(firstTrack(sceneOf(R"({"name": "a", "type": "path", "curve": "linear", "duration": 60,
        "points": [[0,0,0], [0.05,0,0.0005], [0.1,0,0]]})"))["position"]["times"]
              .items.size() == 3);
}

TEST_CASE("an eased wait is exactly still") {
    const Clip clip = clipOf(sceneOf(R"({"name": "a", "type": "path", "duration": 5, "ease": "inOutQuart",
        "points": [[0,0,0], {"position": [4,0,1], "arrive": 2, "wait": 1}, [9,0,0]]})"));
    for (const double time : {2.0, 2.01, 2.5, 2.99})
        CHECK(clip.find("a")->position(time) == Vec3(4, 0, 1));
}

TEST_CASE("a change of gravity at the top costs one key") {
    CHECK(firstTrack(sceneOf(R"({"name": "a", "type": "launch", "from": [0,0,0], "to": [5,0,0], "gravity": 10,
        "apex": 3, "fallGravity": 2})"))["position"]["times"]
              .items.size() == 3);
}

TEST_CASE("jumps, corners and disappearances that no hint tells of are found") {
    const motion::SolvedScene scene = scriptedScene(40, [](double time) {
        Pose pose;
        if (time >= 30) pose.position = {80, 0, 0};
        if (time >= 31.25) pose = {.position = {80 + 2 * (time - 31.25), 0, 0}, .velocity = {2, 0, 0}};
        pose.visible = time < 10 || time >= 30;
        return pose;
    });
    const Json track = firstTrack(scene);
    CHECK(timesOf(track) == "[0, 30, 30, 31.25, 40]");
    CHECK(printJsonLine(track["hidden"]) == "[10, 30]");
    checkPlaysAlike(scene, 41);
}

TEST_CASE("a blip of two frames in a long rest is kept") {
    const Clip clip = clipOf(scriptedScene(100, [](double time) {
        return Pose{.position = {time >= 41.3 && time < 41.33 ? 1 : 0, 0, 0}};
    }));
    CHECK(clip.find("t")->position(41.31) == Vec3(1, 0, 0));
    CHECK(clip.find("t")->position(41.34) == Vec3(0));
}

TEST_CASE("a camera's size is a channel") {
    const motion::SolvedScene scene = scriptedScene(3, panningCamera);
    CHECK(timesOf(firstTrack(scene), "size") == "[0, 3]");
    checkPlaysAlike(scene, 4);
}

TEST_CASE("extremes of time, place and ease hold") {
    for (const char* keys :
         {R"("ease": [0, 1, 0.5, 1], "duration": 2)", R"("ease": [1, 0, 0, 1], "duration": 2.1)",
          R"("duration": 0.001)", R"("duration": 1e-5)", R"("duration": 900000)",
          R"("start": 100000.1, "duration": 3)", R"("spin": [0, 43200, 0], "duration": 1)"}) {
        INFO(std::string(keys));
        const motion::SolvedScene scene = sceneOf(concat(
            R"({"name": "a", "type": "path", )", keys, R"(, "points": [[1e5,0,0],[100009,2,4],[1e5,0,9]]})"));
        checkPlaysAlike(scene, scene.motions[0]->clock().end());
    }
}

TEST_CASE("copies share keys when they differ only by delay and offset") {
    const motion::SolvedScene scene = sceneIn("tests/ports/scene.json");
    const Json wave = exportedJson(scene, {.tracks = {"wave"}})["tracks"];
    REQUIRE(wave.items.size() == 1);
    CHECK(wave.items[0]["copies"]["count"].number == 4);
    CHECK(wave.items[0]["copies"]["offsets"].items.size() == 12);
    const Json volley = exportedJson(scene, {.tracks = {"volley"}})["tracks"];
    REQUIRE(volley.items.size() == 3);
    CHECK(volley.items[2]["name"].text == "volley#2");
    CHECK(volley.items[2]["start"].number == 0.6);
}

TEST_CASE("what repeats keeps looping, and a range bakes only the rest") {
    const motion::SolvedScene scene = sceneIn("tests/ports/scene.json");
    CHECK(firstTrack(scene, {.tracks = {"lift"}})["loop"].text == "pingpong");
    const Json drone = firstTrack(scene, {.tracks = {"drone"}});
    CHECK(drone["loop"].text == "repeat");
    CHECK(drone["duration"].number == 6);
    CHECK(drone["markers"].items.size() == 3);
    checkPlaysAlike(scene, 1000, {.tracks = {"patrol", "lift", "belt", "drone"}});

    const Json turret = firstTrack(scene, {.tracks = {"turret"}, .range = {{2, 32}}});
    CHECK(turret["loop"].text == "once");
    CHECK(turret["start"].number == 2);
    CHECK(turret["duration"].number == 30);
    CHECK(exported(scene).warnings.empty());
}

TEST_CASE("baked copies that share keys are right throughout the range") {
    for (const char* interval : {"0.7", "-0.7"}) {
        const motion::SolvedScene scene = sceneOf(concat(
            R"({"name": "a", "type": "path", "start": 2, "duration": 2, "loop": "repeat", "spin": [0, 0, 31.7],
                "points": [[0,0,0],[4,0,1]], "copies": {"count": 3, "interval": )",
            interval, "}}"));
        CHECK(exportedJson(scene, {.range = {{0, 9}}})["tracks"].items.size() == 1);
        checkPlaysAlike(scene, 9, {.range = {{0, 9}}});
    }
}

TEST_CASE("the reported error is the true one, and a looser tolerance takes fewer keys") {
    const motion::SolvedScene scene = sceneIn("tests/reference/workloads/typical.json");
    const exchange::Exported loose = exported(scene, {.tolerance = 0.05});
    CHECK(loose.keys < exported(scene).keys);
    const Clip clip = clipOf(scene, {.tolerance = 0.05});
    double worst = 0;
    for (int i = 0; i < 60'000; ++i)
        worst = std::max(
            worst, glm::distance(clip.tracks()[0].position(i * 0.01), scene.motions[0]->position(i * 0.01)));
    CHECK(*loose.positionError == doctest::Approx(worst).epsilon(0.01).scale(0));
}

} // namespace arcline::test
