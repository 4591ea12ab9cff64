#include "curves/spline.hpp"

#include <algorithm>
#include <optional>

namespace arcline::curves {
namespace {

// An edit moves, adds or removes points in one place, so a kept segment is as far from one end as before.
std::optional<std::size_t> findKept(std::span<const Cubic> now, std::size_t index,
                                    std::span<const Cubic> before) {
    if (index < before.size() && before[index] == now[index]) return index;
    const std::size_t fromEnd = now.size() - index;
    if (fromEnd <= before.size() && before[before.size() - fromEnd] == now[index])
        return before.size() - fromEnd;
    return std::nullopt;
}

template <class T>
std::size_t bytesOf(const std::vector<T>& values) {
    return values.capacity() * sizeof(T);
}

} // namespace

Spline::Spline(std::vector<Cubic> segments, const Vec3& end, const Spline* previous)
    : segments_(std::move(segments)), starts_{0}, firstPieces_{0}, end_(end) {
    const std::size_t expected = previous ? previous->pieces_.size() + 256 : segments_.size();
    pieces_.reserve(expected);
    localEnds_.reserve(expected);
    owners_.reserve(expected);
    starts_.reserve(segments_.size() + 1);
    firstPieces_.reserve(segments_.size() + 1);
    for (std::size_t i = 0; i < segments_.size(); ++i) {
        const auto kept = previous ? findKept(segments_, i, previous->segments_) : std::nullopt;
        if (kept) {
            copyPieces(*previous, *kept);
        } else {
            appendPieces(segments_[i], pieces_);
            ++measured_;
        }
        for (std::size_t p = firstPieces_.back(); p < pieces_.size(); ++p) {
            localEnds_.push_back(pieces_[p].end);
            pieces_[p].end += starts_.back();
            owners_.push_back(static_cast<std::uint32_t>(i));
        }
        starts_.push_back(pieces_.empty() ? 0 : pieces_.back().end);
        firstPieces_.push_back(static_cast<std::uint32_t>(pieces_.size()));
    }
    index();
}

void Spline::copyPieces(const Spline& previous, std::size_t segment) {
    for (std::size_t p = previous.firstPieces_[segment]; p < previous.firstPieces_[segment + 1]; ++p) {
        pieces_.push_back(previous.pieces_[p]);
        pieces_.back().end = previous.localEnds_[p];
    }
}

void Spline::index() {
    if (pieces_.empty()) return;
    // A short path can afford many buckets a piece; a long one gains more by fitting in the cache.
    const std::size_t count = std::max(2 * pieces_.size(), std::min<std::size_t>(32 * pieces_.size(), 4096));
    stepsPerUnit_ = static_cast<double>(count << stepBits) / length();
    buckets_.reserve(count + 1);
    constexpr std::size_t highest = UINT32_MAX >> stepBits; // Later pieces are reached by searching.
    for (std::size_t p = 0; p < pieces_.size(); ++p) {
        const std::size_t step = stepAt(pieces_[p].end);
        const std::size_t entry = std::min(p, highest) << stepBits;
        while (buckets_.size() < step >> stepBits)
            buckets_.push_back(static_cast<std::uint32_t>(entry));
        if (buckets_.size() == step >> stepBits)
            buckets_.push_back(static_cast<std::uint32_t>(entry + lastStep - (step & lastStep)));
    }
}

std::size_t Spline::searchAfter(std::size_t passed, double distance) const {
    const auto isPassed = [&](const Piece& piece) { return piece.end <= distance; };
    const std::size_t last = pieces_.size() - 1;
    std::size_t stride = 1;
    for (; passed + stride < last && isPassed(pieces_[passed + stride]); stride *= 2)
        passed += stride;
    const Piece* first = pieces_.data();
    return static_cast<std::size_t>(
        std::partition_point(first + passed + 1, first + std::min(passed + stride, last), isPassed) - first);
}

Spot Spline::atParameter(double parameter) const {
    if (!(parameter > 0)) return {};
    if (parameter >= static_cast<double>(segments_.size())) return {segments_.size() - 1, 1};
    const auto segment = static_cast<std::size_t>(parameter);
    return {segment, parameter - static_cast<double>(segment)};
}

Spot Spline::atDistance(double distance) const {
    if (!(distance > 0)) return {};
    if (distance >= length()) return {segments_.size() - 1, 1};
    const Spot spot = spotInside(distance);
    return {spot.segment, distance == starts_[spot.segment] ? 0 : std::clamp(spot.u, 0.0, 1.0)};
}

double Spline::distanceAt(const Spot& spot) const {
    const auto first = pieces_.begin() + firstPieces_[spot.segment];
    const auto last = pieces_.begin() + firstPieces_[spot.segment + 1];
    const auto piece =
        std::partition_point(first, last, [&](const Piece& p) { return p.endParameter() <= spot.u; });
    if (piece == last) return starts_[spot.segment + 1];
    const double u = piece == first ? 0 : (piece - 1)->endParameter();
    const double distance = piece == first ? starts_[spot.segment] : (piece - 1)->end;
    return distance + segments_[spot.segment].shortLength(u, spot.u);
}

Vec3 Spline::position(const Spot& spot) const {
    if (spot.u < 1) return segments_[spot.segment].position(spot.u);
    return spot.segment + 1 < segments_.size() ? segments_[spot.segment + 1].a : end_;
}

Spot Spline::lean(Spot spot, Side side) const {
    constexpr double slack = 1e-9; // Times and distances that mean a point land this near it.
    if (pieces_.empty() || (spot.u > slack && spot.u < 1 - slack && hasLength(spot.segment))) return spot;
    const std::size_t next = firstPieces_[spot.u < 0.5 ? spot.segment : spot.segment + 1];
    const bool after = next < pieces_.size() && (side == Side::After || next == 0);
    return after ? Spot{owners_[next], 0} : Spot{owners_[next - 1], 1};
}

Vec3 Spline::direction(const Spot& spot, Side side) const {
    const Spot leant = lean(spot, side);
    if (leant.u == 0) side = Side::After;
    if (leant.u == 1) side = Side::Before;
    return segments_[leant.segment].direction(leant.u, side);
}

std::size_t Spline::bytes() const {
    return bytesOf(segments_) + bytesOf(pieces_) + bytesOf(owners_) + bytesOf(buckets_) + bytesOf(starts_) +
           bytesOf(firstPieces_) + bytesOf(localEnds_);
}

} // namespace arcline::curves
