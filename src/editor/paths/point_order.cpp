#include "editor/paths/point_order.hpp"

#include "base/text.hpp"
#include "document/formulas/driven.hpp"
#include "document/model/closing.hpp"
#include "editor/edits/key_places.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/edits/speed_edits.hpp"
#include "editor/paths/key_order.hpp"
#include "editor/paths/outline.hpp"
#include "motion/path/path.hpp"

#include <algorithm>

namespace arcline::editor {
namespace {

using doc::Curve;
using doc::HandleMode;

double tidy(double seconds) {
    return roundTo(seconds, 9);
}

bool hasArrivals(const doc::Path& path) {
    return std::any_of(path.points.begin() + 1, path.points.end(),
                       [](const doc::Point& point) { return point.arrive.has_value(); });
}

bool beginsLeg(const doc::Point& point) {
    return point.arrive || point.wait > 0 || point.ease;
}

// The ease of the leg that a segment is in, if that has its own.
std::optional<doc::Ease> easeOver(const doc::Path& path, std::size_t segment) {
    while (segment > 0 && !beginsLeg(path.points[segment]))
        --segment;
    return path.points[segment].ease;
}

void lastFor(doc::Path& path, double seconds) {
    path.speed.reset();
    path.duration = std::max(tidy(seconds), 1e-6);
}

// Time that an open path has left over at its last point becomes that point's wait.
void spellOutLastWait(doc::Path& path, double duration) {
    doc::Point& last = path.points.back();
    if (!path.closed && last.arrive) last.wait = std::max(tidy(duration - *last.arrive), 0.0);
}

// Takes the times off a closing point: its wait then comes first, and makes every arrival that much later.
void waitAtStart(doc::Track& track, double duration) {
    auto& path = std::get<doc::Path>(track.body);
    if (!path.closing) return;
    const std::optional<double> arrives = std::exchange(path.closing->arrive, std::nullopt);
    double wait = std::exchange(path.closing->wait, 0);
    if (arrives) {
        wait = std::max(tidy(duration - *arrives), 0.0);
        lastFor(path, duration);
    }
    if (*path.closing == doc::ClosingPoint{}) path.closing.reset();
    path.points[0].wait = tidy(path.points[0].wait + wait);
    for (std::size_t i = 1; i < path.points.size(); ++i) {
        if (auto& arrive = path.points[i].arrive) arrive = tidy(*arrive + wait);
    }
    forEachPlaced(track, [&](auto& placed) {
        if (placed.time)
            placed.time = tidy(*placed.time + (*placed.time > duration - wait ? wait - duration : wait));
    });
}

// A leg's ease moves to its other end. A point that began a leg only by its ease must still begin one.
void turnEasesRound(doc::Path& path, const doc::Path& old) {
    path.ease = backwards(old.ease);
    for (doc::Point& point : path.points)
        point.ease.reset();
    std::size_t from = 0;
    for (std::size_t to = 1; to <= old.segmentCount(); ++to) {
        const bool last = to == old.segmentCount();
        if (!last && !beginsLeg(old.points[to])) continue;
        doc::Point& point = path.points[to % path.points.size()];
        const doc::Ease ease = backwards(old.points[from].ease.value_or(old.ease));
        if (ease != path.ease || (!last && !beginsLeg(point))) point.ease = ease;
        from = to;
    }
}

// One point in place of two at the same spot: it is reached as `arriving` is, and left as `leaving` is.
doc::Point merged(const doc::Point& arriving, doc::Point leaving) {
    leaving.in = arriving.in;
    leaving.wait = tidy(leaving.wait + arriving.wait);
    settleHandleMode(leaving);
    if (!leaving.speed) leaving.speed = arriving.speed;
    doc::mergeExtras(leaving.extras, arriving.extras);
    return leaving;
}

// Shapes a new segment so that it carries on from the curves on both sides.
void bridge(doc::Point& from, doc::Point& to, Curve curve) {
    from.control.reset();
    if (curve != Curve::Cubic) return;
    const double third = glm::distance(from.position, to.position) / 3;
    from.out = tidied(directionOr(-from.in, Vec3(0)) * third);
    to.in = tidied(directionOr(-to.out, Vec3(0)) * third);
    settleHandleMode(from);
    settleHandleMode(to);
}

bool meet(const doc::Point& a, const doc::Point& b) {
    return glm::distance(a.position, b.position) < sameShape;
}

bool isSteady(const doc::Path& path) {
    const auto linear = [](const doc::Point& point) {
        return point.ease.value_or(doc::Ease{}) == doc::Ease{};
    };
    return path.pace != doc::Pace::Segment && path.ease == doc::Ease{} &&
           std::ranges::all_of(path.points, linear);
}

} // namespace

doc::Ease backwards(doc::Ease ease) {
    using Kind = doc::Ease::Kind;
    const auto [x1, y1, x2, y2] = ease.bezier;
    if (ease.kind == Kind::Bezier)
        return {ease.kind, {tidy(1 - x2), tidy(1 - y2), tidy(1 - x1), tidy(1 - y1)}};
    const int inOrOut = (static_cast<int>(ease.kind) - static_cast<int>(Kind::InQuad)) % 3;
    if (ease.kind >= Kind::InQuad && inOrOut < 2)
        ease.kind = static_cast<Kind>(static_cast<int>(ease.kind) + (inOrOut == 0 ? 1 : -1));
    return ease;
}

double durationOf(const doc::Track& track) {
    return courseOf(track).schedule.duration();
}

void reverse(doc::Track& track) {
    auto& path = std::get<doc::Path>(track.body);
    if (path.segmentCount() == 0) return;
    const double duration = durationOf(track);
    spellOutLastWait(path, duration);
    waitAtStart(track, duration);
    const doc::Path old = path;
    const double opening = old.closed ? old.points[0].wait : 0;
    const auto turned = [&](double time) { return tidy(time < opening ? time : duration + opening - time); };
    const auto end = static_cast<double>(old.segmentCount());

    track.channels = reversedKeys(timedChannels(courseOf(track)));
    forEachPlaced(track, [&]<class Placed>(Placed& placed) {
        if (placed.time) placed.time = tidy(turned(*placed.time + placed.offset) - placed.offset);
        if (!placed.point) return;
        // An offset counts from the arrival, which is now the other end of the point's wait.
        const auto point = static_cast<std::size_t>(*placed.point);
        const bool waits = static_cast<double>(point) == *placed.point && point < old.points.size();
        // A marker on a point or the seam stays at the arrival, but a key must keep its turn among the
        // others.
        constexpr bool isKey = std::is_same_v<Placed, doc::ChannelKey>;
        if ((!isKey || opening > 0) && old.closed && *placed.point == 0 && placed.offset <= opening) return;
        if (isKey || placed.offset != 0)
            placed.offset = tidy((waits ? old.points[point].wait : 0) - placed.offset);
        placed.point = tidy(end - *placed.point);
    });

    for (std::size_t i = 0; i < old.points.size(); ++i) {
        doc::Point& point = path.points[i];
        std::swap(point.in, point.out);
        for (doc::Extra& extra : point.extras)
            extra.within = extra.within == "in" ? "out" : extra.within == "out" ? "in" : extra.within;
        point.control = i > 0 ? old.points[i - 1].control : old.points.back().control;
        if (point.arrive) point.arrive = turned(*point.arrive + point.wait);
        if (i == 0 && old.closed) point.roll = rollAtEndOf(old, old.points.size() - 1);
        // The same lean is the opposite roll to an object that faces the other way.
        if (old.facing.mode == doc::Facing::Mode::Along) point.roll = 0 - point.roll;
    }
    if (path.closing) {
        const doc::Point& first = old.points[0];
        const bool along = old.facing.mode == doc::Facing::Mode::Along;
        if (path.closing->roll) path.closing->roll = along ? 0 - first.roll : first.roll;
        if (path.closing->scale) std::swap(*path.closing->scale, path.points[0].scale);
        if (path.closing->speed) {
            const double unset = old.drive && old.loop != Loop::Repeat ? 0 : old.speed.value_or(1);
            path.closing->speed = std::exchange(path.points[0].speed, path.closing->speed).value_or(unset);
        }
        if (path.closing->spread) std::swap(*path.closing->spread, path.points[0].spread);
    }
    turnEasesRound(path, old);
    // `speed` times only what follows the last arrival, which is now another stretch.
    const bool endNeedsTime = (old.speed && hasArrivals(old)) || (!old.closed && old.points.back().arrive);
    path.points[0].arrive.reset();
    if (endNeedsTime && old.closed) lastFor(path, duration);
    if (endNeedsTime && !old.closed) path.points[0].arrive = turned(old.points[0].wait);
    std::reverse(path.points.begin() + (old.closed ? 1 : 0), path.points.end());
    path.points[0].arrive.reset();
    makeRoom(path);
    doc::releaseChangedNumbers(track);
}

void startAt(doc::Track& track, std::size_t point) {
    if (point == 0) return;
    waitAtStart(track, durationOf(track));
    const motion::Course course = courseOf(track);
    const doc::Path& old = course.path();
    auto& path = std::get<doc::Path>(track.body);
    const double duration = course.schedule.duration();
    const auto place = static_cast<double>(point);
    const double begins = course.arrivalAt(point);
    const auto shifted = [&](double time) { return tidy(time - begins + (time < begins ? duration : 0)); };
    // A key that an ease carries over the cut is in both halves, but its marker is only in one.
    std::vector<doc::Marker> headMarkers;
    std::vector<doc::Marker> tailMarkers;
    for (doc::Marker& marker : track.markers) {
        const bool wraps =
            marker.point ? *marker.point < place : marker.time.value_or(0) + marker.offset < begins;
        (wraps ? tailMarkers : headMarkers).push_back(marker);
        if (marker.time) marker.time = tidy(shifted(*marker.time + marker.offset) - marker.offset);
        if (marker.point)
            marker.point = tidy(*marker.point - place +
                                (*marker.point < place ? static_cast<double>(old.points.size()) : 0));
    }
    const TimedChannels channels = timedChannels(course);
    const auto lap = static_cast<double>(old.points.size());
    const doc::ChannelKey atSeam{.point = lap - place};
    track.channels = withoutTimes(
        joinedKeys(keysWithin(channels, {begins, duration, false, true, place, lap, headMarkers}),
                   keysWithin(channels, {0, begins, true, false, 0, place, tailMarkers}),
                   {duration - begins, duration - begins, atSeam, atSeam}));
    if (hasArrivals(old)) lastFor(path, duration);
    path.points[0].arrive = hasArrivals(old) ? std::optional(0.0) : std::nullopt;
    if (!old.points[0].ease && easeOver(old, old.points.size() - 1)) path.points[0].ease = old.ease;
    path.points[point].ease = easeOver(old, point);
    if (timedBy(old) == TimedBy::Speeds) {
        if (!old.points[0].speed) path.points[0].speed = old.speed;
        path.points[point].speed = speedAsAnEnd(course, point);
    }
    const double lapRoll = rollAtEndOf(old, old.points.size() - 1) - old.points[0].roll;
    for (std::size_t i = 0; i < path.points.size(); ++i) {
        doc::Point& moved = path.points[i];
        if (moved.arrive) moved.arrive = tidy(*moved.arrive - begins + (i < point ? duration : 0));
        if (i < point) moved.roll += lapRoll;
    }
    if (old.closing) {
        // The old seam is now a point like any other, with one scale.
        doc::mergeExtras(path.points[0].extras, old.closing->extras);
        path.closing.reset();
        if (old.closing->roll) path.closing = doc::ClosingPoint{.roll = old.points[point].roll + lapRoll};
    }
    std::rotate(path.points.begin(), path.points.begin() + static_cast<std::ptrdiff_t>(point),
                path.points.end());
    path.points[0].arrive.reset();
    makeRoom(path);
}

void unroll(doc::Track& track) {
    auto& path = std::get<doc::Path>(track.body);
    if (path.isCatmullRom()) setCurve(path, Curve::Cubic); // Its ends would straighten.
    doc::Point& first = path.points.front();
    // A flying lap gets a rolling start.
    if (path.drive && path.loop == Loop::Repeat) first.speed = speedAsAnEnd(courseOf(track), 0);
    if (first.handles == HandleMode::Auto) first.handles = HandleMode::Aligned;
    repeatFirstPoint(path);
    path.closed = false;
}

bool openUp(doc::Track& track) {
    const auto last = static_cast<double>(track.as<doc::Path>()->points.size() - 1);
    const bool marked = anyPlaced(track, [&](const auto& placed) { return placed.point > last; });
    if (marked)
        unroll(track);
    else
        setClosed(track, false);
    return marked;
}

void closeUp(doc::Track& track) {
    auto& path = std::get<doc::Path>(track.body);
    doc::Point& first = path.points.front();
    doc::Point& last = path.points.back();
    if (path.points.size() > 2 && meet(first, last)) {
        const double duration = durationOf(track);
        spellOutLastWait(path, duration);
        doc::ClosingPoint closing{.arrive = last.arrive, .wait = std::exchange(last.wait, 0)};
        const doc::Point arriving = last;
        first = merged(arriving, first);
        if (const doc::Place* tie = path.tieOf(path.points.size() - 1); tie && !path.tieOf(0))
            path.setTie(0, *tie);
        path.points.pop_back();
        // A value that was never set gives way to the first point's.
        const doc::Point plain = path.lapEnd();
        const doc::Point unset;
        if (arriving.roll != plain.roll && arriving.roll != unset.roll) closing.roll = arriving.roll;
        if (arriving.scale != plain.scale && arriving.scale != unset.scale) closing.scale = arriving.scale;
        if (arriving.spread != plain.spread && arriving.spread != unset.spread)
            closing.spread = arriving.spread;
        if (arriving.speed != plain.speed) closing.speed = arriving.speed;
        path.closed = true;
        path.closing = closing;
        waitAtStart(track, duration);
        if (path.loop == Loop::Once) path.loop = Loop::Repeat;
        refreshAutoHandles(path);
    } else if (path.curve == Curve::Cubic && last.out == Vec3(0) && first.in == Vec3(0) &&
               (first.handles != HandleMode::Auto || last.handles != HandleMode::Auto)) {
        bridge(last, first, path.curve);
    }
    setClosed(track, true);
}

doc::Track partOf(const doc::Track& track, std::size_t from, std::size_t to) {
    const motion::Course course = courseOf(track);
    const doc::Path& whole = course.path();
    const bool isLast = to + 1 == whole.points.size();
    const auto low = static_cast<double>(from);
    const auto high = static_cast<double>(to);
    const double begins = course.arrivalAt(from);
    const double ends = isLast ? course.schedule.duration() : course.arrivalAt(to);

    doc::Track part = track;
    auto& path = std::get<doc::Path>(part.body);
    path.points.assign(whole.points.begin() + static_cast<std::ptrdiff_t>(from),
                       whole.points.begin() + static_cast<std::ptrdiff_t>(to) + 1);
    for (doc::Point& point : path.points) {
        if (point.arrive) point.arrive = tidy(*point.arrive - begins);
    }
    for (doc::Point* cut : {&path.points.front(), &path.points.back()}) {
        if (cut->handles == HandleMode::Auto) cut->handles = HandleMode::Aligned;
    }
    if (!isLast && to > from) {
        path.points.back().wait = 0;
        path.points.back().ease.reset();
    }
    path.points.front().arrive.reset();
    path.points.front().ease = easeOver(whole, from);
    if (from > 0) path.points.front().speed = speedAsAnEnd(course, from);
    if (!isLast) path.points.back().speed = speedAsAnEnd(course, to);
    if (!whole.speed || hasArrivals(whole) || whole.pace == doc::Pace::Segment) lastFor(path, ends - begins);
    makeRoom(path);

    part.markers.clear();
    for (doc::Marker marker : track.markers) {
        const double time = (marker.point ? course.timeAt(*marker.point) : *marker.time) + marker.offset;
        const bool onPart = marker.point && *marker.point >= low && (*marker.point < high || isLast);
        const bool during = (time >= begins || from == 0) && (time < ends || isLast);
        if (!(marker.point && marker.offset == 0 ? onPart : during)) continue;
        marker.point = onPart ? std::optional(tidy(*marker.point - low)) : std::nullopt;
        marker.time = onPart ? std::nullopt : std::optional(tidy(time - marker.offset - begins));
        part.markers.push_back(std::move(marker));
    }
    part.channels = withoutTimes(
        keysWithin(timedChannels(course), {begins, ends, from == 0, isLast, low, high, part.markers}));
    doc::releaseChangedNumbers(part);
    return part;
}

Joint append(doc::Track& head, doc::Track tail) {
    auto& path = std::get<doc::Path>(head.body);
    auto& more = std::get<doc::Path>(tail.body);
    const motion::Course first = courseOf(head);
    const motion::Course second = courseOf(tail);
    if (path.curve != more.curve) {
        setCurve(path, Curve::Cubic);
        setCurve(more, Curve::Cubic);
    }
    const bool bySpeed = shareSpeeds(path, more);
    path.overshoot = path.overshoot || more.overshoot;
    const double headTime = first.schedule.duration();
    const double tailTime = second.schedule.duration();
    spellOutLastWait(path, headTime);
    spellOutLastWait(more, tailTime);
    const bool merges = meet(path.points.back(), more.points.front());
    // The new segment is crossed at the mean speed of the two.
    const double gap = merges ? 0 : glm::distance(path.points.back().position, more.points.front().position);
    const double length = first.spline.length() + second.spline.length();
    const double tailStarts =
        headTime + (merges       ? 0
                    : length > 0 ? std::max(roundTo(gap * (headTime + tailTime) / length, 3), 1e-3)
                                 : 1);
    const Joint joint{static_cast<double>(path.points.size() - 1),
                      static_cast<double>(path.points.size() - (merges ? 1 : 0))};

    // Plain paths run on at one pace. Where either is timed, each keeps its own by arrivals at the joint.
    const auto byTime = []<class Placed>(const Placed& placed) {
        return placed.time && (std::is_same_v<Placed, doc::Marker> || *placed.time != 0);
    };
    const bool keepsTimes =
        merges && path.speed && path.speed == more.speed && isSteady(path) && isSteady(more);
    const bool marked = anyPlaced(head, byTime) || anyPlaced(tail, byTime);
    const bool timed = !bySpeed && (hasArrivals(path) || hasArrivals(more) || (!keepsTimes && marked));
    for (std::size_t i = 0; i < more.segmentCount(); ++i) {
        doc::Point& point = more.points[i];
        const bool differs = more.ease != path.ease || (i == 0 && easeOver(path, path.points.size() - 1));
        if (differs && !point.ease && (i == 0 || beginsLeg(point))) point.ease = more.ease;
    }
    for (doc::Point& point : more.points) {
        if (point.arrive) point.arrive = tidy(*point.arrive + tailStarts);
    }
    if (timed && path.points.size() > 1) path.points.back().arrive = tidy(headTime - path.points.back().wait);
    more.points.front().arrive = merges  ? path.points.back().arrive
                                 : timed ? std::optional(tidy(tailStarts))
                                         : std::nullopt;
    if (!bySpeed && (timed || !path.speed || path.speed != more.speed)) lastFor(path, tailStarts + tailTime);

    const double lastWait = path.points.back().wait;
    head.channels = withoutTimes(joinedKeys(timedChannels(first), timedChannels(second),
                                            {headTime,
                                             tailStarts,
                                             {.point = joint.headEnds, .offset = lastWait},
                                             {.point = joint.tailBegins, .offset = merges ? lastWait : 0}}));
    for (doc::Marker& marker : tail.markers) {
        if (marker.time) marker.time = tidy(*marker.time + tailStarts);
        if (marker.point) marker.point = tidy(*marker.point + joint.tailBegins);
        head.markers.push_back(std::move(marker));
    }
    if (merges) {
        if (const doc::Place* tie = path.tieOf(path.points.size() - 1); tie && !more.tieOf(0))
            more.setTie(0, *tie);
        more.points.front() = merged(path.points.back(), more.points.front());
        path.points.pop_back();
    } else {
        bridge(path.points.back(), more.points.front(), path.curve);
    }
    for (std::size_t i = 0; i < more.points.size(); ++i) {
        path.points.push_back(more.points[i]);
        path.points.back().id = doc::newId(); // The tail may be a duplicate of the head.
        if (const doc::Place* tie = more.tieOf(i)) path.setTie(path.points.size() - 1, *tie);
    }
    makeRoom(path);
    doc::releaseChangedNumbers(head);
    return joint;
}

} // namespace arcline::editor
