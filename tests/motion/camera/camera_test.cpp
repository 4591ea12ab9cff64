#include "base/text.hpp"
#include "checks/checks.hpp"
#include "motion/camera/camera.hpp"
#include "support/support.hpp"

#include <arcline/arcline.hpp>

namespace arcline::test {
namespace {

constexpr std::string_view pair = R"({"name": "a", "type": "path", "points": [[-10,0,0]]},
                                     {"name": "b", "type": "path", "points": [[10,0,0]]})";
// They part at 10 units a second each, for 4 s.
constexpr std::string_view parting =
    R"({"name": "a", "type": "path", "duration": 4, "points": [[0,0,0],[-40,0,0]]},
                                        {"name": "b", "type": "path", "duration": 4, "points": [[0,0,0],[40,0,0]]})";

std::string filmed(std::string_view targets, std::string_view keys) {
    return concat(targets, R"(, {"name": "view", "type": "camera", "targets": ["a","b"], )", keys, "}");
}

} // namespace

TEST_CASE("in a portrait picture the width decides, from the first frame") {
    const auto scene = sceneOf(filmed(pair, R"("rotation": [90,0,0], "aspect": 0.5)"));
    for (const double time : {-1.0, 0.0, 0.01, 9.0}) {
        CHECK(scene.find("view")->pose(time).size == doctest::Approx(24));
        CHECK(scene.find("view")->position(time) == Near{{0, 65, 0}, 1e-9});
    }
}

TEST_CASE("fov moves a camera back, maxSize caps it, and height can follow") {
    const auto poseWith = [](std::string_view targets, std::string_view keys) {
        return sceneOf(filmed(targets, concat(R"("rotation": [0,0,0], "aspect": 1, )", keys)))
            .find("view")
            ->pose(1);
    };
    CHECK(poseWith(pair, R"("fov": 60)").position == Near{{0, 0, -14 * std::sqrt(3.0)}, 1e-9});
    CHECK(poseWith(pair, R"("maxSize": 9)").size == 9);
    const std::string_view high = R"({"name": "a", "type": "path", "points": [[0,10,0]]},
                                     {"name": "b", "type": "path", "points": [[0,30,0]]})";
    CHECK(poseWith(high, R"("height": "follow")").position == Near{{0, 20, -65}, 1e-9});
    CHECK(poseWith(high, R"("height": "follow")").size == 14);
    CHECK(poseWith(high, R"("height": 5)").size == 29);
}

TEST_CASE("a camera track is the live rig, and frames alike far from the origin") {
    const Result<Scene> scene = load(sourceFile("tests/reference/camera.json"));
    REQUIRE(scene);
    CHECK_FALSE(scene->camera("red"));
    CameraRig near(*scene->camera("defaults"));
    CameraRig far(near.settings());
    const Vec3 away(3e8, 0, -5e8);
    for (int step = 0; step <= 240; ++step) {
        const double time = step / 60.0;
        const std::array targets{scene->find("red")->position(time), scene->find("blue")->position(time)};
        near.step(targets, 1.0 / 60);
        far.step(std::array{targets[0] + away, targets[1] + away}, 1.0 / 60);
        CHECK(near.position() == Near{scene->find("defaults")->position(time), 1e-9});
        CHECK(far.position() - away == Near{near.position(), 1e-5});
        CHECK(std::abs(far.size() - near.size()) < 1e-5);
    }
}

TEST_CASE("a rig ignores targets and steps that are not finite") {
    const double nan = std::numeric_limits<double>::quiet_NaN();
    CameraRig rig;
    rig.step({}, 0.1);
    rig.step(std::array{Vec3(5, 0, 5), Vec3(nan), Vec3(1e300)}, 0.1);
    CHECK(rig.centre() == Vec3(5, 0, 5));
    rig.step(std::array{Vec3(9, 0, 5)}, nan);
    CHECK(rig.centre() == Vec3(5, 0, 5));
    rig.step({}, infinity);
    CHECK(rig.centre() == Near{{9, 0, 5}, 1e-9});
}

TEST_CASE("a camera lasts as long as its targets, unless that is too long to step") {
    CHECK(sceneOf(filmed(parting, R"("start": 1)")).find("view")->clock().duration == 3);
    CHECK(sceneOf(filmed(parting, R"("end": 3)")).find("view")->clock().start == 0);
    const auto scene = sceneOf(filmed(parting, R"("duration": 1e9)"));
    CHECK(scene.find("view")->status.kind == motion::Status::Kind::Unsolvable);
    CHECK(scene.find("a")->status.solved());
}

TEST_CASE("framing says when a target leaves the picture; a camera hits nothing") {
    const std::string keys = R"("rotation": [0,0,0], "aspect": 2, "dampTime": 0)";
    const std::string wall =
        R"("obstacles": [{"name": "w", "shape": "sphere", "center": [0,0,-65], "radius": 5}],)";
    CHECK(checks::check(sceneOf(filmed(parting, keys), wall)).empty());
    for (const std::string_view lens : {"", R"(, "fov": 50)"}) {
        const auto findings =
            checks::check(sceneOf(filmed(parting, concat(keys, R"(, "maxSize": 12.62)", lens))));
        REQUIRE(findings.size() == 2);
        CHECK(findings[1].kind == checks::Finding::Kind::Framing);
        CHECK(findings[1].other == "b");
        CHECK(*findings[1].time == doctest::Approx(2.524));
        CHECK(findings[1].until == 4);
        CHECK(findings[1].message.english().find("for 1.476 s") != std::string::npos);
    }
}

TEST_CASE("a stepped track's acceleration is its change of velocity over a step") {
    const auto findings = [](std::string_view track, double limit) {
        return checks::check(sceneOf(concat(track, R"(, "limits": {"acceleration": )", limit, "}}")));
    };
    // A force of 4 on a mass of 2.
    const std::string_view agent = R"({"name": "car", "type": "agent", "mass": 2, "duration": 3,
        "behaviours": [{"type": "seek", "target": [0,0,99]}])";
    CHECK(findings(agent, 2.01).empty());
    REQUIRE(findings(agent, 1.99).size() == 1);
    CHECK(findings(agent, 1.99)[0].message.english().find("the peak is 2.") != std::string::npos);
    const std::string camera = concat(parting, R"(, {"name": "view", "type": "camera", "targets": ["a"])");
    CHECK(findings(camera, 50).empty());
    CHECK(findings(camera, 20).size() == 1);
}

TEST_CASE("a camera that is not stepped again is stale, as is what depends on it, until a full build") {
    const auto first = sceneOf(concat(filmed(parting, R"("rotation": [0,0,0], "aspect": 1)"),
                                      R"(, {"name": "echo", "type": "feed", "source": {"track": "view"}})"));
    CHECK_FALSE(motion::build(first.document, &first, {.simulate = false}).stale);

    doc::Document edited = first.document;
    edited.edit(edited.find("b")->id).as<doc::Path>()->points[1].position.x = 100;
    const auto quick = motion::build(edited, &first, {.simulate = false});
    CHECK(quick.stale);
    CHECK(quick.find("echo")->stale);
    CHECK_FALSE(quick.find("b")->stale);
    CHECK(quick.find("view")->position(3) == first.find("view")->position(3));

    std::atomic<double> progress = 0;
    const auto full = motion::build(edited, &quick, {.progress = &progress});
    CHECK_FALSE(full.stale);
    CHECK(progress == 1);
    CHECK(motion::cameraAt(*full.find("view"), 4)->goalCentre == Near{{30, 0, 0}});
    const std::atomic<bool> stop = true;
    CHECK(motion::build(edited, nullptr, {.stop = &stop}).stale);
}

} // namespace arcline::test
