// The workloads as clips: their size, the time to make them, and the JavaScript player beside three.js.
#include "bench/baselines.hpp"
#include "bench/bench.hpp"
#include "document/text.hpp"
#include "exchange/export.hpp"
#include "exchange/safe_write.hpp"
#include "motion/open.hpp"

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
                          {"JavaScript `position`, ns", ""},
                          {"three.js `getPointAt`, ns", ""},
                          {"three.js / JavaScript `position`", "at least 5"},
                          {"Worst error from the reference, mm", ""}};
    for (const std::string workload : {"typical", "uneven", "cusp", "long"}) {
        const auto scene =
            valueOf(motion::open(sourceFile("tests/reference/workloads/" + workload + ".json"))).scene;
        std::string bytes;
        const double seconds =
            bestSeconds({[&] { bytes = valueOf(exchange::exportScene(scene, {})).bytes; }}, 3)[0];
        if (const auto error = exchange::writeFileSafely(file, bytes)) fail(error->message);
        const Outcome player = runJavaScriptPlayer(workload, utf8(file));
        const Outcome three = runThree(workload);
        const Json clip = valueOf(parseJson(bytes));
        const Row column{workload,
                         concat(clip["tracks"].items[0]["position"]["times"].items.size()),
                         figure(static_cast<double>(bytes.size()) / 1000),
                         figure(1000 * seconds),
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

const Section section("clips", measureClips);

} // namespace
} // namespace arcline::bench
