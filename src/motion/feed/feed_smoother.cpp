#include "curves/rotation.hpp"
#include "motion/core/usable.hpp"

#include <arcline/feed_smoother.hpp>

#include <algorithm>

namespace arcline {
namespace {

using motion::farthest;

constexpr double instant = 1e-9;

// Also for NaN.
double withinReason(double value, double least) {
    return value > least ? std::min(value, farthest) : least;
}

Vec3 slopeOf(const Vec3& from, const Vec3& to, double seconds) {
    return (to - from) / std::max(seconds, instant);
}

// A cubic cannot overshoot while its end velocities are from 0 to 3 times its slope (Fritsch and Carlson).
Vec3 tamed(const Vec3& velocity, const Vec3& slope) {
    return glm::clamp(velocity, glm::min(3.0 * slope, 0.0), glm::max(3.0 * slope, 0.0));
}

// The velocity at a fix: that of the parabola through it and its neighbours, as far as both sides allow.
Vec3 velocityBetween(const Vec3& before, double secondsBefore, const Vec3& after, double secondsAfter) {
    const double share = secondsBefore / std::max(secondsBefore + secondsAfter, instant);
    return tamed(tamed(before + (after - before) * share, before), after);
}

} // namespace

FeedSmoother::FeedSmoother(const FeedSettings& settings, Turning turning) noexcept
    : settings_(settings), turning_(turning), arrival_(-farthest) {
    settings_.interval = withinReason(settings.interval, instant);
    settings_.delay = withinReason(settings.delay, 0);
    settings_.predictLimit = withinReason(settings.predictLimit, 0);
}

bool FeedSmoother::add(const FeedFix& fix, double now) {
    if (!motion::isUsable(fix.position) || !motion::isUsable(fix.time) || !motion::isUsable(now))
        return false;
    arrival_ = std::max(arrival_, now);
    if (!legs_.empty()) legs_.erase(legs_.begin(), legs_.begin() + (&legAt(arrival_) - legs_.data()));
    std::erase_if(absences_, [&](const Absence& absence) { return absence.until <= arrival_; });
    // One wrong time far ahead would otherwise make every later fix look old.
    return take(fix, std::min(fix.time, arrival_), arrival_);
}

bool FeedSmoother::take(const FeedFix& fix, double sent, double now) {
    const bool first = legs_.empty();
    if (!first && (sent < sent_ || fix == newest_)) return false;
    const double gap = sent - sent_;
    sent_ = sent;
    newest_ = fix;

    const bool buffered = settings_.method == FeedMethod::Buffered;
    double due = buffered ? std::max(now, sent + settings_.delay) : now;
    const bool lost = !absences_.empty() && due > absences_.back().from + instant;
    const bool moves = first || lost || glm::distance(fix.position, accepted_) >= settings_.deadZone;
    if (moves) {
        if (buffered && !first) due = std::max(due, legs_.back().ends);
        const Vec3 from = buffered ? accepted_ : poseAt(now).position;
        const bool far =
            settings_.snapDistance > 0 && glm::distance(from, fix.position) > settings_.snapDistance;
        if (first || lost || far) {
            jump(fix.position, due);
        } else if (buffered) {
            // After a late fix it hurries to catch up, but does not leap.
            const double pace = gap > 0 ? std::min(gap, settings_.interval) : settings_.interval;
            due = std::max({due, now + settings_.interval / 2, legs_.back().ends + pace / 2});
            queue(fix.position, now, due);
        } else {
            chase(fix.position, now);
        }
        accepted_ = fix.position;
    }
    if (settings_.timeout > 0) {
        if (lost) absences_.back().until = due;
        if (first || lost) absences_.push_back({due, infinity});
        absences_.back().from = std::max(absences_.back().from, due + settings_.timeout);
    }
    return moves;
}

void FeedSmoother::append(const Leg& leg) {
    while (!legs_.empty() && legs_.back().begins > leg.begins)
        legs_.pop_back();
    legs_.push_back(leg);
}

void FeedSmoother::jump(const Vec3& to, double time) {
    const Turn turn = legs_.empty() ? Turn{} : turnTowards(to - poseAt(time).position, time);
    append({time, time, to, to, Vec3(0), Vec3(0), {time, turn.from + turn.by, 0}});
}

void FeedSmoother::chase(const Vec3& to, double now) {
    const Vec3 from = poseAt(now).position;
    const Vec3 velocity = (to - from) / settings_.interval;
    const Turn turn = turnTowards(to - from, now);
    const double ends = from == to ? now : now + settings_.interval;
    append({now, ends, from, to, velocity, velocity, turn});
    if (!settings_.predict || from == to || settings_.predictLimit == 0) return;
    const Vec3 half = velocity / 2.0;
    append({ends, ends + settings_.predictLimit, to, to + half * settings_.predictLimit, half, half, turn,
            true});
}

// A leg is planned to end at its mean velocity. That is put right once the fix after it is known.
void FeedSmoother::queue(const Vec3& to, double now, double due) {
    Leg last = legs_.back();
    const double begins = std::max(now, last.ends);
    const Vec3 slope = slopeOf(last.to, to, due - begins);
    Vec3 velocity = last.ends > last.begins ? tamed(last.endVelocity, slope) : slope;
    if (last.ends > last.begins && now < last.ends) {
        const double seconds = last.ends - last.begins;
        velocity = velocityBetween(slopeOf(last.from, last.to, seconds), seconds, slope, due - begins);
        if (now > last.begins) {
            const FeedPose shown = poseAt(now);
            const Vec3 rest = slopeOf(shown.position, last.to, last.ends - now);
            velocity = tamed(velocity, rest);
            append(
                {now, last.ends, shown.position, last.to, tamed(shown.velocity, rest), velocity, last.turn});
        }
        legs_.back().endVelocity = velocity;
    }
    append({begins, due, last.to, to, velocity, slope, turnTowards(to - last.to, begins)});
}

const FeedSmoother::Leg& FeedSmoother::legAt(double time) const noexcept {
    const auto next = std::ranges::upper_bound(legs_, time, {}, &Leg::begins);
    return next == legs_.begin() ? *next : next[-1];
}

double FeedSmoother::headingAt(double time) const noexcept {
    const Turn& turn = legAt(time).turn;
    return turn.from + turn.by * std::clamp((time - turn.begins) / turnSeconds(), 0.0, 1.0);
}

FeedSmoother::Turn FeedSmoother::turnTowards(const Vec3& way, double time) const noexcept {
    const double heading = headingAt(time);
    const Vec2 level = turning_ == Turning::AboutY ? Vec2(way.z, way.x) : Vec2(way.x, way.y);
    if (!settings_.faceTarget || glm::length(level) <= 1e-9) return {time, heading, 0};
    const double by = std::atan2(level.y, level.x) - heading;
    // An about-turn always goes the same way, however it is rounded.
    return {time, heading, by - 2 * pi * std::ceil(by / (2 * pi) - 0.5 - 1e-9)};
}

FeedPose FeedSmoother::pose(double now) const noexcept {
    return poseAt(now > arrival_ ? std::min(now, 4 * farthest) : arrival_);
}

FeedPose FeedSmoother::poseAt(double time) const noexcept {
    if (legs_.empty()) return {};
    const Leg& leg = legAt(time);
    FeedPose pose{.position = time < leg.begins ? leg.from : leg.to, .predicted = leg.predicted};
    if (time >= leg.begins && time < leg.ends) {
        // The straight line, and what the end velocities add to it.
        const double seconds = leg.ends - leg.begins;
        const double s = (time - leg.begins) / seconds;
        const Vec3 slope = slopeOf(leg.from, leg.to, seconds);
        const Vec3 early = leg.startVelocity - slope;
        const Vec3 late = leg.endVelocity - slope;
        pose.position =
            leg.from + (leg.to - leg.from) * s + (early * (1 - s) - late * s) * (s * (1 - s) * seconds);
        pose.velocity = slope + early * ((1 - s) * (1 - 3 * s)) + late * (s * (3 * s - 2));
    }
    pose.rotation = curves::aboutAxis(turning_ == Turning::AboutY ? unitY : unitZ, headingAt(time));
    const double speed = glm::length(pose.velocity);
    if (speed > 0 && speed >= settings_.walkSpeed)
        pose.gait = speed > settings_.runSpeed ? Gait::Run : Gait::Walk;
    const auto absence = std::ranges::upper_bound(absences_, time, {}, &Absence::until);
    pose.visible = absence == absences_.end() || time < absence->from;
    return pose;
}

} // namespace arcline
