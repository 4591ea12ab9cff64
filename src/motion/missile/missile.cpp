#include "curves/swept.hpp"
#include "motion/core/usable.hpp"

#include <arcline/missile.hpp>

#include <algorithm>

namespace arcline {
namespace {

constexpr double sameInstant = 1e-9;
// A target that strays less than this from a straight line is taken to follow it.
constexpr double straightEnough = 1e-7;

// The least t with |gap + velocity * t| = speed * t, or 0 if they never meet.
double meetingTime(const Vec3& gap, const Vec3& velocity, double speed) {
    const double parting = glm::dot(gap, velocity);
    const double root =
        std::sqrt(parting * parting + (speed * speed - lengthSquared(velocity)) * lengthSquared(gap));
    // A target as fast as the missile is met in no time that rounding has not chosen.
    return root - parting > 1e-6 * std::abs(parting) ? lengthSquared(gap) / (root - parting) : 0;
}

Vec3 turnedAtMost(const Vec3& from, const Vec3& to, double radians, const Vec3& axis) {
    const double along = glm::dot(from, to);
    Vec3 side = to - from * along;
    if (std::atan2(glm::length(side), along) <= radians) return to;
    if (along < 0 && lengthSquared(side) < 1e-18) {
        side = glm::cross(axis, from);
        if (lengthSquared(side) < 1e-18) side = glm::cross(Vec3(axis.z, axis.x, axis.y), from);
    }
    return directionOr(from * std::cos(radians) + directionOr(side, Vec3(0)) * std::sin(radians), from);
}

} // namespace

Missile::Missile(const MissileSettings& settings) noexcept
    : settings_(settings), speed_(settings.speed), position_(settings.from),
      direction_(directionOr(settings.direction, Vec3(0))), stepOrigin_(settings.from) {}

Missile::Missile(const MissileSettings& settings, const Vec3& from, const Vec3& target) noexcept
    : Missile(settings) {
    settings_.from = position_ = stepOrigin_ = from;
    advance(0, target);
}

Missile::State Missile::advance(double seconds, const Vec3& target) noexcept {
    const Vec3 first = lastTarget_.value_or(target);
    const double began = time_;
    lastTarget_ = motion::isUsable(target) ? std::optional(target) : std::nullopt;
    const Vec3 velocity = seconds > 0 ? (target - first) / seconds : Vec3(0);
    const Vec3 origin = seconds > 0 ? first : target;
    return fly(seconds, [&](double time) { return origin + velocity * (time - began); });
}

Missile::State Missile::flyAt(double seconds, const Way& target) {
    if (direction_ == Vec3(0)) {
        const Vec3 gap = target(time_) - position_;
        const Vec3& axis = settings_.turnAxis;
        const Vec3 front(axis.z, axis.x, axis.y);
        if (seconds > 0 || motion::isUsable(gap))
            direction_ = motion::isUsable(gap) ? directionOr(gap, front) : front;
    }
    const double until = std::min(seconds > 0 ? time_ + seconds : time_, settings_.duration);
    while (state_ == State::Flying && until - time_ > sameInstant) {
        if (time_ >= steps_ / stepsPerSecond) steer(target);
        const double next = std::min(until, steps_ / stepsPerSecond);
        const std::optional<double> touch = firstTouch(next, target);
        time_ = touch.value_or(next);
        position_ = positionAt(time_);
        if (touch) state_ = State::Hit;
    }
    if (state_ == State::Flying && !(settings_.duration - time_ > sameInstant)) state_ = State::Missed;
    return state_;
}

void Missile::steer(const Way& target) {
    stepOrigin_ = position_;
    ++steps_;
    if (time_ >= settings_.delay - sameInstant) {
        Vec3 gap = target(time_) - position_;
        if (settings_.lead) {
            // Just after this instant, at which a loop may put the target back to its start.
            constexpr double moment = 1e-4;
            const Vec3 velocity = (target(time_ + 2 * moment) - target(time_ + moment)) / moment;
            gap += velocity * meetingTime(gap, velocity, speed_);
        }
        if (motion::isUsable(gap))
            direction_ = turnedAtMost(direction_, directionOr(gap, direction_),
                                      toRadians(settings_.turnRate) / stepsPerSecond, settings_.turnAxis);
    }
    speed_ = std::max(
        std::min(speed_ + settings_.acceleration / stepsPerSecond, settings_.maxSpeed.value_or(infinity)),
        0.0);
}

Vec3 Missile::positionAt(double time) const noexcept {
    return stepOrigin_ + direction_ * (speed_ * (time - (steps_ - 1) / stepsPerSecond));
}

// Goes by straight pieces, which are halved where the target curves near the missile. A piece that is not
// straight however short it is holds a jump, in which nothing is touched.
std::optional<double> Missile::firstTouch(double until, const Way& target) const {
    const auto gapAt = [&](double time) { return target(time) - positionAt(time); };
    const double reach = std::max(settings_.hitRadius, straightEnough);
    double from = time_;
    double span = until - from;
    Vec3 first = gapAt(from);
    for (int halvings = 0; from < until;) {
        const double to = std::min(from + span, until);
        const Vec3 last = gapAt(to);
        const double bend = glm::length(gapAt((from + to) / 2) - (first + last) / 2.0);
        const bool straight = bend <= straightEnough || halvings > 200;
        const auto touch = curves::sweptTouch(first, last, straight ? reach : reach + 2 * bend);
        if (touch && straight) return from + (to - from) * touch->from;
        if (touch && to - from > sameInstant) {
            span = (to - from) / 2;
            ++halvings;
            continue;
        }
        span *= 2;
        from = to;
        first = last;
    }
    return std::nullopt;
}

} // namespace arcline
