#include "motion/core/scatter.hpp"

#include "curves/vector.hpp"

namespace arcline::motion {

std::uint64_t splitMix64(std::uint64_t seed, std::uint64_t index) {
    std::uint64_t z = seed + (index + 1) * 0x9E3779B97F4A7C15U;
    z = (z ^ z >> 30U) * 0xBF58476D1CE4E5B9U;
    z = (z ^ z >> 27U) * 0x94D049BB133111EBU;
    return z ^ z >> 31U;
}

Scatter::Scatter(const std::optional<doc::Copies>& copies, std::optional<doc::Plane> plane)
    : copies_(copies.value_or(doc::Copies{})), plane_(plane) {}

Vec3 Scatter::formation(std::size_t copy) const {
    return copy > 0 && copy < copies_.offsets.size() ? copies_.offsets[copy] : Vec3(0);
}

Vec3 Scatter::seeded(std::size_t copy) const {
    const Vec3& reach = copies_.spread.value;
    if (copy == 0 || reach == Vec3(0)) return Vec3(0);
    const auto draw = [&](std::uint64_t which) {
        return static_cast<double>(splitMix64(copies_.seed, 3 * (copy - 1) + which) >> 11U) * 0x1p-53;
    };
    if (!copies_.spread.uniform) return (2.0 * Vec3(draw(0), draw(1), draw(2)) - 1.0) * reach;
    const double angle = 2 * pi * draw(0);
    const Vec2 round(std::cos(angle), std::sin(angle));
    if (plane_) {
        const Vec2 flat = round * (reach.x * std::sqrt(draw(1)));
        return plane_ == doc::Plane::XY ? Vec3(flat, 0) : Vec3(flat.x, 0, flat.y);
    }
    const double height = 2 * draw(2) - 1;
    const Vec2 ring = round * std::sqrt(1 - height * height);
    return Vec3(ring.x, height, ring.y) * (reach.x * std::cbrt(draw(1)));
}

} // namespace arcline::motion
