#include "motion/core/scatter.hpp"

#include "curves/vector.hpp"
#include "motion/core/spacing.hpp"

#include <algorithm>

namespace arcline::motion {
namespace {

// From 0 up to 1.
double evenDraw(std::uint64_t seed, std::uint64_t index) {
    return static_cast<double>(splitMix64(seed, index) >> 11U) * 0x1p-53;
}

} // namespace

Scatter::Scatter(const std::optional<doc::Copies>& copies, std::optional<doc::Plane> plane)
    : copies_(copies.value_or(doc::Copies{})), plane_(plane) {}

Vec3 Scatter::seeded(std::size_t copy) const {
    const Vec3& reach = copies_.spread.value;
    if (copy == 0 || reach == Vec3(0)) return Vec3(0);
    const auto draw = [&](std::uint64_t which) { return evenDraw(copies_.seed, 3 * (copy - 1) + which); };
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

std::shared_ptr<const CopyLayout> layOut(const std::optional<doc::Copies>& copies,
                                         std::optional<doc::Plane> plane) {
    if (!copies) return nullptr;
    const Scatter scatter(copies, plane);
    // A stream of its own, so that varying the copies leaves them where they are.
    const std::uint64_t varySeed = splitMix64(~copies->seed, 0);
    constexpr double leastShare = 0.01;
    std::vector<Copy> all(static_cast<std::size_t>(copies->count));
    for (std::size_t index = 1; index < all.size(); ++index) {
        const auto within = [&](double most, std::uint64_t which) {
            return most * (2 * evenDraw(varySeed, 3 * index + which) - 1);
        };
        all[index] = {.delay = static_cast<double>(index) * copies->interval + within(copies->vary.start, 0),
                      .speed = std::max(1 + within(copies->vary.speed, 1), leastShare),
                      .scale = std::max(1 + within(copies->vary.scale, 2), leastShare),
                      .formation = index < copies->offsets.size() ? copies->offsets[index] : Vec3(0),
                      .scattered = scatter.seeded(index)};
    }
    const std::size_t spaced = copies->gap > 0 ? spaceOut(all, *copies, plane) : all.size();
    return std::make_shared<const CopyLayout>(std::move(all), spaced);
}

} // namespace arcline::motion
