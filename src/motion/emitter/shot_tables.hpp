// Places shots by the thousand, in floats.
#pragma once

#include "curves/curve_table.hpp"
#include "motion/emitter/pattern.hpp"

namespace arcline::motion {

/// A shot on its way, in one cache line: the columns of its turn, and its muzzle. Their spare numbers are the
/// cells of its table that it passes in a second, the cell at which it ends, and two that add up to its time
/// of firing.
struct alignas(64) FiredShot {
    curves::Float4 x, y, z, muzzle;
};

class ShotTables {
public:
    /// The pattern must outlive this.
    explicit ShotTables(const Pattern& pattern);

    /// Fired at `time` on its burst's bearing, to fly for `life`.
    FiredShot fire(std::size_t shot, double time, const Vec3& muzzle, const Bearing& bearing,
                   double life) const;
    /// Where they are at `time`; at their ends outside their flights. `shots` has the index of each.
    void place(std::span<const FiredShot> fired, const std::uint32_t* shots, double time,
               glm::vec3* out) const;

private:
    curves::Float4 exactly(std::size_t shot, float cell, bool sway) const;
    double cellsOf(const PatternShot& shot) const;

    const Pattern& pattern_;
    std::vector<curves::CurveTable> ways_; // For each shape; none if there are about as many shapes as shots.
    std::vector<curves::CurveTable> sways_;
};

} // namespace arcline::motion
