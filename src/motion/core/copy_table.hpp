// Places every copy of a track at once, in floats, where they all go one way at their own times and offsets.
#pragma once

#include "curves/curve_table.hpp"
#include "motion/core/trajectory.hpp"

namespace arcline::motion {

class CopyTable {
public:
    /// Null if the copies differ in more, or are too few to repay the table.
    static std::shared_ptr<const CopyTable> of(const std::shared_ptr<const Trajectory>& trajectory);

    explicit CopyTable(std::shared_ptr<const Trajectory> trajectory);

    /// `out` holds no more than there are copies.
    void place(double time, std::span<glm::vec3> out) const;

private:
    template <class Wrap>
    void placeWrapped(double time, std::span<glm::vec3> out, Wrap wrap) const;

    std::shared_ptr<const Trajectory> trajectory_;
    curves::CurveTable table_;
    std::vector<double> delays_;
    std::vector<double> rates_; // Cells a second.
    std::vector<curves::Float4> offsets_;
};

} // namespace arcline::motion
