// Launches that follow a dragged track, crowds of copies, and the run-time solver.
#include "base/text.hpp"
#include "bench/bench.hpp"

#include <arcline/arcline.hpp>

#include <algorithm>

namespace arcline::bench {
namespace {

Row measureFlak(std::string_view name, std::string_view figures, std::string_view offset = "[0, 0, 0]") {
    std::string tracks = R"({"name": "bomber", "type": "path", "curve": "quadratic", "duration": 10,
        "points": [{"position": [-40, 25, 0], "control": [0, 15, 20]}, [40, 25, 0]]})";
    for (int gun = 0; gun < 100; ++gun) {
        tracks += concat(R"(, {"name": "flak)", gun, R"(", "type": "launch", "gravity": 9.81, )", figures,
                         R"(, "from": [)", gun % 10 * 4 - 18, ", 0, ", gun / 10 * 4 - 18, R"(], "start": )",
                         0.05 * gun, R"(, "to": {"track": "bomber", "offset": )", offset, "}}");
    }
    motion::SolvedScene scene = sceneOf(tracks);
    doc::Document document = scene.document;
    const auto drag = [&] {
        document.edit(document.tracks[0]->id).as<doc::Path>()->points[1].position.y += 0.01;
        scene = motion::build(document, &scene);
    };
    const double seconds = bestSeconds({drag}, 15)[0];
    const auto solved = std::ranges::count_if(
        scene.motions, [](const auto& motion) { return motion->flightPath() != nullptr; });
    return {std::string(name), concat(solved), figure(1000 * seconds)};
}

Row measureCrowd(std::string_view name, std::string_view keys) {
    const motion::SolvedScene scene = sceneOf(concat(
        R"({"name": "crowd", "copies": {"count": 10000, "interval": 0.0004, "spread": 3, "seed": 7}, )", keys,
        "}"));
    const Track track(*scene.motions[0]);
    std::vector<Pose> poses(track.copyCount());
    const auto frame = [&] { // At this time every copy is under way.
        for (std::size_t copy = 0; copy < poses.size(); ++copy)
            poses[copy] = track.pose(4.5, copy);
    };
    return {std::string(name), figure(1000 * bestSeconds({frame}, 40)[0])};
}

Row measureSolver(std::string_view name, const Vec3& targetVelocity) {
    constexpr int shots = 1000;
    const auto volley = [&] {
        for (int i = 0; i < shots; ++i) {
            const Shot shot{
                .to = {20 + 0.02 * i, 3, 10}, .targetVelocity = targetVelocity, .gravity = 9.81, .speed = 30};
            keep(solve(shot).flight.launchVelocity);
        }
    };
    return {std::string(name), figure(1e6 * bestSeconds({volley}, 15)[0] / shots)};
}

void measureLaunches() {
    printTable("100 launches aimed at a dragged bomber",
               {{"Given with gravity", "Solved", "New scene, ms (goal: 16)"},
                measureFlak("`duration`", R"("duration": 2)"),
                measureFlak("`speed`, low", R"("speed": 45)"),
                measureFlak("`speed`, high", R"("speed": 45, "arc": "high")"),
                measureFlak("`speed`, high, at an offset", R"("speed": 45, "arc": "high")", "[2, 0, 0]"),
                measureFlak("`speed`, low, with drag", R"("speed": 45, "drag": 0.2)"),
                measureFlak("`speed`, high, with drag", R"("speed": 60, "arc": "high", "drag": 0.2)"),
                measureFlak("`apex`, with drag", R"("apex": 3, "drag": 0.2)"),
                measureFlak("`speed`, out of reach", R"("speed": 10)")});

    const std::string path =
        R"("type": "path", "points": [[0, 0, 0], [20, 4, 10], [30, 2, 40], [5, 8, 50], )";
    printTable(
        "Posing 10,000 copies",
        {{"Track", "One frame, ms (goal: 2)"},
         measureCrowd("Path", path + "[-20, 0, 30]]"),
         measureCrowd("Eased path with spread weights",
                      path + R"({"position": [-20, 0, 30], "spread": 0}], "ease": "inOutQuad")"),
         measureCrowd("Banking path", path + R"([-20, 0, 30]], "bank": 1)"),
         measureCrowd(
             "Launch",
             R"("type": "launch", "from": [0, 0, 0], "to": [30, 0, 10], "gravity": 9.81, "duration": 5)"),
         measureCrowd(
             "Spinning launch",
             R"("type": "launch", "from": [0, 0, 0], "to": [30, 0, 10], "gravity": 9.81, "duration": 5, "spin": [90, 360, 0])")});

    printTable(
        "One `solve` with gravity and speed",
        {{"Target", "Microseconds"}, measureSolver("Still", Vec3(0)), measureSolver("Moving", {3, 0, -2})});
}

const Section section("launches", measureLaunches);

} // namespace
} // namespace arcline::bench
