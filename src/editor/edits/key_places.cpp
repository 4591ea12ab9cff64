#include "editor/edits/key_places.hpp"

#include "base/text.hpp"
#include "document/model/rules.hpp"
#include "editor/channels/keys.hpp"
#include "motion/finish/key_curve.hpp"

#include <algorithm>

namespace arcline::editor {
namespace {

template <class Test>
bool hasKeyOnMarker(const doc::Track& track, const Test& test) {
    return std::ranges::any_of(track.channels, [&](const doc::Channel& channel) {
        return std::ranges::any_of(
            channel.keys, [&](const doc::ChannelKey& key) { return key.marker && test(*key.marker); });
    });
}

template <class Test, class Change>
bool changeKeysOnMarkers(doc::Document& document, const doc::Track& track, const Test& test,
                         const Change& change) {
    if (!hasKeyOnMarker(track, test)) return false;
    for (doc::Channel& channel : document.edit(track.id).channels) {
        for (doc::ChannelKey& key : channel.keys) {
            if (key.marker && test(*key.marker)) change(key);
        }
    }
    return true;
}

bool playsOrIs(const doc::Document& document, const doc::Track& track, Id other) {
    const doc::Track* source = &track;
    while (source && source->id != other)
        source = document.find(source->traits().replays);
    return source != nullptr;
}

} // namespace

void placeAtTime(doc::ChannelKey& key, double time) {
    key.time = roundTo(time, 9);
    key.point.reset();
    key.marker.reset();
    key.offset = 0;
}

void stretchKeys(doc::Track& track, double factor) {
    for (doc::Channel& channel : track.channels) {
        for (doc::ChannelKey& key : channel.keys) {
            if (key.time) key.time = roundTo(*key.time * factor, 6);
            if (!key.marker) key.offset = roundTo(key.offset * factor, 6);
        }
    }
}

void fitKeysToWait(doc::Track& track, std::size_t point, double before, double after) {
    if (before <= 0 || before == after) return;
    const auto isWithin = [&](const doc::ChannelKey& key) {
        return key.point == static_cast<double>(point) && key.offset > 0 && key.offset < before + sameInstant;
    };
    for (doc::Channel& channel : track.channels) {
        if (after == 0) std::erase_if(channel.keys, isWithin);
        for (doc::ChannelKey& key : channel.keys) {
            if (isWithin(key)) key.offset = roundTo(key.offset * after / before, 6);
        }
    }
    dropEmptyChannels(track);
}

void renameMarkerInKeys(doc::Document& document, Id owner, const std::string& from, const std::string& to) {
    for (const auto tracks = document.tracks; const auto& track : tracks) {
        if (track->channels.empty() || !playsOrIs(document, *track, owner)) continue;
        changeKeysOnMarkers(
            document, *track, [&](const std::string& marker) { return marker == from; },
            [&](doc::ChannelKey& key) { key.marker = to; });
    }
}

bool freezeLooseKeys(doc::Document& document, const SolvedScene& before, const SolvedScene& after) {
    bool froze = false;
    for (const auto& now : after.motions) {
        const motion::Motion* was = now->status.lacksMarker ? before.find(now->track->id) : nullptr;
        if (!was) continue;
        // A bounce that did not happen was no marker, but its keys had a time.
        const auto isLoose = [&](const std::string& marker) {
            return !now->markerTime(marker) &&
                   (was->markerTime(marker) || doc::isBuiltInMarker(*was->track, marker));
        };
        froze |= changeKeysOnMarkers(document, *now->track, isLoose, [&](doc::ChannelKey& key) {
            placeAtTime(key, motion::keyTime(*was, key));
        });
    }
    return froze;
}

} // namespace arcline::editor
