// Checking a player against 100,000 curved shots in flight, for a minute.
#include "checks/hits/hits.hpp"
#include "base/text.hpp"
#include "bench/bench.hpp"

namespace arcline::bench {
namespace {

// The boss fires 1,000 rings of 100 in each lap of 3 s, and each shot flies for as long.
Row measureDodging(std::string_view name, double radius) {
    const motion::SolvedScene scene = sceneOf(concat(
        R"({"name": "boss", "type": "path", "closed": true, "loop": "repeat", "duration": 3,
            "points": [[-2,0,0],[0,0,1],[2,0,0],[0,0,-1]]},
           {"name": "bullet", "type": "path", "part": true, "duration": 3, "points": [[0,0,0],[3,0,10],[-3,0,20],[0,0,30]]},
           {"name": "storm", "type": "emitter", "from": {"track": "boss"}, "at": "start", "of": "bullet",
            "bursts": 1000, "interval": 0.003, "count": 100, "turn": 7.3},
           {"name": "player", "type": "path", "duration": 60, "visible": "during", "hits": ["storm"], "radius": )",
        exactNumber(radius),
        R"(, "points": [[0,0,-15],[12,0,-9],[-6,0,-20],[-14,0,3],[5,0,18],[9,0,-12]]})"));
    std::vector<checks::Finding> findings;
    const auto check = [&] {
        findings.clear();
        checks::checkHits(scene, *scene.find("player"), nullptr, findings);
    };
    const double seconds = bestSeconds({check}, 3)[0];
    const std::size_t found = findings.empty() ? 0 : findings.size() + findings.back().recurs.size();
    return {std::string(name), concat(found), figure(seconds)};
}

void measureHits() {
    printTable("`hits` for a minute of 100,000 shots in flight",
               {{"The player's radius", "Hits found", "Seconds (goal: 1)"},
                measureDodging("0.25, so the search ends at 1,000 hits", 0.25),
                measureDodging("0.001, so all 2,000,000 flights are searched", 0.001)});
}

const Section hitsSection("hits", measureHits);

} // namespace
} // namespace arcline::bench
