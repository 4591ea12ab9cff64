#include "clip/signal.hpp"

#include "curves/roots.hpp"
#include "curves/rotation.hpp"

#include <algorithm>
#include <array>

namespace arcline::clip {

double Signal::difference(const Vec4& a, const Vec4& b) const {
    if (a == b) return 0;
    return isRotation ? toDegrees(curves::angleBetween(rotationOf(a), rotationOf(b))) : glm::distance(a, b);
}

double Signal::signNear(const Vec4& other, const Vec4& reference) const {
    return isRotation && glm::dot(other, reference) < 0 ? -1 : 1;
}

Vec4 Signal::rateBeside(double time, Side side) const {
    const double way = side == Side::After ? 1 : -1;
    time += way * tick;
    if (rate) return rate(time);
    const double step = way * std::min(1000 * tick, duration / 4);
    const Vec4 near = value(time);
    const Vec4 far = value(time + step);
    return (far * signNear(far, near) - near) / step;
}

Vec4 between(const Key& from, const Key& to, double time, Interpolation interpolation, bool isRotation) {
    if (interpolation == Interpolation::Hermite) return hermite(from, to, time).value;
    const double share = (time - from.time) / (to.time - from.time);
    const double angle = isRotation ? std::acos(std::clamp(glm::dot(from.value, to.value), 0.0, 1.0)) : 0;
    if (angle < 1e-2) return glm::mix(from.value, to.value, share);
    return (from.value * std::sin((1 - share) * angle) + to.value * std::sin(share * angle)) /
           std::sin(angle);
}

double worstError(const Signal& signal, const Key& from, const Key& to, Interpolation interpolation) {
    const double first = from.time + 2 * signal.tick;
    const double last = to.time - 2 * signal.tick;
    if (!(first < last)) return 0;
    const auto errorAt = [&](double time) {
        return signal.difference(between(from, to, time, interpolation, signal.isRotation),
                                 signal.value(time));
    };
    // Chebyshev points crowd at the ends, where a corner just inside the span would hide.
    constexpr int count = 48;
    std::array<double, count> times{};
    std::array<double, count> errors{};
    for (int i = 0; i < count; ++i) {
        times[i] = std::lerp(first, last, (1 - std::cos(pi * i / (count - 1))) / 2);
        errors[i] = errorAt(times[i]);
    }
    const double sampled = std::ranges::max(errors);
    double worst = sampled;
    for (int i = 1; i + 1 < count; ++i) {
        if (errors[i] <= errors[i - 1] || errors[i] < errors[i + 1] || errors[i] < 0.7 * sampled) continue;
        const double peak = curves::lowestPoint(
            times[i - 1], times[i + 1], [&](double time) { return -errorAt(time); }, 10);
        worst = std::max(worst, errorAt(peak));
    }
    return worst;
}

} // namespace arcline::clip
