// Compiled alone: a pose runs through here, and in a batch g++ inlines less of it.
#include "motion/finish/oscillation.hpp"

namespace arcline::motion {
namespace {

// One draw has the bits for three axes. They are pushed outwards, since the spline evens them out.
double knotOf(std::uint64_t bits, int axis) {
    const double even =
        static_cast<int>(bits >> (21U * static_cast<unsigned>(axis)) & 0x1FFFFFU) * 0x1p-20 - 1;
    return even * (2 - std::abs(even));
}

} // namespace

State Noise::at(double cycles) const {
    const double place = std::clamp(cycles * knotsInCycle, -1e18, 1e18);
    auto span = static_cast<std::int64_t>(place);
    if (place < static_cast<double>(span)) --span;
    const double u = place - static_cast<double>(span);

    std::array<std::uint64_t, 4> draws{};
    std::array<double, 4> signs{};
    for (std::size_t i = 0; i < 4; ++i) {
        std::int64_t index = span - 1 + static_cast<std::int64_t>(i);
        if (knotsInLap > 0 && (index < 0 || index >= knotsInLap))
            index = (index % knotsInLap + knotsInLap) % knotsInLap;
        // Mirrored about the origin, it passes through it.
        signs[i] = !startsAtZero || index > 0 ? 1 : index == 0 ? 0 : -1;
        draws[i] = splitMix64(seed, static_cast<std::uint64_t>(signs[i] < 0 ? -index : index));
    }
    const auto along = [&](int axis) {
        const auto knot = [&](std::size_t i) { return signs[i] * knotOf(draws[i], axis); };
        const double slope = (knot(2) - knot(0)) / 2;
        const double bend = (knot(0) + knot(2)) / 2 - knot(1);
        const double twist = (knot(3) - knot(0)) * (1.0 / 6) + (knot(1) - knot(2)) / 2;
        return Vec2(knot(1) + bend * (1.0 / 3) + u * (slope + u * (bend + u * twist)),
                    (slope + u * (2 * bend + (3 * u) * twist)) * knotsInCycle);
    };
    const std::array<Vec2, 3> axes{along(0), along(1), along(2)};
    return {{axes[0].x, axes[1].x, axes[2].x}, {axes[0].y, axes[1].y, axes[2].y}};
}

} // namespace arcline::motion
