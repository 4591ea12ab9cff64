// Changes to a track's channels and keys. Times are seconds into the pass, and `motion` is the track as it
// was before the edit.
#pragma once

#include "editor/session/session.hpp"

namespace arcline::editor {

/// Times nearer than this are one, since keys are saved to six decimals.
inline constexpr double sameInstant = 2e-6;

/// An instant of a track that a key can follow: a marker, an arrival, the end of a wait, or the track's end.
struct Tie {
    double time = 0;
    std::optional<double> point{};
    std::optional<std::string> marker{};
    double offset = 0;
};
/// Of several at one time, the first suits best.
std::vector<Tie> tiesOf(const motion::Motion& motion);
/// Gives a key a time. It is tied to whatever happens then; otherwise one that stood at an offset from
/// something, or between two points, goes on following that.
void placeKey(doc::ChannelKey& key, const motion::Motion& motion, std::span<const Tie> ties, double time);
/// Keeps the key's time, and makes it follow `tie`; or nothing, if that is null.
void retieKey(doc::ChannelKey& key, const motion::Motion& motion, const Tie* tie);
inline bool isTied(const doc::ChannelKey& key) {
    return key.point || key.marker;
}

inline Handle keyHandle(Id track, std::size_t channel, std::size_t key) {
    return {Handle::Kind::Key, track, key, channel};
}
inline bool hasKey(const doc::Track& track, const Handle& key) {
    return key.channel < track.channels.size() && key.index < track.channels[key.channel].keys.size();
}
/// The handle must be of a key that exists.
const doc::ChannelKey& keyOf(const doc::Document& document, const Handle& key);
std::vector<Handle> selectedKeys(const Selection& selection);
/// Calls `change` for each key, copying each track only once.
void editKeys(doc::Document& document, std::vector<Handle> keys,
              const std::function<void(doc::ChannelKey&, const Handle&)>& change);
void dropEmptyChannels(doc::Track& track);
/// A channel goes with its last key.
void removeKeys(doc::Document& document, std::vector<Handle> keys);

/// Its index, or the number of channels.
std::size_t findChannel(const doc::Track& track, std::string_view name);
/// The track's own channel of that name, which is added without keys if there is none.
doc::Channel& channelNamed(doc::Track& track, std::string_view name);
/// The key that counts at a time, give or take `slack`.
std::optional<std::size_t> keyAt(const doc::Channel& channel, const motion::Motion& motion, double time,
                                 double slack);
/// Rounded, as for a new key.
doc::KeyValue valueAt(const doc::Channel& channel, const motion::Motion& motion, double time);
/// Changes the key within `slack` of the time, or adds one with the ease of the key before. Gives its index.
std::size_t setKey(doc::Channel& channel, const motion::Motion& motion, double time, double slack,
                   const doc::KeyValue& value);
/// Puts keys, which are in order of time, in place of all from the first of them to the last.
void replaceKeys(doc::Channel& channel, const motion::Motion& motion, std::vector<doc::ChannelKey> keys);
/// Gives every key this many numbers, and keeps their meaning as far as it can. `flat` is the XY plane.
void setWidth(doc::Channel& channel, int width, bool flat);

} // namespace arcline::editor
