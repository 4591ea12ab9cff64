#include "editor/paths/split_join.hpp"

#include "base/text.hpp"
#include "document/fields/links.hpp"
#include "editor/edits/path_edits.hpp"
#include "editor/edits/ties.hpp"
#include "editor/edits/track_edits.hpp"
#include "editor/paths/key_order.hpp"
#include "editor/paths/point_order.hpp"
#include "export/files/saved_exports.hpp"
#include "motion/finish/key_curve.hpp"

#include <algorithm>

namespace arcline::editor {
namespace {

SolvedScene solved(const doc::Document& document) {
    return motion::build(document, nullptr, {.simulate = false});
}

std::vector<Id> tracksThatReferTo(const doc::Document& document, Id target) {
    std::vector<Id> found;
    for (const auto& track : document.tracks) {
        if (refersTo(*track, target)) found.push_back(track->id);
    }
    return found;
}

// Saved exports that hold the track `named` get `added` beside it, or in its place if it is `dropped`.
void changeExports(doc::Document& document, const std::string& named, const std::string& added,
                   bool dropped) {
    Expected<exchange::SavedExports> list = exchange::readExports(document.exports);
    bool changed = false;
    for (std::size_t i = 0; list && i < list->entries.size(); ++i) {
        std::vector<std::string>& names = list->entries[i].request.tracks;
        if (std::ranges::count(names, named) == 0) continue;
        if (std::ranges::count(names, added) == 0) names.push_back(added);
        if (dropped) std::erase(names, named);
        changed = true;
    }
    if (changed) document.exports = exchange::writeExports(list->entries);
}

class Splitter {
public:
    explicit Splitter(doc::Document& document) : document_(document), before_(solved(document)) {}

    /// Puts the parts, which are in the order of play, in the place of a track.
    std::vector<Id> divide(Id whole, std::vector<doc::Track> parts, const std::vector<double>& durations) {
        const doc::Track old = *document_.find(whole);
        const std::vector<Id> others = tracksThatReferTo(document_, whole);
        std::vector<Id> ids{whole};
        for (std::size_t i = 1; i < parts.size(); ++i) {
            ids.push_back(addTrack(document_, parts[i]));
            changeExports(document_, old.name, document_.find(ids[i])->name, false);
        }
        document_.edit(whole) = std::move(parts[0]);
        for (std::size_t i = 1; i < ids.size(); ++i) {
            if (old.end)
                setAnchor(document_.edit(ids[i - 1]), true, {0, ids[i], "start"});
            else
                setAnchor(document_.edit(ids[i]), false, {0, ids[i - 1], "end"});
        }
        if (old.end) setAnchor(document_.edit(ids.back()), true, *old.end);
        // Instances come first, so that all parts have their markers when links look for them.
        for (const Id other : others) {
            const doc::Instance* instance = document_.find(other)->as<doc::Instance>();
            if (instance && instance->of == whole) divideInstance(other, ids, durations);
        }
        for (const Id other : tracksThatReferTo(document_, whole)) {
            if (std::ranges::count(ids, other) == 0) redirect(document_.edit(other), ids, durations);
        }
        return ids;
    }

    std::vector<Message> leftOnFirst;

private:
    static std::size_t partAt(double& time, const std::vector<double>& durations) {
        std::size_t part = 0;
        for (; part + 1 < durations.size() && time >= durations[part]; ++part)
            time -= durations[part];
        return part;
    }

    void divideInstance(Id id, std::vector<Id> sources, std::vector<double> durations) {
        const doc::Track old = *document_.find(id);
        if (old.as<doc::Instance>()->reverse) {
            std::ranges::reverse(sources);
            std::ranges::reverse(durations);
        }
        std::vector<doc::Track> parts(sources.size(), old);
        for (std::size_t i = 0; i < parts.size(); ++i) {
            parts[i].as<doc::Instance>()->of = sources[i];
            parts[i].markers.clear();
        }
        for (doc::Marker marker : old.markers) {
            double time = marker.time.value_or(0) + marker.offset;
            const std::size_t part = partAt(time, durations);
            marker.time = roundTo(time - marker.offset, 9);
            parts[part].markers.push_back(std::move(marker));
        }
        const TimedChannels channels = timedChannels(
            old, [&](const doc::ChannelKey& key) { return motion::keyTime(*before_.find(id), key); });
        double begins = 0;
        for (std::size_t i = 0; i < parts.size(); begins += durations[i++])
            parts[i].channels =
                withoutTimes(keysWithin(channels, {begins, begins + durations[i], i == 0,
                                                   i + 1 == parts.size(), 0, 0, parts[i].markers}));
        divide(id, std::move(parts), durations);
    }

    bool hasMarker(Id id, const std::string& name) const {
        const doc::Track& track = *document_.find(id);
        const Id source = track.traits().replays;
        return std::ranges::count(track.markers, name, &doc::Marker::name) > 0 ||
               (source != Id::None && hasMarker(source, name));
    }

    void redirect(doc::Track& track, const std::vector<Id>& parts, const std::vector<double>& durations) {
        const Id whole = parts.front();
        const motion::Motion* motion = before_.find(track.id);
        if (!motion) return; // A part that was just made.
        if (std::optional<doc::Time>& anchor = track.end ? track.end : track.start;
            anchor && anchor->track == whole) {
            for (const Id part : parts) {
                if (anchor->marker == "end" || hasMarker(part, anchor->marker)) anchor->track = part;
            }
        }
        if (doc::Camera* camera = track.as<doc::Camera>()) {
            if (std::ranges::count(camera->targets, whole) > 0)
                camera->targets.insert(camera->targets.end(), parts.begin() + 1, parts.end());
            return;
        }
        std::vector<Handle> handedOver;
        for (const HandleTie& tie : tiesOf(before_, *motion)) {
            if (tie.isAim() || tie.other != whole) continue;
            doc::Place place = *placeOf(track, tie.handle);
            double time = before_.find(whole)->clock().at(tie.time).time;
            place.track = parts[partAt(time, durations)];
            setPlace(track, tie.handle, std::move(place));
            handedOver.push_back(tie.handle);
        }
        doc::Track watcher = track;
        setAnchor(watcher, false, {});
        if (doc::Instance* instance = watcher.as<doc::Instance>()) instance->of = Id::None;
        for (const Handle& handle : handedOver)
            setPlace(watcher, handle, {});
        if (refersTo(watcher, whole)) leftOnFirst.push_back(inQuotes(track.name));
    }

    doc::Document& document_;
    SolvedScene before_;
};

struct Ends {
    Id other = Id::None;
    bool keptFirst = true; // The kept path is the head of the joined one.
    bool reversed = false; // The other must be turned round.
    double gap = infinity;
};

// Ends that are selected come before any that are not.
Ends nearestEnds(const doc::Document& document, const std::vector<Id>& paths,
                 const std::vector<Id>& selectedPoints) {
    const auto endOf = [&](Id id, bool last) -> const doc::Point& {
        const std::vector<doc::Point>& points = document.find(id)->as<doc::Path>()->points;
        return last ? points.back() : points.front();
    };
    Ends best;
    std::ptrdiff_t mostSelected = 0;
    for (std::size_t i = 1; i < paths.size(); ++i) {
        for (const bool reversed : {false, true}) {
            for (const bool keptFirst : {true, false}) {
                const doc::Point& own = endOf(paths[0], keptFirst);
                const doc::Point& theirs = endOf(paths[i], keptFirst == reversed);
                const auto selected = std::ranges::count(selectedPoints, own.id) +
                                      std::ranges::count(selectedPoints, theirs.id);
                const double gap = glm::distance(own.position, theirs.position);
                if (selected < mostSelected || (selected == mostSelected && gap >= best.gap)) continue;
                best = {paths[i], keptFirst, reversed, gap};
                mostSelected = selected;
            }
        }
    }
    return best;
}

void joinPair(doc::Document& document, Id kept, const Ends& ends) {
    const Id other = ends.other;
    if (ends.reversed) reverse(document.edit(other));
    const SolvedScene before = solved(document);
    // Like instances of the two would now play the same thing twice, so the later one in the list goes.
    std::vector<Id> twins;
    for (const Id id : tracksThatReferTo(document, other)) {
        doc::Body twin = document.find(id)->body;
        auto* instance = std::get_if<doc::Instance>(&twin);
        if (!instance || std::exchange(instance->of, kept) != other) continue;
        const auto found = std::ranges::find(document.tracks, twin, &doc::Track::body);
        if (found == document.tracks.end()) continue;
        const Id later = before.indexOf(id) > before.indexOf((*found)->id) ? id : (*found)->id;
        if (document.find(later)->markers.empty() && document.find(later)->channels.empty())
            twins.push_back(later);
    }
    remove(document, before, twins);

    const auto freeInBoth = [&](const std::string& wish) {
        const auto taken = [&](const std::string& name) {
            return std::ranges::any_of(std::array{kept, other}, [&](Id id) {
                return std::ranges::count(document.find(id)->markers, name, &doc::Marker::name) > 0;
            });
        };
        std::string name = wish;
        for (int number = 2; taken(name); ++number)
            name = concat(wish, " ", number);
        return name;
    };
    for (std::size_t i = 0; i < document.find(other)->markers.size(); ++i) {
        const std::string name = document.find(other)->markers[i].name;
        if (before.find(kept)->markerTime(name)) renameMarker(document, other, i, freeInBoth(name));
    }

    const doc::Track head = *document.find(ends.keptFirst ? kept : other);
    const doc::Track tail = *document.find(ends.keptFirst ? other : kept);
    doc::Track joined = head;
    const Joint joint = append(joined, tail);
    doc::Track result = *document.find(kept);
    const doc::Path settings = *result.as<doc::Path>();
    result.body = std::move(joined.body);
    result.markers = std::move(joined.markers);
    result.channels = std::move(joined.channels);
    doc::Path& path = *result.as<doc::Path>();
    std::tie(path.loop, path.facing, path.up, path.bank, path.spin) =
        std::tie(settings.loop, settings.facing, settings.up, settings.bank, settings.spin);
    if (path.facing.target.track == other) path.facing = {};
    std::erase_if(path.ties,
                  [&](const doc::Tie& tie) { return tie.place.track == kept || tie.place.track == other; });
    if (!head.end && head.anchor().track != tail.id)
        setAnchor(result, false, head.anchor());
    else if (tail.end && tail.end->track != head.id)
        setAnchor(result, true, *tail.end);
    else
        setAnchor(result, false, {roundTo(before.find(head.id)->clock().start, 6)});

    // The head's end and the tail's start are now in the middle, so links to them need markers there.
    const std::string headEnds = freeInBoth(head.name + " end");
    const std::string tailBegins = freeInBoth(tail.name + " start");
    changeExports(document, document.find(other)->name, result.name, true);
    eraseTracks(document, {other});
    for (const auto& shared : document.tracks) {
        if (shared->id == kept || (!refersTo(*shared, kept) && !refersTo(*shared, other))) continue;
        doc::Track& track = document.edit(shared->id);
        std::optional<doc::Time>& anchor = track.end ? track.end : track.start;
        const bool atHead = anchor && anchor->track == head.id && anchor->marker == "end";
        if (atHead || (anchor && anchor->track == tail.id && anchor->marker == "start")) {
            anchor->marker = atHead ? headEnds : tailBegins;
            if (std::ranges::count(result.markers, anchor->marker, &doc::Marker::name) == 0)
                result.markers.push_back({.name = anchor->marker,
                                          .point = atHead ? joint.headEnds : joint.tailBegins,
                                          .offset = atHead ? head.as<doc::Path>()->points.back().wait : 0});
        }
        if (doc::Camera* camera = track.as<doc::Camera>();
            camera && std::ranges::count(camera->targets, kept) > 0)
            std::erase(camera->targets, other);
        doc::forEachLink(track, [&](Id& target) { target = target == other ? kept : target; });
    }
    document.edit(kept) = std::move(result);
}

} // namespace

Split split(doc::Document& document, Id id, std::vector<std::size_t> points) {
    doc::Track whole = *document.find(id);
    doc::Path& path = *whole.as<doc::Path>();
    if (path.closed) {
        const std::size_t first = points.front();
        startAt(whole, first);
        unroll(whole);
        for (std::size_t& point : points)
            point -= first;
    }
    const std::size_t last = path.points.size() - 1;
    std::erase_if(points, [&](std::size_t point) { return point == 0 || point == last; });
    if (!points.empty() && path.isCatmullRom())
        setCurve(path, doc::Curve::Cubic); // The cut ends would straighten.
    document.edit(id) = whole;
    if (points.empty()) return {{id}, {}};

    points.push_back(last);
    std::vector<doc::Track> parts;
    std::vector<double> durations;
    for (std::size_t i = 0; i < points.size(); ++i) {
        parts.push_back(partOf(whole, i > 0 ? points[i - 1] : 0, points[i]));
        durations.push_back(durationOf(parts.back()));
    }
    Splitter splitter(document);
    std::vector<Id> ids = splitter.divide(id, std::move(parts), durations);
    return {std::move(ids), std::move(splitter.leftOnFirst)};
}

void join(doc::Document& document, std::vector<Id> paths, const Selection& selection) {
    std::vector<Id> selectedPoints;
    for (const Id path : paths) {
        for (const std::size_t point : selection.pointsOf(path))
            selectedPoints.push_back(document.find(path)->as<doc::Path>()->points[point].id);
    }
    // A join that has gone wrong, as by making a circle of links, ends it; the session then says why.
    while (paths.size() > 1 && !solved(document).firstInvalid()) {
        const Ends ends = nearestEnds(document, paths, selectedPoints);
        joinPair(document, paths.front(), ends);
        std::erase(paths, ends.other);
    }
}

} // namespace arcline::editor
