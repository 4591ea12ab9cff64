// What modifiers and channels add to a pose.
#include "base/text.hpp"
#include "bench/bench.hpp"

#include <arcline/track.hpp>

#include <random>

namespace arcline::bench {
namespace {

motion::SolvedScene swimmerWith(std::string_view keys) {
    return sceneOf(concat(R"({"name": "a", "type": "path", "duration": 12, "loop": "repeat", "closed": true,
        "points": [[0,0,0],[6,1,2],[9,0,8],[4,2,12],[-2,0,9],[-4,1,3]])",
                          keys, "}"));
}

void measureModifiers() {
    constexpr std::string_view channels = R"(, "channels": [
        {"name": "opacity", "keys": [{"time": 0, "value": 0, "ease": "outQuad"}, {"point": 2, "value": 1}]},
        {"name": "scale", "keys": [{"time": 0, "value": 1}, {"time": 5, "value": 2}, {"marker": "end", "value": 1}]},
        {"name": "color", "keys": [{"time": 0, "value": [1,1,1]}, {"marker": "end", "value": [1,0,0]}]}])";
    constexpr std::string_view bob = R"({"type": "wave", "amplitude": [0,0.3,0]})";
    const std::vector<std::pair<std::string, std::string_view>> seconds{
        {"pulse", R"({"type": "wave", "on": "scale", "amplitude": [0.1,0.1,0.1], "frequency": 2})"},
        {"noise", R"({"type": "noise", "amplitude": [0.1,0.1,0.1], "frequency": 10})"},
        {"weave", R"({"type": "wave", "amplitude": [0.3,0,0], "space": "own"})"},
        {"weave that steers", R"({"type": "wave", "amplitude": [0.3,0,0], "space": "own", "steers": true})"}};
    std::vector<motion::SolvedScene> scenes{swimmerWith("")};
    for (const auto& second : seconds)
        scenes.push_back(swimmerWith(concat(channels, R"(, "modifiers": [)", bob, ",", second.second, "]")));

    std::mt19937_64 random(1);
    std::vector<double> times(65'536);
    for (double& time : times)
        time = std::uniform_real_distribution(0.0, 12.0)(random);
    std::vector<Job> jobs;
    jobs.reserve(scenes.size());
    for (const motion::SolvedScene& scene : scenes) {
        jobs.emplace_back([&times, track = Track(*scene.motions[0])] {
            for (const double time : times)
                keep(track.pose(time).position);
        });
    }
    const std::vector<double> best = bestSeconds(jobs, 20);
    std::vector<Row> rows{{"Modifiers", "ns", "Over plain (goal: at most 2)"}};
    for (std::size_t i = 0; i < best.size(); ++i)
        rows.push_back({i == 0 ? "None, and no channels" : "Bob and " + seconds[i - 1].first,
                        figure(1e9 * best[i] / static_cast<double>(times.size())),
                        figure(best[i] / best[0])});
    printTable("A pose with two modifiers and three channels", rows);
}

const Section modifiers("modifiers", measureModifiers);

} // namespace
} // namespace arcline::bench
