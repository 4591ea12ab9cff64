#include "curves/arc_length.hpp"

#include <algorithm>

namespace arcline::curves {
namespace {

// Chebyshev-Lobatto points of [0, 1]. The quintic goes through the even ones and is checked at the odd ones,
// where an interpolant's error peaks.
constexpr std::array<double, 11> probes{
    0,   0.0244717418524232, 0.0954915028125263, 0.2061073738537634, 0.3454915028125263,
    0.5, 0.6545084971874737, 0.7938926261462366, 0.9045084971874737, 0.9755282581475768,
    1};
constexpr double positionTolerance = 1e-4;
constexpr double toleranceByPieceLength = 5e-5; // Keeps the speed even in small bends too.
constexpr int deepest = 30;

using Samples = std::array<double, probes.size()>;

// Newton's divided differences from the far end, multiplied out.
std::array<double, 6> interpolate(const Samples& distances, const Samples& parameters) {
    std::array<double, 6> x{};
    std::array<double, 6> differences{};
    for (std::size_t i = 0; i < 6; ++i) {
        x[i] = distances[10 - 2 * i] - distances[10];
        differences[i] = parameters[10 - 2 * i];
    }
    for (std::size_t order = 1; order < 6; ++order) {
        for (std::size_t i = 5; i >= order; --i)
            differences[i] = (differences[i] - differences[i - 1]) / (x[i] - x[i - order]);
    }
    std::array<double, 6> powers{differences[5]};
    for (std::size_t i = 5; i-- > 0;) {
        for (std::size_t power = 5; power > 0; --power)
            powers[power] = powers[power - 1] - x[i] * powers[power];
        powers[0] = differences[i] - x[i] * powers[0];
    }
    return powers;
}

class Cutter {
public:
    Cutter(const Cubic& segment, std::vector<Piece>& pieces) : segment_(segment), pieces_(pieces) {
        const double size = glm::length(segment.b) + glm::length(segment.c) + glm::length(segment.d);
        // Near a cusp the parameter goes as the root of the distance, which no polynomial follows: the
        // cutting stops at this error. On a vast segment it is what doubles can still resolve.
        negligible_ = std::max(std::min(1e-7 * size, positionTolerance), 1e-12 * size);
    }

    void cut(double from, double to, int depth) {
        Samples parameters{from};
        Samples distances{0};
        for (std::size_t i = 1; i < probes.size(); ++i) {
            parameters[i] = std::lerp(from, to, probes[i]);
            distances[i] = distances[i - 1] + segment_.shortLength(parameters[i - 1], parameters[i]);
        }
        const double length = distances.back();
        if (length <= negligible_ || depth == deepest) {
            if (length > 0) keep({length, {to, (to - from) / length}});
            return;
        }
        const Piece piece{length, interpolate(distances, parameters)};
        if (fits(piece, distances, parameters)) {
            keep(piece);
            return;
        }
        cut(from, (from + to) / 2, depth + 1);
        cut((from + to) / 2, to, depth + 1);
    }

private:
    bool fits(const Piece& piece, const Samples& distances, const Samples& parameters) const {
        const double allowed =
            std::max(std::min(positionTolerance, toleranceByPieceLength * piece.end), negligible_);
        for (std::size_t i = 1; i < probes.size(); i += 2) {
            const double miss = std::abs(piece.parameter(distances[i]) - parameters[i]);
            const double fastest = std::max(glm::length(segment_.derivative(parameters[i])),
                                            piece.end / (parameters.back() - parameters.front()));
            if (!(miss * fastest <= allowed)) return false;
        }
        return true;
    }

    void keep(const Piece& piece) {
        travelled_ += piece.end;
        pieces_.push_back({travelled_, piece.coefficients});
    }

    const Cubic& segment_;
    std::vector<Piece>& pieces_;
    double negligible_ = 0;
    double travelled_ = 0;
};

} // namespace

void appendPieces(const Cubic& segment, std::vector<Piece>& pieces) {
    if (segment.c != Vec3(0) || segment.d != Vec3(0)) {
        Cutter(segment, pieces).cut(0, 1, 0);
    } else if (const double length = glm::length(segment.b); length > 0) {
        pieces.push_back({length, {1, 1 / length}});
    }
}

} // namespace arcline::curves
