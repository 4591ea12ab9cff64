#pragma once

#include "curves/cubic.hpp"

#include <array>
#include <vector>

namespace arcline::curves {

/// A stretch of one segment over which the parameter is a quintic in distance. One cache line.
struct alignas(64) Piece {
    double end = 0;                       ///< The distance at which it ends.
    std::array<double, 6> coefficients{}; ///< In powers of (distance - end).

    double endParameter() const { return coefficients[0]; }
    double parameter(double distance) const {
        const double x = distance - end;
        const double x2 = x * x;
        const auto& k = coefficients;
        return ((k[0] + x * k[1]) + x2 * (k[2] + x * k[3])) + (x2 * x2) * (k[4] + x * k[5]);
    }
};

/// Cuts a segment into pieces and appends them, with distances from the segment's start. A point found
/// through them is on the curve, within about 0.0001 units along it. A segment of no length gets none.
void appendPieces(const Cubic& segment, std::vector<Piece>& pieces);

} // namespace arcline::curves
