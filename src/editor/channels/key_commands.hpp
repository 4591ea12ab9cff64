// What can be asked of channels and keys. Each is one undo step. Times are the scene's.
#pragma once

#include "editor/session/session.hpp"

namespace arcline::editor {

/// Where a scene time falls in a track's pass.
double passTime(const motion::Motion& motion, double sceneTime);
/// The key that the playhead stands on, to the nearest frame.
std::optional<std::size_t> keyUnder(const motion::Motion& motion, std::size_t channel, double sceneTime,
                                    double fps);

/// With one key, at the start, that changes nothing yet.
void addChannel(Session& session, Id track, std::string_view name);
void removeChannel(Session& session, Id track, std::size_t channel);
void renameChannel(Session& session, Id track, std::size_t channel, std::string_view name);
/// The edit that gives a channel a value at a time, by a new key or the one that is there. `base` is the
/// scene that it will be applied to.
Edit keyingEdit(const SolvedScene& base, Id track, std::size_t channel, double sceneTime,
                doc::KeyValue value);
/// Adds a key with the value that each of these channels has then, and selects the keys.
void addKeys(Session& session, Id track, const std::vector<std::size_t>& channels, double sceneTime);
/// Adds a key, or deletes the one that is there.
void toggleKey(Session& session, Id track, std::size_t channel, double sceneTime);

enum class Flourish { FadeIn, FadeOut, Pop };
/// To each selected track. A fade out is tied to the track's end.
void addFlourish(Session& session, Flourish flourish);

void selectKeys(Session& session, std::vector<Handle> keys);
/// Of one channel, or of all.
void selectKeysOf(Session& session, Id track, std::optional<std::size_t> channel = {});
void deleteKeys(Session& session);
/// The selected keys keep their times, and follow nothing.
void untieKeys(Session& session);
/// The time of the selected track's next key, or the one before; none if there is no such key.
std::optional<double> neighbouringKey(const Session& session, double sceneTime, bool next);

/// The selected keys, for the clipboard.
doc::Document copyOfKeys(const Session& session);
bool holdsKeys(const doc::Document& copied);
/// The first lands on the time. Keys of one track go to each selected track, and those of several to the
/// tracks that they came from.
void pasteKeys(Session& session, const doc::Document& copied, double sceneTime);

} // namespace arcline::editor
