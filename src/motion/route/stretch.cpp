#include "motion/route/stretch.hpp"

#include <algorithm>
#include <array>

namespace arcline::motion {
namespace {

// Where the track is looked at between two times. The bulge goes through the second and the fourth, which
// are Lobatto's nodes: its error then adds nothing to the length. The outer two notice a turn near an end.
constexpr std::array stretchProbes{0.001, 0.276393202250021, 0.5, 0.723606797749979, 0.999};
constexpr std::size_t mostStretches = 2'000'000;

class StretchFitter {
public:
    explicit StretchFitter(const Trajectory& trajectory) : trajectory_(trajectory) {}

    std::vector<Stretch> stretches;

    Vec3 at(double time) const { return trajectory_.position(trajectory_.timing().clock.start + time); }

    void cover(double begins, const Vec3& from, double ends, const Vec3& to, int depth = 0) {
        std::array<Vec3, stretchProbes.size()> seen{};
        for (std::size_t i = 0; i < seen.size(); ++i)
            seen[i] = at(std::lerp(begins, ends, stretchProbes[i]));
        Stretch stretch{from, to - from};
        if (!fit(stretch, seen) && depth < 36 && stretches.size() < mostStretches) {
            cover(begins, from, (begins + ends) / 2, seen[2], depth + 1);
            cover((begins + ends) / 2, seen[2], ends, to, depth + 1);
        } else if (glm::length(stretch.chord) > 1e-12) {
            stretches.push_back(stretch);
        }
    }

private:
    // Leaves the stretch straight if it fails.
    static bool fit(Stretch& stretch, const std::array<Vec3, stretchProbes.size()>& seen) {
        const double tolerance = routeTolerance + 1e-13 * glm::length(stretch.from);
        const double size = glm::length(stretch.chord);
        std::array<double, stretchProbes.size()> along{};
        bool straight = true;
        double reached = 0;
        for (std::size_t i = 0; i < seen.size(); ++i) {
            const Vec3 gone = seen[i] - stretch.from;
            along[i] = size > 1e-12 ? glm::dot(gone, stretch.chord) / (size * size) : 0;
            if ((reached - along[i]) * size > tolerance / 100) return false;
            reached = std::max(reached, along[i]);
            straight = straight && glm::distance(gone, along[i] * stretch.chord) <= tolerance / 100;
        }
        if ((reached - 1) * size > tolerance / 100) return false;
        if (straight) return true;
        const double first = along[1];
        const double second = along[3];
        if (first < 0.15 || first > 0.4 || second < 0.6 || second > 0.85) return false;
        const Vec3 early = (seen[1] - stretch.at(first)) / (first * (1 - first));
        const Vec3 late = (seen[3] - stretch.at(second)) / (second * (1 - second));
        Stretch bent = stretch;
        bent.skew = (late - early) / (second - first);
        bent.bulge = early - first * bent.skew;
        if (std::max(glm::length(bent.bulge), glm::length(bent.bulge + bent.skew)) > 0.15 * size)
            return false;
        for (std::size_t i = 0; i < seen.size(); i += 2) {
            if (glm::distance(seen[i], bent.at(along[i])) > tolerance) return false;
        }
        stretch = bent;
        return true;
    }

    const Trajectory& trajectory_;
};

} // namespace

// By Gauss and Legendre's rule for three points.
double Stretch::lengthTo(double u) const {
    constexpr double side = 0.387298334620742;
    const auto speed = [&](double share) { return glm::length(slope(u * share)); };
    return u * (5 * speed(0.5 - side) + 8 * speed(0.5) + 5 * speed(0.5 + side)) / 18;
}

std::vector<Stretch> stretchesOf(const Trajectory& trajectory) {
    const Clock& clock = trajectory.timing().clock;
    // At its very end, a repeating track is back at its start.
    const double last = clock.duration - (clock.loop == Loop::Repeat ? 1e-8 : 0);
    std::vector<double> times = trajectory.breaks(0);
    std::erase_if(times, [&](double time) { return time <= 0 || time >= last; });
    times.push_back(std::max(last, 0.0));
    // A wobble or a bouncing ease has no breaks of its own.
    const std::size_t parts = std::max<std::size_t>(64 / times.size(), 1);
    StretchFitter fitter(trajectory);
    double begins = 0;
    Vec3 from = fitter.at(0);
    for (const double time : times) {
        const double earlier = begins;
        for (std::size_t part = 1; part <= parts; ++part) {
            const double ends =
                std::lerp(earlier, time, static_cast<double>(part) / static_cast<double>(parts));
            const Vec3 to = fitter.at(ends);
            fitter.cover(begins, from, ends, to);
            begins = ends;
            from = to;
        }
    }
    return std::move(fitter.stretches);
}

} // namespace arcline::motion
