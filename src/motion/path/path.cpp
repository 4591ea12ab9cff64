// Compiled alone: a pose runs through here, and in a batch g++ inlines less of it.
#include "motion/path/path.hpp"

#include "motion/core/scatter.hpp"

#include <algorithm>

namespace arcline::motion {
namespace {

using curves::Spot;

constexpr double nearPoint = 1e-8; // As a parameter.

Timing timingOf(const Course& course, double start, std::optional<doc::Plane> plane) {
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
    timing.addCopies(layOut(track.copies, plane));
    return timing;
}

// The slope at a point that keeps a blend through three values from overshooting.
double monotoneSlope(double before, double after) {
    return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

} // namespace

PathTrajectory::PathTrajectory(std::shared_ptr<const Course> course, double start,
                               std::optional<doc::Plane> plane)
    : Trajectory(timingOf(*course, start, plane)), course_(std::move(course)), spline_(course_->spline),
      byDistance_(course_->byDistance()), paced_(!timing().own.empty()) {
    const std::vector<Leg>& legs = course_->schedule.legs();
    if (byDistance_ && legs.size() == 1 && legs[0].moves() && legs[0].isSteady()) {
        // The very end is left to the clock, which lands on it.
        steady_ = {&spline_, spline_.length() / legs[0].ends, spline_.length() * (1 - 1e-9)};
    }
    const auto& points = course_->path().points;
    firstWeight_ = points[0].spread;
    lapEndWeight_ = course_->path().lapEnd().spread;
    const auto differs = [&](const doc::Point& point) { return point.spread != firstWeight_; };
    weighted_ =
        timing().copies > 1 && (lapEndWeight_ != firstWeight_ || std::ranges::any_of(points, differs));
}

PathTrajectory::Reach PathTrajectory::reachBeyond(double progress) const {
    const double lap = course_->progressAt(spline_.segments().size());
    Reach reach{.spot = {}, .progress = std::clamp(progress, 0.0, lap)};
    reach.wrapped = course_->path().closed && reach.progress != progress;
    if (reach.wrapped)
        reach.progress = progress - lap * std::floor(progress / lap);
    else
        reach.beyond = progress - reach.progress;
    reach.spot = byDistance_ ? spline_.atDistance(reach.progress) : spline_.atParameter(reach.progress);
    return reach;
}

inline Spot PathTrajectory::spotOn(const Leg& leg, double progress) const {
    // Repeated points share a distance, so a leg's ends are found by their index.
    if (progress >= leg.to) return spline_.atParameter(static_cast<double>(leg.toPoint));
    if (!(progress > leg.from)) return spline_.atParameter(static_cast<double>(leg.fromPoint));
    if (!byDistance_) return spline_.atParameter(progress);
    const Spot spot = spline_.spotInside(progress);
    return spot.u > 1e-3 && spot.u < 1 ? spot : spline_.atDistance(progress);
}

inline double PathTrajectory::spanOf(std::size_t segment) const {
    return byDistance_ ? spline_.startOf(segment + 1) - spline_.startOf(segment) : 1;
}

inline Spot PathTrajectory::blendAt(const Spot& spot, double progress) const {
    if (!byDistance_ || spot.u == 0 || spot.u == 1) return spot;
    return {spot.segment,
            std::clamp((progress - spline_.startOf(spot.segment)) / spanOf(spot.segment), 0.0, 1.0)};
}

Progress PathTrajectory::spreadWeight(const Spot& spot) const {
    if (!weighted_) return {firstWeight_, 0};
    const doc::Path& path = course_->path();
    const std::size_t count = path.segmentCount();
    const auto change = [&](std::size_t segment) {
        const double next =
            segment + 1 < path.points.size() ? path.points[segment + 1].spread : lapEndWeight_;
        return next - path.points[segment].spread;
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

Moment PathTrajectory::asAuthored(Moment moment) const {
    const bool atEnd = moment.time >= timing().clockOf(moment.copy).duration;
    moment.time = atEnd ? timing().clock.duration : moment.time * timing().copy(moment.copy).speed;
    return moment;
}

PathTrajectory::Travel PathTrajectory::travelPaced(const Moment& moment) const {
    Travel travel = travelAsAuthored(asAuthored(moment));
    travel.state.velocity *= timing().copy(moment.copy).speed;
    return travel;
}

Vec3 PathTrajectory::placeAsAuthored(const Moment& moment) const {
    if (isOnSteadyWay(moment)) {
        const Vec3 position = spline_.positionInside(moment.time * steady_.speed);
        return moment.copy == 0 ? position : position + timing().copy(moment.copy).offset(firstWeight_);
    }
    const Leg& leg = course_->schedule.legAt(moment.time, moment.side);
    const double progress = leg.at(moment.time).value;
    if (leg.springs && (progress < leg.from || progress > leg.to))
        return travelAsAuthored(moment).state.position;
    const Spot spot = spotOn(leg, progress);
    const Vec3 position = spline_.position(spot);
    if (moment.copy == 0) return position;
    return position + timing().copy(moment.copy).offset(spreadWeight(blendAt(spot, progress)).value);
}

// A resting object keeps the facing with which it came, even from the pass before. Returns whether it sprang
// back to its point from beyond it.
bool PathTrajectory::faceAtRest(const Moment& moment, const Leg& leg, double progress, Travel& travel) const {
    const bool sprang = !leg.moves() && (moment.backward ? leg.leavesBackwards : leg.arrivesBackwards);
    travel.side = moment.backward != sprang ? Side::After : Side::Before;
    if (!moment.lapped) return sprang;
    const double distance = byDistance_ ? progress : spline_.distanceAt(travel.spot);
    const bool hasMoved = moment.backward ? distance < spline_.length() : distance > 0;
    if (hasMoved || spline_.length() == 0) return sprang;
    if (timing().clock.loop == Loop::PingPong) {
        travel.turned = !travel.turned;
    } else if (course_->path().closed) {
        travel.spot = moment.backward ? Spot{} : spline_.atParameter(infinity);
    }
    return sprang;
}

// On or next to a point, a cusp or a wait, the direction depends on the side from which it is read.
// Returns whether the object is waiting.
bool PathTrajectory::orient(const Moment& moment, const Leg& leg, const Progress& progress,
                            Travel& travel) const {
    const bool onRepeatedPoint = !byDistance_ && !spline_.hasLength(travel.spot.segment) &&
                                 (travel.spot.u > 0 || moment.side == Side::After);
    const bool waiting = !leg.moves() || onRepeatedPoint;
    bool outside = false; // It is read from beyond the leg's end.
    if (waiting) {
        outside = faceAtRest(moment, leg, progress.value, travel);
    } else {
        if (leg.springs && progress.rate < 0) travel.side = opposite(travel.side);
        // An ease lingers at a leg's ends, where the direction must still be that of the side it is on.
        const bool before =
            leg.springs && (progress.value == leg.from ? leg.leavesBackwards : progress.value < leg.from);
        const bool after =
            leg.springs && (progress.value == leg.to ? leg.arrivesBackwards : progress.value > leg.to);
        const double parameter = travel.spot.parameter();
        outside = before || after;
        if (outside) {
            const double past = before ? leg.from - progress.value : progress.value - leg.to;
            if (past < nearPoint * spanOf(travel.spot.segment) || past == 0)
                travel.side = before ? Side::Before : Side::After;
        } else if (parameter > static_cast<double>(leg.toPoint) - nearPoint) {
            travel.side = Side::Before;
        } else if (parameter < static_cast<double>(leg.fromPoint) + nearPoint) {
            travel.side = Side::After;
        }
        if (progress.rate < 0 && !leg.springs) travel.turned = !travel.turned;
    }
    if (outside && course_->path().closed) {
        const Spot end = spline_.atParameter(infinity);
        if (travel.side == Side::After && travel.spot.parameter() == end.parameter())
            travel.spot = {};
        else if (travel.side == Side::Before && travel.spot.parameter() == 0)
            travel.spot = end;
    }
    travel.spot = spline_.lean(travel.spot, travel.side);
    if (travel.spot.u == 0) travel.side = Side::After;
    if (travel.spot.u == 1) travel.side = Side::Before;
    const curves::Cubic& segment = spline_.segments()[travel.spot.segment];
    travel.tangent = segment.direction(travel.spot.u, travel.side);
    return waiting;
}

Vec3 PathTrajectory::meanVelocity(const Moment& moment, const Leg& leg) const {
    const double seconds = leg.ends - leg.begins;
    const auto [first, last] = nearestFrame((moment.time - leg.begins) / seconds, seconds);
    const auto placeAt = [&](double share) {
        Moment other = moment;
        other.time = std::lerp(leg.begins, leg.ends, share);
        return placeAsAuthored(other);
    };
    return (placeAt(last) - placeAt(first)) * (moment.rate() / ((last - first) * seconds));
}

PathTrajectory::Travel PathTrajectory::travelAsAuthored(const Moment& moment) const {
    const Leg& leg = course_->schedule.legAt(moment.time, moment.side);
    const Progress progress = leg.at(moment.time, moment.side);
    const Reach reach = leg.springs && (progress.value < leg.from || progress.value > leg.to)
                            ? reachBeyond(progress.value)
                            : Reach{spotOn(leg, progress.value), progress.value};
    const Spot& spot = reach.spot;
    const curves::Cubic& segment = spline_.segments()[spot.segment];
    Travel travel{.state = {}, .spot = spot, .side = moment.side, .blend = blendAt(spot, reach.progress)};
    // A lap that does not end as it began keeps its last values across the seam.
    const bool holdsBlend = reach.wrapped && course_->path().closing;
    if (holdsBlend) travel.blend = spline_.atParameter(progress.value < 0 ? 0 : infinity);
    const double rate = progress.rate * moment.rate();
    bool waiting = false;

    Vec3 perProgress = segment.derivative(spot.u);
    const double squared = lengthSquared(perProgress);
    if (spot.u > nearPoint && spot.u < 1 - nearPoint && squared > 1e-60 + 1e-12 * lengthSquared(segment.c))
        [[likely]] {
        travel.state.position = segment.position(spot.u);
        travel.tangent = perProgress * (1 / std::sqrt(squared));
        travel.turned = moment.backward != (progress.rate < 0 && !leg.springs);
    } else {
        travel.state.position = spline_.position(spot);
        travel.turned = moment.backward && spline_.length() > 0;
        waiting = orient(moment, leg, progress, travel);
        perProgress = spline_.segments()[travel.spot.segment].derivative(travel.spot.u);
    }
    travel.forward = travel.tangent;
    if (byDistance_)
        perProgress = travel.tangent;
    else if (reach.beyond != 0) // The missing segment is as long as the last.
        perProgress = travel.tangent * (spline_.startOf(spot.segment + 1) - spline_.startOf(spot.segment));

    if (moment.copy > 0) {
        const Copy& shift = timing().copy(moment.copy);
        const Progress weight = spreadWeight(travel.blend);
        travel.state.position += shift.offset(weight.value);
        // While the path rests on a repeated point, a copy still goes from one weight to the next.
        if (waiting) travel.state.velocity = shift.scattered * (weight.rate * rate);
        if (weighted_ && !holdsBlend && spline_.hasLength(travel.spot.segment)) {
            // On a point, the slope is that of the segment whose direction was taken.
            const bool leant = travel.spot.segment != travel.blend.segment;
            const double slope = leant ? spreadWeight(travel.spot).rate : weight.rate;
            perProgress += shift.scattered * (slope / spanOf(travel.spot.segment));
            // At a zero handle all that is left may be rounding, which has no direction.
            if (lengthSquared(perProgress) > 1e-24 * lengthSquared(segment.c))
                travel.forward = directionOr(perProgress, travel.tangent);
        }
    }
    if (reach.beyond != 0 && !waiting) travel.state.position += perProgress * reach.beyond;
    if (rate == 0 || waiting) return travel;
    const bool steep =
        !leg.isSteady() && isInfinitelySteep(leg.ease, (moment.time - leg.begins) / (leg.ends - leg.begins));
    travel.state.velocity = steep ? meanVelocity(moment, leg) : perProgress * rate;
    return travel;
}

} // namespace arcline::motion
