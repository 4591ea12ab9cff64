#include "editor/timeline/time_handles.hpp"

#include "base/text.hpp"
#include "editor/edits/key_places.hpp"
#include "editor/edits/launch_edits.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/edits/speed_edits.hpp"
#include "editor/edits/track_edits.hpp"
#include "motion/launch/launch.hpp"
#include "motion/path/path.hpp"

namespace arcline::editor {
namespace {

double tidySeconds(double seconds) {
    return roundTo(seconds, 6);
}

void shiftAnchor(doc::Track& track, double seconds) {
    doc::Time anchor = track.anchor();
    anchor.offset = tidySeconds(anchor.offset + seconds);
    setAnchor(track, track.end.has_value(), anchor);
}

// Everything in the pass keeps its share of the time.
void stretchPath(doc::Track& track, doc::Path& path, double duration, double factor) {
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
    for (doc::Marker& marker : track.markers) {
        if (marker.time) marker.time = tidySeconds(*marker.time * factor);
    }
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
    if (auto* agent = track.as<doc::Agent>())
        agent->duration = tidySeconds(duration);
    else if (auto* camera = track.as<doc::Camera>())
        camera->duration = tidySeconds(duration);
    else if (doc::Path* path = track.as<doc::Path>())
        stretchPath(track, *path, duration, factor);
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
    for (std::size_t i = 0; i < markers.size(); ++i) {
        TimeHandle& timeHandle = timeHandles.emplace_back(TimeHandle{
            TimeHandle::Kind::Marker, track, i, clock.start + markers[i].time, true, markers[i].name});
        timeHandle.own = ownMarkerIndex(*motion.track, timeHandle) < motion.track->markers.size();
    }
    return timeHandles;
}

std::size_t ownMarkerIndex(const doc::Track& track, const TimeHandle& timeHandle) {
    return static_cast<std::size_t>(std::ranges::find(track.markers, timeHandle.name, &doc::Marker::name) -
                                    track.markers.begin());
}

bool canStretch(const motion::Motion& motion) {
    return motion.clock().duration > 0 &&
           (motion.course() || motion.track->as<doc::Agent>() || motion.track->as<doc::Camera>() ||
            (motion.flightPath() && motion.track->as<doc::Launch>()->to));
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
