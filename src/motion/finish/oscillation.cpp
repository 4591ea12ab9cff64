#include "motion/finish/oscillation.hpp"

namespace arcline::motion {
namespace {

// One draw has the bits for three axes. They are pushed outwards, since the spline evens them out.
Vec3 knotOf(std::uint64_t seed, std::int64_t index) {
    const std::uint64_t bits = splitMix64(seed, static_cast<std::uint64_t>(index));
    const auto part = [bits](unsigned shift) { return static_cast<int>(bits >> shift & 0x1FFFFFU); };
    const Vec3 even = Vec3(part(0), part(21), part(42)) * 0x1p-20 - 1.0;
    return even * (2.0 - glm::abs(even));
}

} // namespace

State Noise::at(double cycles) const {
    const double place = std::clamp(cycles * knotsInCycle, -1e18, 1e18);
    auto span = static_cast<std::int64_t>(place);
    if (place < static_cast<double>(span)) --span;
    const double u = place - static_cast<double>(span);

    std::array<Vec3, 4> knots{};
    for (std::int64_t i = 0; i < 4; ++i) {
        std::int64_t index = span - 1 + i;
        if (knotsInLap > 0 && (index < 0 || index >= knotsInLap))
            index = (index % knotsInLap + knotsInLap) % knotsInLap;
        // Mirrored about the origin, it passes through it.
        knots[static_cast<std::size_t>(i)] = !startsAtZero || index > 0 ? knotOf(seed, index)
                                             : index == 0               ? Vec3(0)
                                                                        : -knotOf(seed, -index);
    }
    const Vec3 slope = (knots[2] - knots[0]) / 2.0;
    const Vec3 bend = (knots[0] + knots[2]) / 2.0 - knots[1];
    const Vec3 twist = (knots[3] - knots[0]) * (1.0 / 6) + (knots[1] - knots[2]) / 2.0;
    return {knots[1] + bend * (1.0 / 3) + u * (slope + u * (bend + u * twist)),
            (slope + u * (2.0 * bend + (3 * u) * twist)) * double{knotsInCycle}};
}

} // namespace arcline::motion
