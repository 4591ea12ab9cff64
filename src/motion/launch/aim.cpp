#include "motion/launch/aim.hpp"

#include "curves/ballistic.hpp"
#include "document/model/launch_figures.hpp"
#include "document/model/model.hpp"
#include "motion/launch/flight_time_search.hpp"

namespace arcline {
namespace motion {
namespace {

constexpr double largest = 1e15;

Solution missed(Miss miss, Known figure, double value) {
    return {.miss = miss, .nearest = Remedy{figure, value}};
}

bool isSound(const Shot& shot) {
    const auto sound = [](double value) { return std::abs(value) < largest; };
    for (const Known figure : allFigures) {
        if (!sound(figureOf(shot, figure).value_or(0))) return false;
    }
    return sound(glm::length(shot.from) + glm::length(shot.to) + glm::length(shot.targetVelocity) +
                 glm::length(shot.wind)) &&
           sound(shot.fallGravity) && shot.fallGravity > 0 && sound(shot.drag) && shot.drag >= 0 &&
           shot.duration.value_or(1) > 0 && shot.speed.value_or(1) > 0 && shot.groundSpeed.value_or(1) > 0 &&
           shot.apex.value_or(0) >= 0 && std::abs(shot.angle.value_or(0)) <= 90;
}

// Solves a shot that has gravity and one figure other than the duration, by finding the flight time.
class TimeFinder {
public:
    TimeFinder(const Shot& shot, const Targeting& targeting, Known figure)
        : shot_(shot), targeting_(targeting), figure_(figure), gravity_(shot.gravity.value_or(0)),
          given_(figureOf(shot, figure).value_or(0)) {}

    Solution run() const {
        if (figure_ == Known::Speed ? gravity_ < 0 : gravity_ <= 0 && figure_ != Known::GroundSpeed)
            return missed(Miss::NoGravity, Known::Gravity, figure_ == Known::Speed ? 0 : doc::earthGravity);
        if (targeting_.moves()) return search();
        const Ends ends = targeting_.at(0);
        const double ground = groundLength(ends.to - ends.from);
        if (ground == 0 && (figure_ == Known::Angle || figure_ == Known::GroundSpeed))
            return {.miss = Miss::NoGroundDistance};
        if (figure_ == Known::GroundSpeed) return {flightOf(ground / given_)};
        if (figure_ == Known::UpwardVelocity) return byUpwardVelocity(ends.rise(), ground);
        if (figure_ == Known::Apex) {
            const double time = apexDuration(ends.rise());
            return time > 0 ? Solution{flightOf(time)}
                            : missed(Miss::OutOfReach, figure_, std::max(ground / 4, 1.0));
        }
        if (onGround(shot_.wind) != Vec3(0) || shot_.fallGravity != 1 || shot_.drag > 0) return search();
        return figure_ == Known::Angle ? byAngle(ends.rise(), ground) : bySpeed(ends.rise(), ground);
    }

private:
    Vertical vertical(double upward = 0) const { return {upward, gravity_, shot_.fallGravity, shot_.drag}; }
    Flight flightOf(double duration) const {
        const Ends ends = targeting_.at(duration);
        return joinEnds(ends, vertical().solvedForUpward(ends.rise(), duration), duration, shot_.wind);
    }
    double apexDuration(double rise) const { return vertical().timeOver(given_, rise); }

    Solution byUpwardVelocity(double rise, double ground) const {
        if (const auto time = vertical(given_).timeDownTo(rise)) return {flightOf(*time)};
        return missed(Miss::OutOfReach, figure_,
                      vertical().upwardToReach(rise > 0 ? rise : std::max(ground / 4, 1.0)));
    }

    Solution byAngle(double rise, double ground) const {
        const double squared = 2 * (ground * std::tan(toRadians(given_)) - rise) / gravity_;
        if (std::abs(given_) < 90 && squared > 1e-14 * ground / gravity_)
            return {flightOf(std::sqrt(squared))};
        // The line of sight itself would take endless speed, so the remedy keeps clear of it.
        const double sight = toDegrees(std::atan2(rise, ground));
        const double margin = std::min(5.0, (90 - sight) / 2);
        return missed(Miss::OutOfReach, figure_, given_ >= 90 ? 90 - margin : sight + margin);
    }

    // |launch velocity|^2 = speed^2 is a quadratic in the square of the flight time.
    Solution bySpeed(double rise, double ground) const {
        const double distance = std::hypot(rise, ground);
        if (gravity_ == 0) return {flightOf(distance / given_)};
        const double least = gravity_ * (rise + distance); // The square of the lowest speed that reaches.
        if (given_ * given_ < least * (1 - 1e-12)) return missed(Miss::OutOfReach, figure_, std::sqrt(least));
        const double middle = given_ * given_ - gravity_ * rise;
        const double sum =
            middle + std::sqrt(std::max(given_ * given_ - least, 0.0) * (middle + gravity_ * distance));
        const bool high = shot_.arc == Arc::High || distance == 0;
        return {flightOf(high ? std::sqrt(2 * sum) / gravity_ : distance * std::sqrt(2 / sum))};
    }

    Solution search() const {
        const auto miss = [&](double time) {
            return figure_ == Known::Apex ? apexDuration(targeting_.at(time).rise()) - time
                                          : flightOf(time).measure(figure_) - given_;
        };
        const auto accept = [&](double time) {
            return figure_ != Known::UpwardVelocity || flightOf(time).velocity(time).y <= 1e-9;
        };
        const FlightTimeSearch found(miss, accept, shot_.arc == Arc::High ? 2 : 1, 1 + std::abs(given_));
        if (found.count > 0) return {flightOf(found.roots[found.count - 1])};
        if (found.nearest == 0) return {.miss = Miss::OutOfReach};
        const double value = flightOf(found.nearest).measure(figure_);
        const double away = value < given_ ? -1 : 1;
        const double margin = figure_ == Known::Angle ? std::min(5.0, (90 - away * value) / 2) : 0;
        return missed(Miss::OutOfReach, figure_, value + away * margin);
    }

    const Shot& shot_;
    const Targeting& targeting_;
    Known figure_;
    double gravity_;
    double given_;
};

Solution withDuration(const Shot& shot, const Ends& ends, double duration) {
    const Vertical given{shot.upwardVelocity.value_or(0), shot.gravity.value_or(0), shot.fallGravity,
                         shot.drag};
    const Vertical vertical = shot.upwardVelocity ? given.solvedForGravity(ends.rise(), duration)
                              : shot.apex         ? given.solvedForBoth(*shot.apex, ends.rise(), duration)
                                                  : given.solvedForUpward(ends.rise(), duration);
    return {joinEnds(ends, vertical, duration, shot.wind)};
}

Solution attempt(const Shot& shot, const Targeting& targeting) {
    const auto pair = givenPair(shot);
    if (!pair || !isSound(shot)) return {.miss = Miss::BadShot};
    const Solution solution = shot.duration ? withDuration(shot, targeting.at(*shot.duration), *shot.duration)
                                            : TimeFinder(shot, targeting, (*pair)[1]).run();
    const Flight& flight = solution.flight;
    const bool usable =
        flight.duration > 0 && flight.duration < largest && isFinite(flight.launchVelocity * flight.gravity);
    return !solution || usable ? solution : Solution{.miss = Miss::OutOfReach};
}

class SteadyTarget final : public Targeting {
public:
    explicit SteadyTarget(const Shot& shot) : shot_(shot) {}
    Ends at(double duration) const override {
        return {shot_.from, shot_.to + shot_.targetVelocity * duration};
    }
    bool moves() const override { return shot_.targetVelocity != Vec3(0); }

private:
    const Shot& shot_;
};

} // namespace

Flight joinEnds(const Ends& ends, const Vertical& vertical, double duration, const Vec3& wind) {
    const curves::Decay decay = curves::Decay::after(duration, vertical.drag);
    const Vec3 ground = onGround(ends.to - ends.from - wind * decay.pushed) / decay.coasted;
    return {ends.from,     ends.to,          ground + unitY * vertical.upward,
            duration,      vertical.gravity, onGround(wind),
            vertical.fall, vertical.drag};
}

Solution aim(const Shot& shot, const Targeting& targeting) {
    Solution solution = attempt(shot, targeting);
    if (!solution.nearest) return solution;
    // A remedy is a number to show and to type, so it is rounded, and it is only offered once it has worked.
    const auto [figure, exact] = *solution.nearest;
    solution.nearest.reset();
    const double hundredths = std::round(exact * 100);
    for (const double value : {hundredths / 100, (hundredths + 1) / 100, (hundredths - 1) / 100, exact}) {
        Shot changed = shot;
        figureOf(changed, figure) = value;
        if (!attempt(changed, targeting)) continue;
        solution.nearest = Remedy{figure, value};
        break;
    }
    return solution;
}

} // namespace motion

Solution solve(const Shot& shot) noexcept {
    return motion::aim(shot, motion::SteadyTarget(shot));
}

} // namespace arcline
