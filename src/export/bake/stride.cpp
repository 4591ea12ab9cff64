#include "export/bake/stride.hpp"

#include <algorithm>

namespace arcline::clip {
namespace {

double powerOfTen(int exponent) {
    static constexpr std::array<double, 13> powers{1,   1e1, 1e2, 1e3,  1e4,  1e5, 1e6,
                                                   1e7, 1e8, 1e9, 1e10, 1e11, 1e12};
    return exponent >= 0 && exponent < 13 ? powers[exponent] : std::pow(10.0, exponent);
}

double roundedBy(double number, double scale) {
    return std::abs(number * scale) < 1e15 ? std::round(number * scale) / scale : number;
}

} // namespace

Vec4 rounded(const Vec4& numbers, int decimals) {
    const double scale = powerOfTen(decimals);
    return {roundedBy(numbers.x, scale), roundedBy(numbers.y, scale), roundedBy(numbers.z, scale),
            roundedBy(numbers.w, scale)};
}

int magnitude(double value) {
    // Within a power of two there is at most one power of ten, so no logarithm is needed.
    const auto lower = static_cast<int>(std::floor(std::ilogb(value) * 0.30102999566398120));
    const bool beyond = lower >= 0 ? value >= powerOfTen(lower + 1) : value * powerOfTen(-lower - 1) >= 1;
    return beyond ? lower + 1 : lower;
}

// Rounding takes about a tenth of the limit: more digits would cost more bytes than the keys that they save.
// Straight spans are for formats that store binary numbers.
Strider::Strider(const Signal& signal, double limit, Interpolation interpolation)
    : signal_(signal), limit_(limit), interpolation_(interpolation),
      decimals_(interpolation == Interpolation::Linear
                    ? 12
                    : std::max(-magnitude((signal.isRotation ? toRadians(limit) / 2 : limit) / 8), 0)) {}

// The cubic through the span's ends and two Chebyshev points is off by a sixth as much as the one with the
// true rates. A velocity is a result too, so it may be bent by a hundredth at most.
std::array<Key, 2> Strider::bentToFit(Key from, Key to) const {
    constexpr double near = 0.2928932188134524;
    constexpr double far = 1 - near;
    const double length = to.time - from.time;
    const auto missAt = [&](double share) {
        const double time = from.time + share * length;
        const Vec4 shown = hermite(from, to, time).value;
        const Vec4 value = signal_.value(time);
        // On whichever side of the sphere the straight line between the ends is.
        return (value * signal_.signNear(value, glm::mix(from.value, to.value, share)) - shown) /
               (length * near * far);
    };
    const Vec4 early = missAt(near);
    const Vec4 late = missAt(far);
    const Vec4 out = (far * early - near * late) / (far - near);
    const Vec4 in = (near * early - far * late) / (far - near);
    double share = 1;
    if (signal_.rate) {
        for (const auto& [change, rate] : {std::pair{out, from.out}, std::pair{in, to.in}}) {
            const double allowed = 0.01 * glm::length(rate);
            if (glm::length(change) * share > allowed) share = allowed / glm::length(change);
        }
    }
    const int decimals = std::max(decimals_ + magnitude(length * 2.5), 0);
    const auto bent = [&](const Vec4& rate, const Vec4& change) {
        const int toKeepSpeed = signal_.rate && rate != Vec4(0) ? 3 - magnitude(glm::length(rate) + 1e-9) : 0;
        return rounded(rate + change * share, std::max(decimals, toKeepSpeed));
    };
    from.out = bent(from.out, out);
    to.in = bent(to.in, in);
    if (!signal_.rate) to.out = to.in;
    return {from, to};
}

std::array<Key, 2> Strider::spanTo(const Key& from, double time) const {
    const Vec4 value = signal_.value(time);
    Key to{time, rounded(value * signal_.signNear(value, from.value), decimals_)};
    if (interpolation_ == Interpolation::Linear) return {from, to};
    if (signal_.rate) to.in = to.out = signal_.rate(time);
    return bentToFit(from, to);
}

// Where the error of a smooth curve peaks.
double Strider::errorOf(const std::array<Key, 2>& span) const {
    const auto& [from, to] = span;
    double worst = 0;
    for (const double share : {0.5, 0.13, 0.87}) {
        const double time = from.time + share * (to.time - from.time);
        worst =
            std::max(worst, signal_.difference(between(from, to, time, interpolation_, signal_.isRotation),
                                               signal_.value(time)));
        if (worst > 2 * limit_) break;
    }
    return worst;
}

// The curve's own pieces are smooth, and their joints less so: the last joint in the later part of a span.
std::optional<double> Strider::hintNear(double from, double span, double below) const {
    const auto next = std::ranges::upper_bound(signal_.hints, from + std::min(1.15 * span, 0.98 * below));
    if (next == signal_.hints.begin() || next[-1] < from + 0.6 * span) return std::nullopt;
    return next[-1] - from;
}

std::optional<std::array<Key, 2>> Strider::next(const Key& from, double goal, double guess) const {
    const double room = goal - from.time;
    std::optional<std::array<Key, 2>> best;
    double bestError = 0;
    double good = 0;
    double bad = room;
    double span = std::min(guess, room / 2);
    for (int tries = 0; tries < 8 && span > 1e3 * signal_.tick; ++tries) {
        const std::optional<double> hint =
            bad < room || !signal_.rate ? hintNear(from.time, span, bad) : std::nullopt;
        const bool onHint = hint && *hint > 1.02 * good;
        if (onHint) span = *hint;
        const double time =
            roundedBy(from.time + span, powerOfTen(std::max((onHint ? 3 : 2) - magnitude(span), 0)));
        if (!(time > from.time && time < goal)) break;
        const std::array<Key, 2> keys = spanTo(from, time);
        const double error = errorOf(keys) / limit_;
        if (error < 0.9) {
            if (error > 0.4 || (onHint && error > 0.02)) return keys;
            best = keys;
            bestError = error;
            good = span;
        } else {
            bad = span;
        }
        // The error goes with the square of a straight span's length, and with the fourth power of a cubic's.
        const double root = std::sqrt(0.72 / std::max(error, 1e-6));
        span *= std::clamp(interpolation_ == Interpolation::Linear ? root : std::sqrt(root), 0.2, 3.0);
        if (!(span > good && span < bad)) span = (good + bad) / 2;
    }
    return bestError > 0.3 ? best : std::nullopt;
}

} // namespace arcline::clip
