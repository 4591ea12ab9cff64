#include "import/reading.hpp"

namespace arcline::test {
namespace {

constexpr std::string_view unityHead = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";

std::string unityTransform(std::string_view id, std::string_view father, std::string_view keys) {
    return concat("--- !u!4 &", id, "\nTransform:\n  m_Father: {fileID: ", father, "}\n", keys, "\n");
}

// One object, "Rail", with this component. Its Transform has the id 2.
std::string unityScene(std::string_view component, std::string_view transform = "",
                       std::string_view father = "0") {
    return concat(unityHead, "--- !u!114 &3\nMonoBehaviour:\n  m_GameObject: {fileID: 1}\n", component,
                  "\n--- !u!1 &1\nGameObject:\n  m_Name: Rail\n  m_IsActive: 0\n",
                  unityTransform("2", father, concat("  m_GameObject:\n    fileID: 1\n", transform)));
}

constexpr std::string_view twoKnots =
    "  m_Spline:\n    m_Knots:\n    - Position: {x: 0}\n    - Position: {x: 1}";

} // namespace

TEST_CASE("Unity: a spline's tangents are turned by their knots, and placed by every parent") {
    const Reading reading(
        unityScene(R"(  m_Spline: {m_Knots: [{Position: {x: 99}}]}
  m_Splines:
  - m_Knots: []
  - m_Knots:
    - Position: {x: 0, y: 0,
        z: 0}
      TangentOut: {x: 0, y: 0, z: 1}
      Rotation:
        value: {x: 0, y: 0.70710678, z: 0, w: 0.70710678}
    - Position:
        z: 3
      TangentIn: {x: 0, y: 0, z: -1}
      Rotation: {value: {x: 0, y: 0, z: 0, w: 0}}
    m_Closed: 1
  m_Knots: {m_KnotsLink: []})",
                   "  m_LocalScale: {x: 2, y: 1, z: 1}\n  m_LocalPosition: {x: 0, y: 5, z: 0}",
                   "-9007199254740993") +
        // Two ids that are one double.
        unityTransform("-9007199254740992", "0", "  m_LocalPosition: {x: 77}") +
        unityTransform(
            "-9007199254740993", "0",
            "  m_LocalRotation: {x: 0, y: 0.70710678, z: 0, w: 0.70710678}\n  m_LocalPosition: {x: 10}"));
    REQUIRE(reading.scene.motions.size() == 1);
    CHECK(reading.track().name == "Rail");
    CHECK(reading.path().closed);
    CHECK(reading.points() == Points{{10, 5, 0}, {13, 5, 0}});
    CHECK(reading.path().points[0].out == Near{{0, 0, -2}, 1e-6});
    CHECK(reading.path().points[1].in == Near{{-1, 0, 0}, 1e-6});
    CHECK(reading.scene.document.handedness == doc::Handedness::Left);
    CHECK(Reading(unityScene(concat("  m_Splines:\n  - m_Knots: []\n", twoKnots))).points().size() == 2);
}

TEST_CASE("Unity: Cinemachine's smooth path is a natural spline, and its plain one has its tangents") {
    const std::string points = "  m_Waypoints:\n  - position: {x: 0}\n  - position: {x: 4, y: 1}\n"
                               "  - position: {x: 5, z: 6}\n  - position: {x: -2, z: 3}\n    roll: 30";
    const Reading open(unityScene(concat("  m_Looped: 0\n", points)));
    const auto h = [&](std::size_t i) { return open.path().points[i].out; };
    const Points p = open.points();
    CHECK(2.0 * h(0) + h(1) == Near{p[1] - p[0], 1e-8});
    CHECK(h(0) + 4.0 * h(1) + h(2) == Near{p[2] - p[0], 1e-8});
    CHECK(h(1) + 4.0 * h(2) + h(3) == Near{p[3] - p[1], 1e-8});
    CHECK(h(2) + 2.0 * h(3) == Near{p[3] - p[2], 1e-8});
    CHECK(open.path().points[3].roll == 30);
    // Two points loop as the open curve 1, 0, 1, 0, whose inner handles are a ninth of the way.
    const Reading loop(unityScene("  m_Looped: 1\n  m_Waypoints: [{position: {x: 0}}, {position: {x: 9}}]"));
    CHECK(loop.path().closed);
    CHECK(loop.path().points[0].out == Near{{1, 0, 0}, 1e-8});
    const Reading plain(unityScene("  m_Looped: 0\n  m_Waypoints: [{position: {x: 0}, tangent: {y: 2}}]"));
    CHECK(plain.path().points[0].in == Vec3(0, -2, 0));
    const Reading mirrored(unityScene(concat("  m_Looped: 0\n", points), "  m_LocalScale: {x: -1}"));
    CHECK(mirrored.points()[3] == Vec3(2, 0, 3));
    CHECK(mirrored.path().points[3].roll == 30);
    CHECK(isRefused(unityScene("  m_Waypoints: [{fileID: 7}]"), "Unity file holds no path"));
}

TEST_CASE("Unity: a DOTweenPath starts at its object, and keeps its timing") {
    const auto tween = [](std::string_view keys) {
        return Reading(unityScene(concat("  wps:\n  - {x: 7, y: 0, z: 0}\n  - {x: 7, y: 6, z: 0}\n", keys),
                                  "  m_LocalPosition: {x: 1}\n  m_LocalScale: {x: 5}"));
    };
    const Reading straight =
        tween("  pathType: 0\n  duration: 2\n  delay: 1\n  easeType: 6\n  loops: -1\n  loopType: 1");
    CHECK(straight.points() == Points{{1, 0, 0}, {7, 0, 0}, {7, 6, 0}});
    CHECK(straight.at(2) == Near{{7, 3, 0}});
    CHECK(straight.at(5) == Near{{1, 0, 0}});

    const Reading curved =
        tween("  pathType: 1\n  duration: 3\n  isSpeedBased: 1\n  easeType: 31\n  relative: 1\n"
              "  lastSrcPosition: {x: 1, y: -1}");
    CHECK(curved.points()[1] == Vec3(7, 1, 0));
    CHECK(curved.path().speed == 3);
    CHECK((curved.path().ease.kind == doc::Ease::Kind::InOutBounce));
    CHECK(curved.path().points[0].out == Vec3(0));
    CHECK(curved.path().points[1].out == Near{Vec3(6, 7, 0) / 6.0, 1e-8});
    CHECK(curved.path().points[2].in == Near{{0, -2, 0}, 1e-8});

    const Reading lossy =
        tween("  pathType: 1\n  isClosedPath: 1\n  duration: 1\n  easeType: 37\n  loops: 3\n"
              "  loopType: 2\n  isLocal: 1");
    CHECK((lossy.path().curve == doc::Curve::Uniform && lossy.path().loop == Loop::Repeat));
    for (const char* loss : {"become linear", "become endless", "incremental", "isLocal"})
        CHECK_MESSAGE(lossy.says(loss), loss);
    CHECK(isRefused(unityScene("  wps: [{x: 1}]\n  pathType: 2"), "holds no path"));
}

TEST_CASE("Unity: a path on or under a prefab instance is placed by the overrides of its root") {
    const auto change = [](int target, std::string_view path, std::string_view value) {
        return concat("    - target: {fileID: ", target, ", guid: 0e1, type: 3}\n      propertyPath: ", path,
                      "\n      value: ", value, "\n");
    };
    const std::string instance =
        concat("--- !u!1001 &50\nPrefabInstance:\n  m_Modification:\n    m_TransformParent: {fileID: 60}\n   "
               " m_Modifications:\n",
               change(8, "m_LocalPosition.x", "99"), change(7, "m_Name", R"("Cart \uD83D\uDE82")"),
               change(9, "m_LocalPosition.y", "2"), change(9, "m_LocalRotation.y", "1"),
               change(9, "m_LocalRotation.w", "0"), change(9, "m_LocalScale.x", "3"),
               unityTransform("60", "0", "  m_LocalPosition: {z: 4}"));
    const Reading reading(concat(unityScene(twoKnots, "", "51"), instance,
                                 "--- !u!4 &51 stripped\nTransform:\n  m_PrefabInternal: {fileID: 50}\n"
                                 "--- !u!1 &52 stripped\nGameObject:\n  m_PrefabInstance: {fileID: 50}\n"
                                 "--- !u!114 &53\nMonoBehaviour:\n  m_GameObject: {fileID: 52}\n",
                                 twoKnots));
    for (const std::size_t track : {0U, 1U})
        CHECK(reading.points(track) == Points{{0, 2, 4}, {-3, 2, 4}});
    CHECK(reading.track(1).name == "Cart 🚂");
    CHECK(reading.says("inside 1 prefab instance"));
    CHECK(reading.says("overrides alone"));
}

TEST_CASE("Unity: binary files, cycles and YAML that expands are refused") {
    CHECK(isRefused(concat(std::string(48, '\0'), "2022.3.10f1", std::string(9, '\0')), "Force Text"));
    CHECK(isRefused(std::string_view("\0\0\1\2", 4), "Force Text", {.name = "a.unity"}));
    CHECK(isRefused(unityScene(twoKnots, "", "4") + unityTransform("4", "2", ""), "cycle"));
    CHECK(isRefused(unityScene(twoKnots) + "--- !u!29 &9\nSettings:\n  a: &a [1, 1]\n  b: &b [*a, *a]\n",
                    "aliases"));
    CHECK(isRefused(unityScene(concat("  m_Knots: ", std::string(5000, '['))), "deep"));
    const Failure broken =
        importer::read(unityScene("  m_Spline:\n    m_Knots:\n    - Position: {x: far}")).document.error();
    CHECK(broken.message == R"("x" should be a number, but is "far")");
    CHECK(broken.line == 8);
}

TEST_CASE("Unity: reading tells its progress, and stops when asked") {
    std::atomic<double> progress = 0;
    std::atomic<bool> stop = false;
    CHECK(static_cast<bool>(importer::read(unityScene(twoKnots), {}, &stop, &progress).document));
    CHECK(progress == doctest::Approx(1));
    stop = true;
    CHECK(importer::read(unityScene(twoKnots), {}, &stop).document.error().message ==
          "the import was cancelled");
}

} // namespace arcline::test
