#include "checks/sweep.hpp"

#include "motion/launch.hpp"

#include <algorithm>
#include <numeric>

namespace arcline::checks {
namespace {

class Sweeper {
public:
    Sweeper(const motion::Motion& motion, std::size_t copy, double tolerance, const std::atomic<bool>* stop)
        : motion_(motion), copy_(copy), tolerance_(tolerance), stop_(stop) {}

    std::vector<Hop> run(std::span<const Cut> cuts) {
        if (cuts.size() == 1) return {{cuts[0].time, cuts[0].time, {at(cuts[0].time)}}};
        for (std::size_t i = 1; i < cuts.size(); ++i) {
            // Two halves at least: one symmetric piece can agree with a parabola where it is probed.
            const double from = cuts[i - 1].time;
            const double to = cuts[i].time;
            const double middle = std::midpoint(from, to);
            shortest_ = std::max(1e-13 * (to - from), 1e-14 * (std::abs(from) + std::abs(to)));
            fit(from, middle, at(from), at(middle));
            fit(middle, to, at(middle), at(to));
        }
        return std::move(hops_);
    }

private:
    Vec3 at(double time) const { return motion_.position(time, copy_); }

    void fit(double from, double to, const Vec3& first, const Vec3& last) {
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
        const curves::Parabola way{first, mean - acceleration * (seconds / 2), acceleration};
        // The fit loosens as the hops run into millions, which bounds the memory. Rounding sets a floor.
        const int doublings = std::max(static_cast<int>(hops_.size() / 100'000) - 10, 0);
        const double allowed = std::ldexp(tolerance_, doublings) + 1e-14 * glm::length(middle);
        const auto strays = [&](double share) {
            const double time = from + share * seconds;
            return glm::distance(at(time), way.position(time - from)) > allowed;
        };
        // Where a cubic strays most. The shares are irrational, so no steady spin hides between them.
        if (!strays(0.21132486540518713) && !strays(0.7886751345948129)) {
            hops_.push_back({from, to, way});
            return;
        }
        fit(from, half, first, middle);
        fit(half, to, middle, last);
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
    double shortest_ = 0;
    std::vector<Hop> hops_;
};

} // namespace

std::vector<Hop> sweep(const motion::Motion& motion, std::size_t copy, std::span<const Cut> cuts,
                       double tolerance, const std::atomic<bool>* stop) {
    const motion::Flown* flown = motion.flown(copy);
    if (!flown || cuts.empty()) return Sweeper(motion, copy, tolerance, stop).run(cuts);
    const double start = motion.timing().clockOf(copy).start;
    std::vector<Hop> hops;
    hops.reserve(flown->pieces.size());
    for (const motion::Flown::Piece& piece : flown->pieces)
        hops.push_back({start + piece.begins, start + flown->endOf(piece), piece.way});
    return hops;
}

} // namespace arcline::checks
