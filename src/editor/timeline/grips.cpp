#include "editor/timeline/grips.hpp"

#include "base/text.hpp"
#include "editor/edits/launch_edits.hpp"
#include "editor/edits/path_edits.hpp"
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
        path.speed = roundTo(*path.speed / factor, 6);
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

void stretch(doc::Document& document, const Scene& scene, const Grip& grip, double time) {
    const motion::Motion& motion = *scene.find(grip.track);
    const motion::Clock& clock = motion.clock();
    const bool byEnd = grip.kind == Grip::Kind::End;
    const double shortest = std::min(1 / scene.document.fps, clock.duration);
    const double duration = std::max(byEnd ? time - clock.start : clock.end() - time, shortest);
    const double factor = duration / clock.duration;
    doc::Track& track = document.edit(grip.track);
    if (byEnd == track.end.has_value()) shiftAnchor(track, (duration - clock.duration) * (byEnd ? 1 : -1));
    if (auto* agent = track.as<doc::Agent>())
        agent->duration = tidySeconds(duration);
    else if (auto* camera = track.as<doc::Camera>())
        camera->duration = tidySeconds(duration);
    else if (doc::Path* path = track.as<doc::Path>())
        stretchPath(track, *path, duration, factor);
    else
        setFigure(document, scene, grip.track, Known::Duration,
                  tidySeconds(motion.flown()->flight.duration * factor));
}

void addPointGrips(const motion::Motion& motion, const motion::Course& course, std::vector<Grip>& grips) {
    const doc::Path& path = course.path();
    const Id track = motion.track->id;
    for (std::size_t i = 0; i < path.points.size(); ++i) {
        const doc::Point& point = path.points[i];
        const bool timed = point.arrive || point.wait > 0;
        if (!timed && path.points.size() > 200) continue;
        const double arrival = motion.clock().start + course.timeAt(static_cast<double>(i));
        if (i > 0 && (i < path.segmentCount() || arrival < motion.clock().end() - 1e-9))
            grips.push_back({Grip::Kind::Arrival, track, i, arrival, point.arrive.has_value()});
        if (point.wait > 0 && i < path.segmentCount())
            grips.push_back({Grip::Kind::Departure, track, i, arrival + point.wait});
    }
}

} // namespace

std::vector<Grip> gripsOf(const motion::Motion& motion) {
    if (!motion.status.solved()) return {};
    const Id track = motion.track->id;
    const motion::Clock& clock = motion.clock();
    std::vector<Grip> grips{{Grip::Kind::Start, track, 0, clock.start, true, "start"},
                            {Grip::Kind::End, track, 0, clock.end(), true, "end"}};
    if (const motion::Course* course = motion.course()) addPointGrips(motion, *course, grips);
    const std::vector<Marker>& markers = motion.timing().markers;
    for (std::size_t i = 0; i < markers.size(); ++i) {
        Grip& grip = grips.emplace_back(
            Grip{Grip::Kind::Marker, track, i, clock.start + markers[i].time, true, markers[i].name});
        grip.own = ownMarkerIndex(*motion.track, grip) < motion.track->markers.size();
    }
    return grips;
}

std::size_t ownMarkerIndex(const doc::Track& track, const Grip& grip) {
    return static_cast<std::size_t>(std::ranges::find(track.markers, grip.name, &doc::Marker::name) -
                                    track.markers.begin());
}

bool canStretch(const motion::Motion& motion) {
    return motion.clock().duration > 0 &&
           (motion.course() || motion.track->as<doc::Agent>() || motion.track->as<doc::Camera>() ||
            (motion.flown() && motion.track->as<doc::Launch>()->to));
}

void moveGrip(doc::Document& document, const Scene& scene, const Grip& grip, double time) {
    const motion::Motion& motion = *scene.find(grip.track);
    if ((grip.kind == Grip::Kind::Start || grip.kind == Grip::Kind::End) && canStretch(motion)) {
        stretch(document, scene, grip, time);
        return;
    }
    doc::Track& track = document.edit(grip.track);
    if (grip.kind == Grip::Kind::Marker && grip.own) {
        moveMarker(track.markers[ownMarkerIndex(track, grip)], motion, time);
    } else if (grip.kind == Grip::Kind::Departure) {
        doc::Path& path = *track.as<doc::Path>();
        const double arrival =
            motion.clock().start + motion.course()->timeAt(static_cast<double>(grip.index));
        const double wait = std::max(tidySeconds(time - arrival), 0.0);
        // What comes before the wait stays where it is, also on a track that is placed by its end.
        if (const double more = wait - path.points[grip.index].wait; track.end && more != 0)
            shiftAnchor(track, more);
        setWait(path, grip.index, wait);
    } else if (grip.kind == Grip::Kind::Arrival) {
        doc::Path& path = *track.as<doc::Path>();
        doc::Point& point = path.points[grip.index];
        const double within = time - motion.clock().start;
        if (!path.speed) path.duration = tidySeconds(motion.clock().duration);
        if (grip.index == path.segmentCount())
            point.wait = std::max(tidySeconds(motion.clock().duration - within), 0.0);
        point.arrive = tidySeconds(within);
    } else {
        shiftAnchor(track, time - grip.time);
    }
}

} // namespace arcline::editor
