// A way through space as equal slices of time, each a cubic in floats, for placing great numbers of objects.
#pragma once

#include "curves/vector.hpp"

#include <functional>
#include <span>
#include <vector>

namespace arcline::curves {

/// A vector with a spare number, so that compilers give each operation one instruction.
struct alignas(16) Float4 {
#ifdef __GNUC__
    using Lanes = float __attribute__((vector_size(16)));
#else
    using Lanes = glm::vec4;
#endif
    Lanes lanes{};

    static Float4 of(const Vec3& v, double spare = 0) {
        return {Lanes{static_cast<float>(v.x), static_cast<float>(v.y), static_cast<float>(v.z),
                      static_cast<float>(spare)}};
    }
    float spare() const { return lanes[3]; }
    glm::vec3 xyz() const { return {lanes[0], lanes[1], lanes[2]}; }
    /// This plus `other` times `factor`.
    Float4 plus(const Float4& other, float factor) const { return {lanes + other.lanes * factor}; }
};

class CurveTable {
public:
    static constexpr double tolerance = 1e-4; ///< Besides the rounding of floats.

    /// One cache line.
    struct alignas(64) Cell {
        Float4 a, b, c, d;

        /// False where a corner or a jump keeps a cubic from fitting. Ask the way itself there.
        bool fits() const { return a.spare() == 0; }
        Float4 at(float u) const { return a.plus(b.plus(c.plus(d, u), u), u); }
    };

    /// `breaks` ascend from 0 to the way's duration, and it is smooth between them.
    CurveTable(const std::function<Vec3(double)>& way, std::span<const double> breaks, std::size_t mostCells);

    /// One more than `count`, which holds the end.
    const Cell* cells() const { return cells_.data(); }
    std::size_t count() const { return cells_.size() - 1; }

private:
    std::vector<Cell> cells_;
};

} // namespace arcline::curves
