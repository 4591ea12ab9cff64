#include "editor/session/settle_timing.hpp"

#include "base/text.hpp"
#include "editor/edits/speed_edits.hpp"
#include "motion/path/speed_plan.hpp"

#include <algorithm>

namespace arcline::editor {
namespace {

bool haveSamePoints(const doc::Path& a, const doc::Path& b) {
    return a.closed == b.closed &&
           std::ranges::equal(a.points, b.points, {}, &doc::Point::id, &doc::Point::id);
}

bool hasDrawnOvershoot(const doc::Path& was, const doc::Path& now) {
    const auto drawn = [](const std::optional<doc::Ease>& old, const std::optional<doc::Ease>& ease) {
        return ease && ease != old && isDrawnBeyondItsEnds(*ease);
    };
    if (now.overshoot || was.points.size() != now.points.size()) return false;
    bool found = drawn(was.ease, now.ease);
    for (std::size_t i = 0; i < now.points.size() && !found; ++i)
        found = drawn(was.points[i].ease, now.points[i].ease);
    return found && haveSamePoints(was, now);
}

void letSpeedsWin(doc::Path& path) {
    const doc::Path asked = path;
    dropSpeeds(path);
    if (asked.drive)
        setTimedBy(path, TimedBy::Drive);
    else
        convertToSpeeds(path);
    path.drive = asked.drive;
    for (std::size_t i = 0; i < path.points.size(); ++i) {
        if (asked.points[i].speed) path.points[i].speed = asked.points[i].speed;
    }
    if (!asked.closing || !asked.closing->speed) return;
    if (!path.closing) path.closing.emplace();
    path.closing->speed = asked.closing->speed;
}

void letTimesWin(doc::Path& path, const motion::Course& before) {
    // A duration, a pace or an ease is for the whole pass, which arrivals would cut into legs.
    if (path.duration || path.pace == doc::Pace::Segment || path.ease != doc::Ease{}) {
        dropSpeeds(path);
        path.speed.reset();
        if (!path.duration) path.duration = std::max(roundTo(before.schedule.duration(), 6), 1e-6);
        return;
    }
    const doc::Path asked = path;
    dropTimes(path);
    setTimedBy(path, TimedBy::Times);
    for (std::size_t i = 0; i < path.points.size(); ++i) {
        if (asked.points[i].arrive) path.points[i].arrive = asked.points[i].arrive;
        if (asked.points[i].ease) path.points[i].ease = asked.points[i].ease;
    }
    if (asked.closing && asked.closing->arrive) path.closing = asked.closing;
    dropSpeeds(path);
}

// A point between two stops takes the path's speed. With none between, `mayUndo` lets the later stop go.
void partStops(doc::Path& path, bool mayUndo) {
    while (const auto stops = motion::findTwoStops(path)) {
        const auto [first, second] = *stops;
        if (second == first + 1 && !mayUndo) return;
        const std::size_t point = (first + second + 1) / 2;
        if (point < path.points.size())
            path.points[point].speed = path.speed;
        else if (path.closing && path.closing->speed)
            path.closing->speed = path.speed;
        else
            path.points[first].speed = path.speed;
    }
}

} // namespace

void settleTimings(doc::Document& document, const motion::SolvedScene& before) {
    for (std::size_t i = 0; i < document.tracks.size(); ++i) {
        if (i < before.document.tracks.size() && document.tracks[i] == before.document.tracks[i]) continue;
        const doc::Id id = document.tracks[i]->id;
        const doc::Path* now = document.tracks[i]->as<doc::Path>();
        const motion::Motion* motion = now ? before.find(id) : nullptr;
        if (!motion || !motion->course() || motion->track == document.tracks[i] || now->points.empty())
            continue;
        const doc::Path& was = motion->course()->path();
        if (hasDrawnOvershoot(was, *now)) {
            doc::Path& path = *document.edit(id).as<doc::Path>();
            path.overshoot = true;
            now = &path;
        }
        if (!now->variesSpeed()) continue;
        const bool mixed = !motion::checkRivalTiming(*now);
        if (!mixed && !motion::findTwoStops(*now)) continue;
        doc::Path& path = *document.edit(id).as<doc::Path>();
        if (mixed && was.variesSpeed())
            letTimesWin(path, *motion->course());
        else if (mixed)
            letSpeedsWin(path);
        partStops(path, !haveSamePoints(was, path) || was.drive != path.drive);
    }
}

const motion::Motion* findStalledPath(const motion::SolvedScene& before, const motion::SolvedScene& after) {
    for (const auto& motion : after.motions) {
        if (motion->status.kind != motion::Status::Kind::Contradictory) continue;
        const motion::Motion* was = before.find(motion->track->id);
        if (was && was->course() && !motion->course()) return motion.get();
    }
    return nullptr;
}

} // namespace arcline::editor
