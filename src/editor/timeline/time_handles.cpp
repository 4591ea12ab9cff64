#include "editor/timeline/time_handles.hpp"

#include "base/text.hpp"
#include "editor/edits/key_places.hpp"
#include "editor/edits/launch_edits.hpp"
#include "editor/edits/modifier_edits.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/edits/sequence_edits.hpp"
#include "editor/edits/speed_edits.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/timeline/step_blocks.hpp"
#include "motion/launch/launch.hpp"
#include "motion/path/path.hpp"

namespace arcline::editor {
namespace {

double tidySeconds(double seconds) {
    return roundTo(seconds, 6);
}

void shiftAnchor(doc::Track& track, double seconds) {
    if (doc::firedAt(track)) return; // It goes with its marker, and a delay would make it fire only once.
    doc::Time anchor = track.anchor();
    anchor.offset = tidySeconds(anchor.offset + seconds);
    setAnchor(track, track.end.has_value(), anchor);
}

// Everything in the pass keeps its share of the time.
void stretchPath(doc::Path& path, double duration, double factor) {
    if (path.speed)
        stretchSpeeds(path, factor);
    else
        path.duration = tidySeconds(duration);
    const auto stretchTimes = [&](auto& point) {
        if (point.arrive) point.arrive = tidySeconds(*point.arrive * factor);
        point.wait = tidySeconds(point.wait * factor);
    };
    std::ranges::for_each(path.points, stretchTimes);
    if (path.closing) stretchTimes(*path.closing);
    if (const doc::Point last = path.closed ? path.lapEnd() : path.points.back();
        path.duration && last.arrive)
        path.duration = std::max(*path.duration, tidySeconds(*last.arrive + last.wait));
}

// It keeps its arc and its landing. What it inherits stays, so the gravity is found from the new time.
void stretchThrow(doc::Launch& launch, const Flight& flight, double factor) {
    const Vec3 velocity = rounded(launch.velocity / factor, 6);
    const double upward = flight.launchVelocity.y + (velocity.y - launch.velocity.y);
    const double seconds = flight.duration * factor;
    const double gravity = 2 * (upward * seconds - (flight.to.y - flight.from.y)) / (seconds * seconds);
    const bool inherits = std::abs(flight.launchVelocity.y - launch.velocity.y) > 1e-9;
    launch.gravity = roundTo(inherits && gravity > 0 ? gravity : flight.gravity / (factor * factor), 6);
    launch.velocity = velocity;
    launch.wind = rounded(launch.wind / (factor * factor), 6);
    if (launch.drag) launch.drag = roundTo(*launch.drag / factor, 6);
}

void stretchFixes(doc::Feed& feed, double factor) {
    for (FeedFix& fix : feed.fixes)
        fix.time = tidySeconds(fix.time * factor);
    for (double* seconds : {&feed.interval, &feed.delay, &feed.predictLimit, &feed.timeout})
        *seconds = tidySeconds(*seconds * factor);
}

// A feed that reports a track lasts as long as that does.
void stretchSource(doc::Document& document, const SolvedScene& scene, Id source, double more) {
    const motion::Motion& motion = *scene.find(source);
    if (canStretch(motion))
        moveTimeHandle(document, scene, {TimeHandle::Kind::End, source}, motion.clock().end() + more);
}

void stretch(doc::Document& document, const SolvedScene& scene, const TimeHandle& timeHandle, double time) {
    const motion::Motion& motion = *scene.find(timeHandle.track);
    const motion::Clock& clock = motion.clock();
    const bool byEnd = timeHandle.kind == TimeHandle::Kind::End;
    const double shortest = std::min(1 / scene.document.fps, clock.duration);
    const double duration = std::max(byEnd ? time - clock.start : clock.end() - time, shortest);
    const double factor = duration / clock.duration;
    doc::Track& track = document.edit(timeHandle.track);
    if (byEnd == track.end.has_value()) shiftAnchor(track, (duration - clock.duration) * (byEnd ? 1 : -1));
    stretchKeys(track, factor);
    const bool keepsMarkers =
        track.traits().stepped || (track.as<doc::Launch>() && track.as<doc::Launch>()->to);
    for (doc::Marker& marker : track.markers) {
        if (marker.time && !keepsMarkers) marker.time = tidySeconds(*marker.time * factor);
    }
    if (auto* agent = track.as<doc::Agent>())
        agent->duration = tidySeconds(duration);
    else if (auto* camera = track.as<doc::Camera>())
        camera->duration = tidySeconds(duration);
    else if (doc::Path* path = track.as<doc::Path>())
        stretchPath(*path, duration, factor);
    else if (auto* sequence = track.as<doc::Sequence>())
        stretchSequence(*sequence, factor);
    else if (auto* instance = track.as<doc::Instance>())
        instance->timeScale = roundTo(instance->timeScale / factor, 9);
    else if (auto* feed = track.as<doc::Feed>(); feed && !feed->source)
        stretchFixes(*feed, factor);
    else if (feed)
        stretchSource(document, scene, feed->source->track, duration - clock.duration);
    else if (auto* launch = track.as<doc::Launch>(); !launch->to)
        stretchThrow(*launch, motion.flightPath()->flight, factor);
    else
        setFigure(document, scene, timeHandle.track, Known::Duration,
                  tidySeconds(motion.flightPath()->flight.duration * factor));
}

void addPointHandles(const motion::Motion& motion, const motion::Course& course,
                     std::vector<TimeHandle>& timeHandles) {
    const doc::Path& path = course.path();
    const Id track = motion.track->id;
    for (std::size_t i = 0; i < path.points.size(); ++i) {
        const doc::Point& point = path.points[i];
        const bool timed = point.arrive || point.wait > 0;
        if (!timed && path.points.size() > 200) continue;
        const double arrival = motion.clock().start + course.arrivalAt(i);
        if (i > 0 && (i < path.segmentCount() || arrival < motion.clock().end() - 1e-9))
            timeHandles.push_back({TimeHandle::Kind::Arrival, track, i, arrival, point.arrive.has_value()});
        if (point.wait > 0 && i < path.segmentCount())
            timeHandles.push_back({TimeHandle::Kind::Departure, track, i, arrival + point.wait});
    }
}

} // namespace

std::vector<TimeHandle> timeHandlesOf(const motion::Motion& motion) {
    if (!motion.status.solved()) return {};
    const Id track = motion.track->id;
    const motion::Clock& clock = motion.clock();
    std::vector<TimeHandle> timeHandles{{TimeHandle::Kind::Start, track, 0, clock.start, true, "start"},
                                        {TimeHandle::Kind::End, track, 0, clock.end(), true, "end"}};
    if (const motion::Course* course = motion.course()) addPointHandles(motion, *course, timeHandles);
    const std::vector<Marker>& markers = motion.timing().markers;
    // A block stands for the marker at its beginning.
    const std::vector<StepBlock> blocks = blocksOf(motion);
    const auto beginsAPlay = [&](double time) {
        const auto block = std::ranges::upper_bound(blocks, time + 1e-9, {}, &StepBlock::to);
        return block != blocks.end() && std::abs(std::remainder(time - block->from, block->once())) < 1e-9;
    };
    for (std::size_t i = 0; i < markers.size(); ++i) {
        TimeHandle& timeHandle = timeHandles.emplace_back(TimeHandle{
            TimeHandle::Kind::Marker, track, i, clock.start + markers[i].time, true, markers[i].name});
        timeHandle.own = ownMarkerIndex(*motion.track, timeHandle) < motion.track->markers.size();
        if (!timeHandle.own && beginsAPlay(timeHandle.time)) timeHandles.pop_back();
    }
    for (TimeHandle& timeHandle : timeHandles)
        timeHandle.raised = !blocks.empty();
    for (std::size_t i = 0; i < motion.track->modifiers.size(); ++i) {
        if (const std::optional<TimeRange> block = blockOf(motion, motion.track->modifiers[i]))
            timeHandles.push_back({TimeHandle::Kind::BlockEnd, track, i, block->to});
    }
    return timeHandles;
}

std::optional<TimeHandle> blockAt(const motion::Motion& motion, double time) {
    for (std::size_t i = motion.status.solved() ? motion.track->modifiers.size() : 0; i-- > 0;) {
        const std::optional<TimeRange> block = blockOf(motion, motion.track->modifiers[i]);
        if (block && time >= block->from && time <= block->to)
            return TimeHandle{TimeHandle::Kind::Block, motion.track->id, i, block->from};
    }
    return std::nullopt;
}

std::size_t ownMarkerIndex(const doc::Track& track, const TimeHandle& timeHandle) {
    return static_cast<std::size_t>(std::ranges::find(track.markers, timeHandle.name, &doc::Marker::name) -
                                    track.markers.begin());
}

bool canStretch(const motion::Motion& motion) {
    const doc::Track& track = *motion.track;
    const bool setsItsTime = track.as<doc::Path>() || track.as<doc::Launch>() || track.as<doc::Instance>() ||
                             track.as<doc::Sequence>() || track.as<doc::Feed>() || track.as<doc::Agent>() ||
                             track.as<doc::Camera>();
    return setsItsTime && motion.status.solved() && motion.clock().duration > 0;
}

void moveTimeHandle(doc::Document& document, const SolvedScene& scene, const TimeHandle& timeHandle,
                    double time) {
    const motion::Motion& motion = *scene.find(timeHandle.track);
    if ((timeHandle.kind == TimeHandle::Kind::Start || timeHandle.kind == TimeHandle::Kind::End) &&
        canStretch(motion)) {
        stretch(document, scene, timeHandle, time);
        return;
    }
    doc::Track& track = document.edit(timeHandle.track);
    if (timeHandle.kind == TimeHandle::Kind::Marker && timeHandle.own) {
        moveMarker(track.markers[ownMarkerIndex(track, timeHandle)], motion, time);
    } else if (timeHandle.isOnBlock()) {
        (timeHandle.kind == TimeHandle::Kind::Block ? moveBlock : moveBlockEnd)(track, motion,
                                                                                timeHandle.index, time);
    } else if (timeHandle.kind == TimeHandle::Kind::Departure) {
        const doc::Path& path = *track.as<doc::Path>();
        const double arrival = motion.clock().start + motion.course()->arrivalAt(timeHandle.index);
        const double wait = std::max(tidySeconds(time - arrival), 0.0);
        // What comes before the wait stays where it is, also on a track that is placed by its end.
        if (const double more = wait - path.points[timeHandle.index].wait; track.end && more != 0)
            shiftAnchor(track, more);
        setWait(track, timeHandle.index, wait);
    } else if (timeHandle.kind == TimeHandle::Kind::Arrival) {
        doc::Path& path = *track.as<doc::Path>();
        doc::Point& point = path.points[timeHandle.index];
        const double within = time - motion.clock().start;
        if (!path.speed) path.duration = tidySeconds(motion.clock().duration);
        if (timeHandle.index == path.segmentCount())
            point.wait = std::max(tidySeconds(motion.clock().duration - within), 0.0);
        point.arrive = tidySeconds(within);
    } else {
        shiftAnchor(track, time - timeHandle.time);
    }
}

} // namespace arcline::editor
