#include "clip/helpers.hpp"
#include "export/files/recognise.hpp"
#include "export/snippet.hpp"

#include <algorithm>
#include <thread>

namespace arcline::test {
namespace {

using exchange::Engine;
using exchange::Format;

// Unlike along every axis, so that no wrong sign or swap goes unseen.
constexpr std::string_view climb =
    R"({"name": "a", "type": "path", "curve": "linear", "duration": 1, "samples": 1,
    "points": [{"position": [1,2,3], "roll": 30, "scale": [2,3,4]}, {"position": [3,5,9], "roll": 30, "scale": [2,3,4]}],
    "copies": {"count": 2, "offsets": [[0,0,0],[1,2,3]]}})";

Vec3 pointOf(const Json& json) {
    return {json["x"].number, json["y"].number, json["z"].number};
}

bool has(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

std::string refusal(const motion::SolvedScene& scene, const exchange::ExportRequest& request) {
    return exchange::exportScene(scene, request).error().message.english();
}

// As DOPath plays it: the ease gives a share of the length of the straight lines.
Vec3 playDotween(const Json& track, double share) {
    const auto& keys = track["ease"].items;
    const auto next = std::ranges::find_if(keys, [&](const Json& key) { return key["time"].number > share; });
    const Json& last = next[-1];
    const double eased =
        std::lerp(last["value"].number, (*next)["value"].number,
                  (share - last["time"].number) / ((*next)["time"].number - last["time"].number));
    std::vector<Vec3> points{pointOf(track["from"])};
    double length = 0;
    for (const Json& point : track["points"].items) {
        length += glm::distance(points.back(), pointOf(point));
        points.push_back(pointOf(point));
    }
    double left = eased * length;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const double leg = glm::distance(points[i - 1], points[i]);
        if (left < leg) return glm::mix(points[i - 1], points[i], left / leg);
        left -= leg;
    }
    return points.back();
}

} // namespace

TEST_CASE("each engine gets its own axes, and its model's front on the facing") {
    struct Case {
        Engine engine;
        std::string_view handedness;
        Vec3 (*convert)(Vec3);
        Vec3 front;
        Vec3 up;
        Vec3 scale;
    };
    const auto same = [](Vec3 v) { return v; };
    const auto negateX = [](Vec3 v) { return Vec3(-v.x, v.y, v.z); };
    const std::array<Case, 9> cases{{
        {Engine::Unity, "left", same, unitZ, unitY, {2, 3, 4}},
        {Engine::Unity, "right", negateX, unitZ, unitY, {2, 3, 4}},
        {Engine::Three, "left", negateX, unitZ, unitY, {2, 3, 4}},
        {Engine::Three, "right", same, unitZ, unitY, {2, 3, 4}},
        {Engine::Godot, "left", negateX, -unitZ, unitY, {2, 3, 4}},
        {Engine::Godot, "right", same, -unitZ, unitY, {2, 3, 4}},
        {Engine::Unreal,
         "left",
         [](Vec3 v) { return 100.0 * Vec3(-v.x, v.z, v.y); },
         unitX,
         unitZ,
         {4, 2, 3}},
        {Engine::Unreal,
         "right",
         [](Vec3 v) { return 100.0 * Vec3(v.x, v.z, v.y); },
         unitX,
         unitZ,
         {4, 2, 3}},
        {Engine::Screen, "left", [](Vec3 v) { return Vec3(v.x, -v.y, v.z); }, unitX, -unitY, {4, 3, 2}},
    }};
    for (const Case& each : cases) {
        INFO(exchange::infoOf(each.engine).key, " from ", each.handedness);
        const motion::SolvedScene scene =
            sceneOf(climb, concat(R"("handedness": ")", each.handedness, "\","));
        const Clip clip = clipOf(scene, {.axes = each.engine});
        const Pose pose = clip.find("a")->pose(0.5, 1);
        CHECK(pose.position == Near{each.convert({3, 5.5, 9})});
        CHECK(pose.velocity == Near{each.convert({2, 3, 6})});
        CHECK(pose.rotation * each.front == Near{glm::normalize(each.convert({2, 3, 6}))});
        CHECK(pose.rotation * each.up ==
              Near{glm::normalize(each.convert(scene.motions[0]->pose(0.5).rotation * unitY))});
        CHECK(pose.scale == Near{each.scale});
        Player player(*clip.find("a"));
        player.retarget(Vec3(0), each.convert({-6, 2, 3}));
        CHECK(player.pose().rotation * each.front == Near{glm::normalize(each.convert({-6, 2, 3}))});
        for (const Format format : {Format::Points, Format::Dotween}) {
            const Json track = exportedJson(scene, {format, each.engine})["tracks"].items.at(0);
            CHECK(pointOf(track["points"].items.back()) == Near{each.convert({3, 5, 9})});
        }
    }
}

TEST_CASE("in the xy plane a rotation stays about Z, with +X on the facing") {
    const motion::SolvedScene scene =
        sceneOf(R"({"name": "a", "type": "path", "points": [[0,0],[-3,4]]})", R"("plane": "xy",)");
    for (const Engine engine : {Engine::Unity, Engine::Godot, Engine::Three, Engine::Screen}) {
        const Quat rotation = clipOf(scene, {.axes = engine}).find("a")->pose(1).rotation;
        CHECK(rotation * unitX == Near{{-0.6, engine == Engine::Screen ? -0.8 : 0.8, 0}});
        CHECK(rotation * unitZ == Near{unitZ});
    }
}

TEST_CASE("a camera looks along its engine's camera axis") {
    const Quat rotation =
        clipOf(scriptedScene(1, panningCamera), {.axes = Engine::Three}).find("t")->pose(0).rotation;
    CHECK(rotation * -unitZ == Near{panningCamera(0).rotation * unitZ * Vec3(-1, 1, 1)});
}

TEST_CASE("DOTween's lines and ease keep the path and its timing") {
    const motion::SolvedScene scene = sceneIn("tests/ports/scene.json");
    const Json tracks =
        exportedJson(scene, {.format = Format::Dotween, .tracks = {"stroll", "ball", "lift"}})["tracks"];
    for (const Json& track : tracks.items) {
        const motion::Motion& motion = *scene.find(track["name"].text);
        CHECK(pointOf(track["from"]) == Near{motion.position(0), 1e-6});
        CHECK(pointOf(track["points"].items.front()) != pointOf(track["from"]));
        CHECK(track["times"].items.size() == track["points"].items.size());
        double worst = 0;
        for (int i = 0; i < 500; ++i) {
            const double time = motion.clock().start + motion.clock().duration * i / 500;
            worst = std::max(worst, glm::distance(playDotween(track, i / 500.0), motion.position(time)));
        }
        CHECK(worst <= 0.001);
    }
    const Json still =
        exportedJson(scene, {.format = Format::Dotween, .tracks = {"post"}})["tracks"].items.at(0);
    CHECK(printJsonLine(still["points"]) == R"([{"x": 1, "y": 2, "z": 3}])");
    CHECK(printJsonLine(still["ease"]) == R"([{"time": 0, "value": 0}, {"time": 1, "value": 1}])");
}

TEST_CASE("CSV keeps every name as text") {
    const auto firstRow = [](std::string_view name, std::optional<Engine> axes = {}) {
        const std::string text =
            exported(sceneOf(concat(R"({"name": )", name, R"(, "type": "path", "start": 1, "duration": 2,
                "points": [[1,2,3],[1,2,8]]})")),
                     {Format::Csv, axes})
                .bytes;
        CHECK(text.starts_with("track,time,x,y,z,vx,vy,vz,qx,qy,qz,qw\n"));
        return text.substr(text.find('\n') + 1);
    };
    CHECK(firstRow(R"("a")").starts_with("\"a\",1,1,2,3,0,0,2.5,0,0,0,1\n"));
    CHECK(firstRow(R"("a")", Engine::Godot).starts_with("\"a\",1,-1,2,3,0,0,2.5,0,1,0,0\n"));
    CHECK(firstRow(R"("a,\"b\"\nc")").starts_with("\"a,\"\"b\"\"\nc\",1,"));
    for (const char* name : {"=1+1", "+1", "-1", "@a", " =a"})
        CHECK(firstRow(inQuotes(name).english()).starts_with(concat("\"'", name, "\",")));
}

TEST_CASE("a Godot 4 scene has the layout that Godot 4 documents") {
    const motion::SolvedScene scene =
        sceneOf(R"({"name": "a.b", "type": "path", "curve": "linear", "duration": 2,
        "loop": "repeat", "points": [[0,1,0],[0,1,6]], "markers": [{"name": "m", "time": 0.5}]})");
    CHECK(exported(scene, {Format::Godot4}).bytes ==
          exchange::withExportMark(contentsOf(sourceFile("tests/export/godot4.tscn")), "; "));
}

TEST_CASE("every format takes every scene, the empty one too, and gives the same bytes on any thread") {
    for (const motion::SolvedScene& scene : {sceneIn("tests/ports/scene.json"), sceneOf("")}) {
        for (const exchange::FormatInfo& info : exchange::formats) {
            INFO(info.key);
            CHECK(&exchange::infoOf(info.format) == &info);
            std::string fromThread;
            std::thread other([&] { fromThread = exchange::exportScene(scene, {info.format})->bytes; });
            const exchange::Exported result = exported(scene, {info.format});
            other.join();
            CHECK((result.bytes == fromThread));
            CHECK((result.keys > 0) == !scene.motions.empty());
            CHECK(result.positionError.has_value() == info.usesTolerance);
            CHECK(result.positionError.value_or(0) <= 0.001);
            CHECK(result.rotationError.value_or(0) <= 0.5);
        }
    }
}

TEST_CASE("requests that cannot be met say why") {
    const motion::SolvedScene scene = sceneOf(concat(climb, R"(,
        {"name": "far", "type": "launch", "from": [0,0,0], "to": [40,0,0], "gravity": 10, "speed": 15},
        {"name": "lob", "type": "launch", "from": [0,0,0], "to": [4,0,0], "duration": 1},
        {"name": "buzz", "type": "path", "duration": 0.001, "loop": "repeat", "points": [[0,0,0],[1,0,0]]})"));
    CHECK(has(refusal(scene, {}), "out of reach"));
    CHECK(has(refusal(scene, {.tracks = {"A"}}), R"(Did you mean "a"?)"));
    CHECK(has(refusal(scene, {.tolerance = 0}), "tolerance"));
    CHECK(has(refusal(scene, {.tolerance = std::nan("")}), "tolerance"));
    CHECK(has(refusal(scene, {.range = {{3, 3}}}), "range"));
    CHECK(has(refusal(scene, {Format::Godot3, Engine::Unity}), "axes"));
    CHECK(has(refusal(scene, {Format::Godot4, Engine::Screen}), "xy"));
    CHECK(has(refusal(scene, {.format = Format::Gltf, .tracks = {"buzz"}, .range = {{0, 1e8}}}), "keys"));
    const std::atomic<bool> stop = true;
    for (const exchange::FormatInfo& info : exchange::formats)
        CHECK(
            has(exchange::exportScene(
                    scene, {.format = info.format, .tracks = {info.format == Format::Launches ? "lob" : "a"}},
                    &stop)
                    .error()
                    .message.english(),
                "stopped"));
}

TEST_CASE("what an export cannot hold draws a warning") {
    const auto warning = [](std::string_view tracks) {
        return exported(sceneOf(tracks), {Format::Gltf}).warnings.at(0).english();
    };
    CHECK(has(warning(R"({"name": "a", "type": "path", "points": [[1000000.01,0,0],[1000003,0,0]]})"),
              "single-precision"));
    CHECK(has(warning(R"({"name": "a", "type": "path", "start": -1, "points": [[0,0,0],[3,0,0]]})"),
              "starts before"));
    CHECK(has(
        warning(
            R"({"name": "a", "type": "path", "start": 1, "loop": "repeat", "points": [[0,0,0],[3,0,0]]})"),
        "loops on"));
    CHECK(has(warning(concat(climb, R"(, {"name": "a#1", "type": "path", "points": [[0,0,0]]})")),
              "like a copy"));
}

TEST_CASE("snippets escape names for their language") {
    using exchange::Language;
    using exchange::snippet;
    CHECK(has(snippet(Language::Cpp, "é\"\\\n1", "é.json"), R"(find("\303\251\"\\\0121"))"));
    CHECK(has(snippet(Language::Cpp, "a", "é.json"), R"(loadClip(u8"\303\251.json"))"));
    CHECK(has(snippet(Language::Unity, "a\xE2\x80\xA8@F", "../Assets/Resources/x/l.clip.json"),
              R"(("x/l.clip"), "a\u2028@F"))"));
    CHECK(has(snippet(Language::Three, "</script>", "l.json"), R"(track("\u003c/script>"))"));
    CHECK(has(snippet(Language::Godot4, "a/b", "l.tscn"), R"(get_node("a_b"))"));
}

} // namespace arcline::test
