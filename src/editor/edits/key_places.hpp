// Keeps channels' keys in their places when what they are placed by changes.
#pragma once

#include "editor/session/session.hpp"

namespace arcline::editor {

/// Visits a track's markers and its channels' keys, which both have a `time`, a `point` and an `offset`.
template <class Track, class Visitor>
void forEachPlaced(Track& track, const Visitor& visit) {
    for (auto& marker : track.markers)
        visit(marker);
    for (auto& channel : track.channels) {
        for (auto& key : channel.keys)
            visit(key);
    }
}

template <class Test>
bool anyPlaced(const doc::Track& track, const Test& test) {
    bool found = false;
    forEachPlaced(track, [&](const auto& placed) { found = found || test(placed); });
    return found;
}

/// Places a key by these seconds into the pass, and by nothing else.
void placeAtTime(doc::ChannelKey& key, double time);

/// For a pass that grows by a factor: timed keys, and those within a wait, keep their share.
void stretchKeys(doc::Track& track, double factor);
/// For a wait that changes: the keys that are tied within it keep their share, or go if it does.
void fitKeysToWait(doc::Track& track, std::size_t point, double before, double after);

/// For the keys of a marker's track, and of the tracks that play that one.
void renameMarkerInKeys(doc::Document& document, Id owner, const std::string& from, const std::string& to);

/// Gives each key whose marker an edit took away the time that it had before. `after` is the document solved.
/// False if there is none.
bool freezeLooseKeys(doc::Document& document, const SolvedScene& before, const SolvedScene& after);

} // namespace arcline::editor
