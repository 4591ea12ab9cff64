// 100,000 shots in each player, and 100,000 copies of a path.
#include "bench/baselines.hpp"
#include "bench/bench.hpp"
#include "bench/shots.hpp"
#include "export/export.hpp"

#include <arcline/arcline.hpp>

#include <unistd.h>

#include <cstdlib>
#include <fstream>

namespace arcline::bench {
namespace {

constexpr std::size_t crowdSize = 100'000;

// Milliseconds for the floor, for `Track::positions`, and for a gun's frame.
std::array<double, 3> timeShots(const Track& track) {
    struct Straight {
        glm::vec3 muzzle, velocity;
        float fired;
    };
    std::vector<Straight> straight;
    for (std::size_t shot = 0; shot < crowdSize; ++shot) {
        const Pose pose = track.pose(track.start(shot), shot);
        straight.push_back({pose.position, pose.velocity, static_cast<float>(track.start(shot))});
    }
    std::vector<glm::vec3> places(crowdSize);
    Gun gun(track);
    gun.advance(2);
    const auto floor = [&] {
        const auto now = static_cast<float>(gun.time());
        for (std::size_t i = 0; i < crowdSize; ++i)
            places[i] = straight[i].muzzle + straight[i].velocity * (now - straight[i].fired);
        keep(places.back());
    };
    const auto frame = [&] {
        gun.advance(1.0 / 120);
        if (gun.positions(places) != crowdSize) fail("not all shots are in flight");
    };
    const std::vector<double> best =
        bestSeconds({floor, [&] { track.positions(gun.time(), places); }, frame}, 40);
    return {1e3 * best[0], 1e3 * best[1], 1e3 * best[2]};
}

std::array<double, 3> timeShots(const char* command) {
    const Json result = resultOf(command);
    return {result["floor"].number, result["positions"].number, result["gun"].number};
}

void measureShots() {
    const std::filesystem::path folder =
        std::filesystem::temp_directory_path() / concat("arcline-bench-", getpid());
    std::filesystem::create_directories(folder);
    setenv("ARCLINE_SCRATCH", utf8(folder).c_str(), 1);
    std::vector<Row> rows{{"Player", "Speeds", "Floor, ms", "`positions` / floor", "`Gun` / floor"}};
    for (const auto& [speeds, keys] :
         {std::pair{"One", ""}, std::pair{"Scattered", R"("speedJitter": 0.2, )"}}) {
        const std::string bytes =
            valueOf(exchange::exportScene(sceneOf(hundredThousandShots(keys)), {})).bytes;
        std::ofstream(folder / "shots.clip.json") << bytes;
        const auto add = [&rows, label = speeds](const char* player, const std::array<double, 3>& times) {
            rows.push_back(
                {player, label, figure(times[0]), figure(times[1] / times[0]), figure(times[2] / times[0])});
        };
        const Result<Clip> clip = parseClip(bytes);
        if (!clip) fail(clip.error().message);
        add("C++", timeShots(*clip->find("shots")));
        add("C#", timeShots(R"(sh "$ARCLINE_BENCH/dotnet/run.sh" "$ARCLINE_SCRATCH")"));
        add("JavaScript",
            timeShots(R"(node "$ARCLINE_BENCH/three/shots.js" "$ARCLINE_SCRATCH/shots.clip.json")"));
    }
    std::filesystem::remove_all(folder);
    printTable("100,000 curved shots in flight, over a loop that moves straight ones (goal: at most 3)",
               rows);
}

void measureCopies() {
    const std::string text =
        R"({"format": "arcline", "version": 1, "tracks": [{"name": "file", "type": "path", "duration": 12,
        "loop": "repeat", "copies": {"count": 100000, "interval": 0.001, "spread": 2},
        "points": [[0,0,0],[6,1,2],[9,0,8],[4,2,12],[-2,0,9],[-4,1,3]]}]})";
    const Result<Scene> scene = parse(text);
    if (!scene) fail(scene.error().message);
    const Track& track = scene->tracks()[0];
    const std::vector<curves::Cubic> segments(5, {{0, 1, 2}, {3, 1, 4}, {1, 5, 9}, {2, 6, 5}});
    std::vector<double> parameters(crowdSize);
    for (std::size_t i = 0; i < crowdSize; ++i)
        parameters[i] = std::fmod(static_cast<double>(i) / 2400, 5);
    std::vector<glm::vec3> places(crowdSize);
    const auto bare = [&] {
        for (std::size_t i = 0; i < crowdSize; ++i)
            places[i] = bareCubicInlined(segments.data(), parameters[i]);
        keep(places.back());
    };
    const auto singly = [&] {
        for (std::size_t i = 0; i < crowdSize; ++i)
            places[i] = track.position(200.5, i);
    };
    const std::vector<double> best = bestSeconds({bare, [&] { track.positions(200.5, places); }, singly}, 40);
    std::vector<Row> rows{{"Method", "ns a copy", "Over the bare cubic (goal for `positions`: at most 1.5)"}};
    for (std::size_t i = 0; const char* method :
                            {"The inlined bare cubic", "`Track::positions`", "`Track::position` for each"}) {
        rows.push_back({method, figure(1e9 * best[i] / crowdSize), figure(best[i] / best[0])});
        ++i;
    }
    printTable("100,000 copies of a path", rows);
}

const Section emitters("emitters", [] {
    measureShots();
    measureCopies();
});

} // namespace
} // namespace arcline::bench
