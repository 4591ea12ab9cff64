#pragma once

#include "curves/arc_length.hpp"

#include <cstdint>
#include <span>
#include <vector>

namespace arcline::curves {

/// A place on a spline: a segment, and a parameter from 0 to 1 within it.
struct Spot {
    std::size_t segment = 0;
    double u = 0;

    /// As markers count: 1.5 is halfway through segment 1.
    double parameter() const { return static_cast<double>(segment) + u; }
};

/// Joined segments, measured so that the spot at any distance is found in constant time.
class Spline {
public:
    /// `segments` is not empty. `end` is the last point exactly as given, which the polynomials only reach
    /// to within rounding. Segments that `previous` has too are not measured again.
    Spline(std::vector<Cubic> segments, const Vec3& end, const Spline* previous = nullptr);

    std::span<const Cubic> segments() const { return segments_; }
    double length() const { return starts_.back(); }
    /// The distance at which a segment starts; the length for one past the last.
    double startOf(std::size_t segment) const { return starts_[segment]; }
    bool hasLength(std::size_t segment) const { return starts_[segment + 1] > starts_[segment]; }

    /// Both clamp to the spline.
    Spot atParameter(double parameter) const;
    Spot atDistance(double distance) const;
    double distanceAt(const Spot& spot) const;

    /// For a distance in [0, length).
    Vec3 positionInside(double distance) const {
        const Spot spot = spotInside(distance);
        return segments_[spot.segment].position(spot.u);
    }
    /// For a distance in [0, length). Rounding may leave `u` a little outside [0, 1].
    Spot spotInside(double distance) const {
        const std::size_t step = stepAt(distance);
        std::size_t piece = (buckets_[step >> stepBits] + (step & lastStep)) >> stepBits;
        if (distance >= pieces_[piece].end) [[unlikely]]
            piece = searchAfter(piece, distance);
        return {owners_[piece], pieces_[piece].parameter(distance)};
    }
    Vec3 position(const Spot& spot) const;

    /// The same place, named by the segment with length that lies on `side` of it; the other side at an end.
    Spot lean(Spot spot, Side side) const;
    /// The unit direction of travel on `side` of a spot; +Z if the spline has no length.
    Vec3 direction(const Spot& spot, Side side) const;

    /// How many segments the constructor had to measure.
    std::size_t measuredSegments() const { return measured_; }
    std::size_t bytes() const;

private:
    // A bucket is an even slice of the length, itself cut into 256 steps. Its entry holds the first piece
    // that reaches it, above a byte that overflows into the next piece once the step is added. So the usual
    // one boundary in a bucket costs neither a branch nor another read of memory.
    static constexpr unsigned stepBits = 8;
    static constexpr std::size_t lastStep = (1U << stepBits) - 1;

    std::size_t stepAt(double distance) const {
        return static_cast<std::size_t>(static_cast<std::int64_t>(distance * stepsPerUnit_));
    }
    std::size_t searchAfter(std::size_t passed, double distance) const;
    void copyPieces(const Spline& previous, std::size_t segment);
    void index();

    std::vector<Cubic> segments_;
    std::vector<Piece> pieces_;
    // Each piece's segment. Kept apart, so that on a long path the two are fetched from memory at once.
    std::vector<std::uint32_t> owners_;
    std::vector<std::uint32_t> buckets_;
    double stepsPerUnit_ = 0;
    std::vector<double> starts_;
    std::vector<std::uint32_t> firstPieces_;
    std::vector<double> localEnds_; // Within the segment, so that a reused piece is bit for bit a fresh one.
    Vec3 end_;
    std::size_t measured_ = 0;
};

} // namespace arcline::curves
