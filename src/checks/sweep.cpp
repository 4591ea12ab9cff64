#include "checks/sweep.hpp"

#include "motion/launch/launch.hpp"

#include <algorithm>
#include <numeric>

namespace arcline::checks {
namespace {

class Sweeper {
public:
    Sweeper(const motion::Motion& motion, std::size_t copy, double tolerance, const std::atomic<bool>* stop,
            std::span<const Bounds> regions)
        : motion_(motion), copy_(copy), tolerance_(tolerance), stop_(stop),
          regions_(regions.begin(), regions.end()) {}

    std::vector<Hop> run(std::span<const Cut> cuts) {
        if (cuts.size() == 1) return {{cuts[0].time, cuts[0].time, {at(cuts[0].time)}}};
        plenty_ = 100'000 + 400 * cuts.size();
        for (std::size_t i = 1; i < cuts.size() && !stopped(stop_); ++i) {
            // Two halves at least: one symmetric piece can agree with a parabola where it is probed.
            const double from = cuts[i - 1].time;
            const double to = cuts[i].time;
            const double middle = std::midpoint(from, to);
            shortest_ = std::max(1e-13 * (to - from), 1e-14 * (std::abs(from) + std::abs(to)));
            fit(from, middle, at(from), at(middle), regions_);
            fit(middle, to, at(middle), at(to), regions_);
        }
        return std::move(hops_);
    }

private:
    Vec3 at(double time) const { return motion_.position(time, copy_); }

    void fit(double from, double to, const Vec3& first, const Vec3& last, std::span<Bounds> near) {
        const double seconds = to - from;
        if (!(seconds > 0) || stopped(stop_)) return;
        const Vec3 mean = (last - first) / seconds;
        if (seconds <= shortest_) {
            if (!jumps(from, to, mean)) hops_.push_back({from, to, {first, mean}});
            return;
        }
        const double half = std::midpoint(from, to);
        const Vec3 middle = at(half);
        const Vec3 acceleration = (mean - (middle - first) / (half - from)) * (2 / (to - half));
        const Hop hop{from, to, {first, mean - acceleration * (seconds / 2), acceleration}};
        const auto errorAt = [&](double share) {
            const double time = from + share * seconds;
            return glm::distance(at(time), hop.way.position(time - from));
        };
        // Where a cubic strays most. The shares are irrational, so no steady spin hides between them.
        const double error = std::max(errorAt(0.21132486540518713), errorAt(0.7886751345948129));
        if (!near.empty()) {
            // The error is only sampled, so the room left for it is generous.
            const Bounds reach =
                hop.bounds().grown(20 * error + 0.1 * glm::distance(first, last) + tolerance_);
            const auto far =
                std::ranges::partition(near, [&](const Bounds& region) { return region.meets(reach); });
            near = near.first(near.size() - far.size());
        }
        if (!(error > allowedAt(middle)) || (near.empty() && !regions_.empty())) {
            hops_.push_back(hop);
            return;
        }
        fit(from, half, first, middle, near);
        fit(half, to, middle, last, near);
    }

    // Past plenty of hops the fit loosens, which bounds time and memory. Rounding sets a floor.
    double allowedAt(const Vec3& point) const {
        const std::size_t doublings = hops_.size() > plenty_ ? (hops_.size() - plenty_) / 2000 : 0;
        return std::ldexp(tolerance_, static_cast<int>(doublings)) + 1e-14 * glm::length(point);
    }

    // However steep an ease is, its velocity accounts for the ground covered. A jump's does not.
    bool jumps(double from, double to, const Vec3& mean) const {
        const auto speedAt = [&](double time) { return glm::length(motion_.pose(time, copy_).velocity); };
        return glm::length(mean) >
               1000 * std::max({speedAt(from), speedAt(std::midpoint(from, to)), speedAt(to)});
    }

    const motion::Motion& motion_;
    std::size_t copy_;
    double tolerance_;
    const std::atomic<bool>* stop_;
    std::vector<Bounds> regions_;
    std::size_t plenty_ = 0;
    double shortest_ = 0;
    std::vector<Hop> hops_;
};

} // namespace

Bounds Hop::bounds() const {
    Bounds bounds;
    for (const double from : {0.0, seconds() / 2}) {
        for (const Vec3& point : hull(from, from + seconds() / 2))
            bounds.add({point, point});
    }
    return bounds;
}

std::vector<Hop> sweep(const motion::Motion& motion, std::size_t copy, std::span<const Cut> cuts,
                       double tolerance, const std::atomic<bool>* stop, std::span<const Bounds> regions) {
    const motion::FlightPath* flightPath = motion.flightPath(copy);
    if (!flightPath || flightPath->flight.drag > 0 || cuts.empty() || doc::isModified(*motion.track))
        return Sweeper(motion, copy, tolerance, stop, regions).run(cuts);
    const double start = motion.timing().clockOf(copy).start;
    std::vector<Hop> hops;
    hops.reserve(flightPath->pieces.size());
    for (const motion::FlightPath::Piece& piece : flightPath->pieces)
        hops.push_back({start + piece.begins,
                        start + flightPath->endOf(piece),
                        {piece.way.start, piece.way.velocity, piece.way.acceleration}});
    return hops;
}

} // namespace arcline::checks
