// Schneider's scheme of least squares and reprojection, with two changes. Distances count across the curve
// and hardly along it, which converges in a few rounds instead of hundreds. And each segment reaches as far
// as it can instead of being split at its worst point, which needs fewer segments.
#include "curves/fit.hpp"

#include <algorithm>
#include <utility>

namespace arcline::curves {
namespace {

Cubic cubicOf(const Bezier& b) {
    return Cubic::hermite(b[0], 3.0 * (b[1] - b[0]), 3.0 * (b[3] - b[2]), b[3]);
}

std::vector<double> distancesAlong(std::span<const Vec3> points) {
    std::vector<double> along(points.size());
    for (std::size_t i = 1; i < points.size(); ++i)
        along[i] = along[i - 1] + glm::distance(points[i - 1], points[i]);
    return along;
}

class CubicFitter {
public:
    CubicFitter(std::span<const Vec3> points, const std::optional<Vec3>& leaving,
                const std::optional<Vec3>& arriving)
        : points_(points), parameters_(distancesAlong(points)), length_(parameters_.back()) {
        for (double& u : parameters_)
            u = length_ > 0 ? u / length_ : 0;
        const Vec3 third = (points.back() - points.front()) / 3.0;
        start_ = {points.front(), points.front() + (leaving ? *leaving * (length_ / 3) : third),
                  points.back() - (arriving ? *arriving * (length_ / 3) : third), points.back()};
        addFreedoms(1, leaving);
        addFreedoms(2, arriving ? std::optional(-*arriving) : std::nullopt);
    }

    /// Stops as soon as the error is down to `enough`.
    CubicFit run(double enough) {
        constexpr int rounds = 40;
        Bezier bezier = start_;
        CubicFit best{bezier, errorOf(cubicOf(bezier))};
        int idle = 0;
        double slide = 1;
        for (int round = 0; round < rounds && idle < 4 && best.error > enough + 1e-12 * length_; ++round) {
            improve(bezier, slide);
            slide = std::max(slide / 10, 1e-7);
            const Cubic cubic = cubicOf(bezier);
            reproject(cubic);
            const double error = errorOf(cubic);
            idle = error < 0.97 * best.error ? 0 : idle + 1;
            if (error < best.error) best = {bezier, error};
        }
        return best;
    }

private:
    /// A direction in which one of the two inner control points may move.
    struct Freedom {
        std::size_t control = 0;
        Vec3 direction{0};
        bool alone = false; // The handle lies along it, and must not turn round.
    };
    static constexpr std::size_t most = 6;

    void addFreedoms(std::size_t control, const std::optional<Vec3>& direction) {
        if (direction) {
            freedoms_[count_++] = {control, *direction, true};
            return;
        }
        for (const Vec3& axis : {unitX, unitY, unitZ})
            freedoms_[count_++] = {control, axis, false};
    }

    // One Gauss-Newton step. `slide` is the weight of misses along the curve.
    void improve(Bezier& bezier, double slide) const {
        const Cubic cubic = cubicOf(bezier);
        std::array<std::array<double, most + 1>, most> rows{};
        for (std::size_t i = 1; i + 1 < points_.size(); ++i) {
            const double u = parameters_[i];
            const Vec3 tangent = directionOr(cubic.derivative(u), Vec3(0));
            const Vec3 miss = points_[i] - cubic.position(u);
            const std::array weights{0.0, 3 * u * (1 - u) * (1 - u), 3 * u * u * (1 - u)};
            for (std::size_t r = 0; r < count_; ++r) {
                const Vec3 move = freedoms_[r].direction * weights[freedoms_[r].control];
                const Vec3 across = move - tangent * ((1 - slide) * glm::dot(move, tangent));
                for (std::size_t c = 0; c < count_; ++c)
                    rows[r][c] += glm::dot(across, freedoms_[c].direction) * weights[freedoms_[c].control];
                rows[r][most] += glm::dot(across, miss);
            }
        }
        // The matrix is positive definite once damped, so elimination needs no pivoting.
        for (std::size_t r = 0; r < count_; ++r)
            rows[r][r] += 1e-9;
        for (std::size_t r = 0; r < count_; ++r) {
            for (std::size_t other = 0; other < count_; ++other) {
                const double factor = other == r ? 0 : rows[other][r] / rows[r][r];
                for (std::size_t c = r; c <= most; ++c)
                    rows[other][c] -= factor * rows[r][c];
            }
        }
        for (std::size_t r = 0; r < count_; ++r) {
            const Freedom& freedom = freedoms_[r];
            const Vec3& anchor = bezier[freedom.control == 1 ? 0 : 3];
            const double now = glm::dot(bezier[freedom.control] - anchor, freedom.direction);
            const double step = std::clamp(rows[r][most] / rows[r][r], -length_ / 3, length_ / 3);
            const double reach =
                std::clamp(now + step, freedom.alone ? 0.01 * length_ : -2 * length_, 2 * length_);
            bezier[freedom.control] += freedom.direction * (reach - now);
        }
    }

    void reproject(const Cubic& cubic) {
        for (std::size_t i = 1; i + 1 < points_.size(); ++i) {
            double& u = parameters_[i];
            for (int step = 0; step < 2; ++step) {
                const Vec3 velocity = cubic.derivative(u);
                const double along = glm::dot(points_[i] - cubic.position(u), velocity);
                if (along != 0) u += std::clamp(along / lengthSquared(velocity), -0.1, 0.1);
            }
            u = std::clamp(u, parameters_[i - 1], 1.0);
        }
    }

    // Between two points the curve is measured too, so that it cannot loop there unseen.
    double errorOf(const Cubic& cubic) const {
        double worst = 0;
        for (std::size_t i = 1; i < points_.size(); ++i) {
            worst = std::max(worst, glm::distance(points_[i], cubic.position(parameters_[i])));
            const double gap = parameters_[i] - parameters_[i - 1];
            const int probes = 1 + static_cast<int>(16 * gap);
            for (int probe = 1; probe <= probes; ++probe) {
                const Vec3 between = cubic.position(parameters_[i - 1] + gap * probe / (probes + 1));
                worst = std::max(worst, distanceToChord(between, points_[i - 1], points_[i]));
            }
        }
        return worst;
    }

    std::span<const Vec3> points_;
    std::vector<double> parameters_;
    double length_;
    Bezier start_{};
    std::array<Freedom, most> freedoms_{};
    std::size_t count_ = 0;
};

class PolylineFitter {
public:
    // Long edges are cut up, so that the fit sees them and can end a segment on them.
    PolylineFitter(std::span<const Vec3> polyline, double tolerance) : tolerance_(tolerance) {
        const double step = std::max(2 * tolerance, distancesAlong(polyline).back() / 2000);
        points_ = {polyline.front()};
        for (std::size_t i = 1; i < polyline.size(); ++i) {
            const auto parts =
                static_cast<int>(std::ceil(glm::distance(polyline[i - 1], polyline[i]) / step));
            for (int part = 1; part <= parts; ++part) {
                const double share = static_cast<double>(part) / parts;
                points_.push_back(part == parts ? polyline[i]
                                                : polyline[i - 1] + (polyline[i] - polyline[i - 1]) * share);
                places_.push_back(static_cast<double>(i - 1) + share);
            }
        }
        along_ = distancesAlong(points_);
    }

    std::vector<FittedSegment> run() const {
        std::vector<FittedSegment> segments;
        std::size_t from = 0;
        for (const std::size_t corner : corners()) {
            fitRun(from, corner, segments);
            from = corner;
        }
        return segments;
    }

private:
    Vec3 positionAt(double distance) const {
        if (distance <= 0) return points_.front();
        const auto i = static_cast<std::size_t>(std::ranges::upper_bound(along_, distance) - along_.begin());
        if (i == along_.size()) return points_.back();
        return points_[i - 1] +
               (points_[i] - points_[i - 1]) * ((distance - along_[i - 1]) / (along_[i] - along_[i - 1]));
    }

    double turnAt(std::size_t i, double reach) const {
        const Vec3 before = directionOr(points_[i] - positionAt(along_[i] - reach), Vec3(0));
        const Vec3 after = directionOr(positionAt(along_[i] + reach) - points_[i], Vec3(0));
        return std::acos(std::clamp(glm::dot(before, after), -1.0, 1.0));
    }

    // Seen from twice as far, an arc turns twice as much and a corner no more. The last point counts as one.
    std::vector<std::size_t> corners() const {
        const double reach = 4 * tolerance_;
        std::vector<std::size_t> found;
        double sharpest = 0;
        for (std::size_t i = 1; along_[i] < along_.back() - reach; ++i) {
            const double turn = along_[i] > reach ? turnAt(i, reach) : 0;
            if (turn < toRadians(40)) continue;
            const double wider = turnAt(i, 2 * reach);
            if (wider > 1.4 * turn || wider < toRadians(30)) continue;
            if (found.empty() || along_[i] - along_[found.back()] > reach)
                found.push_back(i);
            else if (turn > sharpest)
                found.back() = i;
            else
                continue;
            sharpest = turn;
        }
        found.push_back(points_.size() - 1);
        return found;
    }

    void fitRun(std::size_t first, std::size_t last, std::vector<FittedSegment>& segments) const {
        const auto tangentAt = [&](std::size_t i) -> std::optional<Vec3> {
            const double reach =
                std::min({6 * tolerance_, along_[i] - along_[first], along_[last] - along_[i]});
            const Vec3 direction =
                directionOr(positionAt(along_[i] + reach) - positionAt(along_[i] - reach), Vec3(0));
            return direction == Vec3(0) ? std::nullopt : std::optional(direction);
        };
        for (std::size_t from = first; from < last;) {
            const auto fitTo = [&](std::size_t to, double enough) {
                return CubicFitter(std::span(points_).subspan(from, to + 1 - from), tangentAt(from),
                                   tangentAt(to))
                    .run(enough);
            };
            const auto holds = [&](std::size_t to) { return fitTo(to, tolerance_).error <= tolerance_; };
            std::size_t to = holds(last) ? last : farthestReach(from, last, holds);
            // The last two segments share what is left, so that no stub remains at the end.
            const std::size_t middle = (from + last) / 2;
            if (to < last && middle > from && middle < to && holds(middle) &&
                CubicFitter(std::span(points_).subspan(middle, last + 1 - middle), tangentAt(middle), {})
                        .run(tolerance_)
                        .error <= tolerance_)
                to = middle;
            CubicFit fit = fitTo(to, 0);
            const bool fits = fit.error <= tolerance_;
            if (!fits) {
                fit.bezier = Cubic::line(points_[from], points_[to]).bezier();
                if (!segments.empty()) segments.back().endsSmooth = false;
            }
            segments.push_back({fit.bezier, places_[to], fits && tangentAt(to)});
            from = to;
        }
    }

    double tolerance_;
    std::vector<Vec3> points_;
    std::vector<double> places_{0};
    std::vector<double> along_;
};

} // namespace

double distanceToChord(const Vec3& point, const Vec3& from, const Vec3& to) {
    const Vec3 chord = to - from;
    const double squared = lengthSquared(chord);
    const double share = squared > 0 ? std::clamp(glm::dot(point - from, chord) / squared, 0.0, 1.0) : 0;
    return glm::distance(point, from + chord * share);
}

CubicFit fitCubic(std::span<const Vec3> points, const std::optional<Vec3>& leaving,
                  const std::optional<Vec3>& arriving) {
    return CubicFitter(points, leaving, arriving).run(0);
}

std::vector<FittedSegment> fitCubics(std::span<const Vec3> polyline, double tolerance) {
    const double length = polyline.empty() ? 0 : distancesAlong(polyline).back();
    if (!(length > 0 && length < infinity)) return {};
    return PolylineFitter(polyline, tolerance > 1e-9 * length ? tolerance : 1e-9 * length).run();
}

} // namespace arcline::curves
