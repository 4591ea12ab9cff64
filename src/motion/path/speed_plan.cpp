#include "motion/path/speed_plan.hpp"

#include "base/text.hpp"
#include "motion/path/drive.hpp"

namespace arcline::motion {
namespace {

std::optional<double> ownSpeedAt(const doc::Path& path, std::size_t point) {
    return point < path.points.size() ? path.points[point].speed : path.lapEnd().speed;
}

std::vector<Ramp> rampsBetweenPoints(const doc::Path& path, const curves::Spline& spline) {
    const std::size_t last = path.segmentCount();
    double distance = 0;
    double speed = path.points[0].speed.value_or(*path.speed);
    std::vector<Ramp> ramps;
    for (std::size_t i = 1; i <= last; ++i) {
        if (!ownSpeedAt(path, i) && i < last) continue;
        const double next = ownSpeedAt(path, i).value_or(*path.speed);
        ramps.push_back({distance, spline.startOf(i), speed * speed, next * next});
        distance = spline.startOf(i);
        speed = next;
    }
    if (ramps.empty()) ramps.emplace_back();
    return ramps;
}

} // namespace

Expected<void> checkRivalTiming(const doc::Path& path) {
    const auto rival = [](const Message& what) {
        return Failure{
            Message(R"({0}, which does not go with "drive" or a point's "speed". Remove one of them)", what)};
    };
    if (path.duration) return rival(R"(it has a "duration")");
    if (path.pace == doc::Pace::Segment) return rival(R"(it has the pace "segment")");
    if (path.ease.kind != doc::Ease::Kind::Linear) return rival(R"(it has an "ease")");
    for (std::size_t i = 0; i < path.points.size(); ++i) {
        const doc::Point& point = path.points[i];
        if (point.arrive && i > 0) return rival(Message(R"(point {0} has an "arrive")", i));
        if (point.ease && point.ease->kind != doc::Ease::Kind::Linear)
            return rival(Message(R"(point {0} has an "ease")", i));
    }
    if (path.closing && path.closing->arrive)
        return rival(Message(R"(point {0} has an "arrive")", path.points.size()));
    if (!path.speed)
        return Failure{R"("drive" and a point's "speed" need a "speed" on the path itself. Give it one)"};
    return {};
}

std::optional<std::array<std::size_t, 2>> findTwoStops(const doc::Path& path) {
    std::optional<std::size_t> stop;
    for (std::size_t i = 0; i <= path.segmentCount() && !path.drive; ++i) {
        const std::optional<double> speed = ownSpeedAt(path, i);
        if (speed == 0 && stop) return std::array{*stop, i};
        if (speed) stop = speed == 0 ? std::optional(i) : std::nullopt;
    }
    return std::nullopt;
}

Expected<SpeedProfile> profileOf(const doc::Path& path, const curves::Spline& spline) {
    if (const auto alone = checkRivalTiming(path); !alone) return alone.error();
    if (const auto stops = findTwoStops(path)) {
        return Failure{Message("its \"speed\" is 0 at point {0} and next at point {1}, so it would never get "
                               "there. Raise one, or give a point between them a speed",
                               (*stops)[0], (*stops)[1] % path.points.size())};
    }
    SpeedProfile profile(path.drive ? driveAlong(path, spline) : rampsBetweenPoints(path, spline));
    if (!(profile.timeOf(profile.ramps().size()) < 1e15))
        return Failure{"at this speed the pass would never end. Raise the speed"};
    return profile;
}

std::vector<Leg> legsOf(const SpeedProfile& profile, const doc::Path& path, const curves::Spline& spline) {
    const std::size_t last = path.segmentCount();
    std::vector<Leg> legs;
    double waited = 0;
    const auto add = [&](std::size_t from, std::size_t to) {
        const double begins = legs.empty() ? 0 : legs.back().ends;
        legs.push_back({.fromPoint = from,
                        .toPoint = to,
                        .begins = begins,
                        .ends = std::max(profile.timeAt(spline.startOf(to)) + waited, begins),
                        .from = spline.startOf(from),
                        .to = spline.startOf(to),
                        .profile = &profile,
                        .waited = waited});
    };
    std::size_t from = 0;
    for (std::size_t i = 0; i <= last; ++i) {
        const double wait = i < path.points.size() ? path.points[i].wait : path.lapEnd().wait;
        if (i > 0 && (i == last || wait > 0 || profile.speedAt(spline.startOf(i), Side::After) == 0))
            add(std::exchange(from, i), i);
        waited += wait;
        if (wait > 0 || last == 0) add(i, i);
    }
    return legs;
}

} // namespace arcline::motion
