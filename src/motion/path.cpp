#include "motion/path.hpp"

#include <algorithm>

namespace arcline::motion {
namespace {

using curves::Spot;

Timing timingOf(const Course& course, double start) {
    const doc::Track& track = *course.track;
    Timing timing{.clock = {start, course.schedule.duration(), course.path().loop}};
    for (const doc::Marker& marker : track.markers) {
        const double time = marker.point ? course.timeAt(*marker.point) : marker.time.value_or(0);
        // A measured length is off by rounding, which must not put a marker at the end outside the pass.
        const bool atEnd =
            std::abs(time + marker.offset - timing.clock.duration) <= 1e-12 * timing.clock.duration;
        timing.markers.push_back(
            {marker.name, atEnd ? timing.clock.duration : time + marker.offset, printJsonLine(marker.data)});
    }
    sortByTime(timing.markers);
    if (track.copies) {
        timing.copies = static_cast<std::size_t>(track.copies->count);
        timing.interval = track.copies->interval;
    }
    return timing;
}

// The slope at a point that keeps a blend through three values from overshooting.
double monotoneSlope(double before, double after) {
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

} // namespace

PathTrajectory::PathTrajectory(std::shared_ptr<const Course> course, double start,
                               std::optional<doc::Plane> plane)
    : Trajectory(timingOf(*course, start)), course_(std::move(course)), spline_(course_->spline),
      byDistance_(course_->byDistance()), scatter_(course_->track->copies, plane) {
    const std::vector<Leg>& legs = course_->schedule.legs();
    if (byDistance_ && legs.size() == 1 && legs[0].moves() && legs[0].ease.kind == doc::Ease::Kind::Linear) {
        steadySpeed_ = spline_.length() / legs[0].ends;
        steadyUntil_ = spline_.length() * (1 - 1e-9); // The very end is left to the clock, which lands on it.
    }
    const auto& points = course_->path().points;
    weighted_ = timing().copies > 1 && std::ranges::any_of(points, [&](const doc::Point& point) {
                    return point.spread != points[0].spread;
                });
}

Vec3 PathTrajectory::position(double sceneTime) const noexcept {
    const double distance = (sceneTime - timing().clock.start) * steadySpeed_;
    if (distance > 0 && distance < steadyUntil_) [[likely]]
        return spline_.positionInside(distance);
    return Trajectory::position(sceneTime);
}

Spot PathTrajectory::spotOn(const Leg& leg, double progress) const {
    // Repeated points share a distance, so a leg's ends are found by their index.
    if (progress >= leg.to) return spline_.atParameter(static_cast<double>(leg.toPoint));
    if (progress <= leg.from) return spline_.atParameter(static_cast<double>(leg.fromPoint));
    return byDistance_ ? spline_.atDistance(progress) : spline_.atParameter(progress);
}

double PathTrajectory::spanOf(std::size_t segment) const {
    return byDistance_ ? spline_.startOf(segment + 1) - spline_.startOf(segment) : 1;
}

Spot PathTrajectory::blendAt(const Spot& spot, double progress) const {
    if (!byDistance_ || spot.u == 0 || spot.u == 1) return spot;
    return {spot.segment,
            std::clamp((progress - spline_.startOf(spot.segment)) / spanOf(spot.segment), 0.0, 1.0)};
}

Progress PathTrajectory::spreadWeight(const Spot& spot) const {
    const doc::Path& path = course_->path();
    if (!weighted_) return {path.points[0].spread, 0};
    const std::size_t count = path.segmentCount();
    const auto change = [&](std::size_t segment) {
        return path.points[path.after(segment)].spread - path.points[segment].spread;
    };
    const double own = change(spot.segment);
    Progress share{spot.u, 1};
    if (path.curve != doc::Curve::Linear && own != 0) {
        // Slopes are matched per unit of progress, so that a copy has no kink between uneven segments.
        const auto beside = [&](std::size_t segment) {
            return spanOf(segment) > 0 ? change(segment) * spanOf(spot.segment) / spanOf(segment) : 0;
        };
        const double before =
            spot.segment > 0 || path.closed ? beside((spot.segment + count - 1) % count) : own;
        const double after =
            spot.segment + 1 < count || path.closed ? beside((spot.segment + 1) % count) : own;
        share = hermiteEase(spot.u, monotoneSlope(before, own) / own, monotoneSlope(own, after) / own);
    }
    return {path.points[spot.segment].spread + own * share.value, own * share.rate};
}

Vec3 PathTrajectory::place(const Moment& moment) const {
    const Leg& leg = course_->schedule.legAt(moment.time, moment.side);
    const double progress = leg.at(moment.time).value;
    const Spot spot = spotOn(leg, progress);
    const Vec3 position = spline_.position(spot);
    if (moment.copy == 0) return position;
    return position + scatter_.formation(moment.copy) +
           scatter_.seeded(moment.copy) * spreadWeight(blendAt(spot, progress)).value;
}

// A resting object keeps the facing with which it came, even from the pass before.
void PathTrajectory::faceAtRest(const Moment& moment, double progress, Travel& travel) const {
    travel.side = moment.backward ? Side::After : Side::Before;
    if (!moment.lapped) return;
    const double distance = byDistance_ ? progress : spline_.distanceAt(travel.spot);
    const bool hasMoved = moment.backward ? distance < spline_.length() : distance > 0;
    if (hasMoved || spline_.length() == 0) return;
    if (timing().clock.loop == Loop::PingPong) {
        travel.turned = !travel.turned;
    } else if (course_->path().closed) {
        travel.spot = moment.backward ? Spot{} : spline_.atParameter(infinity);
    }
}

PathTrajectory::Travel PathTrajectory::travel(const Moment& moment) const {
    const Leg& leg = course_->schedule.legAt(moment.time, moment.side);
    const Progress progress = leg.at(moment.time);
    Travel travel{.state = {}, .spot = spotOn(leg, progress.value), .side = moment.side};
    travel.state.position = spline_.position(travel.spot);
    travel.blend = blendAt(travel.spot, progress.value);
    travel.turned = moment.backward && spline_.length() > 0;

    const bool onRepeatedPoint = !byDistance_ && !spline_.hasLength(travel.spot.segment) &&
                                 (travel.spot.u > 0 || moment.side == Side::After);
    const bool waiting = !leg.moves() || onRepeatedPoint;
    if (waiting) {
        faceAtRest(moment, progress.value, travel);
    } else {
        // An ease lingers at a leg's ends, where the direction must still be this leg's.
        constexpr double near = 1e-8;
        if (travel.spot.parameter() < static_cast<double>(leg.fromPoint) + near) travel.side = Side::After;
        if (travel.spot.parameter() > static_cast<double>(leg.toPoint) - near) travel.side = Side::Before;
        if (progress.rate < 0) travel.turned = !travel.turned;
    }
    travel.spot = spline_.lean(travel.spot, travel.side);
    if (travel.spot.u == 0) travel.side = Side::After;
    if (travel.spot.u == 1) travel.side = Side::Before;
    const curves::Cubic& segment = spline_.segments()[travel.spot.segment];
    travel.forward = travel.tangent = segment.direction(travel.spot.u, travel.side);

    Vec3 perProgress = byDistance_ ? travel.tangent : segment.derivative(travel.spot.u);
    if (moment.copy > 0) {
        const Vec3 seeded = scatter_.seeded(moment.copy);
        const Progress weight = spreadWeight(travel.blend);
        travel.state.position += scatter_.formation(moment.copy) + seeded * weight.value;
        if (weighted_ && spline_.hasLength(travel.spot.segment)) {
            // On a point, the rate is that of the segment whose direction was taken.
            const bool leant = travel.spot.segment != travel.blend.segment;
            const double rate = leant ? spreadWeight(travel.spot).rate : weight.rate;
            perProgress += seeded * (rate / spanOf(travel.spot.segment));
            travel.forward = directionOr(perProgress, travel.tangent);
        }
    }
    if (!waiting && !moment.resting) travel.state.velocity = perProgress * (progress.rate * moment.rate());
    return travel;
}

std::vector<double> PathTrajectory::breaks(std::size_t /*copy*/) const {
    std::vector<double> times{0};
    const auto add = [&](double time) {
        if (time > times.back()) times.push_back(time);
    };
    for (const Leg& leg : course_->schedule.legs()) {
        for (std::size_t point = leg.fromPoint + 1; point < leg.toPoint && leg.moves(); ++point)
            add(leg.timeAt(byDistance_ ? spline_.startOf(point) : static_cast<double>(point)));
        add(leg.ends);
    }
    return times;
}

} // namespace arcline::motion
