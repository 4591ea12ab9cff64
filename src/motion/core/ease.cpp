#include "motion/core/ease.hpp"

#include "curves/vector.hpp"

#include <algorithm>

namespace arcline::motion {
namespace {

using Kind = doc::Ease::Kind;
enum class Family { Quad, Cubic, Quart, Sine, Expo };

Progress easeIn(Family family, double x) {
    switch (family) {
    case Family::Quad: return {x * x, 2 * x};
    case Family::Cubic: return {x * x * x, 3 * x * x};
    case Family::Quart: return {x * x * x * x, 4 * x * x * x};
    case Family::Sine: return {x == 1 ? 1 : 1 - std::cos(x * pi / 2), pi / 2 * std::sin(x * pi / 2)};
    case Family::Expo: break;
    }
    const double power = std::exp2(10 * x);
    return {(power - 1) / 1023, 10 * std::numbers::ln2 * power / 1023};
}

Progress cssBezier(const std::array<double, 4>& handles, double x) {
    const auto along = [](double first, double second, double s) {
        return hermiteEase(s, 3 * first, 3 * (1 - second));
    };
    // Newton's method, kept inside a bracket that halves whenever a step would leave it.
    double low = 0;
    double high = 1;
    double s = x;
    for (int step = 0; step < 60; ++step) {
        const Progress time = along(handles[0], handles[2], s);
        if (std::abs(time.value - x) < 1e-15) break;
        (time.value < x ? low : high) = s;
        const double next = time.rate > 0 ? s - (time.value - x) / time.rate : low;
        s = next > low && next < high ? next : (low + high) / 2;
    }
    // A handle on an end makes both derivatives vanish there; just inside, their ratio is the limit.
    const double inside = std::clamp(s, 1e-6, 1 - 1e-6);
    const double slope = along(handles[1], handles[3], inside).rate /
                         std::max(along(handles[0], handles[2], inside).rate, 1e-12);
    const double value = along(handles[1], handles[3], s).value;
    // An overshoot meets its end going backwards, but it is held there and so does not move.
    const bool held = value < 0 || value > 1 || ((value == 0 || value == 1) && slope < 0);
    return {std::clamp(value, 0.0, 1.0), held ? 0 : slope};
}

} // namespace

Progress hermiteEase(double x, double startSlope, double endSlope) {
    const double rest = 1 - x;
    return {x * x * (3 - 2 * x) + x * rest * (startSlope * rest - endSlope * x),
            6 * x * rest + startSlope * rest * (1 - 3 * x) + endSlope * x * (3 * x - 2)};
}

Progress ease(const doc::Ease& curve, double x) {
    x = std::clamp(x, 0.0, 1.0);
    if (curve.kind == Kind::Linear) return {x, 1};
    if (curve.kind == Kind::Smooth) return hermiteEase(x, 0, 0);
    if (curve.kind == Kind::Bezier) return cssBezier(curve.bezier, x);
    const int index = static_cast<int>(curve.kind) - static_cast<int>(Kind::InQuad);
    const auto family = static_cast<Family>(index / 3);
    const bool both = index % 3 == 2;
    const bool slowing = index % 3 == 1 || (both && x > 0.5);
    const double stretch = both ? 2 : 1;
    const Progress half = easeIn(family, stretch * (slowing ? 1 - x : x));
    return {slowing ? 1 - half.value / stretch : half.value / stretch, half.rate};
}

} // namespace arcline::motion
