#include "base/text.hpp"
#include "curves/rotation.hpp"
#include "editor/cameras/pilot.hpp"
#include "editor/desk.hpp"

namespace arcline::test {
namespace {

using editor::Sight;

constexpr std::string_view filmedGuard =
    R"({"name": "guard", "type": "path", "duration": 8, "points": [[-10, 0, 0], [10, 0, 0]]})";

struct Cockpit : Desk {
    using Desk::Desk;

    Sight seenAt(double time) const { return editor::sightOf(session.scene(), *watchedCamera(), time); }
    /// Looks round by these pixels with the right button, and flies for a second.
    Sight flyAt(double time, const Vec2& pixels, const Vec3& way) {
        playback.time = time;
        const Vec2 middle(400, 225);
        for (const Pointer& pointer : {Pointer{.position = middle},
                                       {.position = middle, .right = true},
                                       {.position = middle + pixels, .right = true, .fly = way, .seconds = 1},
                                       {.position = middle + pixels}})
            pilot->steer(*watchedCamera(), pointer, middle * 2.0);
        return pilot->sight(*watchedCamera());
    }
    void checkSees(double time, const Sight& wanted) const {
        INFO("at ", time);
        CHECK(seenAt(time).eye == Near{wanted.eye, 2e-3});
        CHECK(curves::angleBetween(seenAt(time).rotation, wanted.rotation) < 1e-3);
    }
};

} // namespace

TEST_CASE("pilot: a camera from the view sees what the view did, and each key keeps every earlier one") {
    for (const char* hand : {"left", "right"}) {
        Cockpit cockpit(filmedGuard, concat(R"("handedness": ")", hand, "\","));
        cockpit.playback.time = 1;
        const Vec2 pixel = cockpit.pixelOf(Vec3(7, 1, 2));
        REQUIRE(cockpit.run("add.cameraHere"));
        const editor::Camera& view = cockpit.viewport.camera;
        CHECK(glm::distance(editor::eyeOf(cockpit.seenAt(1), view.handedness, view.size)
                                .lens()
                                .project({7, 1, 2})
                                .value(),
                            pixel) < 0.1);

        std::map<double, Sight> keys{{1, cockpit.seenAt(1)}};
        for (const double time :
             {5.0, 3.0, 0.0, 7.0, 3.0}) { // After, between, before, after, and on a point.
            const std::string before = cockpit.text();
            const Vec3 was = cockpit.seenAt(time).eye;
            keys[time] = cockpit.flyAt(time, {60, -15}, {0.2, 0.1, 0.3});
            CHECK(glm::distance(keys[time].eye, was) > 1);
            CHECK(cockpit.text() == before);
            REQUIRE(cockpit.run("view.keyCamera"));
            CHECK(cockpit.session.refusal().english() == "");
            CHECK(!cockpit.pilot->hasFlown(*cockpit.watchedCamera()));
            CHECK(cockpit.path("camera").points.size() == keys.size());
            for (const auto& [at, sight] : keys)
                cockpit.checkSees(at, sight);
        }
        CHECK(cockpit.track("camera aim").part);
        CHECK(cockpit.undoSteps() == 6);
        cockpit.session.apply("Delay", [&](doc::Document& document) {
            document.edit(cockpit.track("camera").id).start = doc::Time{10};
        });
        cockpit.checkSees(13, keys[3]);
    }
}

TEST_CASE("pilot: a rail keeps facing its subject, and its other points keep their times and markers") {
    Cockpit cockpit(
        concat(filmedGuard, R"(, {"name": "rail", "type": "path", "speed": 2, "lens": {}, "curve": "linear",
        "facing": {"track": "guard"}, "points": [[-8, 4, -9], [0, 4, -9], [8, 4, -9]], "markers": [{"name": "m", "point": 1}]})"));
    cockpit.run("view.through");
    const Sight flown = cockpit.flyAt(2, {90, 0}, {0, 0.5, 0});
    CHECK(flown.centre() == Near{{-5, 0, 0}});
    REQUIRE(cockpit.run("view.keyCamera"));
    cockpit.checkSees(2, flown);
    CHECK(cockpit.seenAt(4).eye == Near{{0, 4, -9}});
    CHECK(cockpit.motion("rail").markerTime("m").value() == doctest::Approx(4));
    CHECK(cockpit.motion("rail").clock().duration == doctest::Approx(8));
    CHECK(cockpit.session.document().tracks.size() == 2);
}

TEST_CASE("pilot: a flight is dropped by Esc or by moving the playhead") {
    Cockpit cockpit(filmedGuard);
    cockpit.run("add.cameraHere");
    cockpit.flyAt(1, {50, 0}, unitZ);
    CHECK(cockpit.cancelGesture());
    CHECK(!cockpit.pilot->hasFlown(*cockpit.watchedCamera()));
    cockpit.flyAt(1, {50, 0}, unitZ);
    cockpit.playback.time = 2;
    CHECK(!cockpit.pilot->hasFlown(*cockpit.watchedCamera()));
}

TEST_CASE("pilot: a 2D camera pans and zooms, and the zoom is keyed from the size that it had") {
    Cockpit cockpit(filmedGuard, R"("plane": "xy",)");
    cockpit.run("add.cameraHere");
    const Sight first = cockpit.seenAt(0);
    cockpit.flyAt(2, {-225, 0}, Vec3(0));
    cockpit.pilot->steer(*cockpit.watchedCamera(), {.position = {400, 225}, .scroll = {0, 1}}, {800, 450});
    REQUIRE(cockpit.run("view.keyCamera"));
    CHECK(cockpit.seenAt(2).eye == Near{first.eye + unitX * first.halfHeight, 2e-3});
    CHECK(cockpit.seenAt(2).halfHeight == doctest::Approx(0.87 * first.halfHeight).epsilon(1e-3));
    CHECK(cockpit.seenAt(0).halfHeight == doctest::Approx(first.halfHeight));
}

TEST_CASE("pilot: a 2D camera's picture is not mirrored in a right-handed document") {
    Cockpit cockpit(filmedGuard, R"("plane": "xy", "handedness": "right",)");
    cockpit.run("add.cameraHere");
    const editor::Camera::Axes axes =
        editor::eyeOf(cockpit.seenAt(0), doc::Handedness::Right, {800, 450}).axes();
    CHECK(axes.right == Near{unitX});
    CHECK(axes.forward == Near{cockpit.viewport.camera.axes().forward});
}

TEST_CASE("pilot: a follow camera takes the view's direction, and turns by the rotate tool's rings") {
    Cockpit cockpit(concat(filmedGuard, R"(, {"name": "rig", "type": "camera", "targets": ["guard"]})"));
    cockpit.select("rig");
    REQUIRE(cockpit.run("view.alignCamera"));
    cockpit.simulation.finish();
    CHECK(cockpit.seenAt(1).rotation * unitZ == Near{cockpit.viewport.camera.axes().forward});
    const Vec3 before = cockpit.track("rig").as<doc::Camera>()->rotation;
    cockpit.viewport.refresh();
    CHECK(cockpit.viewport.gizmo().empty());
    cockpit.run("tool.rotate");
    cockpit.viewport.refresh();
    const std::vector<Vec3> ring = cockpit.viewport.gizmo().at(1).outline;
    cockpit.drag(cockpit.pixelOf(ring[ring.size() / 8]), cockpit.pixelOf(ring[ring.size() / 4]));
    const Vec3 turned = cockpit.track("rig").as<doc::Camera>()->rotation - before;
    CHECK(glm::abs(turned) == Near{{0, 45, 0}, 1.5});
}

} // namespace arcline::test
