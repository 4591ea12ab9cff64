// The way is fitted with parabolas once. Turned for each shot, they are a flight that stops as a launch does.
#include "motion/emitter/stopping.hpp"

#include "motion/launch/launch.hpp"

#include <numeric>

namespace arcline::motion {
namespace {

void addParabolas(const std::function<Vec3(double)>& place, double from, double to, int depth,
                  std::vector<FlightPath::Piece>& pieces) {
    constexpr double tolerance = 2e-5; // Well within what the checks let a body sink in.
    constexpr int deepest = 14;
    const double seconds = to - from;
    const double half = std::midpoint(from, to);
    const Vec3 first = place(from);
    const Vec3 mean = (place(to) - first) / seconds;
    const Vec3 acceleration = (mean - (place(half) - first) / (seconds / 2)) * (4 / seconds);
    const curves::Parabola way{first, mean - acceleration * (seconds / 2), acceleration};
    const auto holds = [&](double share) {
        return glm::distance(place(from + share * seconds), way.position(share * seconds)) <= tolerance;
    };
    if (depth == deepest || (holds(0.2113) && holds(0.7887))) return pieces.push_back({from, way});
    addParabolas(place, from, half, depth + 1, pieces);
    addParabolas(place, half, to, depth + 1, pieces);
}

std::vector<FlightPath::Piece> parabolasOf(const std::function<Vec3(double)>& place,
                                           std::span<const double> breaks) {
    std::vector<FlightPath::Piece> pieces;
    for (std::size_t i = 1; i < breaks.size(); ++i) {
        if (breaks[i] > breaks[i - 1]) addParabolas(place, breaks[i - 1], breaks[i], 0, pieces);
    }
    return pieces;
}

} // namespace

std::vector<ShotStop> stopShots(Pattern& pattern, const Played& played, const doc::Track& track,
                                const SolvedScene& scene) {
    std::vector<FlightPath::Piece> pieces;
    if (!pattern.way) pieces = parabolasOf([&](double time) { return played.place(time); }, played.breaks());
    std::vector<ShotStop> stops(pattern.shots.size());
    FlightPath flight;
    for (std::size_t index = 0; index < pattern.shots.size(); ++index) {
        PatternShot& shot = pattern.shots[index];
        if (pattern.way)
            pieces = parabolasOf([&](double age) { return pattern.way->place(pattern.momentOf(index, age)); },
                                 pattern.way->breaks(index));
        if (pieces.empty()) continue;
        const Burst& burst = pattern.bursts[index / pattern.count];
        const Quat turn = pattern.compass.turn(burst.bearing + shot.bearing);
        flight.pieces.clear();
        for (const auto& [begins, way] : pieces)
            flight.pieces.push_back(
                {begins / shot.speed,
                 {burst.aiming.muzzle + turn * way.start, turn * way.velocity * shot.speed,
                  turn * way.acceleration * (shot.speed * shot.speed)}});
        flight.duration = shot.whole;
        flight.stoppedBy.reset();
        stopAtFirstHit(flight, track, index, scene);
        shot.life = flight.duration;
        stops[index] = {flight.stoppedBy.value_or(doc::Id::None), flight.last};
    }
    return stops;
}

} // namespace arcline::motion
