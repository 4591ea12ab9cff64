#pragma once

#include "document/model/model.hpp"

namespace arcline::editor {

/// Calls `visit` with each id by which a track refers to another.
template <class Track, class Visit>
void forEachReference(Track& track, Visit visit) {
    if (track.start) visit(track.start->track);
    if (track.end) visit(track.end->track);
    if (auto* path = track.template as<doc::Path>()) visit(path->facing.target.track);
    if (auto* launch = track.template as<doc::Launch>()) {
        visit(launch->from.track);
        visit(launch->facing.target.track);
        if (launch->to) visit(launch->to->track);
    }
    if (auto* instance = track.template as<doc::Instance>()) {
        visit(instance->of);
        visit(instance->parent);
    }
    if (auto* camera = track.template as<doc::Camera>()) {
        for (auto& target : camera->targets)
            visit(target);
    }
    if (auto* agent = track.template as<doc::Agent>()) {
        for (auto& behaviour : agent->behaviours) {
            visit(behaviour.track);
            if (behaviour.target) visit(behaviour.target->track);
        }
    }
    if (auto* feed = track.template as<doc::Feed>(); feed && feed->source) visit(feed->source->track);
}

inline bool refersTo(const doc::Track& track, doc::Id target) {
    bool found = false;
    forEachReference(track, [&](doc::Id other) { found = found || other == target; });
    return found;
}

} // namespace arcline::editor
