#include "editor/edits/ties.hpp"

#include "document/fields/links.hpp"
#include "editor/edits/launch_edits.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/edits/rounding.hpp"
#include "motion/launch/launch.hpp"
#include "motion/path/path.hpp"

namespace arcline::editor {
namespace {

using Kind = Handle::Kind;

// Calls `visit` with the kind and index of each handle that stands for a `Place` in the body, and that place.
template <class Body, class Visitor>
void forEachHandlePlace(Body& body, const Visitor& visit) {
    if constexpr (doc::OneOf<Body, doc::Launch>) {
        visit(Kind::From, 0, body.from);
        if (body.to) visit(Kind::To, 0, *body.to);
    } else if constexpr (doc::OneOf<Body, doc::Agent>) {
        visit(Kind::Spawn, 0, body.tie);
        for (std::size_t i = 0; i < body.behaviours.size(); ++i) {
            if (body.behaviours[i].target) visit(Kind::Goal, i, *body.behaviours[i].target);
        }
    } else {
        doc::forEachPlace(body, [&](auto& place, std::size_t index) { visit(Kind::Place, index, place); });
    }
    if constexpr (requires { body.facing.target; }) {
        if (body.facing.mode == doc::Facing::Mode::LookAt) visit(Kind::LookAt, 0, body.facing.target);
    }
}

template <class Track, class Visitor>
void visitHandlePlace(Track& track, const Handle& handle, const Visitor& visit) {
    const auto ifWanted = [&](Kind kind, std::size_t index, auto& place) {
        if (kind == handle.kind && index == handle.index) visit(place);
    };
    std::visit([&](auto& body) { forEachHandlePlace(body, ifWanted); }, track.body);
}

double readingTime(const motion::Motion& motion, const Handle& handle) {
    const motion::Clock& clock = motion.clock();
    if (handle.kind == Kind::Point && motion.course())
        return clock.start + motion.course()->timeAt(static_cast<double>(handle.index));
    const motion::FlightPath* flightPath = handle.kind == Kind::To ? motion.flightPath() : nullptr;
    return clock.start + (flightPath ? flightPath->flight.duration : 0);
}

} // namespace

std::optional<doc::Place> placeOf(const doc::Track& track, const Handle& handle) {
    if (const auto* path = track.as<doc::Path>(); path && handle.kind == Kind::Point) {
        const doc::Place* tie = path->tieOf(handle.index);
        return tie ? *tie : doc::Place{path->points[handle.index].position};
    }
    if (const auto* agent = track.as<doc::Agent>();
        agent && handle.kind == Kind::Spawn && !agent->tie.linked())
        return doc::Place{agent->position};
    std::optional<doc::Place> found;
    visitHandlePlace(track, handle, [&](const doc::Place& place) { found = place; });
    return found;
}

void setPlace(doc::Track& track, const Handle& handle, doc::Place place) {
    if (auto* path = track.as<doc::Path>(); path && handle.kind == Kind::Point) {
        if (!place.linked()) movePoint(*path, handle.index, place.offset);
        path->setTie(handle.index, std::move(place));
        return;
    }
    if (auto* agent = track.as<doc::Agent>(); agent && handle.kind == Kind::Spawn && !place.linked())
        agent->position = std::exchange(place, {}).offset;
    visitHandlePlace(track, handle, [&](doc::Place& own) { own = place; });
}

std::vector<HandleTie> tiesOf(const SolvedScene& scene, const motion::Motion& motion) {
    std::vector<HandleTie> ties;
    const auto add = [&](Kind kind, std::size_t index, const doc::Place& place) {
        if (!place.linked()) return;
        const Handle handle{kind, motion.track->id, index};
        const double time = readingTime(motion, handle);
        ties.push_back({handle, place.track, time, scene.locate(place, time),
                        scene.locate({Vec3(0), place.track}, time)});
    };
    const auto* path = motion.track->as<doc::Path>();
    for (std::size_t i = 0; path && !path->ties.empty() && i < path->points.size(); ++i) {
        if (const doc::Place* tie = path->tieOf(i)) add(Kind::Point, i, *tie);
    }
    std::visit([&](const auto& body) { forEachHandlePlace(body, add); }, motion.track->body);
    return ties;
}

std::vector<HandleTie> selectedTies(const Session& session) {
    const Selection& selection = session.selection();
    std::vector<HandleTie> ties;
    for (const Id item : selection.items) {
        const motion::Motion* motion = session.scene().find(item);
        for (const HandleTie& tie : motion ? tiesOf(session.scene(), *motion) : std::vector<HandleTie>()) {
            if (!selection.handle || selection.handle == tie.handle ||
                std::ranges::count(selection.others, tie.handle) > 0)
                ties.push_back(tie);
        }
    }
    return ties;
}

void untie(doc::Document& document, const SolvedScene& scene, const HandleTie& tie) {
    const Handle& handle = tie.handle;
    const Vec3 position = rounded(tie.position, 6);
    if (handle.kind == Kind::From || handle.kind == Kind::To)
        detach(document, scene, handle.owner, handle.kind == Kind::From ? LaunchEnd::From : LaunchEnd::To,
               position);
    else
        setPlace(document.edit(handle.owner), handle, {position});
}

std::optional<doc::Document> withHandlesFollowingTies(const doc::Document& edited, const SolvedScene& scene) {
    std::optional<doc::Document> document;
    for (std::size_t i = 0; i < edited.tracks.size(); ++i) {
        const doc::Track& track = *scene.document.tracks[i];
        const auto* path = &track == edited.tracks[i].get() ? nullptr : track.as<doc::Path>();
        if (!path || path->curve != doc::Curve::Cubic) continue;
        doc::Path refreshed = *path;
        refreshAutoHandles(refreshed);
        if (refreshed == *path) continue;
        if (!document) document = scene.document;
        document->edit(track.id).body = std::move(refreshed);
    }
    return document;
}

bool onlyFollowsTies(doc::Track was, const doc::Track& now) {
    if (auto* agent = was.as<doc::Agent>(); agent && agent->tie.linked() && now.as<doc::Agent>())
        agent->position = now.as<doc::Agent>()->position;
    auto* path = was.as<doc::Path>();
    const auto* later = now.as<doc::Path>();
    if (path && later && !path->ties.empty() && path->points.size() == later->points.size()) {
        for (std::size_t i = 0; i < path->points.size(); ++i) {
            doc::Point& point = path->points[i];
            if (path->tieOf(i)) point.position = later->points[i].position;
            if (point.handles == doc::HandleMode::Auto)
                std::tie(point.in, point.out) = std::tie(later->points[i].in, later->points[i].out);
        }
    }
    return was == now;
}

} // namespace arcline::editor
