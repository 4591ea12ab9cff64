// How the cost of glTF and Godot exports grows with a crowd of staggered objects.
#include "base/text.hpp"
#include "bench/bench.hpp"
#include "export/export.hpp"

namespace arcline::bench {
namespace {

double secondsToExport(exchange::Format format, int copies, bool fits) {
    const motion::SolvedScene scene = sceneOf(
        concat(R"({"name": "shell", "type": "launch", "from": [0, 0, 0], "to": [30, 0, 10], "gravity": 9.81,
            "duration": 2, "copies": {"interval": 0.1, "spread": 5, "count": )",
               copies, "}}"));
    const auto run = [&] {
        if (static_cast<bool>(exchange::exportScene(scene, {format})) != fits)
            fail(concat(copies, " copies were ", fits ? "refused" : "not refused"));
    };
    return bestSeconds({run}, 2).front();
}

void measureAnimations() {
    std::vector<Row> rows{{"Format", "100 copies", "1,000 copies", "Ratio (linear: 10)", "Refusing 100,000"}};
    for (const exchange::Format format : {exchange::Format::Glb, exchange::Format::Godot4}) {
        const double few = secondsToExport(format, 100, true);
        const double many = secondsToExport(format, 1000, true);
        rows.push_back({std::string(exchange::infoOf(format).key), figure(1000 * few), figure(1000 * many),
                        figure(many / few), figure(1000 * secondsToExport(format, 100'000, false))});
    }
    printTable("Exporting a launch's staggered copies, ms", rows);
}

const Section animations("animations", measureAnimations);

} // namespace
} // namespace arcline::bench
