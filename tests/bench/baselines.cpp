#include "bench/baselines.hpp"

#include "base/text.hpp"
#include "bench/bench.hpp"

#include <cstdio>
#include <cstdlib>

namespace arcline::bench {
namespace {

Outcome run(const char* command, const std::string& workload) {
    setenv("ARCLINE_WORKLOAD", utf8(sourceFile("tests/reference/workloads/" + workload)).c_str(), 1);
    const Json result = resultOf(command);
    return {result["nanoseconds"].number, result["worstMillimetres"].number / 1000};
}

} // namespace

Json resultOf(const char* command) {
    setenv("ARCLINE_BENCH", utf8(sourceFile("tests/bench")).c_str(), 1);
    std::string output;
    FILE* pipe = popen(command, "r");
    for (int c = 0; pipe && (c = std::fgetc(pipe)) != EOF;)
        output += static_cast<char>(c);
    if (pipe) pclose(pipe);
    const std::size_t begins = output.find("{\"");
    if (begins == std::string::npos) fail(concat(command, " gave no result. Run it through scripts/bench"));
    return valueOf(parseJson(output.substr(begins, output.find('}', begins) + 1 - begins)));
}

Vec3 bareCubic(const curves::Cubic* segments, double parameter) {
    return bareCubicInlined(segments, parameter);
}

DistanceTable::DistanceTable(std::span<const curves::Cubic> segments) : segments_(segments), distances_{0} {
    for (const curves::Cubic& segment : segments) {
        for (int i = 0; i < entries; ++i)
            distances_.push_back(distances_.back() +
                                 segment.shortLength(1.0 * i / entries, (i + 1.0) / entries));
    }
}

Vec3 DistanceTable::position(double distance) const {
    const double* entry = distances_.data();
    for (std::size_t left = distances_.size() - 1; left > 1; left -= left / 2)
        entry = entry[left / 2] <= distance ? entry + left / 2 : entry;
    const auto index = entry - distances_.data();
    const double share = (distance - entry[0]) / (entry[1] - entry[0]);
    return segments_[index / entries].position((static_cast<double>(index % entries) + share) / entries);
}

Outcome runThree(const std::string& workload) {
    return run(R"(node "$ARCLINE_BENCH/three/sample.js")", workload);
}

Outcome runJavaScriptPlayer(const std::string& workload, const std::string& clip) {
    setenv("ARCLINE_CLIP", clip.c_str(), 1);
    return run(R"(node "$ARCLINE_BENCH/three/sample.js" "$ARCLINE_CLIP")", workload);
}

Outcome runGodot(const std::string& workload) {
    // It writes logs into the folder that it runs in, and complains of the locale C.
    return run(R"sh(logs=$(mktemp -d) && cd "$logs" &&
                    LC_ALL=en LANG=en godot3-server -s "$ARCLINE_BENCH/godot/sample.gd"; rm -r "$logs")sh",
               workload);
}

} // namespace arcline::bench
