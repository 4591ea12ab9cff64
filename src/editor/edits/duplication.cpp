#include "editor/edits/duplication.hpp"

#include "editor/edits/key_places.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/edits/sequence_edits.hpp"
#include "editor/edits/track_edits.hpp"

#include <map>
#include <utility>

namespace arcline::editor {
namespace {

// A twin takes over the way on from its original, so that a Bezier keeps its shape until the twin is moved.
void shareHandles(doc::Point& original, doc::Point& twin) {
    original.control.reset();
    original.out = twin.in = Vec3(0);
    for (doc::Point* point : {&original, &twin}) {
        if (point->handles != doc::HandleMode::Free) point->handles = doc::HandleMode::Aligned;
    }
}

void duplicatePoints(Session& session, const std::map<Id, std::vector<std::size_t>>& chosen) {
    std::vector<Handle> copies;
    const bool applied = session.apply("Duplicate", [&](doc::Document& document) {
        for (const auto& [id, indices] : chosen) {
            doc::Track& track = document.edit(id);
            std::vector<doc::Point>& own = track.as<doc::Path>()->points;
            std::vector<doc::Point> points;
            for (const std::size_t index : indices) {
                points.push_back(own[index]);
                copies.push_back({Handle::Kind::Point, id, indices.back() + points.size()});
            }
            if (points.size() == 1) shareHandles(own[indices.back()], points.front());
            insertPointsAfter(track, indices.back(), std::move(points));
        }
    });
    if (applied) session.select(Selection::of(std::move(copies)));
}

void duplicateMarker(Session& session, Handle handle) {
    const motion::Motion& motion = *session.scene().find(handle.owner);
    doc::Marker marker = motion.track->markers[handle.index];
    marker.name = freeMarkerName(motion, marker.name);
    handle.index = motion.track->markers.size();
    if (session.apply("Duplicate", [&](doc::Document& document) {
            document.edit(handle.owner).markers.push_back(marker);
        }))
        session.select(Selection::of(handle));
}

// Two fixes cannot share a time, so the copy comes halfway to the next, or a second after the last.
void duplicateFix(Session& session, Handle handle) {
    const bool applied = session.apply("Duplicate", [&](doc::Document& document) {
        std::vector<FeedFix>& fixes = document.edit(handle.owner).as<doc::Feed>()->fixes;
        FeedFix fix = fixes[handle.index++];
        fix.time = roundTo(
            handle.index < fixes.size() ? (fix.time + fixes[handle.index].time) / 2 : fix.time + 1, 9);
        fixes.insert(fixes.begin() + static_cast<std::ptrdiff_t>(handle.index), fix);
    });
    if (applied) session.select(Selection::of(handle));
}

void duplicateStep(Session& session, Handle handle) {
    doc::SequenceStep step =
        session.document().find(handle.owner)->as<doc::Sequence>()->steps[handle.index++];
    if (session.apply("Duplicate", [&](doc::Document& document) { insertStep(document, handle, step); }))
        session.select(Selection::of(handle));
}

} // namespace

bool duplicateParts(Session& session) {
    const Selection& selection = session.selection();
    const Handle handle = selection.handle;
    std::map<Id, std::vector<std::size_t>> points;
    for (const Id item : selection.items) {
        if (std::vector<std::size_t> indices = selection.pointsOf(item); !indices.empty())
            points.emplace(item, std::move(indices));
    }
    if (points.empty() && handle.isOnPoint()) points[handle.owner] = {handle.index};
    if (!points.empty())
        duplicatePoints(session, points);
    else if (handle.kind == Handle::Kind::Marker)
        duplicateMarker(session, handle);
    else if (handle.kind == Handle::Kind::Fix)
        duplicateFix(session, handle);
    else if (handle.kind == Handle::Kind::Step)
        duplicateStep(session, handle);
    else if (handle.kind == Handle::Kind::Amplitude)
        session.apply("Add modifier", [&](doc::Document& document) {
            std::vector<doc::Modifier>& modifiers = document.edit(handle.owner).modifiers;
            modifiers.push_back(modifiers[handle.index]);
        });
    else
        return false;
    return true;
}

void insertPointsAfter(doc::Track& track, std::size_t index, std::vector<doc::Point> points) {
    doc::Path& path = *track.as<doc::Path>();
    std::vector<double> waits;
    for (doc::Point& point : points) {
        point.id = doc::newId();
        point.arrive.reset();
        if (path.variesSpeed()) point.ease.reset();
        waits.push_back(std::exchange(point.wait, 0));
    }
    path.points.insert(path.points.begin() + static_cast<std::ptrdiff_t>(index) + 1, points.begin(),
                       points.end());
    for (std::size_t i = 0; i < waits.size(); ++i)
        setWait(path, index + 1 + i, waits[i]);
    forEachPlaced(track, [&](auto& placed) {
        if (placed.point > static_cast<double>(index)) *placed.point += static_cast<double>(points.size());
    });
    refreshAutoHandles(path);
    makeRoom(path);
}

} // namespace arcline::editor
