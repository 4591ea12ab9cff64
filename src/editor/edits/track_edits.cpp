#include "editor/edits/track_edits.hpp"

#include "base/text.hpp"
#include "document/fields/links.hpp"
#include "document/model/rules.hpp"
#include "editor/edits/key_places.hpp"
#include "editor/edits/modifier_edits.hpp"
#include "editor/edits/rounding.hpp"
#include "editor/edits/sequence_edits.hpp"
#include "editor/edits/sim_edits.hpp"
#include "editor/files/exports.hpp"
#include "editor/folders/folder_edits.hpp"
#include "editor/session/solo.hpp"
#include "motion/path/path.hpp"

#include <array>
#include <unordered_set>

namespace arcline::editor {
namespace {

bool isTaken(const doc::Document& document, std::string_view name) {
    return document.find(name) ||
           std::ranges::find(document.obstacles, name, &doc::Obstacle::name) != document.obstacles.end();
}

void freezeAnchor(doc::Track& track, const SolvedScene& scene) {
    setAnchor(track, track.end.has_value(), {roundTo(scene.find(track.id)->anchor, 6)});
}

void cutLoose(doc::Track& track, const SolvedScene& scene, const Selection& gone) {
    const motion::Motion& motion = *scene.find(track.id);
    const motion::Clock& clock = motion.clock();
    const auto freeze = [&](doc::Place& place, double time) {
        if (gone.has(place.track)) place = {rounded(scene.locate(place, time), 6)};
    };
    if (gone.has(track.anchor().track)) freezeAnchor(track, scene);
    if (auto* launch = track.as<doc::Launch>()) {
        if (launch->to)
            freeze(*launch->to, motion.markerTime("bounce1").value_or(clock.end()));
        else if (gone.has(launch->from.track))
            launch->velocity += launch->inherit * scene.find(launch->from.track)->pose(clock.start).velocity;
    } else if (auto* missile = track.as<doc::Missile>()) {
        freeze(missile->target, clock.end());
    } else if (auto* camera = track.as<doc::Camera>()) {
        std::erase_if(camera->targets, [&](Id target) { return gone.has(target); });
    } else if (auto* path = track.as<doc::Path>()) {
        std::erase_if(path->ties, [&](const doc::Tie& tie) { return gone.has(tie.place.track); });
    } else if (auto* agent = track.as<doc::Agent>()) {
        if (gone.has(agent->tie.track)) agent->tie = {};
        std::erase_if(agent->behaviours,
                      [&](const doc::Behaviour& behaviour) { return gone.has(behaviour.track); });
    } else if (auto* feed = track.as<doc::Feed>(); feed && feed->source && gone.has(feed->source->track)) {
        bakeSource(*feed, motion);
    }
    std::erase_if(track.hits, [&](Id other) { return gone.has(other); });
    // Any other place stays where it was at the start, and any other link is cleared.
    doc::forEachLink(track, doc::Overloaded{[&](doc::Place& place) { freeze(place, clock.start); },
                                            [&](Id& other) { other = gone.has(other) ? Id::None : other; }});
}

// The tracks whose start or end is this marker, on its own track or on one that plays that.
std::vector<Id> waitingFor(const doc::Document& document, Id owner, const std::string& marker) {
    std::vector<Id> waiting;
    for (const auto& track : document.tracks) {
        const doc::Time anchor = track->anchor();
        if (!anchor.linked() || anchor.marker != marker) continue;
        const auto played =
            doc::withAllPlayed(*document.find(anchor.track), [&](Id id) { return document.find(id); });
        if (std::ranges::count(played, owner, &doc::Track::id) > 0) waiting.push_back(track->id);
    }
    return waiting;
}

} // namespace

std::string firstFree(std::string_view wish, const std::function<bool(std::string_view)>& taken) {
    if (!taken(wish)) return std::string(wish);
    const std::size_t digits = wish.find_last_not_of("0123456789");
    const std::string_view stem =
        digits != std::string_view::npos && wish[digits] == ' ' ? wish.substr(0, digits) : wish;
    for (int number = 2;; ++number) {
        if (std::string name = concat(stem, " ", number); !taken(name)) return name;
    }
}

std::string freeName(const doc::Document& document, std::string_view wish) {
    return firstFree(wish, [&](std::string_view name) { return isTaken(document, name); });
}

std::string freeMarkerName(const motion::Motion& motion, std::string_view wish) {
    return firstFree(wish, [&](std::string_view name) { return motion.markerTime(name).has_value(); });
}

void eraseTracks(doc::Document& document, const std::vector<Id>& gone) {
    const std::unordered_set<Id> erased(gone.begin(), gone.end());
    std::vector<std::shared_ptr<const doc::Track>> kept;
    for (std::size_t i = 0; i < document.tracks.size(); ++i) {
        std::shared_ptr<const doc::Track> track = document.tracks[i];
        if (erased.contains(track->id)) continue;
        if (colorOf(*track, kept.size()) != colorOf(*track, i)) {
            const auto coloured = std::make_shared<doc::Track>(*track);
            coloured->color = colorOf(*track, i);
            track = coloured;
        }
        kept.push_back(std::move(track));
    }
    document.tracks = std::move(kept);
}

Id addTrack(doc::Document& document, doc::Track track) {
    track.id = doc::newId();
    track.locked = false; // A copy is made in order to be changed.
    track.name = freeName(document, track.name);
    track.color = *std::ranges::min_element(doc::trackColors, {}, [&](doc::Color color) {
        std::size_t uses = 0;
        for (std::size_t i = 0; i < document.tracks.size(); ++i)
            uses += colorOf(*document.tracks[i], i) == color ? 1 : 0;
        return uses;
    });
    return document.add(std::move(track));
}

std::vector<Id> duplicate(doc::Document& document, const std::vector<Id>& items) {
    std::vector<Id> copies;
    for (const Id item : items) {
        if (const doc::Track* track = document.find(item)) {
            copies.push_back(addTrack(document, *track));
            continue;
        }
        doc::Obstacle obstacle = *document.findObstacle(item);
        obstacle.id = copies.emplace_back(doc::newId());
        obstacle.name = freeName(document, obstacle.name);
        obstacle.locked = false;
        document.obstacles.push_back(std::move(obstacle));
    }
    for (const Id copy : copies) {
        if (!document.find(copy)) continue;
        doc::forEachLink(document.edit(copy), [&](Id& other) {
            const auto found = std::ranges::find(items, other);
            if (found != items.end()) other = copies[static_cast<std::size_t>(found - items.begin())];
        });
    }
    return copies;
}

std::vector<Id> sourcesOf(const doc::Track& track) {
    const std::span<const Id> sources = track.traits().sources;
    return sources.empty() ? doc::playedBy(track) : std::vector(sources.begin(), sources.end());
}

void remove(doc::Document& document, const SolvedScene& scene, std::vector<Id> items) {
    Selection gone{std::move(items)};
    const auto isGone = [&](Id id) { return gone.has(id); };
    for (std::size_t i = 0; i < gone.items.size(); ++i) {
        for (const auto& track : document.tracks) {
            const std::vector<Id> sources = sourcesOf(*track);
            const bool orphaned = !sources.empty() && std::ranges::all_of(sources, isGone);
            if (orphaned && !gone.has(track->id)) gone.items.push_back(track->id);
        }
    }
    for (const Id item : gone.items) {
        const doc::Track* track = scene.document.find(item);
        if (const doc::Obstacle* obstacle = track ? nullptr : scene.document.findObstacle(item))
            renameInSolo(document, obstacle->name);
        if (!track) continue;
        dropFromExports(document, track->name);
        renameInSolo(document, track->name);
        if (const auto marker = findOwnMarker(document, *track))
            removeMarker(document, scene, track->anchor().track, *marker);
    }
    dropSteps(document, scene, gone);
    eraseTracks(document, gone.items);
    std::erase_if(document.obstacles, [&](const doc::Obstacle& obstacle) { return gone.has(obstacle.id); });
    followFoldersInExports(document, scene.document);
    for (const auto& track : document.tracks) {
        if (doc::anyLink(*track, isGone)) cutLoose(document.edit(track->id), scene, gone);
    }
}

bool rename(Session& session, Id item, std::string_view name) {
    name = trimmed(name);
    const doc::Track* track = session.document().find(item);
    if (name == (track ? track->name : session.document().findObstacle(item)->name)) return true;
    if (name.empty() || isTaken(session.document(), name)) {
        session.refuse(name.empty() ? "a name cannot be empty"
                                    : Message("the name {0} is taken", inQuotes(name)));
        return false;
    }
    return session.apply("Rename", [&](doc::Document& document) {
        if (track) exchange::renameExportedTrack(document.exports, track->name, name);
        renameInSolo(document, track ? track->name : document.findObstacle(item)->name, name);
        if (track) followStepNames(document, item, std::string(name));
        if (const auto marker = track ? findOwnMarker(document, *track) : std::nullopt) {
            const Id carrier = track->anchor().track;
            renameMarker(
                document, carrier, *marker,
                freeMarkerName(*session.scene().find(carrier), ownMarkerName(name, track->end.has_value())));
        }
        (track ? document.edit(item).name : document.editObstacle(item).name) = name;
    });
}

void setAnchor(doc::Track& track, bool byEnd, doc::Time time) {
    // Another marker of its source still fires it in every loop.
    const bool refires = doc::firedAt(track) && !byEnd && time.linked() && time.track == track.home().track &&
                         time.offset == 0;
    doc::setFiredAt(track, refires ? std::optional(time.marker) : std::nullopt);
    if (refires) return;
    track.start.reset();
    track.end.reset();
    if (byEnd)
        track.end = std::move(time);
    else if (time != doc::Time{})
        track.start = std::move(time);
}

std::string ownMarkerName(std::string_view launch, bool atImpact) {
    return concat(launch, atImpact ? " hits" : " fires");
}

std::optional<std::size_t> findOwnMarker(const doc::Document& document, const doc::Track& launch) {
    const doc::Time anchor = launch.anchor();
    const doc::Track* carrier = document.find(anchor.track);
    if (!carrier || anchor.marker != ownMarkerName(launch.name, launch.end.has_value())) return std::nullopt;
    const auto found = std::ranges::find(carrier->markers, anchor.marker, &doc::Marker::name);
    if (found == carrier->markers.end() || found->data.present()) return std::nullopt;
    return static_cast<std::size_t>(found - carrier->markers.begin());
}

doc::Marker markerAt(const motion::Motion& motion, double sceneTime, std::string name) {
    doc::Marker marker{std::move(name)};
    const motion::Course* course = motion.course();
    const double within = motion.clock().at(sceneTime).time;
    // During a wait or a spring, a point would mean the first arrival and not this instant.
    const motion::Leg* leg = course ? &course->schedule.legAt(within, Side::After) : nullptr;
    (leg && leg->moves() && !leg->springs ? marker.point : marker.time) = 0;
    moveMarker(marker, motion, motion.clock().start + within);
    return marker;
}

void moveMarker(doc::Marker& marker, const motion::Motion& motion, double sceneTime) {
    const double within = sceneTime - motion.clock().start - marker.offset;
    if (marker.time)
        marker.time = roundTo(within, 6);
    else if (const motion::Course* course = motion.course(); course && course->path().segmentCount() > 0)
        marker.point = roundTo(course->spotAt(within).parameter(), 6);
}

void followMarkerName(doc::Document& document, Id track, const std::string& before, const std::string& name) {
    for (const Id waiting : waitingFor(document, track, before)) {
        doc::Track& other = document.edit(waiting);
        doc::Time anchor = other.anchor();
        anchor.marker = name;
        setAnchor(other, other.end.has_value(), anchor);
    }
}

void letGoOfMarker(doc::Document& document, const SolvedScene& scene, Id track, const std::string& name) {
    for (const Id waiting : waitingFor(document, track, name))
        freezeAnchor(document.edit(waiting), scene);
}

void renameMarker(doc::Document& document, Id track, std::size_t index, const std::string& name) {
    followMarkerName(document, track, std::string(document.find(track)->markers[index].name), name);
    renameMarkerInKeys(document, track, std::string(document.find(track)->markers[index].name), name);
    renameMarkerInModifiers(document, track, std::string(document.find(track)->markers[index].name), name);
    document.edit(track).markers[index].name = name;
}

void removeMarker(doc::Document& document, const SolvedScene& scene, Id track, std::size_t index) {
    letGoOfMarker(document, scene, track, std::string(document.find(track)->markers[index].name));
    dropMarkerFromModifiers(document, track, std::string(document.find(track)->markers[index].name));
    std::vector<doc::Marker>& markers = document.edit(track).markers;
    markers.erase(markers.begin() + static_cast<std::ptrdiff_t>(index));
}

} // namespace arcline::editor
