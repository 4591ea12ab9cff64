// What Arcline's sampler is measured against.
#pragma once

#include "base/json.hpp"
#include "curves/cubic.hpp"

#include <span>
#include <string>
#include <vector>

namespace arcline::bench {

/// The floor: the point at a parameter, with no regard to distance. 1.5 is halfway through segment 1.
inline Vec3 bareCubicInlined(const curves::Cubic* segments, double parameter) {
    const auto segment = static_cast<int>(parameter);
    return segments[segment].position(parameter - segment);
}
/// The same in another file, so that it costs a call as a library's function does.
Vec3 bareCubic(const curves::Cubic* segments, double parameter);

/// The usual way, done well: the distances of 64 even parameters a segment in one array, a binary search
/// without branches, and the cubic at the interpolated parameter.
class DistanceTable {
public:
    explicit DistanceTable(std::span<const curves::Cubic> segments);
    Vec3 position(double distance) const;

private:
    static constexpr int entries = 64;
    std::span<const curves::Cubic> segments_;
    std::vector<double> distances_;
};

/// The flat JSON object that a shell command prints. Paths go through the environment, so that the shell
/// never parses them: ARCLINE_BENCH is this folder.
Json resultOf(const char* command);

struct Outcome {
    double nanoseconds = 0; ///< For one query.
    double worstError = 0;
};

/// Each runs its program on a workload of tests/reference/workloads.
Outcome runThree(const std::string& workload);
Outcome runGodot(const std::string& workload);
/// `clip` is the file of the workload's clip.
Outcome runJavaScriptPlayer(const std::string& workload, const std::string& clip);

} // namespace arcline::bench
