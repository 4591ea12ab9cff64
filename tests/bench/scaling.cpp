// How the cost of loading, building, checking, exporting and saving grows with the size of a document.
#include "base/text.hpp"
#include "bench/bench.hpp"
#include "checks/checks.hpp"
#include "document/io/reader.hpp"
#include "document/io/writer.hpp"
#include "export/export.hpp"
#include "motion/build/open.hpp"

#include <cmath>

namespace arcline::bench {
namespace {

using Maker = std::function<std::string(int)>;

std::string joined(int count, const Maker& item) {
    std::string list;
    for (int i = 0; i < count; ++i)
        list.append(i > 0 ? ",\n" : "").append(item(i));
    return list;
}

// A winding path with a speed limit, so that the checks have work to do.
std::string path(int index, int points, std::string_view keys = {}) {
    const auto point = [&](int i) {
        return concat("[", 3.0 * i + std::sin(i), ", ", std::sin(0.7 * i + index), ", ",
                      index + 2 * std::cos(1.3 * i), "]");
    };
    return concat(R"({"name": "t)", index, R"(", "type": "path", "speed": 10, "limits": {"speed": 11}, )",
                  keys, R"("points": [)", joined(points, point), "]}");
}

std::string documentOf(std::string_view tracks) {
    return concat(R"({"format": "arcline", "version": 1, "tracks": [)", tracks,
                  R"(], "obstacles": [{"name": "rock", "shape": "sphere", "center": [4, 0, 0]}]})");
}

// Each is fired from where the one before it lands, at that moment.
std::string link(int index) {
    if (index == 0) return path(0, 2);
    const std::string other = concat(R"({"track": "t)", index - 1, "\"");
    return concat(R"({"name": "t)", index, R"(", "type": "launch", "gravity": 9.81, "apex": 1, "to": [)",
                  index, R"(, 0, 5], "from": )", other, R"(}, "start": )", other, R"(, "marker": "end"}})");
}

Row measure(std::string_view label, int size, const std::string& text) {
    const doc::Document document = valueOf(doc::read(text)).document;
    const motion::SolvedScene scene = motion::build(document);
    // At the usual tolerance the longest path would need more keys than an export may have.
    const std::vector<double> seconds = bestSeconds(
        {[&] { valueOf(doc::read(text)); }, [&] { motion::build(document); }, [&] { checks::check(scene); },
         [&] { valueOf(exchange::exportScene(scene, {.tolerance = 0.01})); }, [&] { doc::write(document); }},
        size < 100'000 ? 2 : 1);
    Row row{concat(size, " ", label)};
    for (const double each : seconds)
        row.push_back(concat(figure(1000 * each), " (", figure(1e6 * each / size), ")"));
    return row;
}

void measureScaling() {
    std::vector<Row> rows{{"Document", "Load", "Build", "Check", "Export a clip", "Save"}};
    for (const int size : {1000, 10'000, 100'000})
        rows.push_back(measure("points on a path", size, documentOf(path(0, size))));
    for (const int size : {1000, 10'000, 100'000})
        rows.push_back(measure("tracks", size, documentOf(joined(size, [](int i) { return path(i, 2); }))));
    for (const int size : {1000, 10'000})
        rows.push_back(measure("references in a chain", size, documentOf(joined(size, link))));
    printTable("Cost by size, ms (µs for each)", rows);
}

void measureOpening() {
    const std::string text = documentOf(joined(1000, [](int i) {
        return path(i, 100, i < 10 ? R"("copies": {"count": 1000, "interval": 0.01, "spread": 2}, )" : "");
    }));
    const std::vector<double> seconds = bestSeconds(
        {[&] { valueOf(doc::read(text)); }, [&] { valueOf(motion::openText(text, "benchmark")); }}, 3);
    printTable("Opening 1,000 tracks with 100,000 points and 10,000 copies",
               {{"Read, ms", "Read and build, ms (goal: 500)"},
                {figure(1000 * seconds[0]), figure(1000 * seconds[1])}});
}

const Section scaling("scaling", measureScaling);
const Section opening("opening", measureOpening);

} // namespace
} // namespace arcline::bench
