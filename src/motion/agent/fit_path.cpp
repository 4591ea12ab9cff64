// Fits cubics to a track's trail by distance. Each is timed by its ends' arrivals.
#include "curves/fit.hpp"
#include "motion/agent/agent.hpp"

#include <algorithm>

namespace arcline::motion {
namespace {

/// A place that the track passes, or stays at.
struct Stop {
    Vec3 position;
    double arrives;
    double leaves;
    double distance; // Along the trail.
};

// Moves of less than `least` are passed over, and a stay of some length becomes a wait.
std::vector<Stop> stopsOf(const Motion& motion, double least) {
    constexpr double shortestWait = 0.25;
    const Clock& clock = motion.clock();
    const int count = static_cast<int>(std::clamp(std::ceil(60 * clock.duration - 1e-6), 1.0, 1e6));
    std::vector<Stop> stops{{motion.position(clock.start), 0, 0, 0}};
    for (int i = 1; i <= count; ++i) {
        const double time = i == count ? clock.duration : clock.duration * i / count;
        const Vec3 position = motion.position(clock.start + time);
        Stop& last = stops.back();
        const double moved = glm::distance(position, last.position);
        if (!(moved > least)) {
            last.leaves = time;
            continue;
        }
        if (last.leaves - last.arrives < shortestWait) last.leaves = last.arrives;
        stops.push_back({position, time, time, last.distance + moved});
    }
    return stops;
}

struct Handles {
    Vec3 out, in;
};

class PathFitter {
public:
    PathFitter(std::vector<Stop> stops, double tolerance) : stops_(std::move(stops)), tolerance_(tolerance) {}

    std::vector<doc::Point> run() const {
        std::vector<doc::Point> points{pointAt(0)};
        for (std::size_t from = 0; from + 1 < stops_.size();) {
            const std::size_t to = curves::farthestReach(from, stops_.size() - 1, [&](std::size_t tried) {
                return handlesOf(from, tried).has_value();
            });
            const Handles kept = handlesOf(from, to).value_or(Handles{Vec3(0), Vec3(0)});
            doc::Point& leaving = points.back();
            leaving.out = kept.out;
            if (glm::dot(directionOr(leaving.in, Vec3(0)), directionOr(leaving.out, Vec3(0))) < 1e-12 - 1)
                leaving.handles = doc::HandleMode::Aligned;
            points.push_back(pointAt(to));
            points.back().in = kept.in;
            from = to;
        }
        return points;
    }

private:
    doc::Point pointAt(std::size_t index) const {
        const Stop& stop = stops_[index];
        doc::Point point{.position = stop.position, .id = doc::newId()};
        if (index > 0) point.arrive = stop.arrives;
        // The path's duration covers a stay at its end.
        if (index + 1 < stops_.size()) point.wait = stop.leaves - stop.arrives;
        return point;
    }

    Vec3 tangentAt(std::size_t index) const {
        return directionOr(stops_[std::min(index + 1, stops_.size() - 1)].position -
                               stops_[index > 0 ? index - 1 : 0].position,
                           Vec3(0));
    }

    // Along the trail at both ends, or else straight, as where it doubles back. None if neither holds.
    std::optional<Handles> handlesOf(std::size_t from, std::size_t to) const {
        if (!keepsPace(from, to)) return std::nullopt;
        const double third = (stops_[to].distance - stops_[from].distance) / 3;
        const Vec3 straight = (stops_[to].position - stops_[from].position) / 3.0;
        for (const Handles& handles :
             {Handles{tangentAt(from) * third, tangentAt(to) * -third}, Handles{straight, -straight}}) {
            if (holds(from, to, handles)) return handles;
        }
        return std::nullopt;
    }

    // Only a span's ends are timed, so the track must not run far ahead of an even pace, or behind it, in
    // between.
    bool keepsPace(std::size_t from, std::size_t to) const {
        constexpr double slack = 6; // In tolerances: being early or late matters less than being off the way.
        const Stop& first = stops_[from];
        const double speed = (stops_[to].distance - first.distance) / (stops_[to].arrives - first.leaves);
        for (std::size_t i = from + 1; i < to; ++i) {
            if (std::abs(stops_[i].distance - first.distance - speed * (stops_[i].arrives - first.leaves)) >
                slack * tolerance_)
                return false;
        }
        return true;
    }

    // Whether the cubic stays near the trail at every stop, and halfway between stops.
    bool holds(std::size_t from, std::size_t to, const Handles& handles) const {
        const Stop& first = stops_[from];
        const auto cubic =
            curves::Cubic::hermite(first.position, 3.0 * handles.out, -3.0 * handles.in, stops_[to].position);
        const auto near = [&](double distance, const Vec3& position) {
            const double share = (distance - first.distance) / (stops_[to].distance - first.distance);
            return glm::distance(cubic.position(share), position) <= tolerance_;
        };
        for (std::size_t i = from + 1; i <= to; ++i) {
            const Stop& before = stops_[i - 1];
            const Stop& stop = stops_[i];
            if ((i < to && stop.leaves > stop.arrives) || !near(stop.distance, stop.position) ||
                !near((before.distance + stop.distance) / 2, (before.position + stop.position) / 2.0))
                return false;
        }
        return true;
    }

    std::vector<Stop> stops_;
    double tolerance_;
};

} // namespace

doc::Path fitPath(const Motion& motion, double tolerance) {
    tolerance = tolerance > 1e-6 ? tolerance : 1e-6;
    doc::Path path{.curve = doc::Curve::Cubic};
    if (motion.clock().duration > 0) path.duration = motion.clock().duration;
    path.ease.kind = doc::Ease::Kind::Smooth;
    path.points = PathFitter(stopsOf(motion, std::min(0.1 * tolerance, 0.01)), 0.8 * tolerance).run();
    return path;
}

} // namespace arcline::motion
