#include "motion/agent/behaviours.hpp"

#include "curves/rotation.hpp"
#include "motion/core/scatter.hpp"

#include <algorithm>

namespace arcline::motion {
namespace {

// From -1 to 1.
double draw(std::uint64_t seed, std::uint64_t index) {
    return static_cast<double>(splitMix64(seed, index) >> 11U) * 0x1p-52 - 1;
}

// A route of straight lines. A place on it is a line's number plus the share of that line.
struct Route {
    std::span<const Vec3> points;
    bool closed;

    std::size_t lines() const { return closed ? points.size() : points.size() - 1; }
    const Vec3& point(std::size_t index) const { return points[index % points.size()]; }

    /// Calls `visit(line, from, to)` with the shares of each line that lie within `reach` after a place, for
    /// one lap at most. Gives the reach that is left over.
    template <class Visit>
    double walk(double place, double reach, Visit visit) const {
        const auto first = static_cast<std::size_t>(place);
        for (std::size_t line = first; line < (closed ? first + lines() : lines()) && reach > 0; ++line) {
            const double share = line == first ? place - static_cast<double>(first) : 0;
            const double length = glm::distance(point(line), point(line + 1));
            if (!(length > 0)) continue;
            visit(line % lines(), share, std::min(share + reach / length, 1.0));
            reach -= (1 - share) * length;
        }
        return std::max(reach, 0.0);
    }
};

} // namespace

Vec3 Steerer::offsetTo(const Vec3& point) const {
    return body().planar ? onGround(point - agent.position()) : point - agent.position();
}

double Steerer::response() const {
    return std::max(0.3, 1.25 * body().forceInterval * std::max(behaviour.weight, 1.0));
}

// The first damps the approach critically. The second needs half of the braking that the body has.
double Steerer::approachSpeed(double distance) const {
    return std::min(distance / (4 * response()), std::sqrt(distance * body().maxForce / body().mass));
}

Vec3 Steerer::seek(const Vec3& target) const {
    return directionOr(target - agent.position(), Vec3(0)) * speed() - agent.velocity();
}

Vec3 Steerer::flee(const Vec3& target) const {
    return directionOr(agent.position() - target, agent.forward()) * speed() - agent.velocity();
}

Vec3 Steerer::arrive(const Target& target) const {
    const Vec3 offset = offsetTo(target.position);
    const double approach = approachSpeed(glm::length(offset));
    if (approach >= speed()) return seek(agent.position() + offset);
    Vec3 wanted = directionOr(offset, Vec3(0)) * approach +
                  (body().planar ? onGround(target.velocity) : target.velocity);
    if (glm::length(wanted) > speed()) wanted *= speed() / glm::length(wanted);
    return (wanted - agent.velocity()) * (body().mass / response());
}

Vec3 Steerer::pursue(const Target& target) const {
    const Vec3 offset = target.position - agent.position();
    const double closing = speed() - glm::dot(target.velocity, directionOr(offset, Vec3(0)));
    const double lead = speed() > 0 ? glm::length(offset) / std::max(closing, speed()) : 0;
    return seek(target.position + target.velocity * lead);
}

// The lead is too short for the threat to be imagined past the agent, which would then run towards it.
Vec3 Steerer::evade(const Target& target) const {
    const double closing = speed() + glm::length(target.velocity);
    const double lead = closing > 0 ? glm::distance(target.position, agent.position()) / closing : 0;
    return flee(target.position + target.velocity * lead);
}

Vec3 Steerer::follow(const Target& target, double& progress) const {
    if (target.path.empty()) return Vec3(0);
    const Route route{target.path, target.closed};
    // Aiming this far ahead cuts a bend by as much as the lag of its velocity widens it.
    const double ahead = 2 * response() * speed();

    // Once on the path it looks only a little way on, so that a crossing does not divert it.
    const bool joined = progress >= 0 && progress <= static_cast<double>(route.lines());
    if (!joined) progress = 0;
    double least = infinity;
    route.walk(progress, joined ? 2 * ahead : infinity, [&](std::size_t line, double from, double to) {
        const Vec3 start = offsetTo(route.point(line));
        const Vec3 along = offsetTo(route.point(line + 1)) - start;
        const double share = std::clamp(-glm::dot(start, along) / (lengthSquared(along) + 1e-300), from, to);
        if (const double distance = glm::length(start + along * share); distance < least - 1e-9) {
            least = distance;
            progress = static_cast<double>(line) + share;
        }
    });

    Vec3 aim = target.path.back();
    const double left = route.walk(progress, ahead, [&](std::size_t line, double /*from*/, double to) {
        aim = glm::mix(route.point(line), route.point(line + 1), to);
    });
    double wanted = speed();
    if (!route.closed) {
        const double braking = std::max(2 * ahead, speed() * speed() * body().mass / body().maxForce);
        const double spare = route.walk(progress, braking, [](std::size_t, double, double) {});
        const double distance = glm::length(offsetTo(aim)) + (left > 0 ? 0 : braking - spare - ahead);
        if (spare > 0) wanted = std::min(wanted, approachSpeed(std::max(distance, 0.0)));
    }
    return (directionOr(offsetTo(aim), Vec3(0)) * wanted - agent.velocity()) * (body().mass / response());
}

Vec3 Steerer::wander(double time) const {
    constexpr double secondsPerWhim = 1.5;
    constexpr double widestTurn = toRadians(50);
    const double whims = time / secondsPerWhim;
    const auto whim = static_cast<std::uint64_t>(whims);
    const auto noise = [&](std::uint64_t which) {
        return std::lerp(draw(behaviour.seed, 2 * whim + which), draw(behaviour.seed, 2 * whim + 2 + which),
                         whims - static_cast<double>(whim));
    };
    const double turn = widestTurn * noise(0);
    Vec3 wanted = glm::cross(right(), up()) * std::cos(turn) + right() * std::sin(turn);
    if (!body().planar && !surroundings.sideOn) wanted = glm::normalize(wanted + unitY * (noise(1) / 2));
    return wanted * speed() - agent.velocity();
}

Vec3 Steerer::separate() const {
    // A neighbour at two thirds of the range balances a `seek` from rest.
    constexpr double strength = 3;
    Vec3 sum(0);
    for (const Surroundings::Neighbour& other : surroundings.neighbours) {
        const double distance = glm::distance(agent.position(), other.position);
        if (other.id == surroundings.id || !(distance < behaviour.range)) continue;
        Vec3 away = directionOr(-offsetTo(other.position), Vec3(0));
        if (away == Vec3(0)) {
            // Both draw the same line, and leave by its opposite ends.
            const auto [first, second] = std::minmax(other.id, surroundings.id);
            const double angle = pi * draw(first, second);
            away = (unitX * std::cos(angle) + glm::cross(unitX, up()) * std::sin(angle)) *
                   (first == other.id ? 1.0 : -1.0);
        }
        sum += away * (1 - distance / behaviour.range);
    }
    return sum * (strength * speed());
}

// Sides are judged across the way to the goal. Judged across a heading that has swung along a row of
// obstacles, every hit would push it on along the row, past the gaps.
Vec3 Steerer::sideOf(const Vec3& fromCenter, const std::optional<Vec3>& goal) const {
    constexpr double headOn = 1e-6;
    const Vec3& forward = agent.forward();
    const Vec3 toGoal = directionOr(goal.value_or(forward), forward);
    const Vec3 way = glm::dot(toGoal, forward) > -0.2 ? toGoal : forward;
    if (body().planar || surroundings.sideOn)
        return glm::dot(fromCenter, glm::cross(up(), way)) > -headOn ? right() : -right();
    const Vec3 side = fromCenter - way * glm::dot(fromCenter, way);
    return glm::length(side) < headOn ? right() : curves::transport(glm::normalize(side), way, forward);
}

Vec3 Steerer::avoid(const ObstacleField* obstacles, const std::optional<Vec3>& goal,
                    Agent::Feeler& feeler) const {
    const Vec3& from = agent.position();
    const auto feel = [&](const Vec3& along, double length) {
        return obstacles ? obstacles->feel(from, along, length, agent.settings().radius, behaviour.layers)
                         : std::nullopt;
    };
    const double length = std::min(behaviour.seeAhead, goal ? glm::length(*goal) : infinity);
    const auto hit = feel(agent.forward(), length);
    feeler = {from, from + agent.forward() * (hit ? hit->distance : length), hit.has_value()};
    if (!hit) return Vec3(0);
    const Vec3 push = sideOf(feeler.to - hit->solid->center, goal) * behaviour.gain;

    // In a gap, the whole push would throw it against the other side before it could decide again.
    const auto swerve = [&](double share) {
        const double seconds = body().forceInterval;
        const Vec3 velocity = agent.velocity() + push * (seconds * share * behaviour.weight / body().mass);
        return feel(directionOr(velocity, agent.forward()),
                    std::min(1.5 * seconds * glm::length(agent.velocity()), length));
    };
    if (const auto next = swerve(1); !next || next->index == hit->index) return push;
    for (const double share : {0.5, 0.25, 0.0}) {
        if (!swerve(share)) return push * share;
    }
    return push;
}

} // namespace arcline::motion
