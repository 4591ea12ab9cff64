#include "export/bake/signal.hpp"

#include "curves/roots.hpp"

#include <algorithm>
#include <array>
#include <span>

namespace arcline::clip {
namespace {

constexpr std::size_t gaps = 48;
constexpr std::size_t fewGaps = 12;

// Chebyshev points crowd at the ends, where a corner just inside the span would hide.
const std::array<double, 2 * gaps> cosines = [] {
    std::array<double, 2 * gaps> all{};
    for (std::size_t i = 0; i < all.size(); ++i)
        all[i] = std::cos(pi * static_cast<double>(i) / gaps);
    return all;
}();

// The size of the last terms of the Chebyshev series through these samples. Those of a smooth curve die away
// fast, while a corner between the samples leaves its mark in them.
double lastTerms(const std::array<Vec4, fewGaps + 1>& samples) {
    double largest = 0;
    for (std::size_t degree = fewGaps - 2; degree <= fewGaps; ++degree) {
        Vec4 sum = (samples.front() + samples.back() * (degree % 2 == 0 ? 1.0 : -1.0)) / 2.0;
        for (std::size_t i = 1; i < fewGaps; ++i)
            sum += samples[i] * cosines[degree * i * (gaps / fewGaps) % cosines.size()];
        largest = std::max(largest, glm::dot(sum, sum));
    }
    return std::sqrt(largest) * 2 / fewGaps;
}

struct Peak {
    double place = 0; // Counted in samples.
    double height = 0;
};

// Of evenly spaced samples, with a parabola through each peak.
Peak highestOf(std::span<const double> samples) {
    Peak highest =
        samples.front() > samples.back() ? Peak{0, samples.front()} : Peak{fewGaps, samples.back()};
    for (std::size_t i = 1; i + 1 < samples.size(); ++i) {
        const double rise = samples[i] - samples[i - 1];
        const double fall = samples[i] - samples[i + 1];
        if (!(rise > 0 && fall >= 0)) continue;
        const double shift = (rise - fall) / (2 * (rise + fall));
        const double height = samples[i] + shift * (rise - fall) / 4;
        if (height > highest.height) highest = {static_cast<double>(i) + shift, height};
    }
    return highest;
}

struct Estimate {
    double highest = 0;
    double doubt = 0; // What may hide between the samples.
};

template <class Miss>
Estimate estimateBetween(double first, double last, Miss missAt) {
    std::array<Vec4, fewGaps + 1> misses{};
    std::array<double, fewGaps + 1> sizes{};
    for (std::size_t i = 0; i <= fewGaps; ++i) {
        misses[i] = missAt(first + (last - first) * (1 - cosines[i * (gaps / fewGaps)]) / 2);
        sizes[i] = glm::length(misses[i]);
    }
    // A corner midway between two samples marks those terms least, but stands above the parabola.
    const Peak peak = highestOf(sizes);
    const double actual =
        glm::length(missAt(first + (last - first) * (1 - std::cos(pi * peak.place / fewGaps)) / 2));
    return {peak.height, 4 * std::max(lastTerms(misses), actual - peak.height)};
}

} // namespace

double Signal::sizeOf(double miss) const {
    // Unit quaternions with this chord between them are 4 asin(chord / 2) apart.
    if (!isRotation) return miss;
    return toDegrees(miss < 0.02 ? 2 * miss : 4 * std::asin(std::min(miss / 2, 1.0)));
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
    const auto missAt = [&](double time) {
        return signal.miss(between(from, to, time, interpolation, signal.isRotation), signal.value(time));
    };
    const auto errorAt = [&](double time) { return signal.sizeOf(glm::length(missAt(time))); };
    const auto timeAt = [&](std::size_t i) { return first + (last - first) * (1 - cosines[i]) / 2; };

    // Between hints it is most likely to be smooth. A sliver of the span beyond one cannot hide much.
    const double sliver = 0.002 * (last - first);
    const auto joints = std::span(std::ranges::upper_bound(signal.hints, first + sliver),
                                  std::ranges::upper_bound(signal.hints, last - sliver));
    const std::size_t pieces = joints.size() < 3 ? joints.size() + 1 : 1;
    Estimate smooth;
    for (std::size_t i = 0; i < pieces; ++i) {
        const Estimate piece =
            estimateBetween(i == 0 ? first : joints[i - 1], i + 1 == pieces ? last : joints[i], missAt);
        smooth = {std::max(smooth.highest, piece.highest), std::max(smooth.doubt, piece.doubt)};
    }
    double worst = 0;
    for (const double joint : joints.first(pieces == 1 ? joints.size() : 0))
        worst = std::max(worst, errorAt(joint));
    if (smooth.doubt < 0.08 * smooth.highest)
        return std::max(worst, signal.sizeOf(smooth.highest + smooth.doubt));

    std::array<double, gaps + 1> errors{};
    for (std::size_t i = 0; i <= gaps; ++i)
        errors[i] = errorAt(timeAt(i));
    const double sampled = std::ranges::max(errors);
    worst = std::max(worst, sampled);
    for (std::size_t i = 1; i < gaps; ++i) {
        if (errors[i] <= errors[i - 1] || errors[i] < errors[i + 1] || errors[i] < 0.7 * sampled) continue;
        const double peak = curves::lowestPoint(
            timeAt(i - 1), timeAt(i + 1), [&](double time) { return -errorAt(time); }, 10);
        worst = std::max(worst, errorAt(peak));
    }
    return worst;
}

} // namespace arcline::clip
