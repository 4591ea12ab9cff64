#include "editor/session/reused_ids.hpp"

#include "document/fields/links.hpp"

#include <algorithm>
#include <map>
#include <unordered_map>

namespace arcline::editor {
namespace {

using doc::Id;

// As in a text diff: what is the same at both ends pairs up, and what lies between pairs up in order.
void matchPoints(const std::vector<doc::Point>& earlier, std::vector<doc::Point>& points) {
    const std::size_t shared = std::min(earlier.size(), points.size());
    std::size_t head = 0;
    while (head < shared && earlier[head].position == points[head].position)
        ++head;
    std::size_t tail = 0;
    for (; head + tail < shared; ++tail) {
        const doc::Point& old = earlier[earlier.size() - 1 - tail];
        doc::Point& point = points[points.size() - 1 - tail];
        if (old.position != point.position) break;
        point.id = old.id;
    }
    for (std::size_t i = 0; i + tail < shared; ++i)
        points[i].id = earlier[i].id;
}

void matchPaths(const doc::Path& earlier, doc::Path& path) {
    if (path.ties.empty()) return matchPoints(earlier.points, path.points);
    const doc::Path read = path;
    matchPoints(earlier.points, path.points);
    path.ties.clear();
    for (std::size_t i = 0; i < path.points.size(); ++i) {
        if (const doc::Place* tie = read.tieOf(i)) path.setTie(i, *tie);
    }
}

// Those that share a name, or have none, pair up in order.
template <class Item, class Name>
void matchByName(const std::vector<Item>& earlier, std::vector<Item>& items, Name name) {
    std::multimap<std::string_view, Id> unmatched;
    for (const Item& old : earlier)
        unmatched.emplace(old.*name, old.id);
    for (Item& item : items) {
        const auto found = unmatched.lower_bound(item.*name);
        if (found == unmatched.end() || found->first != item.*name) continue;
        item.id = found->second;
        unmatched.erase(found);
    }
}

} // namespace

doc::Document withIdsOf(const doc::Document& earlier, doc::Document read) {
    std::unordered_map<std::string_view, std::shared_ptr<const doc::Track>> named;
    for (const auto& track : earlier.tracks)
        named.emplace(track->name, track);
    std::unordered_map<Id, Id> ids;
    for (const auto& track : read.tracks) {
        if (const auto old = named.find(track->name); old != named.end())
            ids.emplace(track->id, old->second->id);
    }
    const auto translate = [&](Id& id) {
        if (const auto found = ids.find(id); found != ids.end()) id = found->second;
    };
    for (std::shared_ptr<const doc::Track>& shared : read.tracks) {
        doc::Track track = *shared;
        translate(track.id);
        doc::forEachLink(track, translate);
        const auto found = named.find(track.name);
        const std::shared_ptr<const doc::Track> old = found == named.end() ? nullptr : found->second;
        if (old && old->as<doc::Path>() && track.as<doc::Path>())
            matchPaths(*old->as<doc::Path>(), *track.as<doc::Path>());
        shared = old && *old == track ? old : std::make_shared<const doc::Track>(std::move(track));
    }
    matchByName(earlier.obstacles, read.obstacles, &doc::Obstacle::name);
    matchByName(earlier.scenery, read.scenery, &doc::Scenery::file);
    for (doc::Scenery& scenery : read.scenery) {
        doc::forEachLink(scenery, translate);
        std::ranges::stable_sort(scenery.launchHits, {},
                                 [](const doc::LaunchHit& hit) { return std::pair(hit.track, hit.copy); });
    }
    return read;
}

} // namespace arcline::editor
