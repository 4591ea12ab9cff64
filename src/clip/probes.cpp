#include "clip/probes.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace arcline::clip {

double jittered(int index, int count) {
    const double turns = (index + 1) * std::numbers::phi;
    return (index + 0.1 + 0.8 * (turns - std::floor(turns))) / count;
}

std::vector<double> probeTimes(double duration, std::span<const double> hints, int count) {
    std::vector<double> times;
    if (!(duration > 0)) return times;
    times.reserve(static_cast<std::size_t>(count) + 2 * hints.size());
    for (int i = 0; i < count; ++i)
        times.push_back(duration * jittered(i, count));
    for (std::size_t i = 1; i < hints.size(); ++i) {
        for (int half = 0; half < 2; ++half)
            times.push_back(std::lerp(hints[i - 1], hints[i], jittered(half, 2)));
    }
    std::inplace_merge(times.begin(), times.begin() + count, times.end());
    return times;
}

int probesFor(double duration) {
    return static_cast<int>(std::clamp(duration * 120, 32.0, 131'072.0));
}

} // namespace arcline::clip
