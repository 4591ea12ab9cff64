// The workloads as clips: their size, the time to make them, and the JavaScript player beside three.js.
#include "base/safe_write.hpp"
#include "base/text.hpp"
#include "bench/baselines.hpp"
#include "bench/bench.hpp"
#include "export/export.hpp"
#include "motion/build/open.hpp"
#include "support/chain.hpp"

#include <random>

namespace arcline::bench {
namespace {

void measureClips() {
    const auto file =
        std::filesystem::temp_directory_path() / concat("arcline-bench-", std::random_device()());
    std::vector<Row> rows{{"Measure", "Goal"},
                          {"Position keys", "at most 105, 130, 60"},
                          {"File, kB", ""},
                          {"Export, ms", ""},
                          {"Opening and exporting / opening", "at most 10 on `long`"},
                          {"JavaScript `position`, ns", ""},
                          {"three.js `getPointAt`, ns", ""},
                          {"three.js / JavaScript `position`", "at least 5"},
                          {"Worst error from the reference, mm", ""}};
    for (const std::string workload : {"typical", "uneven", "cusp", "long"}) {
        const auto open = [&] {
            return valueOf(motion::open(sourceFile("tests/reference/workloads/" + workload + ".json"))).scene;
        };
        const motion::SolvedScene scene = open();
        std::string bytes;
        const std::vector<double> seconds =
            bestSeconds({[&] { bytes = valueOf(exchange::exportScene(scene, {})).bytes; }, open}, 5);
        if (const auto written = writeFileSafely(file, bytes); !written)
            fail(written.error().message.english());
        const Outcome player = runJavaScriptPlayer(workload, utf8(file));
        const Outcome three = runThree(workload);
        const Json clip = valueOf(parseJson(bytes));
        const Row column{workload,
                         concat(clip["tracks"].items[0]["position"]["times"].items.size()),
                         figure(static_cast<double>(bytes.size()) / 1000),
                         figure(1000 * seconds[0]),
                         figure(1 + seconds[0] / seconds[1]),
                         figure(player.nanoseconds),
                         figure(three.nanoseconds),
                         figure(three.nanoseconds / player.nanoseconds),
                         figure(1000 * player.worstError)};
        for (std::size_t i = 0; i < rows.size(); ++i)
            rows[i].push_back(column[i]);
    }
    std::filesystem::remove(file);
    printTable("The workloads as clips", rows);
}

void measureChains() {
    std::vector<Row> rows{{"Parents", "Clip", "glTF"}};
    for (const int count : {10, 20, 40}) {
        const motion::SolvedScene scene = sceneOf(test::chainOfParents(count));
        rows.push_back({concat(count)});
        for (const exchange::Format format : {exchange::Format::Clip, exchange::Format::Glb}) {
            std::size_t keys = 0;
            const double seconds =
                bestSeconds({[&] { keys = valueOf(exchange::exportScene(scene, {format})).keys; }}, 3)[0];
            rows.back().push_back(
                concat(figure(1000 * seconds), " (", figure(1e6 * seconds / static_cast<double>(keys)), ")"));
        }
    }
    printTable("A chain of parents, ms (µs for each key)", rows);
}

const Section section("clips", measureClips);
const Section chains("chains", measureChains);

} // namespace
} // namespace arcline::bench
