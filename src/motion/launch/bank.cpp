#include "motion/launch/bank.hpp"

#include "motion/build/build.hpp"

#include <glm/matrix.hpp>

namespace arcline::motion {
namespace {

// An aim is a place on the level of the goal. The launch's figures fix the arc to it.
class BankSearch {
public:
    explicit BankSearch(const BankShot& banked)
        : banked_(banked), goal_(banked.shot.to),
          span_(std::max(glm::distance(banked.shot.from, goal_), 1.0)),
          sideOn_(banked.scene.document.plane == doc::Plane::XY) {}

    std::optional<FlightPath> run(const std::optional<Vec3>& guess) {
        if (std::optional<FlightPath> found = guess ? improved({guess->x, goal_.y, guess->z}) : std::nullopt)
            return found;
        const double wanted = banked_.track.as<doc::Launch>()->bounces->bank.value_or(0);
        const int headings = sideOn_ ? 2 : 72;
        const double first = !sideOn_ ? wanted : std::abs(wanted) > 90 ? 180 : 0;
        for (int heading = 0; heading < headings; ++heading) {
            const int steps = (heading + 1) / 2 * (heading % 2 == 1 ? 1 : -1); // To each side in turn.
            for (const double reach : {1.0, 1.5, 2.5, 4.0, 8.0, 0.5}) {
                if (auto found = improved(aimAt(first + 360.0 * steps / headings, reach))) return found;
            }
        }
        return std::nullopt;
    }

private:
    Vec3 aimAt(double degrees, double reach) const {
        const Vec3& from = banked_.shot.from;
        const Vec3 ahead = directionOr(onGround(goal_ - from), unitX);
        const Vec3 way =
            ahead * std::cos(toRadians(degrees)) + glm::cross(unitY, ahead) * std::sin(toRadians(degrees));
        const Vec3 aim = from + way * (span_ * reach);
        return {aim.x, goal_.y, sideOn_ ? goal_.z : aim.z};
    }

    // None unless it comes off something too steep to be ground.
    std::optional<FlightPath> flown(const Vec3& aim) {
        if (hopsLeft_ <= 0) return std::nullopt;
        Shot shot = banked_.shot;
        shot.to = aim;
        const Solution solution = arcline::solve(shot);
        if (!solution) return std::nullopt;
        FlightPath path = FlightPath::fly(solution.flight, banked_.track, banked_.copy, banked_.scene, goal_);
        hopsLeft_ -= std::ssize(path.pieces);
        const auto isWall = [](const FlightPath::Contact& contact) { return contact.normal->y < 0.7; };
        if (std::ranges::none_of(std::span(path.contacts).first(path.bounces.size()), isWall))
            return std::nullopt;
        return path;
    }

    Vec2 missOf(const FlightPath& path) const {
        return {path.last.x - goal_.x, sideOn_ ? 0 : path.last.z - goal_.z};
    }

    // Newton's method, with each step halved until it helps.
    std::optional<FlightPath> improved(const Vec3& aim) {
        std::optional<FlightPath> path = flown(aim);
        for (int round = 0; path && round < 20; ++round) {
            const double off = glm::length(missOf(*path));
            if (off < 1e-7 * span_) {
                // A ball ends above a goal that lies on a surface, and more so on a slope.
                const double slack = 1.5 * banked_.track.bodyRadius() + 0.005 * span_;
                return std::abs(path->last.y - goal_.y) <= slack ? path : std::nullopt;
            }
            const std::optional<Vec3> step = stepFrom(*path);
            std::optional<FlightPath> next;
            for (int halving = 0; step && halving < 6 && !next; ++halving) {
                next = flown(path->flight.to + *step * std::ldexp(1.0, -halving));
                if (next && glm::length(missOf(*next)) >= off) next.reset();
            }
            path = std::move(next);
        }
        return std::nullopt;
    }

    std::optional<Vec3> stepFrom(const FlightPath& path) {
        const double nudge = 1e-5 * span_;
        const Vec2 miss = missOf(path);
        glm::dmat2 change(nudge);
        for (int axis = 0; axis < (sideOn_ ? 1 : 2); ++axis) {
            const std::optional<FlightPath> nudged =
                flown(path.flight.to + (axis == 0 ? unitX : unitZ) * nudge);
            if (!nudged) return std::nullopt;
            change[axis] = missOf(*nudged) - miss;
        }
        const Vec2 step = glm::inverse(change) * miss * -nudge;
        return std::isfinite(step.x + step.y) ? std::optional(Vec3(step.x, 0, step.y)) : std::nullopt;
    }

    const BankShot& banked_;
    Vec3 goal_;
    double span_;
    bool sideOn_;
    std::ptrdiff_t hopsLeft_ = 20'000; // Keeps a hopeless search short enough for a drag.
};

} // namespace

std::optional<FlightPath> bank(const BankShot& shot, const std::optional<Vec3>& guess) {
    return BankSearch(shot).run(guess);
}

} // namespace arcline::motion
