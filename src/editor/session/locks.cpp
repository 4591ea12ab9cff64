#include "editor/session/locks.hpp"

#include "base/text.hpp"
#include "editor/edits/ties.hpp"
#include "editor/edits/track_edits.hpp"

#include <algorithm>

namespace arcline::editor {
namespace {

bool isSameButForFlags(doc::Track was, const doc::Track& now) {
    was.hidden = now.hidden;
    was.locked = now.locked;
    was.group = now.group;
    return onlyFollowsTies(std::move(was), now);
}

// The marker that timed it was renamed or deleted, and nothing else about it has changed.
bool onlyFollowsItsMarker(doc::Track was, const doc::Track& now, const SolvedScene& after) {
    const doc::Time anchor = was.anchor();
    const motion::Motion* carrier = after.find(anchor.track);
    if (!carrier || carrier->markerTime(anchor.marker)) return false;
    was.start = now.start;
    was.end = now.end;
    return isSameButForFlags(std::move(was), now);
}

// As it would be if the edit had done nothing but delete the tracks that it deleted.
doc::Document afterDeletions(const SolvedScene& before, const SolvedScene& after) {
    std::vector<Id> gone;
    for (const auto& track : before.document.tracks) {
        if (!after.find(track->id)) gone.push_back(track->id);
    }
    doc::Document document = before.document;
    if (!gone.empty()) remove(document, before, std::move(gone));
    return document;
}

Failure lockedAgainst(bool deleting, const std::string& name) {
    return {Message(deleting ? "this would delete {0}, which is locked. Unlock it in the list of tracks first"
                             : "{0} is locked. Unlock it in the list of tracks to change it",
                    inQuotes(name))};
}

Expected<void> checkObstacleLocks(const doc::Document& before, const doc::Document& after) {
    if (before.obstacles == after.obstacles) return {};
    for (const doc::Obstacle& locked : before.obstacles) {
        if (!locked.locked) continue;
        const doc::Obstacle* now = after.findObstacle(locked.id);
        if (!now) return lockedAgainst(true, locked.name);
        doc::Obstacle was = locked;
        was.hidden = now->hidden;
        was.locked = now->locked;
        was.group = now->group;
        if (was != *now) return lockedAgainst(false, was.name);
    }
    return {};
}

} // namespace

Expected<void> checkLocks(const SolvedScene& before, const SolvedScene& after) {
    std::optional<doc::Document> thinned;
    for (const auto& was : before.document.tracks) {
        if (!was->locked) continue;
        const motion::Motion* now = after.find(was->id);
        if (!now) return lockedAgainst(true, was->name);
        if (now->track == was || isSameButForFlags(*was, *now->track) ||
            onlyFollowsItsMarker(*was, *now->track, after))
            continue;
        if (!thinned) thinned = afterDeletions(before, after);
        if (const doc::Track* freed = thinned->find(was->id); !freed || *freed != *now->track)
            return lockedAgainst(false, was->name);
    }
    return checkObstacleLocks(before.document, after.document);
}

bool isLocked(const SolvedScene& scene, Id item) {
    if (const motion::Motion* motion = scene.find(item)) return motion->track->locked;
    const doc::Obstacle* obstacle = scene.document.findObstacle(item);
    return obstacle && obstacle->locked;
}

void setLocked(Session& session, const std::vector<Id>& items, bool locked) {
    session.apply(locked ? "Lock" : "Unlock", [&](doc::Document& document) {
        for (const Id item : items) {
            if (isLocked(session.scene(), item) == locked) continue;
            (session.scene().find(item) ? document.edit(item).locked : document.editObstacle(item).locked) =
                locked;
        }
    });
}

bool anySelectedIsLocked(const Session& session) {
    return std::ranges::any_of(session.selection().items,
                               [&](Id item) { return isLocked(session.scene(), item); });
}

} // namespace arcline::editor
