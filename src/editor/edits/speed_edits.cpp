#include "editor/edits/speed_edits.hpp"

#include "base/text.hpp"
#include "document/fields/field.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/paths/outline.hpp"

#include <algorithm>

namespace arcline::editor {
namespace {

double withDigits(double value, int digits) {
    return value > 0 ? roundTo(value, digits - 1 - static_cast<int>(std::floor(std::log10(value)))) : 0;
}

double tidySpeed(double speed) {
    return withDigits(speed, 7);
}

void dropEmptyClosing(doc::Path& path) {
    if (path.closing == doc::ClosingPoint{}) path.closing.reset();
}

double movingSeconds(const motion::Course& course) {
    double seconds = 0;
    for (const motion::Leg& leg : course.schedule.legs())
        seconds += leg.moves() ? leg.ends - leg.begins : 0;
    return seconds;
}

bool hasOneSpeed(const motion::Course& course) {
    const double mean = meanSpeed(course);
    const auto isMean = [&](double speed) { return std::abs(speed - mean) <= 1e-5 * mean; };
    if (const motion::SpeedProfile* profile = course.schedule.profile()) {
        return std::ranges::all_of(profile->ramps(), [&](const motion::Ramp& ramp) {
            return isMean(std::sqrt(ramp.first)) && isMean(std::sqrt(ramp.last));
        });
    }
    return course.byDistance() && std::ranges::all_of(course.schedule.legs(), [&](const motion::Leg& leg) {
               return !leg.moves() ||
                      (leg.isSteady() && isMean((leg.to - leg.from) / (leg.ends - leg.begins)));
           });
}

// Time that is left over after the last arrival is a wait too.
void keepOnlyWaits(doc::Path& path, const motion::Course& course) {
    const motion::Leg& last = course.schedule.legs().back();
    if (last.isWait() && !path.closed) path.points.back().wait = roundTo(last.ends - last.begins, 9);
    if (last.isWait() && path.closing) path.closing->wait = roundTo(last.ends - last.begins, 9);
    dropTimes(path);
    if (!path.speed) path.speed = meanSpeed(course) > 0 ? tidySpeed(meanSpeed(course)) : 1;
}

void convertToTimes(doc::Path& path) {
    const motion::Course course = courseOf(path);
    dropSpeeds(path);
    if (!course.schedule.profile() || course.spline.length() == 0) return;
    if (hasOneSpeed(course)) {
        path.speed = tidySpeed(meanSpeed(course));
        return;
    }
    const std::size_t last = path.segmentCount();
    path.speed.reset();
    path.duration = std::ceil(course.schedule.duration() * 1e6) / 1e6;
    for (std::size_t i = 1; i < last; ++i)
        path.points[i].arrive = roundTo(course.arrivalAt(i), 9);
    // The smooth ease would come to rest at the ends.
    path.ease = {doc::Ease::Kind::Smooth};
    if (path.closed && path.loop == Loop::Repeat) return;
    if (speedAtPoint(course, 0) > 0) path.points[0].ease = doc::Ease{};
    if (speedAtPoint(course, last) > 0) path.points[last - 1].ease = doc::Ease{};
}

// It reaches its top speed in an eighth of the way, and slows for bends that are tighter than a circle of its
// own length.
doc::Drive driveFor(double speed, double length) {
    const double unit = length > 0 ? speed * speed / length : speed;
    const auto limit = [&](double times) {
        return std::clamp(withDigits(times * unit, 2), 1e-9, doc::largestNumber);
    };
    return {limit(4), limit(8), limit(2 * pi)};
}

void convertToDrive(doc::Path& path) {
    const motion::Course course = courseOf(path);
    keepOnlyWaits(path, course);
    for (const doc::Point& point : path.points)
        path.speed = std::max(*path.speed, point.speed.value_or(0));
    for (doc::Point& point : path.points) {
        if (point.speed == path.speed) point.speed.reset();
    }
    path.speed = withDigits(*path.speed, 3);
    path.drive = driveFor(*path.speed, course.spline.length());
}

// Douglas and Peucker's method on the speed: adds, in order, the distances between two others that need a
// speed of their own for even acceleration to stay within `tolerance` of the profile.
void findSpeedChanges(const motion::SpeedProfile& profile, double from, double to, double tolerance,
                      std::vector<double>& found) {
    const motion::Ramp even{from, to, std::pow(profile.speedAt(from, Side::After), 2),
                            std::pow(profile.speedAt(to, Side::Before), 2)};
    const double margin = 1e-3 * (to - from);
    double worst = tolerance;
    std::optional<double> place;
    for (auto ramp = std::ranges::upper_bound(profile.ramps(), from + margin, {}, &motion::Ramp::to);
         ramp != profile.ramps().end() && ramp->to < to - margin; ++ramp) {
        const double miss = std::abs(std::sqrt(ramp->last) - std::sqrt(even.squareAt(ramp->to)));
        if (miss <= worst) continue;
        worst = miss;
        place = ramp->to;
    }
    if (!place) return;
    findSpeedChanges(profile, from, *place, tolerance, found);
    found.push_back(*place);
    findSpeedChanges(profile, *place, to, tolerance, found);
}

// A drive begins to brake between points, where only a new point can hold a speed.
void addPointsForDrive(doc::Track& track) {
    constexpr double tolerance = 0.05; // Of the mean speed.
    const motion::Course course = courseOf(track);
    const motion::SpeedProfile* profile = course.schedule.profile();
    if (!profile || meanSpeed(course) == 0) return;
    doc::Path& path = *track.as<doc::Path>();
    std::vector<double> distances;
    for (std::size_t i = 0; i < path.segmentCount(); ++i)
        findSpeedChanges(*profile, course.spline.startOf(i), course.spline.startOf(i + 1),
                         tolerance * meanSpeed(course), distances);
    if (distances.empty()) return;
    // Other curves change their shape when they get a point.
    if (path.curve != doc::Curve::Linear && path.curve != doc::Curve::Quadratic)
        setCurve(path, doc::Curve::Cubic);
    const Outline outline(path);
    std::vector<double> places = outline.places();
    for (const double distance : distances)
        places.push_back(outline.placeAt(distance));
    std::ranges::sort(places);
    places.erase(std::unique(places.begin(), places.end()), places.end());
    outline.replace(track, outline.through(places, path.curve), places);
}

} // namespace

TimedBy timedBy(const doc::Path& path) {
    return path.drive ? TimedBy::Drive : path.variesSpeed() ? TimedBy::Speeds : TimedBy::Times;
}

void setTimedBy(doc::Path& path, TimedBy way) {
    if (way == timedBy(path)) return;
    if (way == TimedBy::Times) return convertToTimes(path);
    if (way == TimedBy::Drive) return convertToDrive(path);
    convertToSpeeds(path);
    if (!path.variesSpeed()) path.points[0].speed = path.speed;
}

void setTrackTimedBy(doc::Track& track, TimedBy way) {
    if (way == TimedBy::Speeds && track.as<doc::Path>()->drive) addPointsForDrive(track);
    setTimedBy(*track.as<doc::Path>(), way);
}

bool isDrawnBeyondItsEnds(const doc::Ease& ease) {
    return ease.kind == doc::Ease::Kind::Bezier &&
           !std::ranges::all_of(ease.bezier, [](double part) { return doc::zeroToOne.holds(part); });
}

void dropTimes(doc::Path& path) {
    path.duration.reset();
    path.pace = doc::Pace::Distance;
    path.ease = {};
    path.overshoot = false;
    for (doc::Point& point : path.points) {
        point.arrive.reset();
        point.ease.reset();
    }
    if (path.closing) path.closing->arrive.reset();
    dropEmptyClosing(path);
}

void dropSpeeds(doc::Path& path) {
    path.drive.reset();
    for (doc::Point& point : path.points)
        point.speed.reset();
    if (path.closing) path.closing->speed.reset();
    dropEmptyClosing(path);
}

void convertToSpeeds(doc::Path& path) {
    const motion::Course course = courseOf(path);
    keepOnlyWaits(path, course);
    dropSpeeds(path);
    const double mean = meanSpeed(course);
    if (mean == 0) return;
    if (hasOneSpeed(course)) {
        path.speed = tidySpeed(mean);
        return;
    }
    std::vector<double> speeds(path.points.size());
    for (std::size_t i = 0; i < speeds.size(); ++i)
        speeds[i] = speedAtPoint(course, i);
    // Only a speed between two stops could get it from one to the other.
    const std::vector<double> passed = speeds;
    for (std::size_t i = 0; i < path.segmentCount(); ++i) {
        if (passed[i] + passed[path.after(i)] < mean / 100) speeds[i] = speeds[path.after(i)] = mean;
    }
    double seconds = 0;
    for (std::size_t i = 0; i < path.segmentCount(); ++i)
        seconds += 2 * (course.spline.startOf(i + 1) - course.spline.startOf(i)) /
                   (speeds[i] + speeds[path.after(i)]);
    const double factor = seconds / movingSeconds(course);
    for (std::size_t i = 0; i < speeds.size(); ++i)
        path.points[i].speed = speeds[i] < 1e-6 * mean ? 0 : withDigits(speeds[i] * factor, 5);
}

motion::Course courseOf(const doc::Track& track) {
    auto planned = std::make_shared<doc::Track>(track);
    auto course = motion::Course::plan(planned, nullptr);
    if (course) return std::move(*course);
    doc::Path& path = *planned->as<doc::Path>();
    dropSpeeds(path);
    course = motion::Course::plan(planned, nullptr);
    if (course) return std::move(*course);
    dropTimes(path);
    path.speed = doc::largestNumber;
    return std::move(*motion::Course::plan(planned, nullptr));
}

motion::Course courseOf(const doc::Path& path) {
    return courseOf(doc::Track{.name = {}, .body = path});
}

double meanSpeed(const motion::Course& course) {
    const double seconds = movingSeconds(course);
    return seconds > 0 ? course.spline.length() / seconds : 0;
}

double speedAtPoint(const motion::Course& course, std::size_t point) {
    const bool leaves = point < course.path().segmentCount();
    const Side side = leaves ? Side::After : Side::Before;
    if (const motion::SpeedProfile* profile = course.schedule.profile())
        return profile->speedAt(course.spline.startOf(point), side);
    const motion::Leg& leg = course.schedule.legReaching(static_cast<double>(point) + (leaves ? 0.5 : 0));
    if (!leg.moves()) return 0;
    const double rate = leg.at(leaves ? leg.timeAt(course.progressAt(point)) : leg.ends).rate;
    const curves::Spot spot = course.spline.atParameter(static_cast<double>(point));
    return std::abs(rate) *
           (course.byDistance() ? 1 : glm::length(course.spline.segments()[spot.segment].derivative(spot.u)));
}

std::optional<double> speedAsAnEnd(const motion::Course& course, std::size_t point) {
    const doc::Path& path = course.path();
    const std::optional<double>& own = path.points[point].speed;
    if (!course.schedule.profile() || (own && !path.drive)) return own;
    const double speed = tidySpeed(speedAtPoint(course, point));
    return speed == (path.drive ? 0 : *path.speed) ? own : speed;
}

void stretchSpeeds(doc::Path& path, double factor) {
    const auto divide = [](std::optional<double>& value, double by) {
        if (value) value = withDigits(*value / by, 9);
    };
    divide(path.speed, factor);
    for (doc::Point& point : path.points)
        divide(point.speed, factor);
    if (path.closing) divide(path.closing->speed, factor);
    if (!path.drive) return;
    path.drive->acceleration = withDigits(path.drive->acceleration / (factor * factor), 9);
    divide(path.drive->braking, factor * factor);
    divide(path.drive->cornering, factor * factor);
}

bool shareSpeeds(doc::Path& head, doc::Path& tail) {
    if (!head.variesSpeed() && !tail.variesSpeed()) return false;
    if (head.drive || tail.drive) {
        // One vehicle drives both.
        const doc::Path& driven = head.drive ? head : tail;
        const auto [drive, speed] = std::pair(driven.drive, driven.speed);
        for (doc::Path* path : {&head, &tail}) {
            keepOnlyWaits(*path, courseOf(*path));
            path->drive = drive;
            path->speed = speed;
        }
        return true;
    }
    for (doc::Path* path : {&head, &tail}) {
        if (!path->variesSpeed()) convertToSpeeds(*path);
    }
    const double headSpeed = head.speed.value_or(1);
    const double tailSpeed = tail.speed.value_or(1);
    head.points.back().speed = head.points.back().speed.value_or(headSpeed);
    tail.points.front().speed = tail.points.front().speed.value_or(tailSpeed);
    if (tailSpeed != headSpeed) tail.points.back().speed = tail.points.back().speed.value_or(tailSpeed);
    head.speed = tail.speed = headSpeed;
    return true;
}

} // namespace arcline::editor
